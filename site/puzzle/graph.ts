/** A board's shape as a graph, numbered as Python numbers it: what dragging and the core worker need. */

import { type Cell, cellKey, linkKey, type Shape } from "./board.ts";
import { cellsOf } from "./geometry.ts";
import { layoutOf } from "./layout.ts";

export interface Graph {
  /** The cell of each node: row by row, a bridge's lanes in turn. */
  readonly cells: readonly Cell[];
  /** Sorted, lower node first. */
  readonly links: readonly (readonly [number, number])[];
  readonly neighbours: readonly (readonly number[])[];
  /** A cell's nodes, by `cellKey`. A hole has no entry. */
  readonly nodesAt: ReadonlyMap<string, readonly number[]>;
}

export function graphOf(shape: Shape): Graph {
  const layout = layoutOf(shape);
  const holes = new Set(shape.holes?.map(cellKey));
  const bridges = new Set(shape.bridges?.map(cellKey));
  const closed = new Set(shape.walls?.map(([a, b]) => linkKey(a, b)));
  const cells: Cell[] = [];
  const nodesAt = new Map<string, number[]>();
  const links: [number, number][] = [];

  function join(a: Cell, b: Cell, lane = 0): void {
    const to = nodesAt.get(cellKey(b));
    if (!to) return;
    const [from, key] = [nodesAt.get(cellKey(a)), linkKey(a, b)];
    if (!from || closed.has(key)) return;
    // Two cells share at most one link, even if a warp joins them too.
    closed.add(key);
    const [u, v] = [from[lane % from.length], to[lane % to.length]];
    links.push([Math.min(u, v), Math.max(u, v)]);
  }

  for (const cell of cellsOf(shape)) {
    const key = cellKey(cell);
    if (holes.has(key)) continue;
    const nodes = Array.from(
      { length: bridges.has(key) ? layout.lanes.length : 1 },
      () => cells.push(cell) - 1,
    );
    nodesAt.set(key, nodes);
    // A neighbour that has no nodes yet makes the link in its own turn.
    for (const side of layout.sides(cell)) join(cell, layout.across(cell, side), side.lane);
  }
  for (const warp of shape.warps ?? []) join(...warp, layout.warpLane(warp));
  links.sort((x, y) => x[0] - y[0] || x[1] - y[1]);
  const neighbours: number[][] = cells.map(() => []);
  for (const [u, v] of links) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  return { cells, links, neighbours, nodesAt };
}
