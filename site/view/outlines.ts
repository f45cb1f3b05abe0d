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
  const first: Cell = [0, 0];
  const half = geometry.halfSide * size;
  const straight = half - 0.1;
  const point = (side: Side, along: number) =>
    geometry.toward(first, side % geometry.sides.length, size / 2, along);
  const step = (from: Point, to: Point) => at({ x: to.x - from.x, y: to.y - from.y });
  const outline = geometry.sides.map((side) => {
    const end = point(side, straight);
    return `l${step(point(side, -straight), end)}q${step(end, point(side, half))} ${step(end, point(side + 1, -straight))}`;
  });
  const tail = `${outline.join("")}z`;
  return (cell) => `M${at(geometry.toward(cell, 0, size / 2, -straight))}${tail}`;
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

/**
 * A bridge's lanes from the lowest up, each as the side at one of its ends. The upright lane lies on the
 * ground, and the one across is on top.
 */
export function laneSides(geometry: Geometry): Side[] {
  return geometry.shape.hex ? [1, 0, 2] : [1, 0];
}
