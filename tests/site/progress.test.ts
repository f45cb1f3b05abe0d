import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addDays, daysOfMonth, isDay, localDay, minutesToMidnight, weekdayOf } from "../../site/game/days.ts";
import { fromPaths } from "../../site/game/pipes.ts";
import { fingerprint, Progress } from "../../site/game/progress.ts";
import { KEPT, mergeResults, type Result } from "../../site/game/records.ts";
import { Session } from "../../site/game/session.ts";
import { dayToCredit, streaks } from "../../site/game/streaks.ts";
import { boardFrom } from "../../site/puzzle/shorthand.ts";

const ROWS = boardFrom("A.A B.B C.C");
const storage = new Map<string, string>();
let listeners: ((event: { key: null }) => void)[] = [];
const tellOtherTabs = () => {
  for (const listener of listeners) listener({ key: null });
};

beforeEach(() => {
  storage.clear();
  listeners = [];
  Object.assign(globalThis, {
    localStorage: { getItem: (key: string) => storage.get(key) ?? null, setItem: storage.set.bind(storage) },
    addEventListener: (_: string, listener: (typeof listeners)[0]) => listeners.push(listener),
  });
});

const open = (key: string, progress = new Progress()) => new Session(ROWS, { progress, key });

function draw(session: Session, ...rows: number[]): Session {
  for (const row of rows) {
    const path = [0, 1, 2].map((column) => [row, column] as const);
    session.change((game) => game.play(fromPaths(game.puzzle, [...game.snapshot.paths, path]), row));
  }
  return session;
}

const result = (change: Partial<Result> = {}): Result => {
  return { at: 5, day: "2026-12-25", ms: 9, moves: 4, hints: 0, peeked: false, perfect: false, ...change };
};

// Frozen: files and stores of version 1 must be read for ever.
const RESULTS_1 = `{"daily/2026-12-25":{"at":1798192800000,"day":"2026-12-25","ms":61000,"moves":9,"hints":1,"peeked":false,"perfect":false}}`;
const GAMES_1 = `{"journey/7":{"at":1798192900000,"day":"2026-12-25","ms":4000,"moves":1,"hints":2,"peeked":true,"paths":[[[1,2],[1,1]]],"pair":1,"won":false},"free/1x":{"at":1798192950000,"day":"2026-12-25","ms":0,"moves":0,"hints":0,"peeked":false,"paths":[],"pair":-1,"won":false,"deal":{"choice":"5x5/easy/plain","code":"fl1-AAAA","score":12,"tier":"easy"}}}`;
const FILE_1 = `{"format":"flowlink-progress","version":1,"results":${RESULTS_1},"games":${GAMES_1}}`;

test("version 1 is read from storage and from a file", () => {
  const fromStorage = () => {
    storage.set("flowlink:file:results", `{"version":1,"data":${RESULTS_1}}`);
    storage.set("flowlink:file:games", `{"version":1,"data":${GAMES_1}}`);
  };
  for (const load of [fromStorage, () => new Progress().importFile(`\uFEFF${FILE_1}\r\n`)]) {
    storage.clear();
    load();
    const { game, hints, peeked, ms } = open("journey/7");
    assert.deepEqual([game.snapshot.paths.join(), game.moves, hints, peeked], ["1,2,1,1", 1, 2, true]);
    assert.ok(ms >= 4000);
    assert.equal(open("daily/2026-12-25").result?.ms, 61000);
    assert.equal(new Progress().games["free/1x"].deal?.score, 12);
  }
});

test("a board's fingerprint is frozen, and ignores only its names", () => {
  assert.equal(fingerprint(ROWS), "c0bkrks82pln");
  assert.equal(fingerprint({ ...ROWS, id: "x", fill: true, labels: ["x", "y", "z"] }), fingerprint(ROWS));
  assert.notEqual(fingerprint({ ...ROWS, fill: false }), fingerprint(ROWS));
});

test("every move is saved, and so is a win", () => {
  draw(open("journey/1"), 0, 1).change((game) => game.undo());
  const session = open("journey/1");
  assert.deepEqual([session.game.moves, session.result], [1, undefined]);
  draw(session, 1, 2);
  assert.deepEqual([open("journey/1").won, open("journey/1").result?.perfect], [true, true]);
});

test("a game whose solution was shown is not perfect, and a replay keeps the first result", () => {
  const session = open("journey/1");
  session.countHelp("solution");
  assert.equal(draw(session, 0, 1, 2).result?.perfect, false);
  session.playAgain();
  const { peeked, perfect } = draw(session, 0, 1, 2).result ?? {};
  assert.deepEqual([peeked, perfect], [true, true]);
});

test("two tabs keep each other's results and games", () => {
  const [one, two] = [open("journey/1"), open("journey/2")];
  draw(one, 0, 1);
  draw(two, 0, 1, 2);
  draw(one, 2);
  const { results, games } = new Progress();
  assert.deepEqual(
    [results, games].map((table) => Object.keys(table).sort().join()),
    Array(2).fill("journey/1,journey/2"),
  );
});

