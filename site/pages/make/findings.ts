/** A card on what a draft's solutions share, and each of them in turn; or on the pairs that clash. */

import { fromPaths, puzzleOf, toPaths } from "../../game/pipes.ts";
import { Card } from "../../panels/hints/card.ts";
import type { Link, Solution, Verdict } from "../../puzzle/board.ts";
import type { Surface } from "../../surface/surface.ts";
import { button, iconButton, slider } from "../../ui/controls.ts";
import { say } from "../../words/say.ts";

interface Diagnosis {
  readonly status: Verdict["status"];
  readonly message: string;
  readonly solutions: readonly Solution[];
  /** Whether those are all. */
  readonly exact: boolean;
  readonly shared: readonly Link[];
  readonly culprits: readonly number[];
}

function showClash(card: Card, { board, view }: Surface, found: Diagnosis, close: () => void): void {
  const dots = found.culprits.flatMap((pair) => board.pairs[pair]);
  const text = found.message;
  const note = say(dots.length ? "studio-move-dot" : "studio-add-pairs");
  if (found.status === "impossible") card.say({ title: say("verdict-title-none"), tone: "bad", text, note });
  else card.say({ title: say("studio-not-sure"), tone: "warn", text });
  card.offer(button({ label: say("studio-back"), kind: "primary", onClick: close }));
  view.show({ marks: dots.map((cell) => ({ kind: "wrong", cell })) });
}

/** The slider's first place is what all solutions share, unless there is only one. */
function showSolutions(card: Card, { board, view }: Surface, found: Diagnosis): void {
  const { message, solutions, exact, shared } = found;
  const isOnly = exact && solutions.length === 1;
  const puzzle = puzzleOf(board);
  const max = solutions.length;
  const place = slider(say("studio-solution"), max, show);
  const previous = iconButton("left", say("studio-previous"), () => show(place.valueAsNumber - 1));
  const next = iconButton("right", say("studio-next"), () => show(place.valueAsNumber + 1));

  function show(wanted: number): void {
    const at = Math.max(0, Math.min(max, wanted));
    place.valueAsNumber = at;
    previous.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === max);
    const numbered = exact ? "studio-numbered" : "studio-numbered-at-least";
    const title = say(isOnly ? "studio-only" : at ? numbered : "studio-shared", { number: at, count: max });
    const note = isOnly || at ? "" : say("studio-shared-note");
    card.say({ title, text: message, note });
    view.show({ paths: solutions[at - 1] ?? toPaths(puzzle, fromPaths(puzzle, shared)) });
  }

  card.offer(...(isOnly ? [] : [previous, place, next]));
  show(0);
}

/** It has the surface until `close`, or an edit, gives that back to the tools. */
export function showFindings(surface: Surface, close: () => void): void {
  const card = new Card(say("studio-findings"), say("studio-findings-close"), close);
  surface.borrow().addEventListener("abort", () => {
    card.cancel();
    card.element.remove();
  });
  surface.view.show({ paths: [] });
  card.ask<Diagnosis>(say("studio-solutions"), "design.diagnose", { board: surface.board }, (found) => {
    card.element.dataset.state = found.status;
    if (found.status === "solved") showSolutions(card, surface, found);
    else showClash(card, surface, found, close);
  });
  surface.slot.append(card.element);
}
