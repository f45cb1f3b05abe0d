import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../site/game/game.ts";
import { emptyCells, joinedCount, percentFilled } from "../../site/game/pipes.ts";
import { clockTime, Stopwatch } from "../../site/game/stopwatch.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";
import { Table } from "./table.ts";

const ROWS = boardFrom("A.A B.B C.C");
const row = (t: Table, r: number) => t.swipe([r, 0], [r, 2]);

test("one move a pair is a perfect game", () => {
  const t = new Table(ROWS);
  row(row(t, 0), 1);
  assert.equal(t.game.status, "playing");
  assert.equal(percentFilled(t.game.puzzle, t.game.pipes), 66);
  row(t, 2);
  assert.deepEqual([t.game.status, t.game.moves, t.game.perfect], ["won", 3, true]);
});

test("coming back to a pair costs a move, and going on with it does not", () => {
  const t = new Table(ROWS).swipe([0, 0], [0, 1]).swipe([1, 0], [1, 1]).swipe([1, 1], [1, 2]);
  assert.equal(t.game.moves, 2);
  row(row(t, 0), 2);
  assert.deepEqual([t.game.status, t.game.moves, t.game.perfect], ["won", 4, false]);
});

test("a stray tap on a finished pipe's dot costs no move, nor does putting the pipe back", () => {
  const t = row(new Table(ROWS), 0).swipe([1, 0], [1, 1]).swipe([0, 2]);
  assert.deepEqual([t.drawn, t.game.moves], [["10 11"], 2]);
  t.swipe([0, 2], [0, 1]).swipe([0, 1], [0, 0]).swipe([1, 1], [1, 2]);
  assert.equal(row(t, 2).game.perfect, true);
});

test("a wiped pipe costs a move if it is drawn another way, or cuts a pipe on its way back", () => {
  const wiped = () => row(row(new Table(boardFrom("A.A ... B.B")), 0), 2).swipe([0, 0]);
  assert.equal(wiped().swipe([0, 0], [1, 0], [1, 2], [0, 2]).game.moves, 3);
  assert.equal(row(wiped().swipe([2, 0], [2, 1], [0, 1]), 0).game.moves, 3);
});

test("a drag that changes nothing is no move", () => {
  const t = row(new Table(ROWS), 0).swipe([1, 0]).swipe([2, 0], [2, 1], [2, 0]).swipe([0, 2], [0, 0]);
  assert.equal(t.game.moves, 1);
  assert.deepEqual([t.game.undo(), t.game.undo()], [true, false]);
});

test("one drag is one undo step, with all that it cut", () => {
  const t = row(new Table(ROWS), 1).swipe([0, 0], [0, 1], [2, 1]);
  assert.deepEqual(t.drawn, ["00 01 11 21"]);
  t.game.undo();
  assert.deepEqual([t.drawn, t.game.moves], [["10 11 12"], 1]);
  t.game.redo();
  assert.deepEqual([t.drawn, t.game.moves], [["00 01 11 21"], 2]);
  t.game.undo();
  assert.equal(row(t, 2).game.canRedo, false);
});

test("a restart clears the pipes and the moves, and can be undone", () => {
  const t = row(new Table(ROWS), 1);
  assert.deepEqual([t.game.restart(), t.drawn, t.game.moves, t.game.restart()], [true, [], 0, false]);
  t.game.undo();
  assert.deepEqual(t.drawn, ["10 11 12"]);
});

test("joined pairs with squares to spare win only when fill is off", () => {
  const { game } = new Table(boardFrom("A.A ...")).swipe([0, 0], [0, 2]);
  assert.deepEqual([game.status, joinedCount(game.puzzle, game.pipes)], ["gaps", 1]);
  assert.deepEqual(emptyCells(game.puzzle, game.pipes).join(" "), "1,0 1,1 1,2");
  assert.equal(new Table(boardFrom("A.A ...", { fill: false })).swipe([0, 0], [0, 2]).game.status, "won");
});

test("a bridge with a free lane counts as empty", () => {
  const { game } = new Table(boardFrom("#.# A+A #.#")).swipe([1, 0], [1, 2]);
  assert.equal(emptyCells(game.puzzle, game.pipes).join(" "), "0,1 1,1 2,1");
});

test("a snapshot restores the game, halves and move count included", () => {
  const board = boardFrom("A...A B...B");
  const t = new Table(board).swipe([0, 0], [0, 1]).swipe([0, 4], [0, 3]).swipe([1, 4], [1, 0]);
  const restored = new Game(board, JSON.parse(JSON.stringify(t.game.snapshot)));
  assert.deepEqual([restored.pipes, restored.moves], [t.game.pipes, 2]);
});

test("paths from outside are kept only as far as they obey the rules", () => {
  const paths = ["00 01 11 10", "13 12 11", "02 03", "99 00", "03 02 00"].map(cellsFrom);
  const game = new Game(boardFrom("A..A B..B"), { paths, moves: 0, pair: -1 });
  assert.deepEqual(game.snapshot.paths, ["00 01 11", "03 02", "13 12"].map(cellsFrom));
});

test("the stopwatch counts only while it runs", () => {
  let now = 0;
  const watch = new Stopwatch(1000, () => now);
  for (const running of [false, true, true, false]) {
    watch.running = running;
    now += 500;
  }
  assert.equal(watch.ms, 2000);
  assert.deepEqual([999, 247_000, 3_847_000].map(clockTime), ["0:00", "4:07", "1:04:07"]);
});
