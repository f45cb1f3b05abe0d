/** Nothing that a person made in the editor disappears. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { asideNote } from "../../site/editor/aside.ts";
import { boardOf, type Draft, draftOf, FIRST_DRAFT } from "../../site/editor/draft.ts";
import { Editor } from "../../site/editor/editor.ts";
import * as edits from "../../site/editor/edits.ts";
import { historyOf } from "../../site/editor/history.ts";
import { kindOf, noted, type Recent } from "../../site/editor/recent.ts";
import { loadHistory, loadRecent, parseHistory, saveHistory } from "../../site/editor/saved.ts";
import { type Board, type Cell, type Link, linkKey, linksOf } from "../../site/puzzle/board.ts";
import { Geometry } from "../../site/puzzle/geometry.ts";
import { editorDrag } from "../../site/surface/drag.ts";
import { monkey } from "./monkey.ts";

/** "00 12" is row 0, column 0 and row 1, column 2. */
const cells = (text: string) => text.split(" ").map((cell): Cell => [Number(cell[0]), Number(cell[1])]);
const links = (...texts: string[]) => texts.map(cells) as unknown as Link[];
const spelt = ({ pipes }: Draft) => pipes.map((pipe) => pipe.map((cell) => cell.join("")).join(" ")).sort();

const drafted = (board: Partial<Board>, ...pipes: string[]) =>
  draftOf({ width: 5, height: 5, pairs: [], ...board }, pipes.map(cells));
const [TOP, BEND] = ["00 01 02 03 04", "20 21 22 32"];
const STARTED = drafted({ pairs: links("00 04", "20 44") }, TOP, BEND);

function tapped(draft: Draft, taps: string): Editor {
  const editor = new Editor(historyOf(draft));
  for (const cell of cells(taps)) editor.tap(cell);
  return editor;
}

/** All that a draft shows, in an order that does not depend on its past. */
function contents({ slots, holes, bridges, walls, warps, pipes }: Draft) {
  const linkLists = [walls, warps, linksOf(pipes)].map((list) => list.map((link) => linkKey(...link)));
  return [holes, bridges, ...linkLists, ...slots.map((slot) => slot.cells)].map((list) =>
    list.map(String).sort(),
  );
}

test("a stray tap, on a pipe, a dot or an empty square, cuts no pipe", () => {
  for (const taps of ["02", "02 02", "04", "04 04", "41"])
    assert.deepEqual(spelt(tapped(STARTED, taps).draft), [TOP, BEND]);
});

test("an edit takes only the links that it makes impossible, and undo brings them back", () => {
  const cases: [Draft, string[]][] = [
    [tapped(STARTED, "02 40").draft, ["00 01", "04 03", BEND]],
    [tapped(STARTED, "32 40").draft, [TOP, "20 21 22"]],
    [edits.toggleHole(STARTED, [0, 2]), ["00 01", "04 03", BEND]],
    [edits.toggleWall(STARTED, links("21 22")[0]), [TOP, "20 21", "22 32"]],
    [edits.toggleBridge(STARTED, [2, 1]), [TOP, BEND]],
    [edits.toggleBridge(STARTED, [2, 2]), [TOP, "20 21 22", "22 32"]],
    [edits.moveDot(STARTED, [0, 0], [0, 2]), ["00 01", "04 03 02", BEND]],
    [edits.moveDot(STARTED, [4, 4], [3, 2]), [TOP, BEND]],
    [edits.rearrange(STARTED, [{ from: [4, 4], to: [4, 3] }], cells("10 14")), [TOP, BEND]],
    [edits.resize(STARTED, 6, 6), [TOP, BEND]],
  ];
  for (const [draft, pipes] of cases) {
    assert.deepEqual(spelt(draft), pipes);
    const editor = new Editor(historyOf(STARTED));
    editor.apply(draft);
    editor.undo();
    assert.equal(editor.draft, STARTED);
  }
});

test("pipes that crossed on a bridge do not share its square when it goes", () => {
  const crossed = drafted({ pairs: links("10 12", "01 21"), bridges: cells("11") }, "10 11 12", "01 11 21");
  assert.deepEqual(spelt(edits.toggleBridge(crossed, [1, 1])), ["10 11 12"]);
});

test("a smaller size or another grid, stored and then taken back, loses nothing", () => {
  const stored = (draft: Draft) => parseHistory(JSON.parse(JSON.stringify(historyOf(draft)))).present;
  const drafts = [STARTED, ...Array.from(monkey(3, 600), ({ draft }) => draft)];
  let setAside = 0;
  for (const draft of drafts.filter(({ aside }) => !aside)) {
    const plain = { ...draft, warps: [], walls: draft.warps.length ? [] : draft.walls };
    const small = stored(edits.resize(plain, 3, 3));
    assert.deepEqual(contents(edits.resize(small, draft.width, draft.height)), contents(plain));
    for (const hex of [null, "even-q", "odd-q"] as const) {
      const other = stored(edits.setHex(draft, hex));
      assert.deepEqual(contents(edits.setHex(other, draft.hex)), contents(draft));
      setAside += Number(Boolean(small.aside && other.aside));
    }
  }
  assert.ok(setAside > 0);
});

