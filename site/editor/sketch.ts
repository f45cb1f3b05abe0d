/** Drawing the solution first: each pipe's ends are a pair's dots. */

import { type Board, type Cell, cellKey, type Path, sameCell } from "../puzzle/board.ts";
import { boardOf, type Draft, type Slot, withSpareSlots } from "./draft.ts";
import { hasCell } from "./edits.ts";

const endsOf = (path: Path): Cell[] => [path[0], path[path.length - 1]];
const joins = (path: Path, { cells }: Slot) => endsOf(path).every((end) => hasCell(cells, end));

/** The draft as a hand draws on it. A joined pair is a piece with no dots, so its ends can move. */
export function sketchedBoard(draft: Draft): Board {
  const slots = draft.slots.filter((slot) => !draft.pipes.some((path) => joins(path, slot)));
  return boardOf({ ...draft, slots });
}

/** A dot cannot lie on a bridge, so a pipe stops short of one. */
function offBridges({ bridges }: Draft, path: Path): Path {
  const clear = path.map((cell) => !hasCell(bridges, cell));
  return path.slice(clear.indexOf(true), clear.lastIndexOf(true) + 1);
}

/** The draft once the hand has left these paths on its `sketchedBoard`. A pipe keeps its colour as it changes. */
export function sketched(draft: Draft, paths: readonly Path[]): Draft {
  const fixed = sketchedBoard(draft).pairs.flat();
  const fromDots = paths.filter((path) => endsOf(path).some((end) => hasCell(fixed, end)));
  const pieces = paths
    .filter((path) => !fromDots.includes(path))
    .map((path) => offBridges(draft, path))
    .filter((path) => path.length > 1 && !sameCell(path[0], path[path.length - 1]));
  const unnamed = new Set(pieces);
  const covered = pieces.flat();
  const take = (path: Path | undefined): Cell[] => (path && unnamed.delete(path) ? endsOf(path) : []);

  /** The piece that has most of an earlier pipe. A crossing on a bridge is no part of it. */
  function heirOf(before: Path): Path | undefined {
    const own = new Set(before.filter((cell) => !hasCell(draft.bridges, cell)).map(cellKey));
    const share = (path: Path) => path.filter((cell) => own.has(cellKey(cell))).length;
    return [...unnamed].filter(share).sort((a, b) => share(b) - share(a))[0];
  }

  let slots = draft.slots.map((slot): Slot => {
    const before = draft.pipes.find((path) => joins(path, slot));
    return {
      ...slot,
      cells: before ? take(heirOf(before)) : slot.cells.filter((dot) => !hasCell(covered, dot)),
    };
  });
  for (const piece of unnamed) {
    const spare = slots.findIndex(({ cells }) => !cells.length);
    slots = withSpareSlots(slots.with(spare, { ...slots[spare], cells: endsOf(piece) }));
  }
  return { ...draft, slots, pipes: [...fromDots, ...pieces] };
}
