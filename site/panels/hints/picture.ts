/** How a move looks on the board at each of its stages. No DOM. */

import { type Board, type Cell, cellKey, type Link } from "../../puzzle/board.ts";
import { type Graph, graphOf } from "../../puzzle/graph.ts";
import { cellsSigned, type Figure, type Scene, type Sign } from "../../view/scene.ts";
import type { Move } from "./moves.ts";

export type Stage = "where" | "why" | "move";
type Pictured = Pick<Move, "focus" | "pair" | "picture" | "draws">;

/** The cells of a figure that must be in view. */
export function cellsIn({ signs, draws }: Pick<Figure, "signs" | "draws">): Cell[] {
  return [...signs.flatMap(cellsSigned), ...draws.flatMap(({ cells }) => cells)];
}

/**
 * The suppositions to show one after another. `undefined` is all of them at once, which is clearest unless they
 * would lie on top of each other.
 */
export function casesOf({ picture }: Pictured): (number | undefined)[] {
  const cases = [...new Set(picture.map((sign) => sign.case))].filter((number) => number > 0);
  const covered = cases.flatMap((number) => {
    const signs = picture.filter((sign) => sign.case === number);
    const start = signs.find((sign) => sign.mark === "ghost")?.cells[0];
    const keys = new Set(signs.flatMap(cellsSigned).map(cellKey));
    if (start) keys.delete(cellKey(start));
    return [...keys];
  });
  return new Set(covered).size === covered.length ? [undefined] : cases;
}

function nodesOf(graph: Graph, cells: readonly Cell[]): number[] {
  return cells.flatMap((cell) => graph.nodesAt.get(cellKey(cell)) ?? []);
}

/** These cells with their neighbours, and the whole of every pipe among them: its colour and its dot matter. */
function surroundings(board: Board, drawn: readonly Link[], cells: readonly Cell[]): Cell[] {
  const graph = graphOf(board);
  const piped = new Set(drawn.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const nodes = new Set(nodesOf(graph, cells));
  const beside = [...nodes].flatMap((node) => graph.neighbours[node]);
  for (const node of nodes) {
    const onward = graph.neighbours[node].filter((next) =>
      piped.has(`${graph.cells[node]} ${graph.cells[next]}`),
    );
    for (const next of onward) nodes.add(next);
  }
  return [...nodes, ...beside].map((node) => graph.cells[node]);
}

/** What still says something once the move is drawn. A supposition does not: the move would run across it. */
const outlastsTheMove = (sign: Sign): boolean =>
  sign.case === 0 && ["ring", "area", "rim", "bar"].includes(sign.mark);

/** Whether a reason has more to show than fits beside its move. */
export const isSupposed = ({ picture }: Pictured): boolean => !picture.every(outlastsTheMove);

function partsAt(move: Pictured, stage: Stage, shown?: number): Pick<Figure, "signs" | "draws"> {
  const { focus, pair, picture, draws } = move;
  const ring: Sign = { mark: "ring", case: 0, cell: focus, pair };
  if (stage === "move") return { signs: picture.filter(outlastsTheMove), draws };
  const signs = picture.filter((sign) => [0, shown ?? sign.case].includes(sign.case));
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
  return { figure: { ...parts, lit } };
}
