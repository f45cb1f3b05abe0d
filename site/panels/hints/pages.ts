/** A hint as the pages that give it away bit by bit: where, why, and the move. No DOM. */

import { type Cell, type Link, linksOf } from "../../puzzle/board.ts";
import type { Mark, Scene } from "../../view/scene.ts";
import { message, sentences } from "../../words/message.ts";
import type { Saying } from "./card.ts";
import type { Hint, Move, Position } from "./moves.ts";
import { casesOf, cellsIn, pictureOf, type Stage } from "./picture.ts";

export interface Page extends Saying {
  readonly stage: Stage;
  readonly scene: ReturnType<typeof pictureOf> & Pick<Scene, "marks">;
  /** What to move in on, if not the whole picture. */
  readonly subject?: readonly Cell[];
}

/** Ghosts that one picture can hold. */
const AT_A_GLANCE = 3;

type Ground = Pick<Position, "board" | "pipes">;

const ghostsOn = ({ scene }: Page) => scene.figure.signs.filter((sign) => sign.mark === "ghost");

export const isLong = (page: Page): boolean => ghostsOn(page).length > AT_A_GLANCE;

/** A page's supposition again, one forced move at a time. */
export function stepsOf({ board, pipes }: Ground, move: Move, whole: Page): Page[] {
  const ghosts = ghostsOn(whole);
  const steps = ghosts.map(({ by, cells }, index): Page => {
    const text = by
      ? sentences(message("hint-forced"), message(`technique-idea-${by}`))
      : message("hint-suppose");
    const sofar = { ...move, picture: ghosts.slice(0, index + 1) };
    const scene = { ...whole.scene, ...pictureOf(board, linksOf(pipes), sofar, "why") };
    const title = by ? message("hint-step", { number: index, count: ghosts.length - 1 }) : move.title;
    const subject = [...(ghosts[index - 1]?.cells ?? []), ...cells];
    return { ...whole, title, text, spoken: text, scene, subject };
  });
  const fault = whole.scene.figure.signs.filter((sign) => sign.case > 0 && sign.mark !== "ghost");
  return [
    ...steps,
    { ...whole, title: message("hint-fault"), subject: cellsIn({ signs: fault, draws: [] }) },
  ];
}

/** A move's reason: one page, or one for each supposition. */
export function reasonPages({ board, pipes }: Ground, move: Move, spoken = move.spoken): Page[] {
  const [cases, title] = [casesOf(move), move.title];
  return cases.map((shown, index) => ({
    stage: "why",
    title: cases.length > 1 ? message("hint-case", { title, number: index + 1, count: cases.length }) : title,
    text: move.cases[index] ?? move.text,
    spoken,
    scene: { ...pictureOf(board, linksOf(pipes), move, "why", shown), marks: [] },
  }));
}

export function movePage({ board, pipes }: Ground, move: Move, spoken = move.spoken): Page {
  const scene = { ...pictureOf(board, linksOf(pipes), move, "move"), marks: [] };
  return { stage: "move", title: move.title, text: move.action, spoken, note: move.note, scene };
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
    scene: { ...pictureOf(position.board, [], move, "where"), marks: [] },
  };
  if (hint.kind !== "wrong") return [where, ...reasonPages(position, move, hint.why), drawing];
  // The reason is about the board without the mistake, which it shows as a supposition.
  const mended = { ...position, pipes: hint.pipes };
  const reasons = reasonPages(mended, move, hint.why).map((page) => ({
    ...page,
    scene: { ...page.scene, paths: hint.pipes },
  }));
  const undoing = { ...drawing, scene: { ...where.scene, marks: wrong } };
  return [where, ...reasons, undoing];
}
