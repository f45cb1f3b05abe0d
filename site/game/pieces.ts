/** What a path in hand does to the pieces that it meets. */

import type { Pipe } from "./pipes.ts";

export interface Meeting {
  /** The nodes of a piece that carry the path on from its head. */
  readonly onward: Pipe;
  /** The other pieces, and what the path leaves of those that it crosses. */
  readonly pieces: readonly Pipe[];
}

/** The stretches of a piece between the held nodes. A piece that has none keeps its identity. */
function stretches(piece: Pipe, held: ReadonlySet<number>): Pipe[] {
  if (!piece.some((node) => held.has(node))) return [piece];
  const found: number[][] = [[]];
  for (const node of piece) {
    if (held.has(node)) found.push([]);
    else found[found.length - 1].push(node);
  }
  return found.filter((stretch) => stretch.length > 0);
}

/** A head that lies on a piece takes up the rest of it, unless the piece goes on to both sides. */
export function meet(pieces: readonly Pipe[], held: ReadonlySet<number>, head: number): Meeting {
  const under = pieces.find((piece) => piece.includes(head)) ?? [];
  const at = under.indexOf(head);
  const ways = [under[at - 1], under[at + 1]].filter((node) => node !== undefined && !held.has(node));
  const left = pieces.flatMap((piece) => stretches(piece, held));
  const taken = ways.length === 1 ? left.find((stretch) => stretch.includes(ways[0])) : undefined;
  return {
    onward: !taken ? [] : taken[0] === ways[0] ? taken : taken.toReversed(),
    pieces: left.filter((stretch) => stretch !== taken && stretch.length > 1),
  };
}
