import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, draftOf, FIRST_DRAFT, loneDots } from "../../site/editor/draft.ts";
import { Editor } from "../../site/editor/editor.ts";
import { clear, flip, mirror, resize, rotate } from "../../site/editor/edits.ts";
import { historyOf } from "../../site/editor/history.ts";
import {
  addToPack,
  canUndoRemoval,
  isInPack,
  loadPack,
  removeCodes,
  undoRemoval,
} from "../../site/editor/pack.ts";
import { problemWith } from "../../site/editor/problem.ts";
import { parseHistory } from "../../site/editor/saved.ts";
import { differingCells } from "../../site/pages/solve/answer.ts";
import type { Board, Cell, Link } from "../../site/puzzle/board.ts";
import { cellsOf, Geometry } from "../../site/puzzle/geometry.ts";
import { defaultColour, dotOf } from "../../site/puzzle/palette.ts";
import { editorDrag } from "../../site/surface/drag.ts";
import { monkey } from "./monkey.ts";

/** "00 12" is row 0, column 0 and row 1, column 2. */
const cells = (text: string) => text.split(" ").map((cell): Cell => [Number(cell[0]), Number(cell[1])]);
const links = (...texts: string[]) => texts.map(cells) as unknown as Link[];

function editing(board: Partial<Board> = {}, taps = "") {
  const editor = new Editor(historyOf(draftOf({ width: 5, height: 5, pairs: [], ...board })));
  for (const cell of taps ? cells(taps) : []) editor.tap(cell);
  return editor;
}

test("two taps make a pair, and the next colour is then in hand", () => {
  const editor = editing({}, "00 04 10");
  assert.deepEqual(boardOf(editor.draft), { width: 5, height: 5, fill: true, pairs: links("00 04") });
  assert.deepEqual(loneDots(editor.draft), [{ label: "B", colour: "#008d00", cell: [1, 0] }]);
  assert.deepEqual(editor.prompt.values, { name: dotOf("B", defaultColour(1)), placed: 1 });
});

test("tapping a dot removes it and takes its colour in hand", () => {
  const editor = editing({}, "00 04 10 14 04 03");
  assert.deepEqual(boardOf(editor.draft).pairs, links("00 03", "10 14"));
  assert.deepEqual(editor.prompt.values, { name: dotOf("C", defaultColour(2)), placed: 0 });
});

test("a skipped colour leaves the others their letters and colours", () => {
  const editor = editing();
  editor.choose("dot", 2);
  for (const cell of cells("00 04")) editor.tap(cell);
  const { labels, colours } = boardOf(editor.draft);
  assert.deepEqual([labels, colours, editor.slot], [["C"], ["#0c29fe"], 3]);
});

test("the palette grows for as long as there are squares, and stays distinct", () => {
  const editor = editing({ width: 14, height: 10 });
  for (const cell of cellsOf(editor.draft)) editor.tap(cell);
  const { slots } = editor.draft;
  assert.equal(boardOf(editor.draft).pairs.length, 70);
  assert.equal(new Set(slots.flatMap(({ label, colour }) => [label, colour])).size, 2 * slots.length);
});

test("a board with a dot on every one of 10,000 squares opens", () => {
  const all = cellsOf({ width: 100, height: 100 });
  const pairs = Array.from({ length: 5000 }, (_, pair): Link => [all[2 * pair], all[2 * pair + 1]]);
  assert.equal(draftOf({ width: 100, height: 100, pairs }).slots.length, 5001);
});

test("a numbered board goes on with numbers", () => {
  const editor = editing({ pairs: links("00 04", "10 14"), labels: ["1", "3"] }, "20 24");
  assert.deepEqual(boardOf(editor.draft).labels, ["1", "3", "2"]);
});

test("a dot is refused on a hole or a bridge, with the reason", () => {
  const editor = editing({ holes: cells("00"), bridges: cells("11") }, "00");
  assert.equal(editor.prompt.id, "edit-blocked-dot-by-hole");
  editor.tap([1, 1]);
  assert.equal(editor.prompt.id, "edit-blocked-dot-by-bridge");
  assert.equal(editor.history.past.length, 0);
});

test("a wall comes from a tap on its line or on both its squares, and goes the same way", () => {
  const editor = editing();
  editor.choose("wall");
  editor.tap([1, 1], { x: 1.95, y: 1.5 });
  for (const cell of cells("33 43 00 22")) editor.tap(cell);
  assert.deepEqual(editor.draft.walls, links("11 12", "33 43"));
  assert.equal(editor.prompt.id, "edit-wall-apart");
  editor.tap([1, 2], { x: 2.05, y: 1.5 });
  assert.deepEqual(editor.draft.walls, links("33 43"));
});

