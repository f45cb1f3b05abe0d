/** The progress file carries everything that a person made, and an import loses neither side's work. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { bringBack, copyStore, loadCopies } from "../../site/dialogs/progress/copies.ts";
import { exportFile, importFile } from "../../site/dialogs/progress/file.ts";
import { CARRIED, DISPOSABLE, holdsWork } from "../../site/dialogs/progress/stores.ts";
import { begun, draftOf } from "../../site/editor/draft.ts";
import { addToPack, changePack, loadPack } from "../../site/editor/pack.ts";
import { noted } from "../../site/editor/recent.ts";
import { carriedRecent, loadRecent } from "../../site/editor/saved.ts";
import { progress } from "../../site/game/progress.ts";
import type { SavedGame } from "../../site/game/records.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";
import { playSettings, theme } from "../../site/runtime/preferences.ts";
import { say } from "../../site/words/say.ts";

const disk = new Map<string, string>();
let fits = (_key: string) => true;

beforeEach(() => {
  disk.clear();
  fits = () => true;
  const setItem = (key: string, text: string) => {
    if (!fits(key)) throw new DOMException("", "QuotaExceededError");
    disk.set(key, text);
  };
  Object.assign(globalThis, { localStorage: { getItem: (key: string) => disk.get(key) ?? null, setItem } });
});

const released = (path: string) => readFileSync(`tests/released/${path}`, "utf8");
const nameOf = (key: string) => key.split(":")[2];
const news = (file: string) => importFile(file).news.map(({ id }) => id.replace("progress-new-", ""));

function asLeftBy(release: string): Record<string, unknown> {
  const entries = Object.entries<string>(JSON.parse(released(`${release}/storage.json`)));
  for (const [key, text] of entries) disk.set(`flowlink:file:${nameOf(key)}`, text);
  return Object.fromEntries(entries.map(([key, text]) => [nameOf(key), JSON.parse(text).data]));
}

/** The file of another browser, in which this was done. This one is then empty. */
function fileAfter(work: () => unknown): string {
  disk.clear();
  work();
  const file = exportFile();
  disk.clear();
  return file;
}

test("every store is exported or declared disposable, and is in the manual", () => {
  const sources = readdirSync("site", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".ts"),
  );
  const opened = sources.flatMap((path) => {
    const text = readFileSync(`site/${path}`, "utf8");
    if (path !== "runtime/storage.ts") assert.doesNotMatch(text, /localStorage|indexedDB/, path);
    const calls = /(?:openStore|(?<![.\w])settings|new Preference)(?:<.*?>)?\(\s*([^,)]+)[,]/g;
    const names = Array.from(text.matchAll(calls), ([, name]) => name);
    return path.startsWith("runtime/") ? names.filter((name) => !name.startsWith("name")) : names;
  });
  const declared = [...CARRIED.map(({ store }) => store.name), copyStore.name, ...DISPOSABLE];
  assert.deepEqual(opened.sort(), declared.map((name) => `"${name}"`).sort());
  const manual = readFileSync("docs/stored-formats.md", "utf8");
  assert.deepEqual(
    declared.filter((name) => !manual.includes(`| \`${name}\` |`)),
    [],
  );
});

test("all that e445614 stored opens whole, and reaches another browser in one file", () => {
  const stored = asLeftBy("e445614");
  const kept = CARRIED.map(({ store }) => store).filter(({ name }) => name in stored);
  assert.equal(kept.length, 9);
  // A setting that the release lacked has its default.
  Object.assign(stored["play-settings"] as object, { sounds: false });
  const assertWhole = () => {
    for (const { name, load } of kept)
      assert.deepEqual(JSON.parse(JSON.stringify(load())), stored[name], name);
  };
  assertWhole();
  const file = exportFile();
  assert.deepEqual([news(file), news(released("e445614/progress.json"))], [["none"], ["none"]]);
  disk.clear();
  assert.deepEqual(news(file), ["results", "games", "boards", "book", "corrections", "settings"]);
  assertWhole();
  assert.deepEqual(news(file), ["none"]);
});

test("only what a person made is work", () => {
  theme.set("dark");
  progress.saveGame("journey/1", game(1));
  carriedRecent.save([{ draft: draftOf(boardFrom("A.A")), made: false, time: 1 }]);
  const working = () => CARRIED.map(({ store }) => store.name).filter(holdsWork);
  assert.deepEqual(working(), []);
  asLeftBy("e445614");
  assert.deepEqual(working(), ["results", "games", "recent-boards", "book", "picture-corrections"]);
});

/** Saved at a time that is also how long it has been played. */
function game(at: number, ...pipes: string[]): SavedGame {
  const effort = { at, day: "2027-01-04", ms: at, moves: pipes.length, hints: 0, peeked: false };
  return { ...effort, paths: pipes.map(cellsFrom), pair: -1, won: false };
}

const play = (saved: SavedGame) => progress.gameStore.save({ "journey/1": saved });
const inPlay = () => progress.games["journey/1"];
const [WRONG, TOP, MIDDLE, FOOT] = ["00 01 11 21 22 12", "00 01 02", "10 11 12", "20 21 22"];

