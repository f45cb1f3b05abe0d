/** A reading as the editor's draft, and its corrections. A colour may have any number of dots until they are done. */

import { type Draft, draftOf, slotAt, withSpareSlots } from "../../editor/draft.ts";
import { hasCell, removeDot, toggleBridge, toggleHole } from "../../editor/edits.ts";
import { type Board, type Cell, type Dot, type Link, linkKey, type Path } from "../../puzzle/board.ts";
import { defaultLabel } from "../../puzzle/palette.ts";
import type { Spot } from "./quad.ts";

export type Count = "none" | "one" | "several" | "unknown";

/** What `picture.read` gives for a board. */
export interface Reading {
  readonly board: Board;
  readonly paths: readonly Path[];
  readonly count: Count;
  readonly lone: readonly (readonly [Cell, string])[];
  readonly doubts: readonly Cell[];
  readonly corners: readonly Spot[];
}

/** What a square holds: a number is a dot of that slot. */
export type Content = number | "empty" | "hole" | "bridge";

export function draftOfReading({ board, lone }: Reading): Draft {
  const draft = draftOf(board);
  const paired = draft.slots.slice(0, board.pairs.length);
  const single = lone.map(([cell, colour], at) => ({
    label: defaultLabel(paired.length + at),
    colour,
    cells: [cell],
  }));
  return { ...draft, slots: withSpareSlots([...paired, ...single]) };
}

export function contentAt(draft: Draft, cell: Cell): Content {
  if (slotAt(draft, cell) >= 0) return slotAt(draft, cell);
  return hasCell(draft.holes, cell) ? "hole" : hasCell(draft.bridges, cell) ? "bridge" : "empty";
}

export function withContent(draft: Draft, cell: Cell, content: Content): Draft {
  const toggles = { hole: toggleHole, bridge: toggleBridge, empty: removeDot };
  const was = contentAt(draft, cell);
  const bare = toggles[typeof was === "number" ? "empty" : was](draft, cell);
  if (typeof content !== "number") return toggles[content](bare, cell);
  const slots = bare.slots.map((slot, at) =>
    at === content ? { ...slot, cells: [...slot.cells, cell] } : slot,
  );
  return { ...bare, slots: withSpareSlots(slots) };
}

export function hasWall({ walls }: Draft, link: Link): boolean {
  return walls.some((wall) => linkKey(...wall) === linkKey(...link));
}

/** The dots of every colour that does not have exactly two. */
export function strays({ slots }: Draft): Dot[] {
  return slots.flatMap(({ cells, ...names }) =>
    cells.length === 2 ? [] : cells.map((cell) => ({ cell, ...names })),
  );
}

/** As much of a pipe as still starts at one of a pair's dots and meets nothing in its way. */
export function pipeFor(draft: Draft, pipes: readonly Path[], pair: readonly Cell[]): Path {
  const pipe = pipes.find((path) => path.length > 1 && hasCell(pair, path[0])) ?? [];
  const end = pipe.findIndex((cell, at) => {
    if (at === 0) return false;
    const open = hasCell(pair, cell) || ["empty", "bridge"].includes(String(contentAt(draft, cell)));
    return !open || hasWall(draft, [pipe[at - 1], cell]) || (at > 1 && hasCell(pair, pipe[at - 1]));
  });
  return end < 0 ? pipe : end > 1 ? pipe.slice(0, end) : [];
}
