/** A board's shape as a graph, numbered as Python numbers it: what dragging and the core worker need. */

import { type Cell, cellKey, MAX_SIDE, type Shape } from "./board.ts";
import { cellsOf } from "./geometry.ts";
import { hasSquares, layoutOf } from "./layout.ts";

export interface Graph {
  /** The cell of each node: row by row, a bridge's lanes in turn. */
  readonly cells: readonly Cell[];
  /** Sorted, lower node first. */
  readonly links: readonly (readonly [number, number])[];
  readonly neighbours: readonly (readonly number[])[];
  /** A cell's nodes, by `cellKey`. A hole has no entry. */
  readonly nodesAt: ReadonlyMap<string, readonly number[]>;
  /** The node of a cell that has exactly one, and otherwise -1. */
  nodeAt(cell: Cell): number;
}

const KEPT = 64;
const rectangles = new Map<number, Graph>();

/** Plain boards of one size share a graph, which takes longer to build than a level to solve. */
export function graphOf(shape: Shape): Graph {
  const { width, height, holes, walls, bridges, warps } = shape;
  if (holes?.length || walls?.length || bridges?.length || warps?.length || !hasSquares(shape))
    return build(shape);
  const key = width * (MAX_SIDE + 1) + height;
  const known = rectangles.get(key);
  if (known) return known;
  if (rectangles.size === KEPT) rectangles.clear();
  const graph = build(shape);
  rectangles.set(key, graph);
  return graph;
}

function build(shape: Shape): Graph {
  const { width, height } = shape;
  const layout = layoutOf(shape);
  const indexOf = (cell: Cell) =>
    cell[0] >= 0 && cell[0] < height && cell[1] >= 0 && cell[1] < width ? cell[0] * width + cell[1] : -1;
  const between = (a: number, b: number) => Math.min(a, b) * width * height + Math.max(a, b);
  const holes = new Set(shape.holes?.map(indexOf));
  const bridges = new Set(shape.bridges?.map(indexOf));
  const closed = new Set(shape.walls?.map(([a, b]) => between(indexOf(a), indexOf(b))));
  const cells: Cell[] = [];
  const byIndex = new Map<number, number[]>();
  const links: [number, number][] = [];

  function join(a: number, b: number, lane = 0): void {
    const from = byIndex.get(a);
    const to = byIndex.get(b);
    if (!from || !to || closed.has(between(a, b))) return;
    // Two cells share at most one link, even if a warp joins them too.
    closed.add(between(a, b));
    const u = from[lane % from.length];
    const v = to[lane % to.length];
    links.push([Math.min(u, v), Math.max(u, v)]);
  }

  for (const cell of cellsOf(shape)) {
    const index = indexOf(cell);
    if (holes.has(index)) continue;
    const addNode = () => cells.push(cell) - 1;
    byIndex.set(index, bridges.has(index) ? layout.lanes.map(addNode) : [addNode()]);
    // A neighbour that has no nodes yet makes the link in its own turn.
    for (const side of layout.sides(cell)) join(index, indexOf(layout.across(cell, side)), side.lane);
  }
  for (const warp of shape.warps ?? []) join(indexOf(warp[0]), indexOf(warp[1]), layout.warpLane(warp));
  links.sort((x, y) => x[0] - y[0] || x[1] - y[1]);
  const neighbours: number[][] = cells.map(() => []);
  for (const link of links) {
    neighbours[link[0]].push(link[1]);
    neighbours[link[1]].push(link[0]);
  }
  let byKey: Graph["nodesAt"] | undefined;
  return {
    cells,
    links,
    neighbours,
    get nodesAt() {
      byKey ??= new Map(Array.from(byIndex.values(), (nodes) => [cellKey(cells[nodes[0]]), nodes]));
      return byKey;
    },
    nodeAt(cell) {
      const nodes = byIndex.get(indexOf(cell));
      return nodes?.length === 1 ? nodes[0] : -1;
    },
  };
}
