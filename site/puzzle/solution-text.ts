/** A solution as text. */

import { say } from "../words/say.ts";
import { type Board, cellKey, type Solution } from "./board.ts";
import { defaultLabel, labelOf } from "./palette.ts";

/** A grid with each square's letter: `.` if it is empty, `#` for a hole and `+` for a bridge. Polygons get a list. */
export function solutionText(board: Board, paths: Solution): string {
  const own = board.labels?.every((label) => /^[\p{L}\p{N}]{1,3}$/u.test(label));
  const labels = board.pairs.map((_, pair) => (own ? labelOf(board, pair) : defaultLabel(pair)));
  if (board.polygons)
    return paths
      .map((path, pair) =>
        say("name-path", { label: labels[pair], cells: path.map(([, n]) => n + 1).join(" ") }),
      )
      .join("\n");
  const marks = new Map<string, string>();
  for (const [pair, path] of paths.entries()) for (const cell of path) marks.set(cellKey(cell), labels[pair]);
  for (const cell of board.holes ?? []) marks.set(cellKey(cell), "#");
  for (const cell of board.bridges ?? []) marks.set(cellKey(cell), "+");
  const size = Math.max(...labels.map((label) => Array.from(label).length));
  const line = (row: number) =>
    Array.from({ length: board.width }, (_, column) =>
      (marks.get(cellKey([row, column])) ?? ".").padStart(size),
    );
  return Array.from({ length: board.height }, (_, row) => line(row).join(size > 1 ? " " : "")).join("\n");
}