test("of two copies of a game, whichever is imported, no pipe is lost", () => {
  const won = { ...game(5, TOP, MIDDLE, FOOT), won: true };
  const cases: [kept: SavedGame, other: SavedGame, setAside: boolean][] = [
    [game(2, TOP), game(1, WRONG), true],
    [game(2, TOP), game(1, TOP, MIDDLE), true],
    [game(2, TOP, MIDDLE), game(1, TOP), false],
    [
      game(2, TOP),
      {
        ...game(1, TOP),
        crosses: [
          [
            [1, 1],
            [2, 1],
          ],
        ],
      },
      true,
    ],
    [game(2, TOP, MIDDLE), { ...game(1, TOP), at: 3 }, false],
    [game(1, TOP), game(2), false],
    [won, game(9, TOP), false],
    [won, game(9, WRONG), true],
    [{ ...game(9, WRONG), replay: true }, won, false],
  ];
  for (const [kept, other, setAside] of cases) {
    for (const [ours, theirs] of [
      [kept, other],
      [other, kept],
    ]) {
      const file = fileAfter(() => play(theirs));
      play(ours);
      assert.equal(news(file).includes("copies"), setAside);
      assert.deepEqual([inPlay().paths, news(file)], [kept.paths, ["none"]]);
      for (const copy of loadCopies()) bringBack(copy);
      assert.deepEqual(inPlay().paths, (setAside ? other : kept).paths);
    }
  }
});

test("both copies travel on, change places without multiplying, and share the help taken", () => {
  const old = fileAfter(() => play({ ...game(1, WRONG), peeked: true }));
  const both = fileAfter(() => [play(game(2, TOP)), importFile(old)]);
  importFile(both);
  for (const pipe of [TOP, WRONG, TOP]) {
    for (const file of [old, both]) importFile(file);
    assert.deepEqual([inPlay().paths, inPlay().peeked, loadCopies().length], [[cellsFrom(pipe)], true, 1]);
    bringBack(loadCopies()[0]);
  }
});

test("two books become one, and a book with another title can be had back as it was", () => {
  const bind = (title: string, ...rows: string[]) => [
    addToPack(rows.map(boardFrom)),
    changePack(() => ({ title })),
  ];
  const [same, other] = ["Winter", "Summer"].map((title) => fileAfter(() => bind(title, "B.B A.A", "A..A")));
  bind("Winter", "A.A B.B", "A.A");
  const shown = () => [loadPack().title, loadPack().codes.length];
  assert.deepEqual([news(same), news(other), shown()], [["book"], ["copies"], ["Winter", 3]]);
  for (const expected of [
    ["Summer", 2],
    ["Winter", 3],
  ]) {
    bringBack(loadCopies()[0]);
    assert.deepEqual(shown(), expected);
  }
});

test("a full list of recent boards takes in another, and a new board then pushes out only the oldest", () => {
  const made = (width: number) => ({
    draft: begun(draftOf(boardFrom(`A${".".repeat(width)}A`))),
    made: true,
    time: width,
  });
  const twenty = (first: number) => Array.from({ length: 20 }, (_, at) => made(first - at));
  const file = fileAfter(() => carriedRecent.save(twenty(20)));
  carriedRecent.save(twenty(40));
  assert.deepEqual(importFile(file).news[0].values, { count: 20 });
  const { draft } = made(50);
  const times = noted(loadRecent(), { ...draft, height: 2 }, draft, 50).map(({ time }) => time);
  assert.deepEqual([times.length, times.at(-1)], [40, 2]);
});

test("settings travel, and those never chosen leave this browser's alone", () => {
  const file = fileAfter(() => playSettings.set({ ...playSettings.value, timer: false }));
  theme.set("dark");
  assert.deepEqual([news(file), playSettings.value.timer, theme.value], [["settings"], false, "dark"]);
});

test("a bad file names its fault and changes nothing", () => {
  const file = fileAfter(() => asLeftBy("e445614"));
  play(game(1, TOP));
  const before = [...disk];
  const bad: [file: string, messageOrPlace: string | RegExp][] = [
    ["null", "progress-file-foreign"],
    [released("e445614/shown.json"), "progress-file-foreign"],
    [file.slice(0, -9), "progress-file-cut"],
    [file.replace('"version":1', '"version":2'), "progress-file-newer"],
    [file.replace('"book":1', '"book":9'), "progress-file-newer"],
    [file.replace('"book":1', '"unheard-of":1'), "progress-file-newer"],
    [file.replace('"moves":1', '"moves":-1'), /games.*\/.*moves/],
    [file.replace('"tier":"easy"', '"tier":"x"'), /free\/.*deal/],
    [file.replace('"journey/4":', '"__proto__":'), /__proto__/],
    [file.replace("daily/2027-01-04", "daily/2026-02-30"), /results.*2026-02-30/],
    [file.replace('"games":{', '"other":{'), /games/],
    [file.replace('"codes":[', '"codes":[7,'), /book/],
    [file.replace('"boards":[', '"boards":[null,'), /boards/],
    [file.replace('"settings":{', '"settings":[],"other":{'), /settings/],
    [file.replace('"timeout":120', '"timeout":7'), /solver-settings.*timeout/],
  ];
  for (const [text, fault] of bad)
    assert.throws(() => importFile(text), { message: typeof fault === "string" ? say(fault) : fault });
  assert.deepEqual([...disk], before);
});

test("with storage full, a game is not replaced unless its copy is safe, and what was not saved is said", () => {
  const file = fileAfter(() => play(game(2, TOP)));
  play(game(1, WRONG));
  fits = (key) => !key.endsWith(copyStore.name);
  assert.throws(() => importFile(file), { message: say("progress-no-room") });
  assert.deepEqual([inPlay().paths, loadCopies()], [[cellsFrom(WRONG)], []]);
  fits = (key) => key.endsWith(copyStore.name);
  assert.deepEqual(news(file), ["games", "copies", "unsaved"]);
});
