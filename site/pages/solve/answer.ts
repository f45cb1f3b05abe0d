/** Where two solutions differ. No DOM. */

import { type Cell, cellKey, type Link, linkKey, linksOf, type Solution } from "../../puzzle/board.ts";

function linksByKey(solution: Solution): Map<string, Link> {
  return new Map(linksOf(solution).map((link) => [linkKey(...link), link]));
}

/** The cells at the ends of links that only one of two solutions has. */
export function differingCells(first: Solution, second: Solution): Cell[] {
  const [a, b] = [linksByKey(first), linksByKey(second)];
  const cells = [...a, ...b].flatMap(([key, link]) => (a.has(key) && b.has(key) ? [] : link));
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}
