/** When only the fill rule makes a board impossible. Numberlink's puzzles do not have that rule. */

import type { Board } from "../../puzzle/board.ts";
import { solve } from "../../runtime/solve.ts";
import { button } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";

const SEARCH_SECONDS = 5;

/** Stays hidden unless the pairs can be joined with fill off. */
export function fillOffOffer(board: Board, signal: AbortSignal, accept: () => void): HTMLElement {
  const element = h("div", { class: "notice row solver-repair", hidden: true });
  const show = ({ status }: { status: string }) => {
    if (status !== "solved" || !element.hidden) return;
    const why = h("p", { class: "grow" }, "It solves if squares may stay empty, as in Numberlink.");
    setChildren(element, why, button({ label: "Turn fill off", onClick: accept }));
    element.hidden = false;
  };
  const options = { first: true, timeout: SEARCH_SECONDS, signal, onProvisional: show };
  // The verdict stands without the offer.
  solve({ ...board, fill: false }, options).then(show, () => {});
  return element;
}