test("what is set aside is named, and comes back beside later edits", () => {
  const draft = drafted(
    { pairs: links("00 04", "40 44"), warps: links("41 01", "30 34"), holes: cells("33") },
    TOP,
  );
  const small = edits.resize(draft, 3, 3);
  assert.match(asideNote(small) ?? "", /no room for 3 dots, 1 hole, 1 warp and some pipe\./);
  const regrown = edits.resize(edits.placeDot(edits.placeDot(small, 1, [1, 0]), 1, [1, 2]), 5, 5);
  assert.deepEqual(boardOf(regrown).pairs, links("00 04", "10 12", "40 44"));
  assert.deepEqual([regrown.warps, spelt(regrown), asideNote(regrown)], [draft.warps, [TOP], null]);
});

test("a hole or a bridge wipes nothing out, by a tap or by a drag", () => {
  const draft = drafted({ pairs: links("01 44"), bridges: cells("02"), warps: links("03 30") });
  const editor = new Editor(historyOf(draft));
  const refusals = [
    ["hole", "01", "dot"],
    ["hole", "02", "bridge"],
    ["hole", "03", "warp"],
    ["bridge", "01", "dot"],
    ["bridge", "03", "warp"],
  ] as const;
  for (const [tool, cell, obstacle] of refusals) {
    editor.choose(tool);
    editor.tap(cells(cell)[0]);
    assert.equal(editor.prompt.id, `edit-blocked-${tool}-by-${obstacle}`);
  }
  editor.choose("hole");
  const geometry = new Geometry(draft);
  const drag = editorDrag(editor, { geometry: () => geometry, tool: () => "hole", tap() {}, done() {} });
  drag.start(geometry.centre([0, 0]));
  for (const cell of cells(TOP)) drag.move(geometry.centre(cell));
  assert.deepEqual(contents(editor.draft), contents({ ...draft, holes: cells("00 04") }));
});

/** Editors that share one list of recent boards, as tabs do. */
function tabs(count: number, start = FIRST_DRAFT) {
  const shared = { list: [] as Recent[] };
  const editors = Array.from({ length: count }, () => {
    const editor = new Editor(historyOf(start));
    let before = start;
    editor.onChange = () => {
      shared.list = noted(shared.list, before, editor.draft, 0);
      before = editor.draft;
    };
    return editor;
  });
  return {
    editors,
    drafts: (kind: string) => shared.list.filter((entry) => kindOf(entry) === kind).map(({ draft }) => draft),
  };
}

test("a board is one entry however it is edited, undone, cleared and come back to", () => {
  const {
    editors: [editor],
    drafts,
  } = tabs(1);
  for (const cell of cells("00 04 10 14")) editor.tap(cell);
  editor.undo();
  editor.tap([1, 3]);
  const own = editor.draft;
  editor.open(edits.clear(own));
  assert.deepEqual(drafts("made"), [own]);
  editor.undo();
  editor.tap([2, 0]);
  assert.deepEqual(drafts("made"), [editor.draft]);
});

test("two tabs that take one board different ways keep both", () => {
  const { editors, drafts } = tabs(2, STARTED);
  for (const column of [0, 1]) for (const [tab, editor] of editors.entries()) editor.tap([3 + tab, column]);
  assert.deepEqual(drafts("made"), [editors[1].draft, editors[0].draft]);
});

test("opening boards and following their hints pushes out nothing made, and opening wipes no pipes", () => {
  const {
    editors: [editor],
    drafts,
  } = tabs(1);
  editor.tap([0, 0]);
  const own = editor.draft;
  const level = (width: number) => drafted({ width, pairs: links("00 02") });
  for (let width = 3; width < 60; width++) {
    editor.openLink(level(width));
    editor.apply({ ...editor.draft, pipes: links("00 01") });
  }
  const started = editor.draft;
  for (let width = 59; width < 100; width++) editor.openLink(level(width));
  assert.deepEqual([drafts("made"), drafts("started")[0]], [[own], started]);
  assert.ok(drafts("started").length + drafts("opened").length < 20);
});

test("after a link, 23 hints and a reload, undo and the list both reach the user's own board", () => {
  const disk = new Map<string, string>();
  const value = { getItem: (key: string) => disk.get(key) ?? null, setItem: disk.set.bind(disk) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  const editor = new Editor(loadHistory());
  editor.onChange = () => saveHistory(editor.history);
  for (const cell of cells("00 04")) editor.tap(cell);
  const own = editor.draft;
  editor.openLink(
    drafted({
      width: 30,
      pairs: [
        [
          [0, 0],
          [0, 29],
        ],
      ],
    }),
  );
  for (let length = 2; length < 25; length++)
    editor.apply({ ...editor.draft, pipes: [Array.from({ length }, (_, column): Cell => [0, column])] });
  const reloaded = new Editor(parseHistory(JSON.parse(disk.get("flowlink:file:editor") ?? "").data));
  reloaded.undo();
  reloaded.undo();
  assert.deepEqual(reloaded.draft, own);
  assert.deepEqual(
    loadRecent().map(({ draft }) => draft),
    [editor.draft, own],
  );
});
