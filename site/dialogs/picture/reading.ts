/** What the reader found, and the same as the editor's draft. */

import { type Draft, draftOf, type Slot, withSpareSlots } from "../../editor/draft.ts";
import type { Board, Cell, Path } from "../../puzzle/board.ts";
import { layoutKey, layoutOf } from "../../puzzle/layout.ts";
import type { Grid, Spot } from "./quad.ts";

export type Count = "none" | "one" | "several" | "unknown";

/** What `picture.read` gives for a board. */
export interface Reading {
  readonly board: Board;
  /** The pipes, each from a dot. A pair that is not joined may have two. */
  readonly paths: readonly Path[];
  readonly count: Count;
  readonly lone: readonly (readonly [cell: Cell, colour: string, label: string, pipe: Path])[];
  readonly doubts: readonly Cell[];
  readonly corners: readonly Spot[];
  /** Its pairs are numbers or letters, paired by their likeness. */
  readonly printed: boolean;
  /** Nothing can be missing from it, so several solutions are the level's own. */
  readonly intact: boolean;
  /** It has several solutions, and one of them fills the board. */
  readonly needs_fill?: boolean;
}

/** A misread board seldom has exactly one solution. Printed numbers are always shown beside what they were read as. */
export function isBeyondDoubt({ count, lone, doubts, printed }: Reading): boolean {
  return count === "one" && lone.length === 0 && doubts.length === 0 && !printed;
}

/** The board's box in the picture, measured as its layout is. */
export function gridOf({ corners, board }: Reading): Grid {
  const { width, height } = layoutOf(board);
  return { corners, columns: width, rows: height };
}

/** Whether a board has rows and columns of squares, and so can be marked by its corners. */
export function isGrid(board: Board): boolean {
  return layoutKey(board) === layoutKey({ width: board.width, height: board.height });
}

/** A to Z, and then the longer labels. */
const byLabel = ({ label: a }: Slot, { label: b }: Slot) => a.length - b.length || a.localeCompare(b, "en");

/** A letter that the reading skips gets an empty slot, for a pair that is hidden. */
export function draftOfReading({ board, paths, lone }: Reading): Draft {
  const draft = draftOf(board, [...paths, ...lone.map(([, , , pipe]) => pipe)]);
  const paired = draft.slots.slice(0, board.pairs.length);
  const single = lone.map(([cell, colour, label]) => ({ label, colour, cells: [cell] }));
  return { ...draft, slots: withSpareSlots(withSpareSlots([...paired, ...single]).sort(byLabel)) };
}
