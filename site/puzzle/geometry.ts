/** A shape on its layout: holes, the gates of warps, and points measured from a cell's sides. */

import { bothWays, type Cell, cellKey, linkKey, type Shape, sameCell } from "./board.ts";
import { type Layout, layoutOf, type Point, type Side, sideTouching } from "./layout.ts";
import { plus, type Ring } from "./plane.ts";

export type { Point, Side };

/** One end of an open warp. */
export interface Gate {
  readonly cell: Cell;
  readonly side: Side;
  readonly to: Cell;
  /** Whether there is no cell behind that side, so that the pipe can be drawn out through it. */
  readonly clear: boolean;
  /** Shared by both ends, unless they simply face away from each other along a row or a column. */
  readonly tag?: number;
}

export class Geometry {
  readonly layout: Layout;
  readonly gates: readonly Gate[];
  private readonly holes: ReadonlySet<string>;
  private readonly gatesAt = new Map<string, Gate[]>();

  constructor(readonly shape: Shape) {
    this.layout = layoutOf(shape);
    this.holes = new Set(shape.holes?.map(cellKey));
    this.gates = this.placeGates();
  }

  /** Whether a cell is within the rows and columns. It may be a hole. */
  contains([row, column]: Cell): boolean {
    return row >= 0 && row < this.shape.height && column >= 0 && column < this.shape.width;
  }

  /** Whether a cell is on the board and not a hole. */
  has(cell: Cell): boolean {
    return this.contains(cell) && !this.holes.has(cellKey(cell));
  }

  centre(cell: Cell): Point {
    return this.layout.centre(cell);
  }

  /** The cell or hole under a point; null off the board. */
  cellAt(point: Point): Cell | null {
    const cell = this.layout.nearestCell(point);
    return this.contains(cell) ? cell : null;
  }

  /** From a cell's centre, `out` towards a side (0.5 is on it) and `along` it, clockwise. */
  toward(cell: Cell, { step, normal }: Side, out: number, along = 0): Point {
    const { x, y } = this.centre(cell);
    return { x: x + step.x * out - normal.y * along, y: y + step.y * out + normal.x * along };
  }

  /** How far a point is from a cell's centre, out through a side and to either hand. */
  offset(cell: Cell, { normal }: Side, point: Point): { out: number; aside: number } {
    const centre = this.centre(cell);
    const [x, y] = [point.x - centre.x, point.y - centre.y];
    return { out: x * normal.x + y * normal.y, aside: Math.abs(x * normal.y - y * normal.x) };
  }

  /** A cell's sides, from the one that faces a point most squarely to the one that faces away. */
  sidesFacing(point: Point, cell: Cell): Side[] {
    const facing = (side: Side) => this.offset(cell, side, point).out;
    return [...this.layout.sides(cell)].sort((a, b) => facing(b) - facing(a));
  }

  gatesOf(cell: Cell): readonly Gate[] {
    return this.gatesAt.get(cellKey(cell)) ?? [];
  }

  gate(from: Cell, to: Cell): Gate | undefined {
    if (this.gates.length === 0) return undefined;
    return this.gatesOf(from).find((gate) => sameCell(gate.to, to));
  }

  /** The corners along a side, clockwise. */
  line(cell: Cell, side: Side): Point[] {
    const centre = this.centre(cell);
    return side.line.map((point) => plus(centre, point));
  }

  outline(cell: Cell): Ring {
    return this.layout.sides(cell).flatMap((side) => this.line(cell, side).slice(1));
  }

  /** Where a pipe between two polygons crosses their side. On a grid that is on its way, and it does not bend. */
  bend(from: Cell, to: Cell): Point | undefined {
    const side = this.shape.polygons && sideTouching(this.layout, [from, to]);
    return side && this.toward(from, side, 0.5);
  }

  /** The side by which a pipe leaves `from` for `to`, next door or through a warp. */
  exit(from: Cell, to: Cell): Side | undefined {
    return sideTouching(this.layout, [from, to]) ?? this.gate(from, to)?.side;
  }

  private isClear(cell: Cell, side: Side): boolean {
    return !this.has(this.layout.across(cell, side));
  }

  /** Where a side leads if the board's opposite edges are joined. */
  private wrapped(cell: Cell, side: Side): Cell {
    const [row, column] = this.layout.across(cell, side);
    const { width, height } = this.shape;
    return [(row + height) % height, (column + width) % width];
  }

  /** The sides that a warp could leave by, best first. */
  private gateSides(cell: Cell, to: Cell): Side[] {
    const away = this.sidesFacing(this.centre(to), cell).reverse();
    const wraps = away.filter((side) => sameCell(this.wrapped(cell, side), to));
    const lane = this.layout.warpLane([cell, to]);
    // A warp along a row or column keeps to that line, as a bridge's lane does.
    const sides = lane === undefined ? [...wraps, ...away] : away.filter((side) => side.lane === lane);
    const taken = this.gatesOf(cell).map((gate) => gate.side);
    const cost = (side: Side) => (taken.includes(side) ? 2 : 0) + (this.isClear(cell, side) ? 0 : 1);
    return sides.sort((a, b) => cost(a) - cost(b));
  }

  private placeGates(): Gate[] {
    const walls = new Set(this.shape.walls?.map(([a, b]) => linkKey(a, b)));
    let tags = 0;
    for (const warp of this.shape.warps ?? []) {
      if (walls.has(linkKey(...warp)) || sideTouching(this.layout, warp)) continue;
      if (!warp.every((cell) => this.has(cell))) continue;
      const ends = bothWays(warp).map(([cell, to]) => {
        const [side] = this.gateSides(cell, to);
        return { cell, side, to, clear: this.isClear(cell, side) };
      });
      const plain = ends.every(({ cell, side, to }) => sameCell(this.wrapped(cell, side), to));
      const tag = plain ? undefined : ++tags;
      for (const end of ends)
        this.gatesAt.set(cellKey(end.cell), [...this.gatesOf(end.cell), { ...end, tag }]);
    }
    return [...this.gatesAt.values()].flat();
  }
}

/** Every cell of a shape, holes included, row by row. */
export function cellsOf({ width, height }: Shape): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [Math.floor(index / width), index % width]);
}
