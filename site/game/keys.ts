/** Where a key leads from a cell. */

import type { Cell } from "../puzzle/board.ts";
import type { Geometry } from "../puzzle/geometry.ts";

const JUMP = "j";

/**
 * The cells that a key asks for, best first, or null if it is not a direction. Where it names two sides, it keeps
 * to the row, and with Shift takes the other. A direction with no cell behind it takes its warp.
 */
export function cellsTowards(geometry: Geometry, cell: Cell, key: string, shift = false): Cell[] | null {
  const name = key.toLowerCase();
  const { layout } = geometry;
  const gates = geometry.gatesOf(cell);
  if (name === JUMP) return gates.map((gate) => gate.to);
  const sides = layout.sides(cell).filter((side) => side.keys.includes(name));
  if (sides.length === 0) return name.startsWith("arrow") ? [] : null;
  const behind = sides.map((side) => layout.across(cell, side));
  const usual = behind.find(([row]) => row === cell[0]) ?? behind[0];
  const next = (shift && behind.find((other) => other !== usual)) || usual;
  const warps = gates.filter((gate) => sides.includes(gate.side)).map((gate) => gate.to);
  return [next, ...warps].filter((to) => geometry.contains(to));
}
