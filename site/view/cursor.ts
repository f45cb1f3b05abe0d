/** Where the keys take the cursor. */

import type { Cell } from "../puzzle/board.ts";
import type { Geometry } from "../puzzle/geometry.ts";

function onGrid([row, column]: Cell, key: string): Cell | undefined {
  const targets: Record<string, Cell | undefined> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, Infinity],
    PageUp: [0, column],
    PageDown: [Infinity, column],
  };
  return targets[key];
}

/** The page keys step through the cells by number, which reaches those that no arrow does. */
function onPolygons({ layout }: Geometry, cell: Cell, { key, shiftKey }: KeyboardEvent): Cell | undefined {
  if (key === "PageUp" || key === "PageDown") return [0, cell[1] + (key === "PageUp" ? -1 : 1)];
  if (!key.startsWith("Arrow")) return onGrid(cell, key);
  const sides = layout.sides(cell).filter((side) => side.keys.includes(key.toLowerCase()));
  const behind = sides.map((side) => layout.across(cell, side)).filter(([row]) => row === 0);
  return behind.at(shiftKey ? -1 : 0) ?? cell;
}

/** It may be off the board, and is undefined for a key that does not move the cursor. */
export function cursorAfter(geometry: Geometry, cell: Cell, event: KeyboardEvent): Cell | undefined {
  return geometry.shape.polygons ? onPolygons(geometry, cell, event) : onGrid(cell, event.key);
}
