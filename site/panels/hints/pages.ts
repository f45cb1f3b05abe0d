/** A hint as the pages that give it away bit by bit: where, why in steps, and the move. No DOM. */

import { type Cell, type Link, linksOf } from "../../puzzle/board.ts";
import type { Mark, Scene } from "../../view/scene.ts";
import { message } from "../../words/message.ts";
import type { Saying } from "./card.ts";
import type { Hint, Move, Position } from "./moves.ts";
import { cellsIn, movePicture, type Stage, stepPicture, wherePicture } from "./picture.ts";

export interface Page extends Saying {
  readonly stage: Stage;
  readonly scene: ReturnType<typeof stepPicture> & Pick<Scene, "marks">;
  /** What to move in on. With none, the whole board shows. */
  readonly subject: readonly Cell[];
}

type Ground = Pick<Position, "board" | "pipes">;
type Told = Pick<Move, "title" | "steps" | "draws" | "spoken">;

/** The most squares across that a close-up is still of use for. */
const CLOSE_SPAN = 8;

function isClose(cells: readonly Cell[]): boolean {
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  return [0, 1].every((axis) => span(cells.map((cell) => cell[axis])) < CLOSE_SPAN);
}

const cellsOfSteps = (steps: Told["steps"], draws: Told["draws"] = []) =>
  cellsIn({ signs: steps.flatMap(({ marks }) => marks), draws });

/** One close-up holds all the pages of a move, so that the eye need not find its place again. */
const subjectOf = ({ steps, draws }: Told) => cellsOfSteps(steps, draws);

/** But if only some steps range widely, the others share a closer one. */
function subjectsOf(move: Told): Cell[][] {
  const whole = subjectOf(move);
  const small = move.steps.filter((step) => isClose(cellsOfSteps([step])));
  const close = cellsOfSteps(small);
  const hasTwo = !isClose(whole) && isClose(close);
  return move.steps.map((step) => (hasTwo && small.includes(step) ? close : whole));
}

/** A move's reason, one fact a page. A screen reader gets the whole of it, with places, on the first. */
export function reasonPages({ board, pipes }: Ground, move: Told, spoken = move.spoken): Page[] {
  const [{ title, steps }, drawn, subjects] = [move, linksOf(pipes), subjectsOf(move)];
  return steps.map((step, index) => ({
    stage: "why",
    title: steps.length > 1 ? message("hint-step", { title, number: index + 1, count: steps.length }) : title,
    text: step.text,
    key: step.marks.slice(step.marks.length - step.new),
    spoken: index === 0 ? spoken : undefined,
    scene: { ...stepPicture(board, drawn, step), marks: [] },
    subject: subjects[index],
  }));
}

export function movePage({ board, pipes }: Ground, move: Move, spoken = move.spoken): Page {
  const scene = { ...movePicture(board, linksOf(pipes), move), marks: [] };
  const { title, action: text, note } = move;
  return { stage: "move", title, text, spoken, note, scene, subject: subjectOf(move) };
}

export function mistakes(pipes: readonly Link[], crosses: readonly Link[]): Mark[] {
  return [
    ...pipes.map((link): Mark => ({ kind: "wrong", link })),
    ...crosses.map((link): Mark => ({ kind: "miscrossed", link })),
  ];
}

export function pagesOf(position: Position, hint: Hint, move: Move): Page[] {
  const drawing = movePage(position, move, hint.move || move.spoken);
  const wrong = mistakes(hint.off, hint.unmark);
  const where: Page = {
    stage: "where",
    title: message(hint.kind === "wrong" ? "hint-wrong-turn" : "hint-where"),
    text: move.where,
    spoken: hint.where,
    scene: { ...wherePicture(position.board, move), marks: [] },
    subject: [],
  };
  if (hint.kind !== "wrong") return [where, ...reasonPages(position, move, hint.why), drawing];
  // The reason is about the board without any mistake, and shows this one as a supposition.
  const { over: paths = hint.pipes, faded = [] } = move;
  const reasons = reasonPages({ ...position, pipes: paths }, move, hint.why).map((page) => ({
    ...page,
    scene: { ...page.scene, paths, faded },
  }));
  const undoing = { ...drawing, scene: { ...where.scene, marks: wrong } };
  return [where, ...reasons, undoing];
}
