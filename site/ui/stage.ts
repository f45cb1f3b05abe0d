/** The one screen of a board and its controls. stage.css says where each part goes. */

import "./stage.css";
import { type Child, h } from "./dom.ts";

export interface StageParts {
  /** One row: a title and a few buttons. */
  readonly head?: Child;
  readonly board: HTMLElement;
  /** Whatever is being said: a prompt, a verdict, a hint. It has a fixed room, and scrolls if it needs more. */
  readonly slot: HTMLElement;
  /** One row of buttons, under the thumb. */
  readonly bar?: Child;
  /** Shown only on a large screen, so all that it offers must be in a menu too. */
  readonly aside?: Child;
}

export function stage(name: string, { head, board, slot, bar, aside }: StageParts): HTMLElement {
  const part = (className: string, child: Child) => child && h("div", { class: className }, child);
  slot.classList.add("stage-slot");
  return h(
    "div",
    { class: `stage ${name}` },
    part("stage-head", head),
    part("fits-board stage-board", board),
    h("div", { class: "stack stage-panel" }, slot, part("stage-bar", bar), part("stage-aside", aside)),
  );
}
