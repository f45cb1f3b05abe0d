/** The dialog for a board's size, grid or figure, and orientation. */

import "./shape.css";
import { asideNote } from "../../editor/aside.ts";
import { begun, type Draft, draftOf, isBlank, MIN_SIDE } from "../../editor/draft.ts";
import type { Editor } from "../../editor/editor.ts";
import { flip, mirror, resize, rotate, setHex } from "../../editor/edits.ts";
import { sizeName, variantName } from "../../game/words.ts";
import { type Hex, MAX_SIDE, type Shape } from "../../puzzle/board.ts";
import { FIGURES, type Figure, figure, figureOf, figureSizes } from "../../puzzle/figures.ts";
import { button, segmented, stepper } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";
import { say } from "../../words/say.ts";

const SQUARE_SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const FIGURE_SIZES_OFFERED = 6;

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
  // Dots have no place on another figure, so to or from one is a new board.
  let replacedWork = false;
  const startOn = (shape: Shape) => {
    replacedWork ||= !isBlank(editor.draft);
    reshape((last) => begun(draftOf({ ...shape, fill: last.fill || !isBlank(last), pairs: [] })));
  };
  const cells = () => editor.draft.width * editor.draft.height;
  const setGrid = (hex: Hex | null) => {
    const side = Math.max(MIN_SIDE, Math.round(Math.sqrt(cells())));
    if (editor.draft.polygons) startOn({ width: side, height: side, hex });
    else reshape((draft) => setHex(draft, hex));
  };

  const range = { min: MIN_SIDE, max: MAX_SIDE, value: MIN_SIDE };
  const rows = stepper({ ...range, unit: "rows", onChange: (height) => setSize(editor.draft.width, height) });
  const columns = stepper({
    ...range,
    unit: "columns",
    onChange: (width) => setSize(width, editor.draft.height),
  });
  const presets = SQUARE_SIZES.map((side) =>
    button({ label: sizeName({ width: side, height: side }), onClick: () => setSize(side, side) }),
  );
  const grid = segmented<Hex | null | undefined>({
    label: say("shape-grid"),
    value: null,
    choices: [
      { value: null, label: say("shape-squares"), icon: "grid" },
      { value: "even-q", label: say("shape-hexes"), icon: "hex" },
      { value: "odd-q", label: say("shape-shifted"), icon: "hex" },
    ],
    onChange: (hex) => setGrid(hex ?? null),
  });
  const figures = segmented<Figure | undefined>({
    label: say("shape-figure"),
    value: undefined,
    choices: FIGURES.map((value) => ({ value, label: variantName(value), icon: value })),
    onChange: (name) => name && startOn(figure(name, cells())),
  });
  figures.element.classList.add("shape-figures");
  const figurePresets = (name: Figure) =>
    figureSizes(name)
      .slice(0, FIGURE_SIZES_OFFERED)
      .map((size) =>
        button({
          label: say("play-size-cells", { count: size }),
          pressed: size === cells(),
          onClick: () => size === cells() || startOn(figure(name, size)),
        }),
      );
  const sizes = h(
    "div",
    { class: "shape-presets", role: "group", "aria-label": say("shape-sizes") },
    ...presets,
  );
  const sides = h("div", { class: "shape-sides" }, rows.element, columns.element);
  const turn = (label: string, icon: IconName, edit: (draft: Draft) => Draft) =>
    button({ label, icon, onClick: () => reshape(edit) });
  const turns = [
    turn(say("shape-rotate"), "rotate", rotate),
    turn(say("shape-mirror"), "mirror", mirror),
    turn(say("shape-flip"), "flip", flip),
  ];
  const note = h("p", { class: "solver-shape-note", role: "status" });

  function refresh(): void {
    const { width, height, hex, polygons } = editor.draft;
    const name = figureOf(editor.draft);
    const focused = [...sizes.children].indexOf(document.activeElement as Element);
    const offered = name ? figurePresets(name) : polygons ? [] : presets;
    sizes.replaceChildren(...offered);
    offered[focused]?.focus();
    sizes.classList.toggle("of-figure", name !== undefined);
    sides.hidden = polygons !== undefined;
    rows.set(height);
    columns.set(width);
    grid.set(polygons ? undefined : hex);
    figures.set(name);
    for (const [index, preset] of presets.entries()) {
      preset.setAttribute("aria-pressed", String(width === SQUARE_SIZES[index] && height === width));
    }
    note.textContent = asideNote(editor.draft) ?? (replacedWork ? say("shape-new") : "");
  }

  refresh();
  const dialog = openDialog({
    title: say("shape-title"),
    body: [sizes, sides, grid.element, figures.element, h("div", { class: "toolbar shape-turns" }, ...turns)],
    actions: [note, button({ label: say("shape-done"), kind: "primary", onClick: () => dialog.close() })],
  });
}
