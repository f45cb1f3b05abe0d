/** The gold line of a reason. */

import { cellKey } from "../puzzle/board.ts";
import type { Geometry, Point } from "../puzzle/geometry.ts";
import { distance } from "../puzzle/layout.ts";
import { shapes } from "./ground.ts";
import { between, line, tiler } from "./outlines.ts";
import type { Rim } from "./scene.ts";

/** How much of each side a cut corner takes. */
const CUT = 0.36;

const meet = (a: Point, b: Point) => distance(a, b) < 0.01;

/** The sides of one cell. Corners are cut, so that the line does not pinch where two dots touch diagonally. */
function withCornersCut(sides: readonly (readonly Point[])[]): { lines: string[]; corners: string[] } {
  const corners: string[] = [];
  const lines = sides.flatMap((side) => {
    const [before, after] = [
      sides.find((other) => other !== side && meet(other[other.length - 1], side[0])),
      sides.find((other) => other !== side && meet(other[0], side[side.length - 1])),
    ];
    const [last, inner] = [side[side.length - 1], side.slice(1, -1)];
    const start = before ? between(side[0], side[1], CUT) : side[0];
    if (!after) return [line(start, ...inner, last)];
    const cut = [between(last, side[side.length - 2], CUT), between(last, after[1], CUT)];
    corners.push(`${line(cut[0], last, cut[1])}z`);
    return [line(start, ...inner, ...cut)];
  });
  return { lines, corners };
}

export function rimParts(geometry: Geometry, { sides, behind }: Rim): Record<"mass" | "edge", SVGElement[]> {
  const byCell = new Map<string, (readonly Point[])[]>();
  for (const { cell, step } of sides) {
    const aim = { x: step[0], y: step[1] };
    const [side] = geometry.layout
      .sides(cell)
      .toSorted((a, b) => distance(a.step, aim) - distance(b.step, aim));
    byCell.set(cellKey(cell), [...(byCell.get(cellKey(cell)) ?? []), geometry.line(cell, side)]);
  }
  const cells = [...byCell.values()];
  const cut = behind ? cells.map(withCornersCut) : [];
  const tiles = [...(behind ?? []).map(tiler(geometry, 1)), ...cut.flatMap(({ corners }) => corners)];
  const edge = behind ? cut.flatMap(({ lines }) => lines) : cells.flat().map((side) => line(...side));
  return { mass: [shapes("rim-mass", tiles)], edge: [shapes("rim", edge)] };
}