test("a tap on an outer side warps to the last square of that row or column", () => {
  const editor = editing({ holes: cells("24") });
  editor.choose("warp");
  editor.tap([2, 0], { x: 0.05, y: 2.5 });
  editor.tap([4, 1], { x: 1.5, y: 4.95 });
  assert.deepEqual(editor.draft.warps, links("20 23", "41 01"));
  editor.tap([2, 3], { x: 3.95, y: 2.5 });
  assert.deepEqual(editor.draft.warps, links("41 01"));
});

test("resizing keeps the dots that fit, and an edge's warp moves with it", () => {
  const draft = draftOf({ width: 5, height: 5, pairs: links("00 11", "20 44"), warps: links("30 34") });
  assert.deepEqual(boardOf(resize(draft, 7, 6)).pairs, links("00 11", "20 44"));
  assert.deepEqual(resize(draft, 7, 6).warps, links("30 36"));
  assert.deepEqual(boardOf(resize(draft, 4, 4)).pairs, links("00 11"));
  const problem = problemWith(resize(draft, 4, 4));
  assert.deepEqual([problem?.message.id, problem?.cells], ["edit-lone-dot", [[2, 0]]]);
});

test("a drag carries a dot past others in one undo step, and a cancelled one leaves none", () => {
  const editor = editing({ pairs: links("00 44", "02 40") });
  const geometry = new Geometry(editor.draft);
  const drag = editorDrag(editor, { geometry: () => geometry, tool: () => editor.tool, tap() {}, done() {} });
  const sweep = (text: string) => {
    const [first, ...rest] = cells(text).map((cell) => geometry.centre(cell));
    assert.ok(drag.start(first));
    for (const point of rest) drag.move(point);
  };
  sweep("00 01 02 03");
  drag.end();
  sweep("44 43 42");
  drag.cancel();
  assert.deepEqual(boardOf(editor.draft).pairs, links("03 44", "02 40"));
  assert.equal(editor.history.past.length, 1);
});

test("every edit can be undone and redone", () => {
  for (let seed = 0; seed < 20; seed++) {
    const drafts = [FIRST_DRAFT];
    let editor = editing();
    for (editor of monkey(seed, 150)) if (editor.draft !== drafts.at(-1)) drafts.push(editor.draft);
    assert.ok(drafts.length > 30);
    for (const draft of [...drafts].reverse()) {
      assert.equal(editor.draft, draft);
      editor.undo();
    }
    for (const draft of drafts) {
      assert.equal(editor.draft, draft);
      editor.redo();
    }
  }
});

test("four turns, two mirrors or two flips change nothing, and what is stored reads back", () => {
  for (const { draft, history } of monkey(1, 300)) {
    assert.deepEqual(rotate(rotate(rotate(rotate(draft)))), draft);
    assert.deepEqual(mirror(mirror(draft)), draft);
    assert.deepEqual(flip(flip(draft)), draft);
    assert.deepEqual(parseHistory(JSON.parse(JSON.stringify({ ...history, past: [] }))).present, draft);
  }
});

test("a cleared board must be filled, whatever the rule of the last one", () => {
  assert.equal(clear(editing({ fill: false }, "00 04").draft).fill, true);
});

test("the book takes a puzzle once however it is spelled, and every removal can be undone", () => {
  const rows: Board = { width: 3, height: 3, pairs: links("00 02", "10 12", "20 22") };
  const respelled = { ...rows, pairs: links("22 20", "00 02", "12 10"), labels: ["1", "2", "3"] };
  const others = [
    { ...rows, fill: false },
    { ...rows, walls: links("00 10") },
    { ...rows, width: 4 },
  ];
  assert.equal(addToPack([rows, respelled, ...others]), 4);
  assert.ok(isInPack(respelled));
  const { codes } = loadPack();
  for (const gone of [[codes[1]], [codes[0], codes[3]], [codes[2]]]) removeCodes(gone);
  assert.deepEqual([undoRemoval(), undoRemoval(), undoRemoval(), canUndoRemoval()], [1, 2, 1, false]);
  assert.deepEqual(loadPack().codes, codes);
});

test("a damaged store is refused", () => {
  const damage = [
    { width: 0 },
    { hex: "x" },
    { holes: [[9, 9]] },
    { walls: [[]] },
    { slots: [] },
    { pipes: null },
  ];
  for (const change of damage)
    assert.throws(() => parseHistory(historyOf({ ...FIRST_DRAFT, ...change } as never)));
});

test("after any number of links, one undo brings the user's own board back", () => {
  const editor = editing({}, "00 04");
  const own = editor.draft;
  for (let width = 3; width < 40; width++)
    editor.openLink(draftOf({ width, height: 3, pairs: links("00 01") }));
  editor.undo();
  assert.equal(editor.draft, own);
});

test("two solutions differ at the ends of the links that they do not share", () => {
  const [first, second] = [[cells("00 01 11 12")], [cells("12 11 10 00")]];
  assert.deepEqual(differingCells(first, second).sort(), cells("00 01 10 11"));
});
