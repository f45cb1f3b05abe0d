/** Carrying a dot on a board that has no editor. The board changes only when the dot is dropped. */

import { draftOf, slotAt } from "../../editor/draft.ts";
import { isFree } from "../../editor/edits.ts";
import { type Board, type Cell, sameCell } from "../../puzzle/board.ts";
import type { Geometry, Point } from "../../puzzle/geometry.ts";
import type { Drag } from "../../view/gestures.ts";

export interface DotMove {
  readonly pair: number;
  readonly from: Cell;
  readonly to: Cell;
}

interface Carrier {
  /** Null when the dot is back in its place. */
  preview(move: DotMove | null): void;
  drop(move: DotMove): void;
  tap(cell: Cell, point: Point): void;
}

export function dotDrag(board: Board, geometry: Geometry, carrier: Carrier): Drag {
  const draft = draftOf(board);
  let held: DotMove;
  /** Where the finger came down, until it leaves that square. */
  let tapped: Point | null = null;
  return {
    start(point) {
      const from = geometry.cellAt(point);
      const pair = from ? slotAt(draft, from) : -1;
      if (!from || pair < 0) return false;
      held = { pair, from, to: from };
      tapped = point;
      return true;
    },
    move(point) {
      const to = geometry.cellAt(point);
      if (!to || sameCell(to, held.to)) return;
      tapped = null;
      const isHome = sameCell(to, held.from);
      if (!isHome && !isFree(draft, to)) return;
      held = { ...held, to };
      carrier.preview(isHome ? null : held);
    },
    end() {
      if (tapped) carrier.tap(held.from, tapped);
      else if (!sameCell(held.from, held.to)) carrier.drop(held);
    },
    cancel: () => carrier.preview(null),
  };
}
