/** Small boards and pipes, written short, for the site's own illustrations. */

import type { Board, Cell, Link, Path } from "./board.ts";

/** `"00 01 11"`: a row digit and a column digit for each cell. */
export function cellsFrom(text: string): Cell[] {
  return text.split(" ").map(([row, column]) => [Number(row), Number(column)]);
}

/** `"00-01 12-22"`. */
export function linksFrom(text: string): Link[] {
  return text.split(" ").map((link) => cellsFrom(link.replace("-", " ")) as [Cell, Cell]);
}

/** Rows are split by spaces. A letter is a dot, `#` a hole and `+` a bridge. */
export function boardFrom(text: string, extra: Partial<Board> = {}): Board {
  const rows = text.split(" ");
  const find = (mark: string) =>
    rows.flatMap((row, r) => [...row].flatMap((letter, c): Cell[] => (letter === mark ? [[r, c]] : [])));
  const pairs = [...new Set(text.match(/[A-Z]/g))].sort().map((letter) => find(letter) as [Cell, Cell]);
  return {
    width: rows[0].length,
    height: rows.length,
    pairs,
    holes: find("#"),
    bridges: find("+"),
    ...extra,
  };
}

/** `"00 01, 10 11"`. */
export const pathsFrom = (text: string): Path[] => text.split(", ").map(cellsFrom);

export interface Example {
  readonly board: Board;
  /** All that there are. */
  readonly solutions: readonly (readonly Path[])[];
}

export function example(board: Board, ...solutions: string[]): Example {
  return { board, solutions: solutions.map(pathsFrom) };
}
