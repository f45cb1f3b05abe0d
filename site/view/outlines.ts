/** SVG path data for the parts of a board. */

import type { Cell, Path } from "../puzzle/board.ts";
import type { Gate, Geometry, Point, Side } from "../puzzle/geometry.ts";
import { between, distance, dot, heading, inset, minus, plus, type Ring } from "../puzzle/plane.ts";

export { between };

/** SVG units to a cell. Browsers round or refuse font sizes of less than a unit. */
export const UNIT = 100;
/** How far from a tile's corner its rounding starts. */
const ROUNDING = 0.1;
/** The cosine of the sharpest turn that a curve takes. */
const SLIGHT_BEND = 0.96;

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

export function circle({ x, y }: Point, radius: number): string {
  const r = units(radius);
  return `M${at({ x: x - radius, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

export function cross({ x, y }: Point, reach: number): string {
  const arm = (slope: number) =>
    line({ x: x - reach, y: y - slope * reach }, { x: x + reach, y: y + slope * reach });
  return arm(1) + arm(-1);
}

/** An arrowhead whose middle is at a point. `ahead` has length 1. */
export function arrowhead({ x, y }: Point, ahead: Point): string {
  const corner = (along: number, across: number) => ({
    x: x + along * ahead.x - across * ahead.y,
    y: y + along * ahead.y + across * ahead.x,
  });
  return `${line(corner(0.27, 0), corner(-0.17, 0.23), corner(-0.17, -0.23))}z`;
}

/** A slight bend is part of a curve, and is smoothed all the way to the middles of its edges. */
function rounded(ring: Ring): { start: Point; steps: string } {
  const cuts = ring.map((corner, index) => {
    const ends = [ring.at(index - 1) as Point, ring[index + 1] ?? ring[0]];
    const slight = dot(heading(ends[0], corner), heading(corner, ends[1])) > SLIGHT_BEND;
    return ends.map((end) =>
      between(corner, end, slight ? 0.5 : Math.min(0.5, ROUNDING / distance(corner, end))),
    );
  });
  const steps = cuts.map(([from, to], index) => {
    const [next] = cuts[index + 1] ?? cuts[0];
    return `q${at(minus(ring[index], from))} ${at(minus(to, from))}l${at(minus(next, to))}`;
  });
  return { start: cuts[0][0], steps: steps.join("") };
}

/** Gives any cell's outline with rounded corners, at a share of its full size. */
export function tiler(geometry: Geometry, size = 0.95): (cell: Cell) => string {
  const known = new Map<readonly Side[], { start: Point; steps: string }>();
  return (cell) => {
    const sides = geometry.layout.sides(cell);
    const corners = () => sides.flatMap(({ line }) => line.slice(1));
    // The steps are relative, so cells that are alike share them.
    const outline = known.get(sides) ?? rounded(inset(corners(), (1 - size) / 2));
    known.set(sides, outline);
    return `M${at(plus(geometry.centre(cell), outline.start))}${outline.steps}z`;
  };
}

/** Where a pipe vanishes into a warp. */
export function mouth(geometry: Geometry, { cell, side, clear }: Gate): Point {
  return geometry.toward(cell, side, clear ? 0.66 : 0.34);
}

/** A pipe's centre line. `last` is the share of its last link that is drawn. */
export function pipeLine(geometry: Geometry, path: Path, last = 1): string {
  let data = `M${at(geometry.centre(path[0]))}`;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const [leave, enter] = [geometry.gate(from, to), geometry.gate(to, from)];
    if (leave && enter) data += `L${at(mouth(geometry, leave))}M${at(mouth(geometry, enter))}`;
    const start = enter ? mouth(geometry, enter) : geometry.centre(from);
    const [bend, end] = [geometry.bend(from, to), geometry.centre(to)];
    const share = index === path.length - 1 ? last : 1;
    if (bend) data += `L${at(between(start, bend, Math.min(1, 2 * share)))}`;
    if (!bend) data += `L${at(between(start, end, share))}`;
    else if (share > 0.5) data += `L${at(between(bend, end, 2 * share - 1))}`;
  }
  return data;
}
