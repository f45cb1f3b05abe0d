/** The dialog for a board's size, grid and orientation. */

import "./shape.css";
import { asideNote } from "../../editor/aside.ts";
import { type Draft, MIN_SIDE } from "../../editor/draft.ts";
import type { Editor } from "../../editor/editor.ts";
import { flip, mirror, resize, rotate, setHex } from "../../editor/edits.ts";
import { type Hex, MAX_SIDE } from "../../puzzle/board.ts";
import { button, segmented, stepper } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";

const SQUARE_SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

export function openShapeDialog(editor: Editor): void {
  // Every size is cut from the same draft, so that stepping through them is one undo step.
  let base = editor.history;
  const setSize = (width: number, height: number) => {
    editor.apply(resize(base.present, width, height), base);
    refresh();
  };
  const reshape = (edit: (draft: Draft) => Draft) => {
    editor.apply(edit(editor.draft));
    base = editor.history;
    refresh();
  };

  const range = { min: MIN_SIDE, max: MAX_SIDE, value: MIN_SIDE };
  const rows = stepper({
    ...range,
    label: "Rows",
    onChange: (height) => setSize(editor.draft.width, height),
  });
  const columns = stepper({
    ...range,
    label: "Columns",
    onChange: (width) => setSize(width, editor.draft.height),
  });
  const presets = SQUARE_SIZES.map((side) =>
    button({ label: `${side}×${side}`, onClick: () => setSize(side, side) }),
  );
  const grid = segmented<Hex | null>({
    label: "Grid",
    value: null,
    choices: [
      { value: null, label: "Squares", icon: "grid" },
      { value: "even-q", label: "Hexes", icon: "hex" },
      { value: "odd-q", label: "Hexes, shifted" },
    ],
    onChange: (hex) => reshape((draft) => setHex(draft, hex)),
  });
  const turn = (label: string, icon: IconName, edit: (draft: Draft) => Draft) =>
    button({ label, icon, onClick: () => reshape(edit) });
  const turns = [
    turn("Rotate", "rotate", rotate),
    turn("Mirror", "mirror", mirror),
    turn("Flip", "flip", flip),
  ];
  const note = h("p", { class: "notice warn", role: "status" });

  function refresh(): void {
    const { width, height, hex } = editor.draft;
    rows.set(height);
    columns.set(width);
    grid.set(hex);
    for (const [index, preset] of presets.entries()) {
      preset.setAttribute("aria-pressed", String(width === SQUARE_SIZES[index] && height === width));
    }
    note.textContent = asideNote(editor.draft);
    note.hidden = !editor.draft.aside;
  }

  refresh();
  const dialog = openDialog({
    title: "Size and shape",
    body: [
      note,
      h("div", { class: "solver-presets", role: "group", "aria-label": "Usual sizes" }, ...presets),
      h("div", { class: "solver-sides" }, rows.element, columns.element),
      grid.element,
      h("div", { class: "toolbar solver-turns" }, ...turns),
    ],
    actions: [button({ label: "Done", kind: "primary", onClick: () => dialog.close() })],
  });
}
