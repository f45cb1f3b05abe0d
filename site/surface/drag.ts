/** Dragging in the editor: a dot is carried, and holes are painted around whatever is there. Either is one undo step. */

import { slotAt } from "../editor/draft.ts";
import type { Editor, Tool } from "../editor/editor.ts";
import { hasCell, inTheWay, isFree, moveDot, toggleHole } from "../editor/edits.ts";
import type { History } from "../editor/history.ts";
import { type Cell, sameCell } from "../puzzle/board.ts";
import type { Geometry, Point } from "../puzzle/geometry.ts";
import type { Drag } from "../view/gestures.ts";

interface Stroke {
  readonly base: History;
  readonly from: Cell;
  readonly point: Point;
  readonly tool: Tool | null;
  at: Cell;
  moved: boolean;
}

interface Host {
  geometry(): Geometry;
  /** The tool that a drag would use just now, if any. */
  tool(): Tool | null;
  tap(cell: Cell, point: Point): void;
  /** A drag has changed the draft, and is over. */
  done(): void;
}

export function editorDrag(editor: Editor, host: Host): Drag {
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
      const cell = host.geometry().cellAt(point);
      const tool = host.tool();
      const grabs = cell && (tool === "hole" || (tool === "dot" && slotAt(editor.draft, cell) >= 0));
      stroke = grabs ? { base: editor.history, from: cell, point, tool, at: cell, moved: false } : null;
      return stroke !== null;
    },
    move(point) {
      const cell = host.geometry().cellAt(point);
      if (!stroke || !cell || sameCell(cell, stroke.at)) return;
      stroke.at = cell;
      stroke.moved = true;
      (stroke.tool === "hole" ? paint : carry)(stroke, cell);
    },
    end() {
      if (stroke?.moved) host.done();
      else if (stroke) host.tap(stroke.from, stroke.point);
    },
    cancel() {
      if (stroke?.moved) editor.apply(stroke.base.present, stroke.base);
    },
  };
}
