/** A board with fill off. Numberlink's puzzles do not have that rule. */

import type { Board, Verdict } from "../../puzzle/board.ts";
import { outcomeOf } from "../../puzzle/verdict.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { badge, type Checking } from "../../surface/live.ts";
import { button } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

const SEARCH_SECONDS = 5;

/** For a board with no solution. Stays hidden unless the pairs can be joined with fill off. */
export function fillOffOffer(board: Board, signal: AbortSignal, accept: () => void): HTMLElement {
  const element = h("div", { class: "notice row solver-repair", hidden: true });
  const show = ({ status }: Verdict) => {
    if (status !== "solved" || !element.hidden) return;
    const why = h("p", { class: "grow" }, say("solve-loose-solves"));
    setChildren(element, why, button({ label: say("solve-loose-accept"), onClick: accept }));
    element.hidden = false;
  };
  // The verdict stands without the offer.
  solveEagerly({ ...board, fill: false }, { first: true, timeout: SEARCH_SECONDS, signal }, show).catch(
    () => {},
  );
  return element;
}

/** The live check's second badge. */
export async function checkFillOff({ board, limits, show }: Checking): Promise<void> {
  if (!board.fill) return;
  show(badge(say("solve-live-loose-checking")));
  await solveEagerly({ ...board, fill: false }, limits, (verdict) => {
    const outcome = outcomeOf(verdict);
    show(badge(say("solve-live-loose", { verdict: outcome.badge }), outcome.tone));
  });
}
