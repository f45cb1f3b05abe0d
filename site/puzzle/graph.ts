/** A board's shape as a graph, numbered as Python numbers it: what dragging and the core worker need. */

import { type Cell, cellKey, type Hex, type Link, linkKey, type Shape, sameCell } from "./board.ts";

/** A bridge's lanes. Hexes have a third; their first runs from lower left to upper right. */
const ACROSS = 0;
const DOWN = 1;
export const FALLING = 2;

export interface Graph {
  /** The cell of each node: row by row, a bridge's lanes in turn. */
  readonly cells: readonly Cell[];
  /** Sorted, lower node first. */
  readonly links: readonly (readonly [number, number])[];
  readonly neighbours: readonly (readonly number[])[];
  /** A cell's nodes, by `cellKey`. A hole has no entry. */
  readonly nodesAt: ReadonlyMap<string, readonly number[]>;
}

/** The touching cells to the right of and below a cell, each with its lane. They may be off the board. */
function forwardSteps([row, column]: Cell, hex?: Hex | null): [Cell, number][] {
  const below: [Cell, number] = [[row + 1, column], DOWN];
  if (!hex) return [[[row, column + 1], ACROSS], below];
  const upperRight = (column % 2 === 0) === (hex === "even-q") ? row : row - 1;
  return [[[upperRight, column + 1], ACROSS], [[upperRight + 1, column + 1], FALLING], below];
}

/** Whether two cells share a side. */
export function touching(a: Cell, b: Cell, hex?: Hex | null): boolean {
  const leadsTo = (from: Cell, to: Cell) => forwardSteps(from, hex).some(([cell]) => sameCell(cell, to));
  return leadsTo(a, b) || leadsTo(b, a);
}

export function graphOf(shape: Shape): Graph {
  const holes = new Set(shape.holes?.map(cellKey));
  const bridges = new Set(shape.bridges?.map(cellKey));
  const closed = new Set(shape.walls?.map(([a, b]) => linkKey(a, b)));
  const cells: Cell[] = [];
  const nodesAt = new Map<string, number[]>();
  const steps: [Link, number][] = [];
  for (let row = 0; row < shape.height; row++) {
    for (let column = 0; column < shape.width; column++) {
      const cell: Cell = [row, column];
      const key = cellKey(cell);
      if (holes.has(key)) continue;
      const length = bridges.has(key) ? (shape.hex ? 3 : 2) : 1;
      const nodes = Array.from({ length }, () => cells.push(cell) - 1);
      nodesAt.set(key, nodes);
      for (const [other, lane] of forwardSteps(cell, shape.hex)) steps.push([[cell, other], lane]);
    }
  }
  for (const [a, b] of shape.warps ?? []) steps.push([[a, b], a[1] === b[1] ? DOWN : ACROSS]);

  const links: [number, number][] = [];
  for (const [[a, b], lane] of steps) {
    const from = nodesAt.get(cellKey(a));
    const to = nodesAt.get(cellKey(b));
    if (!from || !to || closed.has(linkKey(a, b))) continue;
    // Two cells share at most one link, even if a warp joins them too.
    closed.add(linkKey(a, b));
    const u = from[from.length > 1 ? lane : 0];
    const v = to[to.length > 1 ? lane : 0];
    links.push([Math.min(u, v), Math.max(u, v)]);
  }
  links.sort((x, y) => x[0] - y[0] || x[1] - y[1]);
  const neighbours: number[][] = cells.map(() => []);
  for (const [u, v] of links) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  return { cells, links, neighbours, nodesAt };
}
