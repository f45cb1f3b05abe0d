/** Whether paths solve a board. Tests hold this to the same answers as the Python verifier. */

import { type Board, type Link, type Path, type Solution, sameCell } from "./board.ts";
import { type Graph, graphOf } from "./graph.ts";

/**
 * The nodes of `path`, as far as it follows links. The start must not be a bridge; after that the lane is
 * never in doubt, because two cells share at most one link.
 */
export function nodesAlong(graph: Graph, path: Path): number[] {
  const { cells, neighbours } = graph;
  let node = path.length > 0 ? graph.nodeAt(path[0]) : -1;
  const nodes = [];
  while (node >= 0 && nodes.push(node) < path.length) {
    const ways = neighbours[node];
    let way = ways.length - 1;
    while (way >= 0 && !sameCell(cells[ways[way]], path[nodes.length])) way--;
    node = way < 0 ? -1 : ways[way];
  }
  return nodes;
}

function joins(path: Path, dots: Link): boolean {
  const first = path[0];
  const last = path[path.length - 1];
  return sameCell(first, dots[0])
    ? sameCell(last, dots[1])
    : sameCell(first, dots[1]) && sameCell(last, dots[0]);
}

/** True if each path joins its pair, in either direction, none share a node, and the fill rule is met. */
export function solves(board: Board, paths: Solution, graph: Graph = graphOf(board)): boolean {
  if (paths.length !== board.pairs.length) return false;
  const used = new Array<number>(graph.cells.length).fill(0);
  for (let pair = 0; pair < paths.length; pair++) {
    const nodes = nodesAlong(graph, paths[pair]);
    if (nodes.length < 2 || nodes.length !== paths[pair].length) return false;
    if (!joins(paths[pair], board.pairs[pair])) return false;
    for (let step = 0; step < nodes.length; step++) if (used[nodes[step]]++) return false;
  }
  return board.fill === false || !used.includes(0);
}