test("a result that another tab wrote over in the same instant is put back", () => {
  draw(open("journey/1"), 0, 1, 2);
  storage.set("flowlink:file:results", `{"version":1,"data":${RESULTS_1}}`);
  tellOtherTabs();
  assert.deepEqual(Object.keys(new Progress().results), ["daily/2026-12-25", "journey/1"]);
});

test("a tab left on an old position does not save it over a newer one", () => {
  const stale = draw(open("journey/1"), 0);
  draw(open("journey/1"), 1);
  stale.attend(false);
  assert.deepEqual([stale.game.moves, open("journey/1").game.moves], [2, 2]);
});

test("an import merges, and a second one adds nothing", () => {
  const progress = new Progress();
  draw(open("journey/1", progress), 0, 1, 2);
  const exported = progress.exportFile();
  storage.clear();
  progress.importFile(FILE_1);
  assert.deepEqual(new Progress().importFile(exported), { results: 1, games: 1 });
  assert.deepEqual(new Progress().importFile(exported), { results: 0, games: 0 });
  assert.deepEqual(Object.keys(progress.results).sort(), ["daily/2026-12-25", "journey/1"]);
});

test("merging keeps the first win and any star, in either order", () => {
  const [early, late] = [{ k: result() }, { k: result({ at: 6, ms: 1, perfect: true }) }];
  assert.deepEqual(mergeResults(early, late), { k: result({ perfect: true }) });
  assert.deepEqual(mergeResults(late, early), mergeResults(early, late));
});

test("a bad file names its fault and changes nothing", () => {
  const progress = new Progress();
  draw(open("journey/1", progress), 0);
  const before = [...storage];
  const bad: [string, RegExp][] = [
    ["", /not a Flowlink/],
    ["null", /not a Flowlink/],
    [JSON.stringify(ROWS), /not a Flowlink/],
    [FILE_1.slice(0, -9), /cut short/],
    [FILE_1.replace('"version":1', '"version":2'), /newer/],
    [FILE_1.replace('"moves":1', '"moves":-1'), /"journey\/7" has no valid "moves"/],
    [FILE_1.replace("[1,1]", "null"), /no valid "paths"/],
    [FILE_1.replace('"easy"}', '"x"}'), /no valid "deal"/],
    [FILE_1.replace("journey/7", "__proto__"), /unknown board/],
    [FILE_1.replace("daily/2026-12-25", "daily/2026-02-30"), /unknown board/],
    [FILE_1.replace('"games"', '"other"'), /games is missing/],
  ];
  for (const [text, message] of bad) assert.throws(() => progress.importFile(text), message);
  assert.deepEqual([...storage], before);
});

test("finished games make way, and never push out one that is under way", () => {
  draw(open("daily/2026-12-25"), 0);
  for (let level = 1; level <= KEPT.idle + 5; level++) draw(open(`journey/${level}`), 0, 1, 2);
  const { games, results } = new Progress();
  assert.deepEqual([Object.keys(games).length, Object.keys(results).length], [KEPT.idle + 1, KEPT.idle + 5]);
  assert.equal(open("daily/2026-12-25").game.moves, 1);
});

test("a streak is a run of dailies solved on their own day", () => {
  const days = ["2026-12-21", "2026-12-22", "2026-12-23", "2026-12-31", "2027-01-01"];
  const results = Object.fromEntries(days.map((day) => [`daily/${day}`, result({ day })]));
  results["daily/2026-12-30"] = result({ day: "2027-01-01" });
  const current = (today: string) => streaks(results, today).current;
  assert.deepEqual(streaks(results, "2027-01-01"), { current: 2, best: 3, solved: 6 });
  assert.deepEqual(["2026-12-31", "2027-01-02", "2027-01-03"].map(current), [2, 2, 0]);
});

test("a game finished just after midnight counts for the day it was begun", () => {
  const todays = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"];
  const credited = todays.map((today) => dayToCredit("2026-12-31", today));
  assert.deepEqual(credited, ["2026-12-30", "2026-12-31", "2026-12-31", "2027-01-02"]);
});

test("days follow the local clock, through leap years and clock changes", () => {
  const instant = new Date("2027-03-14T10:30:00Z");
  const seenFrom = (zone: string) => {
    process.env.TZ = zone;
    return [localDay(instant), minutesToMidnight(instant)];
  };
  assert.deepEqual(seenFrom("Pacific/Kiritimati"), ["2027-03-15", 23.5 * 60]);
  assert.deepEqual(seenFrom("Pacific/Pago_Pago"), ["2027-03-13", 30]);
  assert.deepEqual(seenFrom("America/Anchorage"), ["2027-03-14", 21.5 * 60]);
  assert.deepEqual([addDays("2027-03-14", 1), weekdayOf("2026-12-21")], ["2027-03-15", 0]);
  assert.deepEqual(
    [daysOfMonth("2028-02-10").length, isDay("2027-02-29"), isDay("2027-13-01")],
    [29, false, false],
  );
});
