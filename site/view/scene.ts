/** Everything that a board view shows. */

import { type Board, type Cell, cellKey, type Dot, type Link, type Path } from "../puzzle/board.ts";
import type { Point } from "../puzzle/geometry.ts";
import { colourOf, labelOf } from "../puzzle/palette.ts";

/** A piece of pipe on its own; grey unless its pair is known. */
export interface LooseLink {
  readonly link: Link;
  readonly pair?: number | null;
}

export type MarkKind = "focus" | "evidence" | "wrong" | "empty" | "difference" | "on" | "off" | "maybe";

/** On a cell or on a link. `pair` lends its colour to an `on` or `maybe` link; `text` is a short number. */
export type Mark = { readonly kind: MarkKind; readonly pair?: number | null; readonly text?: string } & (
  | { readonly cell: Cell }
  | { readonly link: Link }
);

export interface Scene {
  /** It may have no pairs yet. */
  readonly board: Board;
  /** Dots that have no partner yet. */
  readonly lone: readonly Dot[];
  /** In any order, whole or partial. Each takes the colour of a dot at its end, or is grey. */
  readonly paths: readonly Path[];
  readonly links: readonly LooseLink[];
  readonly marks: readonly Mark[];
  readonly letters: "none" | "dots" | "pipes";
  /** Shades the squares like a chessboard. */
  readonly shading: boolean;
  /** A glow under the finger. */
  readonly halo: { readonly point: Point; readonly pair: number } | null;
}

export const EMPTY_SCENE: Scene = {
  board: { width: 1, height: 1, pairs: [] },
  lone: [],
  paths: [],
  links: [],
  marks: [],
  letters: "dots",
  shading: false,
  halo: null,
};

/** The pair of a pipe whose colour is not known. */
export const NO_PAIR = -1;

export function pipeColour(board: Board, pair: number): string {
  return pair === NO_PAIR ? "#7d839e" : colourOf(board, pair);
}

/** Pair `n`'s dots come at `2n` and `2n + 1`; the lone ones follow. */
export function dotsOf({ board, lone }: Scene): Dot[] {
  const paired = board.pairs.flatMap((cells, pair) =>
    cells.map((cell) => ({ cell, label: labelOf(board, pair), colour: colourOf(board, pair) })),
  );
  return [...paired, ...lone];
}

/** The scene's paths and loose links, by pair. */
export function pipesOf({ board, paths, links }: Scene): Map<number, Path[]> {
  const pairAt = new Map(board.pairs.flatMap((cells, pair) => cells.map((cell) => [cellKey(cell), pair])));
  const pipes = new Map<number, Path[]>();
  const add = (pair: number, path: Path) => pipes.get(pair)?.push(path) ?? pipes.set(pair, [path]);
  for (const path of paths) {
    if (!path.length) continue;
    add(pairAt.get(cellKey(path[0])) ?? pairAt.get(cellKey(path[path.length - 1])) ?? NO_PAIR, path);
  }
  for (const { link, pair } of links) add(pair ?? NO_PAIR, link);
  return pipes;
}
