/** Whether paths solve a board. Tests hold this to the same answers as the Python verifier. */

import { type Board, type Link, type Path, type Solution, sameCell } from "./board.ts";
import { type Graph, graphOf } from "./graph.ts";

function joins(path: Path, dots: Link): boolean {
  if (path.length < 2) return false;
  const start = sameCell(path[0], dots[0]) ? 0 : 1;
  return sameCell(path[0], dots[start]) && sameCell(path[path.length - 1], dots[1 - start]);
}

/** True if each path joins its pair, in either direction, none share a node, and the fill rule is met. */
export function solves(board: Board, paths: Solution, graph: Graph = graphOf(board)): boolean {
  if (paths.length !== board.pairs.length) return false;
  const { cells, neighbours } = graph;
  const used = new Array<boolean>(cells.length).fill(false);
  for (let pair = 0; pair < paths.length; pair++) {
    const path = paths[pair];
    if (!joins(path, board.pairs[pair])) return false;
    // A dot has one node. After it the lane is never in doubt, because two cells share at most one link.
    let ways: readonly number[] = [graph.nodeAt(path[0])];
    for (let step = 0; step < path.length; step++) {
      let way = 0;
      while (way < ways.length && !sameCell(cells[ways[way]], path[step])) way++;
      if (way === ways.length || used[ways[way]]) return false;
      used[ways[way]] = true;
      ways = neighbours[ways[way]];
    }
  }
  return board.fill === false || !used.includes(false);
}
