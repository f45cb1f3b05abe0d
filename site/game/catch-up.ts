/** The line that a finger meant, when it has got ahead of the pipe. */

import type { Cell } from "../puzzle/board.ts";
import type { Layout } from "../puzzle/layout.ts";
import type { Drag } from "./drag.ts";

/** A finger has been in a square, and not just over its corner, if it came this near the centre. */
const INSIDE = 0.5;
/** Squares further than this from the finger's trail are not on its line. */
const ASTRAY = 1.1;
const CUT_COST = 1;
/** Small costs that settle an exact diagonal: go on rather than back, and straight rather than round. */
const BACK_COST = 0.05;
const TURN_COST = 0.01;

interface Route {
  readonly nodes: readonly number[];
  readonly cost: number;
}

/**
 * The steps from the head to `target`, each one nearer to it, that keep closest to the finger. `missed` says
 * by how far the finger missed a cell's centre. The first step may be back, which takes away an overshoot.
 * Empty if there is no such line: a pipe never finds its own way round an obstacle.
 */
export function routeTo(drag: Drag, layout: Layout, target: Cell, missed: (cell: Cell) => number) {
  const { graph, dotAt } = drag.puzzle;
  const apart = (node: number) => layout.stepsApart(graph.cells[node], target);
  const previous = drag.nodes.at(-2);
  const known = new Map<number, Route | null>();

  function costOf(node: number): number {
    const ground = drag.ground(node);
    const miss = missed(graph.cells[node]);
    if (ground === "blocked" || ground === "own") return Infinity;
    if (apart(node) === 0) return 0;
    if (miss > ASTRAY || dotAt.has(node) || (ground === "joined" && miss > INSIDE)) return Infinity;
    return miss + (ground === "free" ? 0 : CUT_COST);
  }

  function via(node: number, cost: number): Route | null {
    if (cost === Infinity) return null;
    if (!known.has(node))
      known.set(node, apart(node) === 0 ? { nodes: [], cost: 0 } : cheapest(onward(node)));
    const rest = known.get(node);
    return rest ? { nodes: [node, ...rest.nodes], cost: cost + rest.cost } : null;
  }

  function onward(from: number, extra: (node: number) => number = () => 0): (Route | null)[] {
    const nearer = graph.neighbours[from].filter(
      (node) => apart(node) < apart(from) && layout.stepsApart(graph.cells[from], graph.cells[node]) === 1,
    );
    return nearer.map((node) => via(node, costOf(node) + extra(node)));
  }

  const turns = (node: number) =>
    previous !== undefined && [0, 1].every((axis) => graph.cells[node][axis] !== graph.cells[previous][axis]);
  const routes = onward(drag.head, (node) => (turns(node) ? TURN_COST : 0));
  if (previous !== undefined && apart(previous) < apart(drag.head)) {
    const miss = missed(graph.cells[previous]);
    if (miss <= ASTRAY) routes.push(via(previous, miss + BACK_COST));
  }
  return cheapest(routes)?.nodes ?? [];
}

function cheapest(routes: readonly (Route | null)[]): Route | null {
  return routes.reduce((best, route) => (route && (!best || route.cost < best.cost) ? route : best), null);
}
