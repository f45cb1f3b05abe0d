/** Whether paths solve a board. Tests hold this to the same answers as the Python verifier. */

import { type Board, cellKey, type Path, type Solution, sameCell } from "./board.ts";
import { type Graph, graphOf } from "./graph.ts";

/**
 * The nodes of `path`, as far as it follows links. The start must not be a bridge; after that the lane is
 * never in doubt, because two cells share at most one link.
 */
export function nodesAlong(graph: Graph, path: Path): number[] {
  const start = path.length > 0 ? graph.nodesAt.get(cellKey(path[0])) : undefined;
  if (start?.length !== 1) return [];
  const nodes = [start[0]];
  for (const cell of path.slice(1)) {
    const next = graph.neighbours[nodes[nodes.length - 1]].find((node) => sameCell(graph.cells[node], cell));
    if (next === undefined) break;
    nodes.push(next);
  }
  return nodes;
}

/** True if each path joins its pair, in either direction, none share a node, and the fill rule is met. */
export function solves(board: Board, paths: Solution, graph: Graph = graphOf(board)): boolean {
  if (paths.length !== board.pairs.length) return false;
  const used = new Set<number>();
  let length = 0;
  for (const [pair, path] of paths.entries()) {
    const nodes = nodesAlong(graph, path);
    if (nodes.length < 2 || nodes.length !== path.length) return false;
    const ends = [path[0], path[path.length - 1]];
    if (!board.pairs[pair].every((dot) => ends.some((end) => sameCell(end, dot)))) return false;
    for (const node of nodes) used.add(node);
    length += nodes.length;
  }
  return used.size === length && (board.fill === false || length === graph.cells.length);
}
