/** The pictures of moves. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { casesOf, pictureOf } from "../../site/panels/hints/picture.ts";
import { linksOf } from "../../site/puzzle/board.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";
import type { Sign } from "../../site/view/scene.ts";

const BOARD = boardFrom("A.... ..... ..... B...B ....A");
const DRAWN = linksOf([cellsFrom("00 01 02 03"), cellsFrom("30 40")]);
const RING: Sign = { mark: "ring", case: 0, cell: [0, 3], pair: 0 };
const ghost = (number: number, cells: string): Sign => ({
  mark: "ghost",
  case: number,
  cells: cellsFrom(cells),
  pair: 0,
});
const moveWith = (...picture: Sign[]) =>
  ({ focus: [0, 3], pair: 0, picture, draws: [{ cells: cellsFrom("03 04"), pair: 0 }] }) as const;

test("where gives nothing away, why draws no move, and the move has no suppositions under it", () => {
  const move = moveWith(RING, ghost(1, "03 13"));
  const stages = (["where", "why", "move"] as const).map(
    (stage) => pictureOf(BOARD, DRAWN, move, stage).figure,
  );
  assert.deepEqual(
    stages.map(({ signs, draws }) => [signs, draws]),
    [
      [[RING], []],
      [move.picture, []],
      [[], move.draws],
    ],
  );
});

test("a reason lights its cells, their neighbours and its own pipes to their dots", () => {
  const { lit } = pictureOf(BOARD, DRAWN, moveWith(RING), "why").figure;
  assert.deepEqual([...new Set(lit.map((cell) => cell.join("")))].sort(), [
    "00",
    "01",
    "02",
    "03",
    "04",
    "13",
  ]);
});

test("suppositions are shown one at a time, and what only follows waits for the move", () => {
  const later: Sign = {
    mark: "bar",
    case: 0,
    later: true,
    link: [
      [0, 4],
      [1, 4],
    ],
  };
  const move = moveWith(RING, ghost(1, "03 13"), ghost(2, "03 04"), later);
  assert.deepEqual([casesOf(moveWith(RING)), casesOf(move)], [[undefined], [1, 2]]);
  assert.deepEqual(pictureOf(BOARD, DRAWN, move, "why", 2).figure.signs, [RING, move.picture[2]]);
  assert.deepEqual(pictureOf(BOARD, DRAWN, move, "move").figure.signs, [later]);
});

test("a piece takes the colour that a supposition or the move would give it", () => {
  const [below, beside] = ["13 23", "04 14"].map(cellsFrom);
  const drawn = [...DRAWN, ...linksOf([below, beside])];
  const recoloured = (stage: "why" | "move") =>
    pictureOf(BOARD, drawn, moveWith(ghost(1, "03 13")), stage).figure.recoloured;
  assert.deepEqual(
    [recoloured("why"), recoloured("move")],
    [[{ cells: below, pair: 0 }], [{ cells: beside, pair: 0 }]],
  );
});
