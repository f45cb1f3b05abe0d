/** A card on what a draft's solutions share, and each of them in turn; or on the pairs that clash. */

import { fromPaths, puzzleOf, toPaths } from "../../game/pipes.ts";
import { Card } from "../../panels/hints/card.ts";
import type { Link, Solution, Verdict } from "../../puzzle/board.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import type { BoardView, Mark } from "../../view/view.ts";

interface Diagnosis {
  readonly status: Verdict["status"];
  readonly message: string;
  readonly solutions: readonly Solution[];
  /** Whether those are all. */
  readonly exact: boolean;
  readonly shared: readonly Link[];
  readonly culprits: readonly number[];
}

function showClash(
  card: Card,
  view: BoardView,
  { status, message, culprits }: Diagnosis,
  close: () => void,
): void {
  const dots = culprits.flatMap((pair) => view.named.pairs[pair]);
  const advice = culprits.length
    ? "Move or remove one of the marked dots."
    : "“Make it unique” adds pairs, which may fill it.";
  const [title, tone] =
    status === "impossible" ? (["No solution", "bad"] as const) : (["Not sure", "warn"] as const);
  card.say({ title, tone, text: message, note: status === "impossible" ? advice : "" });
  card.offer(button({ label: "Back to the draft", kind: "primary", onClick: close }));
  view.show({ marks: dots.map((cell): Mark => ({ kind: "wrong", cell })) });
}

/** The slider's first place is what all solutions share, unless there is only one. */
function showSolutions(card: Card, view: BoardView, { message, solutions, exact, shared }: Diagnosis): void {
  const isOnly = exact && solutions.length === 1;
  const puzzle = puzzleOf(view.named);
  const max = solutions.length;
  const slider = h("input", { type: "range", class: "grow", min: 0, max, "aria-label": "Solution" });
  const previous = iconButton("left", "Previous solution", () => show(slider.valueAsNumber - 1));
  const next = iconButton("right", "Next solution", () => show(slider.valueAsNumber + 1));

  function show(wanted: number): void {
    const at = Math.max(0, Math.min(max, wanted));
    slider.valueAsNumber = at;
    previous.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === max);
    const title = isOnly
      ? "The solution"
      : at
        ? `Solution ${at} of ${max}${exact ? "" : " or more"}`
        : "In every solution";
    const note = isOnly || at ? "" : "The shared links are drawn. A new pair is needed where there are none.";
    card.say({ title, text: message, note });
    view.show({ paths: solutions[at - 1] ?? toPaths(puzzle, fromPaths(puzzle, shared)) });
  }

  slider.addEventListener("input", () => show(slider.valueAsNumber));
  card.offer(...(isOnly ? [] : [previous, slider, next]));
  show(0);
}

/** The view's pipes and marks are the card's until it is closed. */
export function findings(view: BoardView, close: () => void): Card {
  const card = new Card("Findings", "Close findings", close);
  view.show({ paths: [] });
  card.ask<Diagnosis>("Solutions", "design.diagnose", { board: view.named }, (found) => {
    card.element.dataset.state = found.status;
    if (found.status === "solved") showSolutions(card, view, found);
    else showClash(card, view, found, close);
  });
  return card;
}
