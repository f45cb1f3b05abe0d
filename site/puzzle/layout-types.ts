/** What every layout can say. */

import type { Message } from "../words/message.ts";
import type { Cell, Link } from "./board.ts";
import type { Point, Stretch } from "./plane.ts";

export interface Side {
  readonly name: Message;
  /** The keys that lead through it, in lower case. */
  readonly keys: readonly string[];
  /** The lane that ends here, if the cell is a bridge. */
  readonly lane: number;
  /** Twice the way from the cell's centre to this side's middle. */
  readonly step: Point;
  /** The unit vector straight out through it. */
  readonly normal: Point;
  /** Clockwise, from the cell's centre: its two ends, and any bends between them. */
  readonly line: readonly Point[];
}

/** A layout knows nothing of holes, walls or dots. The cells that it names may be off the board. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** A bridge's lanes from the lowest up, each as the side at one end, and how far from its centre they run. */
  readonly lanes: readonly Side[];
  readonly laneReach: number;
  /** A cell as a player counts it, from 1. */
  place(cell: Cell): Message;
  centre(cell: Cell): Point;
  /** How far a point is from a cell's centre, in that cell's own measure: its sides are about 0.5 away. */
  offCentre(cell: Cell, point: Point): number;
  /** What becomes of a dot in a cell that is small, or seen at a slant. */
  dotStretch?(cell: Cell): Stretch;
  /** Clockwise. Cells that are alike share one array. */
  sides(cell: Cell): readonly Side[];
  across(cell: Cell, side: Side): Cell;
  /** The cell under a point. */
  nearestCell(point: Point): Cell;
  /** A point, brought within the centres of the outermost cells. */
  clamp(point: Point): Point;
  /** The fewest steps between two cells on an open board. */
  stepsApart(a: Cell, b: Cell): number;
  /** The lane by which a warp leaves a bridge, if it lines up with one. */
  warpLane(warp: Link): number | undefined;
  /** Whether a cell is shaded, where cells can be shaded like a chessboard. */
  isLight(cell: Cell): boolean;
}
