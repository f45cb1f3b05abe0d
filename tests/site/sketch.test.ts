import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, type Draft, draftOf } from "../../site/editor/draft.ts";
import { placeDot } from "../../site/editor/edits.ts";
import { sketched, sketchedBoard } from "../../site/editor/sketch.ts";
import { cellsFrom } from "../../site/puzzle/shorthand.ts";

const EMPTY = draftOf({ width: 4, height: 4, pairs: [], bridges: [[2, 1]] });
const drawn = (draft: Draft, ...paths: string[]) => sketched(draft, paths.map(cellsFrom));
const dots = ({ slots }: Draft) =>
  slots.flatMap(({ label, cells }) =>
    cells.length ? `${label} ${cells.map((cell) => cell.join("")).join(" ")}` : [],
  );

test("a pipe's ends are its dots, and it keeps its colour as it grows, is cut or loses a neighbour", () => {
  const two = drawn(drawn(EMPTY, "00 01"), "00 01", "10 11 12");
  assert.deepEqual(dots(two), ["A 00 01", "B 10 12"]);
  assert.deepEqual(dots(drawn(two, "10 11 12 13", "00 01")), ["A 00 01", "B 10 13"]);
  assert.deepEqual(dots(drawn(two, "11 12")), ["B 11 12"]);
  assert.deepEqual(dots(drawn(two, "01 00 10 11 12")), ["A 01 12"]);
  assert.deepEqual(sketchedBoard(two).pairs, []);
});

test("a pipe stops short of a bridge", () => {
  assert.deepEqual(dots(drawn(EMPTY, "01 11 21")), ["A 01 11"]);
  assert.deepEqual(dots(drawn(EMPTY, "11 21")), []);
});

test("dots that were placed stay until a pipe joins them, but a lone one gives way", () => {
  const placed = cellsFrom("00 02 33").reduce((draft, cell, at) => placeDot(draft, at >> 1, cell), EMPTY);
  assert.deepEqual(sketchedBoard(placed).pairs, boardOf(placed).pairs);
  assert.deepEqual(dots(drawn(placed, "00 01")), ["A 00 02", "B 33"]);
  assert.deepEqual(dots(drawn(placed, "00 01 02", "23 33 32")), ["A 00 02", "B 23 32"]);
  assert.deepEqual(sketchedBoard(drawn(placed, "00 01 02")).pairs, []);
});
