/**
 * Corrections to a reading. A colour may have any number of dots until they are done.
 *
 * A correction to the board leaves the pipes as they were seen, and `pipesOn` gives as much of them as fits.
 */

import { boardOf, type Draft, slotAt, withSpareSlots } from "../../editor/draft.ts";
import { hasCell, hasLink, removeDot, toggleBridge, toggleHole, toggleWall } from "../../editor/edits.ts";
import { Drag } from "../../game/drag.ts";
import { fromPaths, type Pipes, type Puzzle, puzzleOf, toPaths } from "../../game/pipes.ts";
import { type Cell, type Dot, type Link, type Path, sameCell } from "../../puzzle/board.ts";

/** What a square holds: a number is a dot of that slot. */
export type Content = number | "empty" | "hole" | "bridge";

export function contentAt(draft: Draft, cell: Cell): Content {
  if (slotAt(draft, cell) >= 0) return slotAt(draft, cell);
  return hasCell(draft.holes, cell) ? "hole" : hasCell(draft.bridges, cell) ? "bridge" : "empty";
}

export function withContent(draft: Draft, cell: Cell, content: Content): Draft {
  const toggles = { hole: toggleHole, bridge: toggleBridge, empty: removeDot };
  const was = contentAt(draft, cell);
  if (was === content) return draft;
  const bare = toggles[typeof was === "number" ? "empty" : was](draft, cell);
  const changed = typeof content === "number" ? withDot(bare, content, cell) : toggles[content](bare, cell);
  return { ...changed, pipes: draft.pipes };
}

function withDot(draft: Draft, index: number, cell: Cell): Draft {
  const slots = draft.slots.map((slot, at) =>
    at === index ? { ...slot, cells: [...slot.cells, cell] } : slot,
  );
  return { ...draft, slots: withSpareSlots(slots) };
}

export const hasWall = ({ walls }: Draft, link: Link): boolean => hasLink(walls, link);

export function withWall(draft: Draft, link: Link, wanted: boolean): Draft {
  return hasWall(draft, link) === wanted ? draft : { ...toggleWall(draft, link), pipes: draft.pipes };
}

/** The dots of every colour that does not have exactly two. */
export function strays({ slots }: Draft): Dot[] {
  return slots.flatMap(({ cells, ...names }) =>
    cells.length === 2 ? [] : cells.map((cell) => ({ cell, ...names })),
  );
}

/** The whole pairs as a game, with as much of each pipe as obeys its rules. */
export function gameOf(draft: Draft): { puzzle: Puzzle; pipes: Pipes } {
  const puzzle = puzzleOf(boardOf(draft));
  const fromDots = draft.pipes.map((pipe) => (slotAt(draft, pipe[0]) < 0 ? pipe.toReversed() : pipe));
  const paired = fromDots.filter(([start]) => hasCell(puzzle.board.pairs.flat(), start));
  return { puzzle, pipes: fromPaths(puzzle, paired) };
}

/** The pipes of the strays, which wait outside the game. */
export function waitingPipes(draft: Draft): Path[] {
  const dots = strays(draft).map(({ cell }) => cell);
  return draft.pipes.filter((pipe) => hasCell(dots, pipe[0]));
}

export function pipesOn(draft: Draft): Path[] {
  const { puzzle, pipes } = gameOf(draft);
  return [...toPaths(puzzle, pipes), ...waitingPipes(draft)];
}

export function withPipes(draft: Draft, puzzle: Puzzle, pipes: Pipes): Draft {
  return { ...draft, pipes: [...toPaths(puzzle, pipes), ...waitingPipes(draft)] };
}

/** A pipe drawn on from one square to the next, as in the game. Null if the rules forbid it. */
export function withStep(draft: Draft, [from, to]: Link): Draft | null {
  const { puzzle, pipes } = gameOf(draft);
  const drag = Drag.grabAt(puzzle, pipes, from)?.settingOffFor(to);
  const node = drag?.linked(to);
  const goesOn = drag && node !== undefined && drag.ground(node) !== "own" && drag.step(node);
  return goesOn ? withPipes(draft, puzzle, drag.pipes) : null;
}

/** Any pipe that reaches a square stops short of it. */
export function withoutPipeAt(draft: Draft, cell: Cell): Draft {
  const cut = (pipe: Path) =>
    hasCell(pipe, cell)
      ? pipe.slice(
          0,
          pipe.findIndex((at) => sameCell(at, cell)),
        )
      : pipe;
  return {
    ...draft,
    pipes: pipesOn(draft)
      .map(cut)
      .filter((pipe) => pipe.length > 1),
  };
}
