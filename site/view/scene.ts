/** Everything that a board view shows. */

import { type Board, type Cell, cellKey, type Dot, type Link, type Path } from "../puzzle/board.ts";
import type { Point } from "../puzzle/geometry.ts";
import { colourOf, type Letters, labelOf, NO_PAIR } from "../puzzle/palette.ts";

/** A piece of pipe on its own; grey unless its pair is known. */
export interface LooseLink {
  readonly link: Link;
  readonly pair?: number | null;
}

/** Each has a `view-mark-` message, for screen readers. */
export type MarkKind =
  | "focus"
  | "evidence"
  | "wrong"
  | "empty"
  | "difference"
  | "maybe"
  | "cross"
  | "miscrossed"
  | "trial"
  | "erase"
  | "cut";

/** On a cell or on a link. `pair` lends its colour to a `maybe` link; `text` is a short number. */
export type Mark = { readonly kind: MarkKind; readonly pair?: number | null; readonly text?: string } & (
  | { readonly cell: Cell }
  | { readonly link: Link }
);

export const cellsMarked = (mark: Mark): readonly Cell[] => ("link" in mark ? mark.link : [mark.cell]);

/** A pipe through some cells, in its pair's colour if that is known. */
export interface Stretch {
  readonly cells: Path;
  readonly pair: number | null;
}

/** Sides of cells, and the cells whose dots and pipes they run along. */
export interface Rim {
  readonly sides: readonly { cell: Cell; step: readonly [number, number] }[];
  readonly behind?: readonly Cell[];
}

/** One part of the picture of a reason. The message `step-key-NAME` says what it stands for. */
export type Sign = { readonly name: string } & (
  | { readonly mark: "ring"; readonly cell: Cell; readonly pair: number | null }
  | { readonly mark: "cross" | "missing-dot"; readonly cell: Cell }
  | { readonly mark: "label"; readonly cell: Cell; readonly text: string; readonly pair?: number }
  | { readonly mark: "area"; readonly cells: Path; readonly tone: "focus" | "fault" | "light" | "dark" }
  | ({ readonly mark: "outline" } & Stretch)
  /** Only for a key: it stands for the scene's `faded` pipes. */
  | { readonly mark: "faint"; readonly cells: Path }
  | ({ readonly mark: "rim" } & Rim)
  /** A ghost is supposed, and a pipe certain. A `broken` one is called for, and can't be drawn. */
  | ({ readonly mark: "ghost" | "pipe"; readonly broken?: boolean } & Stretch)
  | ({ readonly mark: "line" } & Stretch)
  | { readonly mark: "bar" | "way"; readonly link: Link }
);

export function cellsSigned(sign: Sign): readonly Cell[] {
  if ("cells" in sign) return sign.cells;
  return "sides" in sign ? sign.sides.map(({ cell }) => cell) : "link" in sign ? sign.link : [sign.cell];
}

/** The picture of a reason, or of the move that it gives. */
export interface Figure {
  readonly signs: readonly Sign[];
  /** How many of the last signs are new. They fade in. */
  readonly fresh?: number;
  readonly draws: readonly Stretch[];
  /** Pieces that the move, or a supposition, gives a colour. */
  readonly recoloured: readonly Stretch[];
  /** All other cells are dimmed. */
  readonly lit: readonly Cell[];
}

/** What marks add to the layers below the pipes, above them, and above the dots too. */
export type Part = Record<"under" | "lines" | "badges", readonly SVGElement[]>;

export interface Scene {
  /** It may have no pairs yet. */
  readonly board: Board;
  /** Dots that have no partner yet. */
  readonly lone: readonly Dot[];
  /** In any order, whole or partial. Each takes the colour of a dot at its end, or is grey. */
  readonly paths: readonly Path[];
  readonly links: readonly LooseLink[];
  /** Pipes that are to go, or that an argument ignores. */
  readonly faded: readonly Stretch[];
  readonly marks: readonly Mark[];
  /** The player's own marks, which stay while others come and go. */
  readonly notes: readonly Mark[];
  readonly figure: Figure | null;
  readonly letters: Letters;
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
  faded: [],
  marks: [],
  notes: [],
  figure: null,
  letters: "dots",
  shading: false,
  halo: null,
};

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

const dotIndexes = new WeakMap<Board, Map<string, number>>();

/** The pair of each dot, by `cellKey`. */
function pairsByDot(board: Board): Map<string, number> {
  const entries = () =>
    board.pairs.flatMap((cells, pair) => cells.map((cell) => [cellKey(cell), pair] as const));
  const index = dotIndexes.get(board) ?? new Map(entries());
  dotIndexes.set(board, index);
  return index;
}

/** The scene's paths and loose links, by pair. */
export function pipesOf({ board, paths, links }: Scene): Map<number, Path[]> {
  const pairAt = pairsByDot(board);
  const pipes = new Map<number, Path[]>();
  const add = (pair: number, path: Path) => pipes.get(pair)?.push(path) ?? pipes.set(pair, [path]);
  for (const path of paths) {
    if (!path.length) continue;
    add(pairAt.get(cellKey(path[0])) ?? pairAt.get(cellKey(path[path.length - 1])) ?? NO_PAIR, path);
  }
  for (const { link, pair } of links) add(pair ?? NO_PAIR, link);
  return pipes;
}
