/** Where a key leads from a cell. */

import { type Cell, sameCell } from "../puzzle/board.ts";
import type { Geometry, Side } from "../puzzle/geometry.ts";

type Sides = Readonly<Record<string, readonly Side[] | undefined>>;

const SQUARE: Sides = {
  arrowright: [0],
  arrowdown: [1],
  arrowleft: [2],
  arrowup: [3],
  d: [0],
  s: [1],
  a: [2],
  w: [3],
};
/** The six letters lie on the keyboard as the six sides do. */
const HEX: Sides = {
  arrowright: [0, 5],
  arrowdown: [1],
  arrowleft: [2, 3],
  arrowup: [4],
  d: [0],
  s: [1],
  a: [2],
  q: [3],
  w: [4],
  e: [5],
};
const JUMP = "j";

/**
 * The cells that a key asks for, best first, or null if it is not a direction. On hexes, left and right keep
 * to the row, and with Shift take the other slant. A direction with no cell behind it takes its warp.
 */
export function cellsTowards(geometry: Geometry, cell: Cell, key: string, shift = false): Cell[] | null {
  const name = key.toLowerCase();
  const gates = geometry.gates.filter((gate) => sameCell(gate.cell, cell));
  if (name === JUMP) return gates.map((gate) => gate.to);
  const keys = geometry.shape.hex ? HEX : SQUARE;
  const sides = Object.hasOwn(keys, name) ? keys[name] : undefined;
  if (!sides) return null;
  const [side] = sides.filter(
    (side) => sides.length === 1 || (geometry.across(cell, side)[0] === cell[0]) !== shift,
  );
  const warps = gates.filter((gate) => sides.includes(gate.side)).map((gate) => gate.to);
  return [geometry.across(cell, side), ...warps].filter((next) => geometry.contains(next));
}
