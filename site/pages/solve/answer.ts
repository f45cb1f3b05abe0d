/** Where two solutions differ. No DOM. */

import { type Cell, cellKey, linksOf, linksWithout, type Solution } from "../../puzzle/board.ts";

/** The cells at the ends of links that only one of two solutions has. */
export function differingCells(first: Solution, second: Solution): Cell[] {
  const [a, b] = [linksOf(first), linksOf(second)];
  const cells = [...linksWithout(a, b), ...linksWithout(b, a)].flat();
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}
