import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsTowards } from "../../site/game/keys.ts";
import type { Board } from "../../site/puzzle/board.ts";
import { Geometry } from "../../site/puzzle/geometry.ts";
import { boardFrom } from "../../site/puzzle/shorthand.ts";
import { Table } from "./table.ts";

const table = (text: string, extra?: Partial<Board>) => new Table(boardFrom(text, extra));
const shows = (table: Table, ...pipes: string[]) => assert.deepEqual(table.drawn, pipes);
const OPEN = "A.... ..... ..... ..... ....A";
const CROSS = "..B.. ..... A...A ..... ..B..";

test("a drag starts at either dot, and dragging back retracts", () => {
  const t = table(OPEN).press([0, 0], [0, 3]);
  shows(t, "00 01 02 03");
  shows(t.move([0, 1]).lift(), "00 01");
  shows(t.swipe([4, 4], [2, 4]), "00 01", "44 34 24");
});

test("a drag goes on from any point of a pipe", () => {
  const t = table(OPEN).swipe([0, 0], [0, 4]);
  shows(t.swipe([0, 4], [1, 4]), "00 01 02 03 04 14");
  shows(t.swipe([0, 2], [2, 2]), "00 01 02 12 22");
  shows(t.swipe([1, 2]), "00 01 02 12");
});

test("a pipe that runs into itself goes back to that square", () => {
  shows(table(OPEN).swipe([0, 0], [0, 3], [1, 3], [1, 1], [0, 1]), "00 01");
});

test("the two halves of a pair join where they meet", () => {
  const t = table(OPEN).swipe([0, 0], [0, 4]).press([4, 4], [4, 2], [0, 2]);
  shows(t, "44 43 42 32 22 12 02 01 00");
  shows(t.move([1, 2]), "00 01 02 03 04", "44 43 42 32 22 12");
});

test("a joined pipe survives a stray tap, and can be rerouted in one drag", () => {
  const t = table("A...A .....").swipe([0, 0], [0, 4]);
  shows(t.swipe([0, 2]), "00 01 02 03 04");
  shows(t.swipe([0, 1], [1, 1], [1, 3], [0, 3]), "00 01 11 12 13 03 04");
});

test("tapping either dot clears the pair", () => {
  for (const dot of [0, 4]) {
    shows(
      table(CROSS)
        .swipe([2, 0], [2, 4])
        .swipe([2, dot], [2.1, dot + 0.1]),
    );
    shows(table(CROSS).swipe([2, 0], [2, 1]).swipe([2, 4], [2, 3]).swipe([2, dot]));
  }
});

test("a press that just misses a loose end picks it up, and clears nothing", () => {
  const t = table(OPEN).swipe([0, 0.6], [0, 2]);
  shows(t, "00 01 02");
  shows(t.swipe([3.4, 4]), "00 01 02");
  shows(t.swipe([2, 2]), "00 01 02");
});

test("crossing a pipe cuts it, and it comes back if the finger retreats", () => {
  const t = table(CROSS).swipe([2, 0], [2, 4]).press([0, 2], [3, 2]);
  shows(t, "20 21", "24 23", "02 12 22 32");
  shows(t.move([1, 2]), "20 21 22 23 24", "02 12");
  shows(t.move([3, 2]).lift().swipe([3, 2], [1, 2]), "20 21", "24 23", "02 12");
});

test("an unfinished pipe loses what lies beyond the cut", () => {
  shows(table(CROSS).swipe([2, 0], [2, 3]).swipe([0, 2], [2, 2]), "20 21", "02 12 22");
});

test("a fast swipe draws every square on its way", () => {
  shows(table(OPEN).swipe([0, 0], [0.3, 4], [4, 3.7]), "00 01 02 03 04 14 24 34 44");
});

test("a diagonal swipe draws a staircase that keeps to the finger's side", () => {
  shows(table(OPEN).swipe([0, 0.1], [2, 2.1]), "00 01 11 12 22");
  shows(table(OPEN).swipe([0.1, 0], [2.1, 2]), "00 10 11 21 22");
  assert.equal(table(OPEN, { fill: false }).swipe([0, 0], [4, 4]).game.status, "won");
});

test("a diagonal swipe goes round a dot or a wall", () => {
  shows(table("AB. ... .BA").swipe([0, 0.1], [1, 1.1]), "00 10 11");
  shows(
    table(OPEN, {
      walls: [
        [
          [0, 1],
          [1, 1],
        ],
      ],
    }).swipe([0, 0.1], [1, 1.1]),
    "00 10 11",
  );
});

test("a finger that leaves the board draws along its edge", () => {
  shows(table(OPEN).swipe([0, 0], [-2, 1], [-2, 7], [2, 7], [2, 3]), "00 01 02 03 04 14 24 23");
});

test("a small overshoot at a turn is taken back", () => {
  shows(table(OPEN).swipe([0, 0], [0, 2.6], [0.6, 2.4], [2, 2]), "00 01 02 12 22");
});

test("clipping a corner leaves a finished pipe whole", () => {
  const t = table("A... ...A B... .B..").swipe([2, 0], [2, 1], [3, 1]);
  shows(t.swipe([0, 0], [0, 1], [1, 1], [1.7, 1.3], [2, 2], [1, 2]).swipe([0, 0]), "20 21 31");
  shows(t.swipe([0, 0], [1, 0], [1, 1], [1.75, 1.3], [2, 2]), "00 10 11 12 22", "20 21 31");
  shows(t.swipe([0, 0], [1, 0], [1, 1], [1.6, 1]), "00 10 11", "20 21 31");
});

