/** Where a board's cells lie. The centres of touching cells are one unit apart; y grows downwards. */

import { type Cell, cellKey, linkKey, type Shape, sameCell } from "./board.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell's sides count clockwise: from the right one of a square, from the lower right one of a hex. */
export type Side = number;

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

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_STEP = 1.5 * HEX_RADIUS;
const SQUARE_NAMES = ["right", "bottom", "left", "top"];
const HEX_NAMES = ["lower right", "bottom", "lower left", "upper left", "top", "upper right"];

export class Geometry {
  readonly shape: Shape;
  readonly sides: readonly Side[];
  readonly width: number;
  readonly height: number;
  readonly gates: readonly Gate[];
  private readonly holes: ReadonlySet<string>;
  private readonly gatesAt = new Map<string, Gate[]>();

  constructor(shape: Shape) {
    this.shape = shape;
    this.sides = (shape.hex ? HEX_NAMES : SQUARE_NAMES).map((_, side) => side);
    this.width = shape.hex ? (shape.width - 1) * HEX_STEP + 2 * HEX_RADIUS : shape.width;
    this.height = shape.height + (shape.hex ? 0.5 : 0);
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

  centre([row, column]: Cell): Point {
    if (!this.shape.hex) return { x: column + 0.5, y: row + 0.5 };
    const low = (column % 2 === 0) === (this.shape.hex === "even-q");
    return { x: HEX_RADIUS + column * HEX_STEP, y: row + (low ? 1 : 0.5) };
  }

  /** The cell under a point, were the grid endless. */
  nearestCell({ x, y }: Point): Cell {
    if (!this.shape.hex) return [Math.floor(y), Math.floor(x)];
    const left = Math.floor((x - HEX_RADIUS) / HEX_STEP);
    const [a, b] = [left, left + 1].map(
      (column): Cell => [Math.floor(y - this.centre([0, column]).y + 0.5), column],
    );
    const distance = (cell: Cell) => Math.hypot(this.centre(cell).x - x, this.centre(cell).y - y);
    return distance(a) <= distance(b) ? a : b;
  }

  /** The cell or hole under a point; null off the board. */
  cellAt(point: Point): Cell | null {
    const cell = this.nearestCell(point);
    return this.contains(cell) ? cell : null;
  }

  private angle(side: Side): number {
    return this.shape.hex ? ((side + 0.5) * Math.PI) / 3 : (side * Math.PI) / 2;
  }

  /** The unit vector out through a side. */
  direction(side: Side): Point {
    return { x: Math.cos(this.angle(side)), y: Math.sin(this.angle(side)) };
  }

  opposite(side: Side): Side {
    return (side + this.sides.length / 2) % this.sides.length;
  }

  sideName(side: Side): string {
    return (this.shape.hex ? HEX_NAMES : SQUARE_NAMES)[side];
  }

  /** From a cell's centre, `out` towards a side (0.5 is on it) and `along` it, clockwise. */
  toward(cell: Cell, side: Side, out: number, along = 0): Point {
    const { x, y } = this.centre(cell);
    const unit = this.direction(side);
    return { x: x + unit.x * out - unit.y * along, y: y + unit.y * out + unit.x * along };
  }

  /** Half the length of a side. */
  get halfSide(): number {
    return this.shape.hex ? HEX_RADIUS / 2 : 0.5;
  }

  /** The cell that touches a side, which may be off the board. Walls and warps play no part. */
  across(cell: Cell, side: Side): Cell {
    return this.nearestCell(this.toward(cell, side, 1));
  }

  /** A cell's sides, from the one that faces a point most squarely to the one that faces away. */
  sidesFacing(point: Point, cell: Cell): Side[] {
    const { x, y } = this.centre(cell);
    const facing = (side: Side) =>
      this.direction(side).x * (point.x - x) + this.direction(side).y * (point.y - y);
    return [...this.sides].sort((a, b) => facing(b) - facing(a));
  }

  nearestSide(point: Point, cell: Cell = this.nearestCell(point)): Side {
    return this.sidesFacing(point, cell)[0];
  }

  /** The side of `from` that `to` touches, if any. */
  sideTouching(from: Cell, to: Cell): Side | undefined {
    if (Math.abs(from[0] - to[0]) > 1 || Math.abs(from[1] - to[1]) > 1) return undefined;
    return this.sides.find((side) => sameCell(this.across(from, side), to));
  }

  gate(from: Cell, to: Cell): Gate | undefined {
    return this.gatesAt.get(cellKey(from))?.find((gate) => sameCell(gate.to, to));
  }

  /** The side by which a pipe leaves `from` for `to`, next door or through a warp. */
  exit(from: Cell, to: Cell): Side | undefined {
    return this.sideTouching(from, to) ?? this.gate(from, to)?.side;
  }

  /** Where a side leads if the board's opposite edges are joined. */
  wrapped(cell: Cell, side: Side): Cell {
    const [row, column] = this.across(cell, side);
    const { width, height } = this.shape;
    return [(row + height) % height, (column + width) % width];
  }

  /** The sides that a warp could leave by, best first. */
  private gateSides(cell: Cell, to: Cell): Side[] {
    const away = this.sidesFacing(this.centre(to), cell).reverse();
    const wraps = away.filter((side) => sameCell(this.wrapped(cell, side), to));
    const inLine = cell[1] === to[1] || (cell[0] === to[0] && !this.shape.hex);
    // A warp along a row or column keeps to that line, as a bridge's lane does.
    const sides = inLine ? [away[0], this.opposite(away[0])] : [...wraps, ...away];
    const taken = this.gatesAt.get(cellKey(cell))?.map((gate) => gate.side) ?? [];
    const cost = (side: Side) => (taken.includes(side) ? 2 : 0) + (this.has(this.across(cell, side)) ? 1 : 0);
    return sides.sort((a, b) => cost(a) - cost(b));
  }

  private placeGates(): Gate[] {
    const walls = new Set(this.shape.walls?.map(([a, b]) => linkKey(a, b)));
    let tags = 0;
    for (const [a, b] of this.shape.warps ?? []) {
      if (!this.has(a) || !this.has(b) || walls.has(linkKey(a, b))) continue;
      if (this.sideTouching(a, b) !== undefined) continue;
      const ends = [
        [a, b],
        [b, a],
      ].map(([cell, to]) => {
        const [side] = this.gateSides(cell, to);
        return { cell, side, to, clear: !this.has(this.across(cell, side)) };
      });
      const plain = ends.every(({ cell, side, to }) => sameCell(this.wrapped(cell, side), to));
      const tag = plain ? undefined : ++tags;
      for (const end of ends) {
        const key = cellKey(end.cell);
        this.gatesAt.set(key, [...(this.gatesAt.get(key) ?? []), { ...end, tag }]);
      }
    }
    return [...this.gatesAt.values()].flat();
  }
}

/** Every cell of a shape, holes included, row by row. */
export function cellsOf({ width, height }: Shape): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [Math.floor(index / width), index % width]);
}
