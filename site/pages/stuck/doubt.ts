/** Advice on a misread or mistyped board would lead its player astray, so its repairs come first. */

import { boardOf, type Draft, draftOf } from "../../editor/draft.ts";
import { rearrange } from "../../editor/edits.ts";
import { RepairOffer } from "../../panels/repair/offer.ts";
import { fillOffOffer } from "../../panels/repair/rule.ts";
import type { Board, Path, Verdict } from "../../puzzle/board.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import type { Desk } from "./desk.ts";

export type Doubt = "none" | "several";

interface Exits {
  readonly signal: AbortSignal;
  readonly mended: (board: Board, pipes: readonly Path[]) => void;
  readonly correct: () => void;
}

const CHECK_SECONDS = 5;

/** As soon as the core knows. A failure is left for the advice to report. */
export function doubtAbout(board: Board, signal: AbortSignal): Promise<Doubt | null> {
  return new Promise((resolve) => {
    const judge = ({ status, unique }: Verdict) =>
      resolve(status === "impossible" ? "none" : unique === false ? "several" : null);
    solveEagerly(board, { timeout: CHECK_SECONDS, recall: true, signal }, judge).catch(() => resolve(null));
  });
}

export function showDoubt(desk: Desk, doubt: Doubt, { signal, mended, correct }: Exits): void {
  const { board } = desk.level;
  const draft = draftOf(board, desk.place.pipes);
  const accept = (changed: Draft) => mended(boardOf(changed), changed.pipes);
  const solvable = doubt === "several";
  const offer = new RepairOffer(desk.board, {
    solvable,
    signal,
    mark: (marks) => desk.view.show({ marks }),
    accept: ({ moves, added }) => accept(rearrange(draft, moves, added)),
  });
  const loose =
    !solvable && draft.fill && fillOffOffer(board, signal, () => accept({ ...draft, fill: false }));
  const trust = () => desk.go({ ...desk.level, trusted: true });
  const actions = h(
    "div",
    { class: "actions" },
    button({ label: say("help-correct-board"), onClick: correct }),
    solvable && button({ label: say("help-anyway"), onClick: trust }),
  );
  desk.view.show({ paths: [] });
  desk.onTap = (cell, point) => offer.tap(cell, point);
  desk.drag = offer.drag;
  desk.slot.replaceChildren(
    h(
      "section",
      { class: "card takes-slot stuck-doubt", "data-doubt": doubt },
      h("h2", { class: `hint-title ${solvable ? "warn" : "bad"}` }, say(`help-doubt-${doubt}`)),
      h("div", { class: "scrolls", role: "status" }, offer.element, loose),
      actions,
    ),
  );
}
