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
import {
  type Board,
  type Cell,
  cellKey,
  type Link,
  linkKey,
  linksOf,
  linksWithout,
} from "../../puzzle/board.ts";
import { type Graph, graphOf } from "../../puzzle/graph.ts";
import { cellsSigned, type Figure, type Scene, type Sign, type Stretch } from "../../view/scene.ts";
import type { Move } from "./moves.ts";

export type Stage = "where" | "why" | "move";
type Pictured = Pick<Move, "focus" | "pair" | "picture" | "draws"> & Partial<Pick<Move, "off">>;

/** The cells of a figure that must be in view. */
export function cellsIn({ signs, draws }: Pick<Figure, "signs" | "draws">): Cell[] {
  return [...signs.flatMap(cellsSigned), ...draws.flatMap(({ cells }) => cells)];
}

/** The suppositions to show, one at a time. With none, there is one picture of all that there is. */
export function casesOf({ picture }: Pictured): (number | undefined)[] {
  const cases = new Set(picture.filter((sign) => sign.case > 0 && !sign.later).map((sign) => sign.case));
  return cases.size > 1 ? [...cases] : [undefined];
}

function nodesOf(graph: Graph, cells: readonly Cell[]): number[] {
  return cells.flatMap((cell) => graph.nodesAt.get(cellKey(cell)) ?? []);
}

/** These cells, and the dots and loose ends beside them, each with its whole pipe. Other pipes are only walls. */
function surroundings(board: Board, drawn: readonly Link[], cells: readonly Cell[]): Cell[] {
  const graph = graphOf(board);
  const piped = new Set(drawn.map((link) => linkKey(...link)));
  const joined = (node: number) =>
    graph.neighbours[node].filter((next) => piped.has(linkKey(graph.cells[node], graph.cells[next])));
  const own = nodesOf(graph, cells);
  const beside = own.flatMap((node) => graph.neighbours[node]).filter((node) => joined(node).length < 2);
  const nodes = new Set([...own, ...beside]);
  for (const node of nodes) for (const next of joined(node)) nodes.add(next);
  return [...nodes].map((node) => graph.cells[node]);
}

/** What still says something once the move is drawn. A supposition does not: the move would run across it. */
function outlastsTheMove(sign: Sign): boolean {
  return (
    sign.case === 0 && (sign.mark === "area" ? sign.tone === "focus" : ["rim", "bar"].includes(sign.mark))
  );
}

/** Whether a reason has more to show than fits beside its move. */
export const isSupposed = ({ picture }: Pictured): boolean => picture.some(({ mark }) => mark === "ghost");

/** All that is left of the suppositions: a bar across each way that they ruled out. */
function refuted({ picture, off = [] }: Pictured): Sign[] {
  const supposed = linksOf(picture.flatMap((sign) => (sign.mark === "ghost" ? [sign.cells] : [])));
  return linksWithout(off, linksWithout(off, supposed)).map((link) => ({ mark: "bar", case: 0, link }));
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

function partsAt(move: Pictured, stage: Stage, shown?: number): Pick<Figure, "signs" | "draws"> {
  const { focus, pair, picture, draws } = move;
  const ring: Sign = { mark: "ring", case: 0, cell: focus, pair };
  if (stage === "move") return { signs: [...picture.filter(outlastsTheMove), ...refuted(move)], draws };
  const signs = picture.filter((sign) => !sign.later && [0, shown ?? sign.case].includes(sign.case));
  return { signs: stage === "where" || signs.length === 0 ? [ring] : signs, draws: [] };
}

/** A move over the links that were `drawn` before it. `shown` is one of `casesOf(move)`. */
export function pictureOf(
  board: Board,
  drawn: readonly Link[],
  move: Pictured,
  stage: Stage,
  shown?: number,
): { readonly figure: Figure } & Partial<Scene> {
  const parts = partsAt(move, stage, shown);
  const lit = stage === "where" ? graphOf(board).cells : surroundings(board, drawn, cellsIn(parts));
  const ghosts = parts.signs.filter((sign) => sign.mark === "ghost");
  const added = linksOf([...ghosts, ...parts.draws].map(({ cells }) => cells));
  return { figure: { ...parts, recoloured: piecesJoined(board, drawn, added), lit } };
}
