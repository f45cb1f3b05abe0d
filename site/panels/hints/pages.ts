/** A hint as the pages that give it away bit by bit: where, why, and the move. No DOM. */

import { linksOf } from "../../puzzle/board.ts";
import type { Mark, Scene } from "../../view/scene.ts";
import type { Hint, Move, Position } from "./moves.ts";
import { casesOf, pictureOf, type Stage } from "./picture.ts";

export interface Page {
  readonly stage: Stage;
  readonly title: string;
  readonly text: string;
  /** The same for a screen reader, with rows and columns. */
  readonly spoken: string;
  readonly note: string;
  readonly scene: ReturnType<typeof pictureOf> & Pick<Scene, "marks">;
}

type Ground = Pick<Position, "board" | "pipes">;

/** A move's reason: one page, or one for each supposition. */
export function reasonPages({ board, pipes }: Ground, move: Move, spoken = move.spoken): Page[] {
  const cases = casesOf(move);
  return cases.map((shown, index) => ({
    stage: "why",
    title: cases.length > 1 ? `${move.title} (${index + 1}/${cases.length})` : move.title,
    text: move.cases[index] ?? move.text,
    spoken,
    note: "",
    scene: { ...pictureOf(board, linksOf(pipes), move, "why", shown), marks: [] },
  }));
}

export function movePage({ board, pipes }: Ground, move: Move, spoken = move.spoken): Page {
  const scene = { ...pictureOf(board, linksOf(pipes), move, "move"), marks: [] };
  return { stage: "move", title: move.title, text: move.action, spoken, note: move.note, scene };
}

export function pagesOf(position: Position, hint: Hint, move: Move): Page[] {
  const wrong = [...hint.off, ...hint.unmark].map((link): Mark => ({ kind: "wrong", link }));
  const where: Page = {
    stage: "where",
    title: hint.kind === "wrong" ? "A wrong turn" : "Where to look",
    text: move.where,
    spoken: hint.where,
    note: "",
    scene: { ...pictureOf(position.board, [], move, "where"), marks: [] },
  };
  if (hint.kind !== "wrong")
    return [where, ...reasonPages(position, move, hint.why), movePage(position, move, hint.move)];
  // The reason is about the board without the mistake, which it shows as a supposition.
  const mended = { ...position, pipes: hint.pipes };
  const reasons = reasonPages(mended, move, hint.why).map((page) => ({
    ...page,
    scene: { ...page.scene, paths: hint.pipes },
  }));
  const undoing = { ...movePage(position, move, hint.move), scene: { ...where.scene, marks: wrong } };
  return [where, ...reasons, undoing];
}
