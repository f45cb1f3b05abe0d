import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { exportFile, importFile } from "../../site/dialogs/progress/file.ts";
import { addDays, daysOfMonth, isDay, localDay, minutesToMidnight, weekdayOf } from "../../site/game/days.ts";
import { isNew, makeNew } from "../../site/game/novelty.ts";
import { fromPaths } from "../../site/game/pipes.ts";
import { fingerprint, Progress } from "../../site/game/progress.ts";
import { MOST_SPENT_GAMES, mergeResults, type Result, underWay } from "../../site/game/records.ts";
import { Session } from "../../site/game/session.ts";
import { dayToCredit, streaks, unaidedTimes } from "../../site/game/streaks.ts";
import type { Board, Tier } from "../../site/puzzle/board.ts";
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
    const others = session.game.snapshot.paths.filter(([first]) => first[0] !== row);
    session.change((game) => game.play(fromPaths(game.puzzle, [...others, path]), row));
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
  for (const load of [fromStorage, () => importFile(`\uFEFF${FILE_1}\r\n`)]) {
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

test("a replay keeps the first result, and can add a star to it", () => {
  const session = draw(open("journey/1"), 0, 1);
  const [first, second] = session.game.snapshot.paths;
  session.change((game) => game.play(fromPaths(game.puzzle, [first.slice(0, 2), second]), 0));
  assert.equal(draw(session, 2, 0).result?.perfect, false);
  session.playAgain();
  const { moves, perfect } = draw(session, 0, 1, 2).result ?? {};
  assert.deepEqual([moves, perfect], [5, true]);
});

for (const help of ["solution", "hint"] as const) {
  test(`after a ${help} no restart, replay or reload makes a game perfect`, () => {
    const session = draw(open("journey/1"), 0);
    session.countHelp(help);
    session.change((game) => game.restart());
    for (let level = 2; level < MOST_SPENT_GAMES + 5; level++) open(`journey/${level}`).save();
    const resumed = open("journey/1");
    assert.deepEqual([draw(resumed, 0, 1, 2).won, resumed.perfect], [true, false]);
    resumed.playAgain();
    assert.deepEqual([draw(resumed, 0, 1, 2).won, resumed.perfect], [true, false]);
    storage.delete("flowlink:file:games");
    const { won, perfect, result } = draw(open("journey/1"), 0, 1, 2);
    assert.deepEqual([won, perfect, result?.perfect], [true, false, false]);
  });
}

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

test("a move in a tab that has missed another's costs neither game", () => {
  const stale = open("journey/1");
  draw(open("journey/1"), 0, 1);
  draw(stale, 2);
  assert.deepEqual([stale.game.moves, open("journey/1").game.moves], [2, 2]);
  stale.change((game) => game.undo());
  assert.deepEqual(stale.game.snapshot.paths.join(), "2,0,2,1,2,2");
});

test("a tab that wakes takes up what was played meanwhile", () => {
  const asleep = open("journey/1");
  asleep.attend(false);
  draw(open("journey/1"), 0);
  asleep.attend(true);
  assert.equal(asleep.game.moves, 1);
});

test("a backup does not end a replay", () => {
  const session = draw(open("journey/1"), 0, 1, 2);
  const backup = exportFile();
  session.playAgain();
  draw(session, 0);
  importFile(backup);
  assert.equal(open("journey/1").game.moves, 1);
});

test("a hint that is opened again counts once, after a reload too", () => {
  for (const key of ["a", "a", "b", "a"]) open("journey/1").countHelp("hint", key);
  assert.equal(open("journey/1").hints, 2);
});

test("opening a won board unsolved saves nothing", () => {
  draw(open("board/x"), 0, 1, 2);
  const before = [...storage];
  const session = open("board/x");
  session.clear();
  session.attend(false);
  assert.deepEqual([session.won, [...storage]], [false, before]);
});

test("merging keeps the first win and any star, in either order", () => {
  const [early, late] = [{ k: result() }, { k: result({ at: 6, ms: 1, perfect: true }) }];
  assert.deepEqual(mergeResults(early, late), { k: result({ perfect: true }) });
  assert.deepEqual(mergeResults(late, early), mergeResults(early, late));
});

test("finished games make way, and never push out one that is under way", () => {
  draw(open("daily/2026-12-25"), 0);
  for (let level = 1; level <= MOST_SPENT_GAMES + 5; level++) draw(open(`journey/${level}`), 0, 1, 2);
  const { games, results } = new Progress();
  assert.deepEqual(
    [Object.keys(games).length, Object.keys(results).length],
    [MOST_SPENT_GAMES + 1, MOST_SPENT_GAMES + 5],
  );
  assert.equal(open("daily/2026-12-25").game.moves, 1);
});

test("no number of games under way pushes one out", () => {
  for (let level = 1; level <= 120; level++) draw(open(`journey/${level}`), 0);
  const keys = underWay(new Progress().games).map(([key]) => key);
  assert.deepEqual([keys.length, keys[0], keys.at(-1)], [120, "journey/120", "journey/1"]);
});

test("a board that was won is not new in any colours, and a tier that is used up gives way", async () => {
  const progress = new Progress();
  progress.saveResult(`free/${fingerprint(ROWS)}`, result());
  const [recoloured, other] = [boardFrom("B.B C.C A.A"), boardFrom("ABC ... ABC")];
  assert.deepEqual(
    [ROWS, recoloured, other].map((board) => isNew(board, progress)),
    [false, false, true],
  );

  const deal = (...boards: Board[]) => {
    const make = async (tier: Tier) => ({ ...(boards.shift() ?? ROWS), id: "", score: 1, tier });
    return makeNew("expert", make, progress).then(({ pairs, tier }) => [pairs, tier]);
  };
  assert.deepEqual(await deal(recoloured, other), [other.pairs, "expert"]);
  assert.deepEqual(await deal(recoloured, ROWS, other), [other.pairs, "hard"]);
  await assert.rejects(deal(), /already had/);
});

test("a streak lasts while yesterday's game, begun yesterday, is under way", () => {
  const results = { "daily/2027-01-01": result({ day: "2027-01-01" }) };
  const current = (begun: string, today: string) => {
    const game = { ...result({ day: begun }), paths: [], pair: -1, won: false };
    return streaks({ results, games: { "daily/2027-01-02": game } }, today).current;
  };
  assert.equal(current("2027-01-02", "2027-01-03"), 1);
  assert.equal(current("2027-01-03", "2027-01-03"), 0);
  assert.equal(current("2027-01-02", "2027-01-04"), 0);
});

test("a daily that was given up is no day of a run", () => {
  const won = (day: string, peeked = false) => ({ [`daily/${day}`]: result({ day, peeked }) });
  const [before, today] = [{ ...won("2027-01-01"), ...won("2027-01-02") }, won("2027-01-04")];
  const left = { ...result({ day: "2027-01-03" }), paths: [], pair: -1, won: false };
  const current = (results: Record<string, Result>, game = left) =>
    streaks({ results, games: { "daily/2027-01-03": game } }, "2027-01-04").current;
  assert.deepEqual([current(before), current({ ...before, ...today })], [2, 1]);
  assert.equal(current({ ...before, ...won("2027-01-03"), ...today }), 4);
  assert.equal(current({ ...before, ...won("2027-01-03", true), ...today }), 1);
  assert.equal(current({ ...before, ...won("2027-01-03"), ...won("2027-01-04", true) }), 0);
  assert.equal(current(before, { ...left, peeked: true }), 0);
});

test("a streak is a run of dailies solved on their own day", () => {
  const days = ["2026-12-21", "2026-12-22", "2026-12-23", "2026-12-31", "2027-01-01"];
  const results = Object.fromEntries(days.map((day) => [`daily/${day}`, result({ day })]));
  results["daily/2026-12-30"] = result({ day: "2027-01-01" });
  const current = (today: string) => streaks({ results, games: {} }, today).current;
  assert.deepEqual(streaks({ results, games: {} }, "2027-01-01"), { current: 2, best: 3, solved: 6 });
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

test("only wins without help set the best and the typical time", () => {
  const wins = [9000, 1000, 4000, 2000].map((ms) => result({ ms, hints: 0 }));
  const helped = [result({ ms: 1, hints: 1 }), result({ ms: 2, hints: 0, peeked: true })];
  assert.deepEqual(unaidedTimes([...wins, ...helped]), { best: 1000, median: 3000 });
  assert.equal(unaidedTimes(helped), undefined);
});
