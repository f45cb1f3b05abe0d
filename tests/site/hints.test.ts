/** The pictures of moves. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Step } from "../../site/panels/hints/moves.ts";
import { reasonPages } from "../../site/panels/hints/pages.ts";
import { movePicture, stepPicture } from "../../site/panels/hints/picture.ts";
import { linksOf } from "../../site/puzzle/board.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";
import type { Sign } from "../../site/view/scene.ts";
import { message } from "../../site/words/message.ts";

const BOARD = boardFrom("A.... ..... ..... B...B ....A");
const PIPES = [cellsFrom("00 01 02 03"), cellsFrom("30 40")];
const DRAWN = linksOf(PIPES);
const WORDS = message("hint-name");
const RING: Sign = { mark: "ring", name: "end", cell: [0, 3], pair: 0 };
const GHOST: Sign = { mark: "ghost", name: "supposed", cells: cellsFrom("03 13"), pair: 0 };
const MOVE = { title: WORDS, spoken: WORDS, draws: [{ cells: cellsFrom("03 04"), pair: 0 }] };
const step = (...marks: Sign[]): Step => ({ text: WORDS, marks, new: 1 });

test("each step has a page, which names only its new marks, draws no move, and keeps the close-up still", () => {
  const pages = reasonPages(
    { board: BOARD, pipes: PIPES },
    { ...MOVE, steps: [step(RING), step(RING, GHOST)] },
  );
  assert.deepEqual(
    pages.map(({ key, scene }) => [key, scene.figure.signs, scene.figure.draws]),
    [
      [[RING], [RING], []],
      [[GHOST], [RING, GHOST], []],
    ],
  );
  assert.deepEqual(pages[0].subject, pages[1].subject);
});

test("a step lights the whole of each pair that it marks, and no other", () => {
  const { lit } = stepPicture(BOARD, DRAWN, step(RING)).figure;
  assert.deepEqual(lit.map((cell) => cell.join("")).sort(), ["00", "01", "02", "03", "44"]);
});

test("a piece takes the colour that a supposition or the move would give it", () => {
  const [below, beside] = ["13 23", "04 14"].map(cellsFrom);
  const drawn = [...DRAWN, ...linksOf([below, beside])];
  const pictures = [
    stepPicture(BOARD, drawn, step(GHOST)),
    stepPicture(BOARD, drawn, step({ ...GHOST, broken: true })),
    movePicture(BOARD, drawn, MOVE),
  ];
  assert.deepEqual(
    pictures.map(({ figure }) => figure.recoloured),
    [[{ cells: below, pair: 0 }], [], [{ cells: beside, pair: 0 }]],
  );
});
