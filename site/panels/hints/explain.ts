/** The step-through Explain: each deduction in turn, with its evidence on the board. */

import type { Board } from "../../puzzle/board.ts";
import { iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import type { BoardView } from "../../view/view.ts";
import { Card } from "./card.ts";
import { coloured, type Explanation, ruleTitle, stepMarks } from "./steps.ts";

export interface ExplainOptions {
  /** Its pipes and marks are the panel's until `onClose`. */
  readonly view: BoardView;
  readonly board: Board;
  readonly onClose?: () => void;
}

export interface ExplainPanel {
  readonly element: HTMLElement;
  close(): void;
}

function walkThrough(card: Card, { view, board }: ExplainOptions, explanation: Explanation): void {
  const { steps, complete, status, message } = explanation;
  // The slider's last place is the ending, after every step.
  const slider = h("input", {
    type: "range",
    class: "grow",
    min: 0,
    max: steps.length,
    value: 0,
    "aria-label": "Step",
    oninput: () => show(slider.valueAsNumber),
  });
  const previous = iconButton("left", "Previous step", () => show(slider.valueAsNumber - 1));
  const next = iconButton("right", "Next step", () => show(slider.valueAsNumber + 1));
  next.classList.replace("quiet", "primary");

  function show(index: number): void {
    const step = steps.at(index);
    const drawn = steps.slice(0, index).flatMap(({ on }) => on);
    const focused = document.activeElement;
    slider.valueAsNumber = index;
    slider.setAttribute("aria-valuetext", step ? `${index + 1} of ${steps.length}` : "The end");
    previous.disabled = index === 0;
    next.disabled = !step;
    if ([previous, next].some((one) => one === focused && one.disabled)) slider.focus();
    card.element.dataset.state = step ? "step" : complete ? "complete" : "incomplete";
    view.show({ links: coloured(board, drawn), marks: step ? stepMarks(board, drawn, step) : [] });
    if (step) {
      card.say(ruleTitle(step), step.text, "", `${index + 1} / ${steps.length}`);
      view.bringIntoView(step.focus);
    } else if (complete) card.say("Solved", message, "good");
    else if (status === "impossible") card.say("No solution", message, "bad");
    else card.say("The rules stop here", message, "warn");
  }

  card.offer(...(steps.length ? [previous, slider, next] : []));
  show(0);
}

export function explainPanel(options: ExplainOptions): ExplainPanel {
  const { view, board } = options;
  const card = new Card("Explanation", close);
  const blank = { paths: [], links: [], marks: [] };
  let open = true;

  function close(): void {
    if (!open) return;
    open = false;
    if (card.element.contains(document.activeElement)) view.focus();
    card.cancel();
    card.element.remove();
    view.show(blank);
    options.onClose?.();
  }

  view.show(blank);
  card.ask<Explanation>("Explain", "hints.explain", { board }, (found) => walkThrough(card, options, found));
  return { element: card.element, close };
}
