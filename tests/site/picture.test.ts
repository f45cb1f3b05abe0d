import assert from "node:assert/strict";
import { test } from "node:test";
import {
  contentAt,
  draftOfReading,
  pipeFor,
  strays,
  withContent,
} from "../../site/dialogs/picture/corrections.ts";
import { isConvex, projection, type Spot } from "../../site/dialogs/picture/quad.ts";
import { boardOf } from "../../site/editor/draft.ts";
import { toggleWall } from "../../site/editor/edits.ts";
import type { Cell } from "../../site/puzzle/board.ts";

const cells = (text: string) => text.split(" ").map((pair): Cell => [Number(pair[0]), Number(pair[1])]);
const link = (text: string) => cells(text) as [Cell, Cell];

const pipes = [cells("00 01 02 03"), []];
const read = draftOfReading({
  board: { width: 4, height: 3, pairs: [link("00 03"), link("10 13")], colours: ["#aa0000", "#00aa00"] },
  paths: pipes,
  count: "unknown",
  lone: [[[2, 0], "#0000aa"]],
  doubts: cells("23 11"),
  corners: [],
});

test("a lone dot's partner makes a pair in the player's colour", () => {
  assert.deepEqual(strays(read), [{ cell: [2, 0], colour: "#0000aa", label: "C" }]);
  const fixed = withContent(read, [2, 3], 2);
  assert.deepEqual(strays(fixed), []);
  assert.deepEqual(boardOf(fixed).colours, ["#aa0000", "#00aa00", "#0000aa"]);
});

test("two pairs can trade partners by way of a colour with three dots", () => {
  const halfway = withContent(withContent(read, [2, 0], "empty"), [0, 3], 1);
  assert.equal(strays(halfway).length, 4);
  const traded = withContent(halfway, [1, 3], 0);
  assert.deepEqual(boardOf(traded).pairs, [link("00 13"), link("10 03")]);
  assert.deepEqual(pipeFor(traded, pipes, link("00 13")), cells("00 01 02"));
});

test("a square holds one thing, and there is always a colour to spare", () => {
  const hole = withContent(withContent(read, [0, 0], "bridge"), [0, 0], "hole");
  assert.equal(contentAt(hole, [0, 0]), "hole");
  assert.deepEqual([hole.bridges, boardOf(hole).labels], [[], ["B"]]);
  assert.deepEqual(
    withContent(read, [1, 1], 3)
      .slots.slice(0, 5)
      .map((slot) => slot.cells.length),
    [2, 2, 1, 1, 0],
  );
});

test("a pipe stops at a new wall, and comes back when the wall goes", () => {
  const walled = toggleWall(read, link("02 01"));
  assert.deepEqual(pipeFor(walled, pipes, link("00 03")), cells("00 01"));
  assert.deepEqual(pipeFor(toggleWall(walled, link("01 02")), pipes, link("00 03")), cells("00 01 02 03"));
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