test("squeezing diagonally between finished pipes cuts neither", () => {
  const t = table("..B.. .A... ..... C..A. .C.B.");
  t.swipe([0, 2], [1, 2], [1, 4], [4, 4], [4, 3]).swipe([3, 0], [2, 0], [2, 1], [4, 1]);
  const before = t.drawn;
  shows(t.swipe([1, 1], [2, 2]), ...before);
});

test("overshooting the last dot changes nothing", () => {
  shows(table("A.. .A. ...").swipe([0, 0], [0, 2], [2, 2], [2, 1], [0, 1]), "00 01 02 12 22 21 11");
});

test("a pipe stops at another colour's dot, a wall and a hole", () => {
  shows(table("A.B.A ....B").swipe([0, 0], [0, 4]), "00 01");
  shows(table("A.#.A .....").swipe([0, 0], [0, 4]), "00 01");
  shows(
    table("A...A .....", {
      walls: [
        [
          [0, 1],
          [0, 2],
        ],
      ],
    }).swipe([0, 0], [0, 4]),
    "00 01",
  );
});

test("pipes cross on a bridge, and cannot turn on it", () => {
  const t = table("..B.. ..... A.+.A ..... ..B..").swipe([2, 0], [2, 4]).swipe([0, 2], [4, 2]);
  shows(t, "20 21 22 23 24", "02 12 22 32 42");
  shows(t.swipe([2, 0], [2, 2], [1, 2]), "20 21 22", "02 12 22 32 42");
});

test("a pipe crosses itself on a bridge", () => {
  const t = table(".... A+.. .... ...A").swipe([1, 0], [1, 2], [0, 2], [0, 1], [2, 1]);
  shows(t, "10 11 12 02 01 11 21");
});

test("on a bridge, the way the finger sets off chooses the pipe", () => {
  const t = table("..B.. ..... A.+.A ..... ..B..").swipe([2, 0], [2, 3]).swipe([0, 2], [3, 2]);
  shows(t.swipe([2, 2], [1, 2]), "20 21 22 23", "02 12");
});

const WARPED = {
  warps: [
    [
      [1, 0],
      [1, 4],
    ],
  ],
} as const;

test("dragging off the edge goes on through a warp, and back", () => {
  const t = table("..... .A... ...A.", WARPED).press([1, 1], [1, -0.6]);
  shows(t, "11 10");
  shows(t.move([1, -1]), "11 10 14");
  shows(t.move([1, -2], [2, -2]), "11 10 14 13 23");
  shows(t.move([1, -2], [1, 0]), "11 10");
  shows(t.move([1, -1], [0, -1], [0, 0]), "11 10 00");
});

test("after a warp the pipe can be picked up on the far side, in the same move", () => {
  const t = table("..... .A... ...A.", WARPED).swipe([1, 1], [1, -1]).swipe([1, 4], [2, 4], [2, 3]);
  shows(t, "11 10 14 24 23");
  assert.equal(t.game.moves, 1);
});

test("pressing where a warp comes out takes the waiting pipe through", () => {
  shows(table("..... .A... ...A.", WARPED).swipe([1, 1], [1, 0]).swipe([1, 4], [0, 4]), "11 10 14 04");
  shows(table("..... .A..A .....", WARPED).swipe([1, 1], [1, 0]).swipe([1, 4]), "14 10 11");
});

test("a pointer that leaps between a warp's ends takes the warp, and one that walks draws across", () => {
  const held = () => table("..... ..... A..A.", WARPED).press([2, 0], [1, 0]);
  shows(held().move([1, 4], [2, 4], [2, 3]), "20 10 14 24 23");
  shows(held().move([1, 4], [1, 0]), "20 10");
  shows(held().move([1, 2], [1, 4]), "20 10 11 12 13 14");
});

test("a finger that crosses to a warp's far end, where the pipe cannot follow, takes the warp", () => {
  const held = () => table("..B.. ...B. A..A.", WARPED).press([2, 0], [1, 0], [1, 2]);
  shows(held().move([1, 4], [2, 4]), "20 10 14 24");
  shows(held().move([0, 1], [1, 2], [1, 4]).lift(), "20 10 11 12");
  shows(table("..... A..A. .....", WARPED).swipe([1, 0], [1, 2], [1, 4]), "10 11 12 13");
});

test("a warp does not lead onto another colour's dot, and other edges are closed", () => {
  shows(table("....B .A..B ...A.", WARPED).swipe([1, 1], [1, -2]), "11 10");
  shows(table(".A... ..... ...A.", WARPED).swipe([0, 1], [0, -2]), "01 00");
});

test("on hexes a swipe follows each of the three axes", () => {
  const hexes = () => table("..... ..... ..A.. ..... A....", { hex: "odd-q" });
  shows(hexes().swipe([2, 2], [1, 4]), "22 13 14");
  shows(hexes().swipe([2, 2], [1, 0]), "22 11 10");
  shows(hexes().swipe([2, 2], [3, 4], [0, 4]), "22 23 34 24 14 04");
});

test("keys lead to all six sides of a hex, and through warps", () => {
  const hexes = new Geometry({ width: 5, height: 5, hex: "odd-q" });
  const first = (key: string, shift = false) => cellsTowards(hexes, [2, 2], key, shift)?.[0].join("");
  assert.deepEqual(
    [..."qweasd"].map((key) => first(key)),
    ["11", "12", "13", "21", "32", "23"],
  );
  assert.deepEqual([first("ArrowRight"), first("ArrowRight", true), first("x")], ["23", "13", undefined]);
  const warped = new Geometry({ width: 5, height: 3, ...WARPED });
  assert.deepEqual(cellsTowards(warped, [1, 0], "ArrowLeft"), [[1, 4]]);
  assert.deepEqual(cellsTowards(warped, [1, 4], "j"), [[1, 0]]);
  assert.deepEqual(cellsTowards(warped, [0, 0], "ArrowLeft"), []);
});
