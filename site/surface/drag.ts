/** Dragging in the editor: a dot is carried, and holes are painted around whatever is there. Either is one undo step. */

import { slotAt } from "../editor/draft.ts";
import type { Editor } from "../editor/editor.ts";
import { hasCell, inTheWay, isFree, moveDot, toggleHole } from "../editor/edits.ts";
import type { History } from "../editor/history.ts";
import { type Cell, sameCell } from "../puzzle/board.ts";
import type { Geometry } from "../puzzle/geometry.ts";
import type { Drag } from "../view/gestures.ts";

interface Stroke {
  readonly base: History;
  readonly from: Cell;
  at: Cell;
  moved: boolean;
}

export function editorDrag(editor: Editor, geometry: () => Geometry, editing: () => boolean): Drag {
  let stroke: Stroke | null = null;

  function paint({ base, from }: Stroke, cell: Cell): void {
    const cutting = !hasCell(base.present.holes, from);
    for (const target of [from, cell]) {
      if (hasCell(editor.draft.holes, target) !== cutting && !inTheWay(editor.draft, "hole", target))
        editor.apply(toggleHole(editor.draft, target), base);
    }
  }

  function carry({ base, from }: Stroke, cell: Cell): void {
    if (sameCell(cell, from) || isFree(base.present, cell))
      editor.apply(moveDot(base.present, from, cell), base);
  }

  return {
    start(point) {
      const cell = editing() && geometry().cellAt(point);
      const grabs =
        cell && (editor.tool === "hole" || (editor.tool === "dot" && slotAt(editor.draft, cell) >= 0));
      stroke = grabs ? { base: editor.history, from: cell, at: cell, moved: false } : null;
      return stroke !== null;
    },
    move(point) {
      const cell = geometry().cellAt(point);
      if (!stroke || !cell || sameCell(cell, stroke.at)) return;
      stroke.at = cell;
      stroke.moved = true;
      (editor.tool === "hole" ? paint : carry)(stroke, cell);
    },
    end() {
      if (stroke && !stroke.moved) editor.tap(stroke.from);
    },
    cancel() {
      if (stroke?.moved) editor.apply(stroke.base.present, stroke.base);
    },
  };
}
