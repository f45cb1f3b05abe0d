/** Corrections follow their place in the picture when it is read again on another grid. */

import { type Draft, slotAt } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Cell, Link, Path } from "../../puzzle/board.ts";
import { cellsOf } from "../../puzzle/geometry.ts";
import { contentAt, hasWall, withContent, withWall } from "./corrections.ts";
import { type Grid, projection, type Spot } from "./quad.ts";

/** Where a square of the old grid lies on the new one, if it does. */
export type Move = (cell: Cell) => Cell | undefined;

const distance = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function centres({ corners, columns, rows }: Grid): (cell: Cell) => Spot {
  const project = projection(corners);
  return ([row, column]) => project((column + 0.5) / columns, (row + 0.5) / rows);
}

export function moveBetween(from: Grid, to: Grid): Move {
  const [before, after] = [centres(from), centres(to)];
  const cells = cellsOf({ width: to.columns, height: to.rows });
  const halfDiagonal = distance(after([0, 0]), after([1, 1])) / 2;
  return (cell) => {
    const away = (other: Cell) => distance(before(cell), after(other));
    const nearest = cells.reduce((a, b) => (away(b) < away(a) ? b : a));
    return away(nearest) < halfDiagonal ? nearest : undefined;
  };
}

function moveAll(cells: Path, move: Move): Path {
  const moved = cells.map(move);
  return moved.every((cell) => cell !== undefined) ? moved : [];
}

function carryContents(read: Draft, corrected: Draft, fresh: Draft, move: Move): Draft {
  let pending = cellsOf(read).filter((cell) => contentAt(read, cell) !== contentAt(corrected, cell));
  let draft = fresh;
  /** Readings may letter their pairs differently, so a dot joins its partner, or else its colour. */
  const slotLike = (index: number) => {
    const { cells, colour } = corrected.slots[index];
    const partners = cells.filter((cell) => !hasCell(pending, cell)).flatMap((cell) => moveAll([cell], move));
    const choices = [
      ...partners.map((cell) => slotAt(draft, cell)),
      draft.slots.findIndex((slot) => slot.colour === colour),
    ];
    return choices.find((slot) => slot >= 0) ?? draft.slots.findIndex((slot) => !slot.cells.length);
  };
  for (const cell of pending) {
    const [to, content] = [move(cell), contentAt(corrected, cell)];
    if (to) draft = withContent(draft, to, typeof content === "number" ? slotLike(content) : content);
    pending = pending.slice(1);
  }
  return draft;
}

function carryWalls(read: Draft, corrected: Draft, fresh: Draft, move: Move): Draft {
  const changed = (wall: Link) => hasWall(read, wall) !== hasWall(corrected, wall);
  return [...read.walls, ...corrected.walls].filter(changed).reduce((draft, wall) => {
    const [a, b] = moveAll(wall, move);
    // The editor drops a wall between squares that no longer touch.
    return a ? withWall(draft, [a, b], hasWall(corrected, wall)) : draft;
  }, fresh);
}

function carryPipes(read: Draft, corrected: Draft, fresh: Draft, move: Move): Draft {
  const onlyIn = (one: Draft, other: Draft) =>
    one.pipes.filter((pipe) => !other.pipes.some((rival) => rival.join() === pipe.join()));
  const drawn = onlyIn(corrected, read)
    .map((pipe) => moveAll(pipe, move))
    .filter((pipe) => pipe.length);
  const erased = onlyIn(read, corrected).flatMap(([start]) => moveAll([start], move));
  const kept = fresh.pipes.filter(([start]) => !hasCell(erased, start));
  return { ...fresh, pipes: [...drawn, ...kept] };
}

/** `fresh`, with all that differs between `read` and `corrected`. */
export function carry(read: Draft, corrected: Draft, fresh: Draft, move: Move): Draft {
  return [carryContents, carryWalls, carryPipes].reduce(
    (draft, part) => part(read, corrected, draft, move),
    fresh,
  );
}
