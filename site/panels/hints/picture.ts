/** How a move looks on the board at each of its stages. No DOM. */

import {
  fromPaths,
  ownersOf,
  pairOf,
  piecesOf,
  puzzleOf,
  withLinks,
  withoutPieces,
} from "../../game/pipes.ts";
import { type Board, type Cell, type Link, linkKey, linksOf } from "../../puzzle/board.ts";
import { type Graph, graphOf } from "../../puzzle/graph.ts";
import { cellsSigned, type Figure, type Scene, type Sign, type Stretch } from "../../view/scene.ts";
import type { Move, Step } from "./moves.ts";

export type Stage = "where" | "why" | "move";
type Pictured = { readonly figure: Figure } & Partial<Scene>;

/** The cells of a figure that must be in view. */
export function cellsIn({ signs, draws }: Pick<Figure, "signs" | "draws">): Cell[] {
  return [...signs.flatMap(cellsSigned), ...draws.flatMap(({ cells }) => cells)];
}

function nodesOf(graph: Graph, cells: readonly Cell[]): number[] {
  return cells.flatMap((cell) => graph.nodesAt(cell));
}

/** These cells, and the whole of each pair that has a dot or a pipe in one. Other pipes are only walls. */
function involved(board: Board, drawn: readonly Link[], cells: readonly Cell[]): Cell[] {
  const graph = graphOf(board);
  const piped = new Set(drawn.map((link) => linkKey(...link)));
  const mates = new Map(
    board.pairs.map((dots) => nodesOf(graph, dots)).flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
  );
  const nodes = new Set(nodesOf(graph, cells));
  for (const node of nodes) {
    nodes.add(mates.get(node) ?? node);
    for (const next of graph.neighbours[node]) {
      if (piped.has(linkKey(graph.cells[node], graph.cells[next]))) nodes.add(next);
    }
  }
  return [...nodes].map((node) => graph.cells[node]);
}

/** The pieces that some more links would join to a dot. */
function piecesJoined(board: Board, drawn: readonly Link[], links: readonly Link[]): Stretch[] {
  const puzzle = puzzleOf(board);
  const pipes = fromPaths(puzzle, drawn);
  const owners = ownersOf(withoutPieces(puzzle, withLinks(puzzle, pipes, links)));
  return piecesOf(puzzle, pipes).flatMap((piece) => {
    const dot = owners.get(piece[0]);
    return dot === undefined
      ? []
      : [{ cells: piece.map((node) => puzzle.graph.cells[node]), pair: pairOf(dot) }];
  });
}

function pictureOf(
  board: Board,
  drawn: readonly Link[],
  parts: Omit<Figure, "lit" | "recoloured">,
): Pictured {
  const stretches = parts.signs.flatMap((sign) =>
    (sign.mark === "ghost" || sign.mark === "pipe") && !sign.broken ? [sign] : [],
  );
  const added = linksOf([...stretches, ...parts.draws].map(({ cells }) => cells));
  const signs = parts.signs.filter(({ mark }) => mark !== "rim");
  const lit = involved(board, drawn, cellsIn({ ...parts, signs }));
  return { figure: { ...parts, recoloured: piecesJoined(board, drawn, added), lit } };
}

/** A ring on the whole board, which gives nothing away. */
export function wherePicture(board: Board, { focus, pair }: Pick<Move, "focus" | "pair">): Pictured {
  const ring: Sign = { mark: "ring", name: "end", cell: focus, pair };
  return { figure: { signs: [ring], draws: [], recoloured: [], lit: graphOf(board).cells } };
}

/** One fact, over the links that were `drawn` before its move. */
export const stepPicture = (board: Board, drawn: readonly Link[], step: Step): Pictured =>
  pictureOf(board, drawn, { signs: step.marks, fresh: step.new, draws: [] });

/** What a move draws, and nothing else. */
export const movePicture = (board: Board, drawn: readonly Link[], { draws }: Pick<Move, "draws">): Pictured =>
  pictureOf(board, drawn, { signs: [], draws });
