/** A game's log, a player's skills and how they merge, and practice that never waits. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { exportFile, importFile } from "../../site/dialogs/progress/file.ts";
import type { Game } from "../../site/game/game.ts";
import { climb, heightOf, LADDER } from "../../site/game/ladder.ts";
import { type Log, Logger, logOf, turningPoints } from "../../site/game/log.ts";
import { fromPaths } from "../../site/game/pipes.ts";
import { Session } from "../../site/game/session.ts";
import { MOST_MEETINGS, meet, meetingStore, type Skill, skills, toPractise } from "../../site/game/skills.ts";
import { TECHNIQUES } from "../../site/game/techniques.ts";
import { Attempt } from "../../site/pages/learn/attempt.ts";
import type { Drill } from "../../site/pages/learn/drills.ts";
import { type Dealt, Stock } from "../../site/pages/learn/stock.ts";
import type { Link } from "../../site/puzzle/board.ts";
import { encode } from "../../site/puzzle/code.ts";
import { boardFrom, cellsFrom, linksFrom } from "../../site/puzzle/shorthand.ts";

const disk = new Map<string, string>();

beforeEach(() => {
  disk.clear();
  const setItem = (key: string, text: string) => disk.set(key, text);
  Object.assign(globalThis, { localStorage: { getItem: (key: string) => disk.get(key) ?? null, setItem } });
});

const ROWS = boardFrom("A..A B..B C..C");
const [TOP, MIDDLE, BOTTOM] = ["00 01 02 03", "10 11 12 13", "20 21 22 23"];
const WON = `${TOP}, ${MIDDLE}, ${BOTTOM}`;
const pathsFrom = (text: string) => (text ? text.split(", ").map(cellsFrom) : []);

/** A step is a whole drawing, the link of a hint, or anything else that is done to the game. */
function played(...steps: (string | Link | ((game: Game) => boolean))[]): Log {
  const session = new Session(ROWS);
  const logger = new Logger("journey/1", session);
  logger.note();
  for (const step of steps) {
    if (typeof step === "string")
      session.change((game) => game.play(fromPaths(game.puzzle, pathsFrom(step)), 0));
    else if (typeof step === "function") session.change(step);
    else logger.hint(step);
    logger.note();
  }
  return logOf("journey/1") as Log;
}

const points = (log: Log) => turningPoints(log).map(({ kind, after }) => `${kind} ${after}`);

test("a wrong turn that is undone at once, or tried in a trial, is no turning point", () => {
  assert.deepEqual(points(played("00 01 11", (game) => game.undo(), BOTTOM, WON)), []);
  const trial = [(game: Game) => game.beginTrial(), "00 01 11", `00 01 11, ${BOTTOM}`];
  const log = played(...trial, (game) => game.dropTrial(), WON);
  assert.deepEqual([points(log), log.whole], [[], true]);
});

test("a review has the first wrong turn that stayed, and each other hint once", () => {
  const [right, wrong, later] = linksFrom("20-21 01-11 10-11");
  const astray = ["20 21, 00 01 11", `${BOTTOM}, 00 01 11`, wrong, BOTTOM, later, later];
  const again = [`${BOTTOM}, 03 02 12`, `${BOTTOM}, 03 02 12, 00 01`];
  const log = played(right, "20 21", ...astray, ...again, WON);
  assert.deepEqual(points(log), ["hint 0", "wrong 2", "hint 4"]);
  assert.deepEqual(turningPoints(log)[1].links, [wrong]);
  assert.deepEqual(points(played(TOP, WON)), [], "a replay has a log of its own");
});

test("a game that was begun elsewhere is not called clean", () => {
  const session = new Session(ROWS);
  session.change((game) => game.play(fromPaths(game.puzzle, pathsFrom(WON)), 0));
  new Logger("journey/1", session).note();
  assert.deepEqual([logOf("journey/1")?.won, logOf("journey/1")?.whole], [true, false]);
});

const skillOf = (id: string) => skills().find(({ technique }) => technique.id === id) as Skill;

