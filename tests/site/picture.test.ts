import assert from "node:assert/strict";
import { test } from "node:test";
import { isConvex, projection, type Spot } from "../../site/dialogs/picture/quad.ts";
import {
  boardOf,
  contentAt,
  sketchOf,
  strays,
  toggleWall,
  withContent,
} from "../../site/dialogs/picture/sketch.ts";
import type { Cell } from "../../site/puzzle/board.ts";

const cells = (text: string) => text.split(" ").map((pair): Cell => [Number(pair[0]), Number(pair[1])]);
const link = (text: string) => cells(text) as [Cell, Cell];

const read = sketchOf({
  board: { width: 4, height: 3, pairs: [link("00 03"), link("10 13")], colours: ["#aa0000", "#00aa00"] },
  paths: [cells("00 01 02 03"), []],
  count: "unknown",
  lone: [[[2, 0], "#0000aa"]],
  doubts: cells("23 11"),
  corners: [],
});

test("a lone dot's partner makes a pair in the player's colour, and settles the doubt", () => {
  assert.deepEqual(strays(read), [{ cell: [2, 0], colour: "#0000aa", label: "C" }]);
  const fixed = withContent(read, [2, 3], 2);
  assert.deepEqual(strays(fixed), []);
  assert.deepEqual(fixed.doubts, cells("11"));
  assert.deepEqual(boardOf(fixed).board.colours, ["#aa0000", "#00aa00", "#0000aa"]);
});

test("two pairs can trade partners by way of a colour with three dots", () => {
  const halfway = withContent(withContent(read, [2, 0], "empty"), [0, 3], 1);
  assert.equal(strays(halfway).length, 4);
  const { board, paths } = boardOf(withContent(halfway, [1, 3], 0));
  assert.deepEqual(board.pairs, [link("00 13"), link("10 03")]);
  assert.deepEqual(paths, [cells("00 01 02"), []]);
});

test("a square holds one thing, and there is always a colour to spare", () => {
  const hole = withContent(withContent(read, [0, 0], "bridge"), [0, 0], "hole");
  assert.equal(contentAt(hole, [0, 0]), "hole");
  assert.deepEqual([hole.bridges, boardOf(hole).board.labels], [[], ["B"]]);
  assert.deepEqual(
    withContent(read, [1, 1], 3).groups.map((group) => group.cells.length),
    [2, 2, 1, 1, 0],
  );
});

test("a pipe stops at a new wall, and comes back when the wall goes", () => {
  const walled = toggleWall(read, link("02 01"));
  assert.deepEqual(boardOf(walled).paths[0], cells("00 01"));
  assert.deepEqual(boardOf(toggleWall(walled, link("01 02"))).paths[0], cells("00 01 02 03"));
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
