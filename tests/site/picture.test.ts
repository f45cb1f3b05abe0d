import assert from "node:assert/strict";
import { test } from "node:test";
import {
  contentAt,
  pipesOn,
  strays,
  withContent,
  withoutPipeAt,
  withStep,
  withWall,
} from "../../site/dialogs/picture/corrections.ts";
import { isConvex, projection, type Spot } from "../../site/dialogs/picture/quad.ts";
import { draftOfReading, type Reading } from "../../site/dialogs/picture/reading.ts";
import { Work } from "../../site/dialogs/picture/work.ts";
import { boardOf, sameDraft } from "../../site/editor/draft.ts";
import type { Cell } from "../../site/puzzle/board.ts";

const cells = (text: string) => text.split(" ").map((pair): Cell => [Number(pair[0]), Number(pair[1])]);
const link = (text: string) => cells(text) as [Cell, Cell];
const box = (left: number, top: number, right: number, bottom: number): Spot[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

const reading: Reading = {
  board: {
    width: 4,
    height: 3,
    pairs: [link("00 03"), link("10 13")],
    labels: ["A", "C"],
    colours: ["#aa0000", "#0000aa"],
  },
  paths: [cells("00 01 02 03"), []],
  count: "unknown",
  lone: [[[2, 0], "#00aa00", "B", cells("20 21")]],
  doubts: cells("23 11"),
  corners: box(0, 100, 400, 400),
};
const MISPLACED = { ...reading, corners: box(0, 0, 100, 75) };
const read = draftOfReading(reading);

test("a lone dot's partner makes a pair with the player's colour, letter and pipe", () => {
  assert.deepEqual(strays(read), [{ cell: [2, 0], colour: "#00aa00", label: "B" }]);
  const fixed = withContent(read, [2, 3], 1);
  assert.deepEqual(strays(fixed), []);
  assert.deepEqual(
    [boardOf(fixed).colours, boardOf(fixed).labels],
    [["#aa0000", "#00aa00", "#0000aa"], undefined],
  );
  assert.deepEqual(pipesOn(fixed), [cells("00 01 02 03"), cells("20 21")]);
});

test("the letter of a hidden pair waits in its place, with the game's colour", () => {
  const board = { width: 4, height: 3, pairs: [link("00 03")], labels: ["B"], colours: ["#008d00"] };
  const { slots } = draftOfReading({ ...reading, board, lone: [] });
  assert.deepEqual(slots[0], { label: "A", colour: "#ff0000", cells: [] });
});

test("two pairs can trade partners by way of a colour with three dots", () => {
  const halfway = withContent(withContent(read, [2, 0], "empty"), [0, 3], 2);
  assert.equal(strays(halfway).length, 4);
  const traded = withContent(halfway, [1, 3], 0);
  assert.deepEqual(boardOf(traded).pairs, [link("00 13"), link("10 03")]);
  assert.deepEqual(pipesOn(traded), [cells("00 01 02")]);
});

test("a square holds one thing", () => {
  const hole = withContent(withContent(read, [0, 0], "bridge"), [0, 0], "hole");
  assert.equal(contentAt(hole, [0, 0]), "hole");
  assert.deepEqual([hole.bridges, boardOf(hole).labels], [[], ["C"]]);
});

test("a pipe stops at a new wall, and comes back when the wall goes", () => {
  const walled = withWall(read, link("02 01"), true);
  assert.deepEqual(pipesOn(walled)[0], cells("00 01"));
  assert.deepEqual(pipesOn(withWall(walled, link("01 02"), false))[0], cells("00 01 02 03"));
});

test("a pipe whose first dot was misplaced is kept from its other end", () => {
  const moved = withContent(withContent(read, [0, 0], "empty"), [1, 1], 0);
  assert.deepEqual(pipesOn(moved)[0], cells("03 02 01 00"));
});

test("a pipe is cut, and drawn on only as the game allows", () => {
  const cut = withoutPipeAt(read, [0, 2]);
  assert.deepEqual(pipesOn(cut), [cells("00 01"), cells("20 21")]);
  assert.deepEqual(withStep(cut, link("01 11"))?.pipes, [cells("00 01 11"), cells("20 21")]);
  assert.deepEqual(
    ["00 10", "12 11", "01 00"].map((step) => withStep(cut, link(step))),
    [null, null, null],
  );
});

test("corrections keep their place in the picture on a grid with one more row and other letters", () => {
  const work = new Work(reading);
  work.correct(withContent(work.draft, [2, 3], 1), cells("23"));
  work.correct(withContent(work.draft, [1, 2], "hole"));
  work.correct(withWall(work.draft, link("21 22"), true));
  work.correct(withoutPipeAt(work.draft, [0, 2]));
  const corrected = work.draft;
  work.regrid(MISPLACED);
  assert.deepEqual(work.draft.holes, []);
  work.regrid({
    board: { width: 4, height: 4, pairs: [link("20 23"), link("10 13")], colours: ["#0000ab", "#ab0000"] },
    paths: [[], cells("10 11 12 13")],
    count: "unknown",
    lone: [[[3, 0], "#00ab00", "C", cells("30 31")]],
    doubts: cells("33 21"),
    corners: box(6, -5, 395, 404),
  });
  const { pairs, holes, walls } = boardOf(work.draft);
  assert.deepEqual([pairs[2], holes, walls], [link("30 33"), cells("22"), [link("31 32")]]);
  assert.deepEqual([pipesOn(work.draft), work.doubts], [[cells("10 11"), cells("30 31")], cells("21")]);
  // Also after a reload, each Undo takes back one grid, and only then a correction.
  for (const each of [Work.restored(JSON.parse(JSON.stringify(work.milestones))), work]) {
    each.undo();
    assert.deepEqual(each.reading, MISPLACED);
    each.undo();
    assert.deepEqual([each.reading, each.doubts], [reading, cells("11")]);
    assert.ok(sameDraft(each.draft, corrected) && each.corrected);
  }
});

test("the projection meets the corners, and puts the centre where the diagonals cross", () => {
  const corners: Spot[] = [
    [20, 0],
    [80, 0],
    [100, 80],
    [0, 80],
  ];
  const project = (u: number, v: number) => projection(corners)(u, v).map((at) => Math.round(at) + 0);
  assert.deepEqual([project(0, 0), project(1, 0), project(1, 1), project(0, 1)], corners);
  assert.deepEqual(project(0.5, 0.5), [50, 30]);
  assert.deepEqual([isConvex(corners), isConvex([...corners].reverse())], [true, false]);
});

test("no spare colour would be taken for one on the board", () => {
  const board = { ...reading.board, colours: ["#fa0502", "#0a24d8"] };
  const spare = draftOfReading({ ...reading, board }).slots.filter((slot) => !slot.cells.length);
  const offered = (colour: string) => spare.some((slot) => slot.colour === colour);
  assert.deepEqual(["#ff0000", "#008d00", "#0c29fe", "#eae000"].map(offered), [false, false, false, true]);
});