test("three misses outweigh any past, and with nothing weak the longest unseen is offered", () => {
  for (const { id } of TECHNIQUES.toReversed()) meet("first", id, id, "found");
  assert.equal(toPractise().technique.id, "what-if");
  for (let drill = 0; drill < 2 * MOST_MEETINGS; drill++) meet(`drill${drill}`, "day", "corner", "found");
  assert.deepEqual([skillOf("corner").standing, skillOf("corner").counts.right], ["strong", MOST_MEETINGS]);
  for (const game of ["a", "b", "c"]) {
    meet(game, "spot", "corner", "hint");
    meet(game, "corner", "corner", "needed");
  }
  assert.deepEqual([toPractise().technique.id, toPractise().standing], ["corner", "weak"]);
});

test("a drill that was helped is not passed by doing it again", () => {
  assert.deepEqual([meet("a", "day", "corner", "hint"), meet("a", "day", "corner", "found")], [true, false]);
  assert.deepEqual(skillOf("corner").counts, { right: 0, hints: 1, mistakes: 0 });
});

test("counts from two browsers add up, and what both have counts once, however often they are merged", () => {
  meet("shared", "spot", "corner", "hint");
  const shared = exportFile();
  meet("phone", "spot", "corner", "mistake");
  climb("corner", 4);
  const phone = exportFile();
  disk.clear();
  importFile(shared);
  meet("laptop", "spot", "corner", "hint");
  meet("laptop", "day", "corner", "found");
  const laptop = exportFile();
  const merged = [
    [phone, laptop],
    [laptop, phone, shared, phone],
  ].map((files) => {
    disk.clear();
    for (const file of files) importFile(file);
    assert.deepEqual(
      [skillOf("corner").counts, heightOf("corner")],
      [{ right: 1, hints: 2, mistakes: 1 }, 4],
    );
    return meetingStore.load();
  });
  assert.deepEqual(merged[0], merged[1]);
  assert.throws(() => importFile(phone.replace('"mistake"', '"slip"')), /techniques/);
  assert.throws(() => importFile(phone.replace('"rung":4', '"rung":99')), /practice/);
});

const dealt = (technique: string, code: string) => ({ technique, drill: { code }, alone: true }) as Dealt;
const STORED = ["one", "two"].map((code) => dealt("corner", code));

test("practice deals at once while the maker is silent, finds nothing or fails", async () => {
  for (const make of [
    () => new Promise<null>(() => {}),
    async () => null,
    () => Promise.reject(new Error()),
  ]) {
    const stock = new Stock("corner", { make, stored: STORED, others: [] });
    for (const [rung, code] of ["one", "two", "one"].entries()) {
      assert.equal(stock.deal(rung).drill.code, code);
      await setImmediate();
    }
  }
});

test("positions made ahead grow with success to a mixed 12x12, and only a mix holds other techniques", async () => {
  const make = async (technique: string, size: number) => dealt(technique, String(size));
  const stock = new Stock("corner", { make, stored: STORED, others: ["dead-end"] });
  const mixed = new Set<string>();
  stock.deal(0);
  for (const by of [...Array(60).fill(1), ...Array(12).fill(-1)]) {
    await setImmediate();
    climb("corner", by);
    const { stage, size } = LADDER[heightOf("corner")];
    const { technique, drill } = stock.deal(heightOf("corner"));
    assert.equal(drill.code, String(size));
    if (stage === "mixed") mixed.add(`${technique} ${size}`);
    else assert.equal(technique, "corner");
  }
  assert.ok(mixed.has("corner 12") && mixed.has("dead-end 12"));
});

test("unmarked, any move of the technique passes; with several solutions, no other link is called wrong", () => {
  const [move, other] = [TOP, BOTTOM].map((cells) => ({ draws: [{ cells: cellsFrom(cells), pair: 0 }] }));
  const drill = {
    code: encode(ROWS),
    pipes: [],
    solution: pathsFrom(WON),
    move,
    others: [other],
    objections: [],
  };
  const outcome = (drawn: string, anywhere: boolean, changes = {}) => {
    const attempt = new Attempt({ ...drill, ...changes } as unknown as Drill);
    return attempt.try(fromPaths(attempt.game.puzzle, pathsFrom(drawn)), anywhere).kind;
  };
  assert.deepEqual(
    [outcome(BOTTOM, true), outcome("20 21", true), outcome(BOTTOM, false), outcome(MIDDLE, true)],
    ["done", "begun", "elsewhere", "elsewhere"],
  );
  assert.equal(outcome(MIDDLE, false, { solution: null }), "unjudged");
});
