/** SVG path data for the parts of a board. */

import type { Cell, Path } from "../puzzle/board.ts";
import type { Gate, Geometry, Point, Side } from "../puzzle/geometry.ts";

/** SVG units to a cell. Browsers round or refuse font sizes of less than a unit. */
export const UNIT = 100;

export function units(length: number): number {
  return Math.round(length * UNIT * 10) / 10;
}

function at({ x, y }: Point): string {
  return `${units(x)} ${units(y)}`;
}

export function line(...points: Point[]): string {
  return `M${points.map(at).join("L")}`;
}

export type Offset = [out: number, along?: number];

/** A line through points that are measured from a side. */
export function stroke(geometry: Geometry, cell: Cell, side: Side, ...points: Offset[]): string {
  return line(...points.map((point) => geometry.toward(cell, side, ...point)));
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function circle({ x, y }: Point, radius: number): string {
  const r = units(radius);
  return `M${at({ x: x - radius, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

export function cross({ x, y }: Point, reach: number): string {
  const arm = (slope: number) =>
    line({ x: x - reach, y: y - slope * reach }, { x: x + reach, y: y + slope * reach });
  return arm(1) + arm(-1);
}

/** Gives any cell's outline with rounded corners, at a share of its full size. */
export function tiler(geometry: Geometry, size = 0.95): (cell: Cell) => string {
  const corner = (cell: Cell, side: Side, end: number, short = 0.1) =>
    geometry.toward(cell, side, size / 2, end * (side.halfLength * size - short));
  const step = (from: Point, to: Point) => at({ x: to.x - from.x, y: to.y - from.y });
  // The steps are relative, so cells that are alike share them.
  const known = new Map<readonly Side[], string>();
  return (cell) => {
    const sides = geometry.layout.sides(cell);
    const rounded = (side: Side, index: number) => {
      const [end, next] = [corner(cell, side, 1), corner(cell, sides[index + 1] ?? sides[0], -1)];
      return `l${step(corner(cell, side, -1), end)}q${step(end, corner(cell, side, 1, 0))} ${step(end, next)}`;
    };
    if (!known.has(sides)) known.set(sides, sides.map(rounded).join(""));
    return `M${at(corner(cell, sides[0], -1))}${known.get(sides)}z`;
  };
}

/** Where a pipe vanishes into a warp. */
export function mouth(geometry: Geometry, { cell, side, clear }: Gate): Point {
  return geometry.toward(cell, side, clear ? 0.72 : 0.34);
}

/** A pipe's centre line. `last` is the share of its last link that is drawn. */
export function pipeLine(geometry: Geometry, path: Path, last = 1): string {
  let data = `M${at(geometry.centre(path[0]))}`;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const [leave, enter] = [geometry.gate(from, to), geometry.gate(to, from)];
    if (leave && enter) data += `L${at(mouth(geometry, leave))}M${at(mouth(geometry, enter))}`;
    const start = enter ? mouth(geometry, enter) : geometry.centre(from);
    data += `L${at(between(start, geometry.centre(to), index === path.length - 1 ? last : 1))}`;
  }
  return data;
}
