/** A board may have no solution only because it need not be filled: Numberlink's puzzles lack that rule. */

import "./repair.css";
import type { Board, Verdict } from "../../puzzle/board.ts";
import { solveEagerly } from "../../runtime/solve.ts";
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
