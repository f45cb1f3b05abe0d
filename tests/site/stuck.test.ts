/** A stuck player's level is known again, and goes on from where it was. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  back,
  corrected,
  entered,
  levelKey,
  levelStore,
  onward,
  pictured,
  placeOf,
} from "../../site/editor/stuck.ts";
import type { Board, Link } from "../../site/puzzle/board.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";

const board = boardFrom("A.A B.B");
const [wrong, right] = [[cellsFrom("00 01 11")], [cellsFrom("00 01 02")]];
const hinted = {
  ...onward(pictured(undefined, board, wrong), { pipes: [], step: { kind: "hint" } }),
  advised: right,
};

test("a level is the same in any order of its pairs, and not with another dot or wall", () => {
  const turned: Board = { ...board, pairs: board.pairs.map(([a, b]): Link => [b, a]).toReversed() };
  assert.equal(levelKey(turned), levelKey(board));
  assert.notEqual(levelKey(boardFrom("AA. B.B")), levelKey(board));
  assert.notEqual(levelKey({ ...board, walls: [[right[0][1], wrong[0][2]]] }), levelKey(board));
});

test("a new screenshot is compared with the last and with the advice, even after a correction", () => {
  const level = pictured(hinted, board, []);
  assert.deepEqual(level.earlier, { before: wrong, advised: right });
  assert.deepEqual(corrected(level, board, right).earlier, level.earlier);
  assert.deepEqual(pictured(level, board, right).earlier, { before: [], advised: undefined });
});

test("a review that corrects nothing leaves the level where it was", () => {
  assert.deepEqual(corrected(hinted, board, wrong), hinted);
});

test("from the editor a level is where it was left, unless its pipes are new", () => {
  assert.deepEqual(entered(hinted, board, wrong), hinted);
  assert.deepEqual(entered(hinted, board, right).trail, [{ pipes: right, step: { kind: "triage" } }]);
});

test("however long the trail, Back ends at the player's own pipes", () => {
  let level = pictured(undefined, board, wrong);
  for (let turn = 0; turn < 40; turn++) level = onward(level, { pipes: right, step: { kind: "hint" } });
  assert.ok(level.trail.length < 40);
  for (let turn = 0; turn < 40; turn++) level = back(level);
  assert.deepEqual(placeOf(level).pipes, wrong);
});

test("a stored level opens whole, and a damaged one is refused", () => {
  const parse = (level: object) => levelStore.format.parse(JSON.parse(JSON.stringify([level])), 1);
  assert.deepEqual(parse(hinted)[0].trail, hinted.trail);
  const trail = [{ pipes: [], step: { kind: "hint", pair: 2 } }];
  for (const flaw of [
    { trail: [] },
    { trail },
    {
      advised: [
        [
          [9, 9],
          [0, 0],
        ],
      ],
    },
    { board: {} },
  ])
    assert.throws(() => parse({ ...hinted, ...flaw }));
});
