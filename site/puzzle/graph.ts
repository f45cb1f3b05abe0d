/** A board's shape as a graph, numbered as Python numbers it: what dragging and the core worker need. */

import { type Cell, MAX_SIDE, type Shape } from "./board.ts";
import { hasSquares, type Layout, layoutOf } from "./layout.ts";

/** More than any board has cells or nodes, so that two of them fit in one number. */
const MANY = 1 << 15;

const twoInOne = (a: number, b: number) => (a < b ? a * MANY + b : b * MANY + a);

/** Each link as its two nodes in one number, by its two places in one number. Cells share at most one. */
type Links = Map<number, number>;

export class Graph {
  /** The cell of each node: row by row, a bridge's lanes in turn. */
  readonly cells: Cell[] = [];
  /** The *place* of each node, which is its cell's number, row by row. */
  readonly places: number[] = [];
  /** Of each node, in ascending order. */
  readonly neighbours: number[][] = [];
  /** Two nodes for each link, the lower first. The links are sorted. */
  readonly ends: number[] = [];
  /** By place: a cell's first node, and how many it has. */
  private readonly firsts: number[] = [];
  private readonly counts: number[];
  private readonly width: number;
  private readonly height: number;

  constructor(shape: Shape) {
    const layout = layoutOf(shape);
    const placeOf = (cell: Cell) => this.placeOf(cell);
    this.width = shape.width;
    this.height = shape.height;
    this.counts = new Array(shape.width * shape.height).fill(1);
    for (const bridge of shape.bridges ?? []) this.counts[placeOf(bridge)] = layout.lanes.length;
    for (const hole of shape.holes ?? []) this.counts[placeOf(hole)] = 0;
    this.counts.forEach(this.addNodes, this);

    const links: Links = new Map();
    for (let node = 0; node < this.cells.length; node++) this.joinNextDoor(links, node, layout);
    for (const warp of shape.warps ?? [])
      this.join(links, placeOf(warp[0]), placeOf(warp[1]), layout.warpLane(warp) ?? 0);
    for (const wall of shape.walls ?? []) links.delete(twoInOne(placeOf(wall[0]), placeOf(wall[1])));
    Int32Array.from(links.values()).sort().forEach(this.addLink, this);
  }

  /** None for a hole, or off the board. */
  nodesAt(cell: Cell): number[] {
    const place = this.placeOf(cell);
    return Array.from({ length: place < 0 ? 0 : this.counts[place] }, (_, lane) => this.firsts[place] + lane);
  }

  /** The node of a cell that has exactly one, and otherwise -1. */
  nodeAt(cell: Cell): number {
    const place = this.placeOf(cell);
    return place >= 0 && this.counts[place] === 1 ? this.firsts[place] : -1;
  }

  /** -1 off the board. */
  private placeOf(cell: Cell): number {
    const row = cell[0];
    const column = cell[1];
    return row >= 0 && row < this.height && column >= 0 && column < this.width
      ? row * this.width + column
      : -1;
  }

  private addNodes(count: number, place: number): void {
    const cell: Cell = [(place / this.width) | 0, place % this.width];
    this.firsts.push(this.cells.length);
    for (let lane = 0; lane < count; lane++) {
      this.cells.push(cell);
      this.places.push(place);
      this.neighbours.push([]);
    }
  }

  private joinNextDoor(links: Links, node: number, layout: Layout): void {
    const cell = this.cells[node];
    const sides = layout.sides(cell);
    for (let side = 0; side < sides.length; side++) {
      const other = this.placeOf(layout.across(cell, sides[side]));
      if (other > this.places[node]) this.join(links, this.places[node], other, sides[side].lane);
    }
  }

  private join(links: Links, a: number, b: number, lane: number): void {
    const { firsts, counts } = this;
    const key = twoInOne(a, b);
    if (a >= 0 && b >= 0 && counts[a] > 0 && counts[b] > 0 && !links.has(key))
      links.set(key, twoInOne(firsts[a] + (lane % counts[a]), firsts[b] + (lane % counts[b])));
  }

  private addLink(link: number): void {
    const lower = (link / MANY) | 0;
    const higher = link % MANY;
    this.ends.push(lower, higher);
    this.neighbours[lower].push(higher);
    this.neighbours[higher].push(lower);
  }
}

const KEPT = 64;
const rectangles = new Map<number, Graph>();

const isRectangle = (shape: Shape) =>
  !(shape.holes?.length || shape.walls?.length || shape.bridges?.length || shape.warps?.length) &&
  hasSquares(shape);

/** Plain boards of one size share a graph, which takes longer to build than a level to solve. */
export function graphOf(shape: Shape): Graph {
  if (!isRectangle(shape)) return new Graph(shape);
  const key = shape.width * (MAX_SIDE + 1) + shape.height;
  const known = rectangles.get(key);
  if (known) return known;
  if (rectangles.size === KEPT) rectangles.clear();
  const graph = new Graph(shape);
  rectangles.set(key, graph);
  return graph;
}
