/** The Journey's map: each chapter is a small board of its own kind, with one pipe through its levels. */

import type { Variant } from "../../game/library.ts";
import type { Board, Cell, Link } from "../../puzzle/board.ts";
import { cellsFrom, linksFrom } from "../../puzzle/shorthand.ts";

export const CHAPTER_LENGTH = 10;
const [WIDTH, HEIGHT] = [5, 4];

interface Sketch {
  readonly trail: string;
  readonly holes?: string;
  readonly bridges?: string;
  readonly walls?: string;
  readonly warps?: string;
}

const WINDING = "00 01 02 03 04 14 13 12 11 10 20 30 31 21 22 32 33 23 24 34";
const FALLING = "00 10 20 30 31 21 11 01 02 03 04 14 13 12 22 32 33 23 24 34";
const CLIMBING = "00 01 11 10 20 30 31 21 22 12 02 03 04 14 13 23 33 34";

const SKETCHES: Record<Variant, readonly Sketch[]> = {
  plain: [{ trail: WINDING }, { trail: FALLING }, { trail: CLIMBING }],
  hexes: [{ trail: FALLING }],
  holes: [{ trail: "00 01 02 12 13 03 04 14 24 34 33 32 22 21 31 30 20 10", holes: "11 23" }],
  walls: [{ trail: WINDING, walls: "01-11 02-12 12-22 13-23" }],
  bridges: [{ trail: "00 10 11 12 13 14 04 03 02 12 22 21 20 30 31 32 33 23 24 34", bridges: "12" }],
  warps: [{ trail: "00 01 02 03 04 14 10 11 12 13 23 22 21 20 30 31 32 33 34 24", warps: "10-14" }],
};

export interface Trail {
  readonly board: Board;
  readonly path: readonly Cell[];
  /** Where along the path each level lies. */
  readonly stops: readonly number[];
}

export function trailOf(chapter: number, variant: Variant): Trail {
  const sketch = SKETCHES[variant][chapter % SKETCHES[variant].length];
  // Every other chapter is mirrored, so that it starts on the side where the last one ended.
  const mirror = ([row, column]: Cell): Cell => [row, chapter % 2 ? WIDTH - 1 - column : column];
  const cells = (text?: string) => (text ? cellsFrom(text).map(mirror) : []);
  const links = (text?: string) =>
    text ? linksFrom(text).map(([a, b]): Link => [mirror(a), mirror(b)]) : [];
  const path = cells(sketch.trail);
  const board: Board = {
    width: WIDTH,
    height: HEIGHT,
    pairs: [[path[0], path[path.length - 1]]],
    holes: cells(sketch.holes),
    bridges: cells(sketch.bridges),
    walls: links(sketch.walls),
    warps: links(sketch.warps),
    hex: variant === "hexes" ? "odd-q" : null,
  };
  const stops = Array.from({ length: CHAPTER_LENGTH }, (_, stop) =>
    Math.round((stop * (path.length - 1)) / (CHAPTER_LENGTH - 1)),
  );
  return { board, path, stops };
}
