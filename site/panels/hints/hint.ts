/** The hint panel: where to look, then why, then the move. It also answers "check my pipes". */

import type { Board, Path } from "../../puzzle/board.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import type { BoardView, Mark } from "../../view/view.ts";
import { Card, type Tone } from "./card.ts";
import { type Check, type Hint, type Page, pagesOf } from "./steps.ts";

export interface HintOptions {
  readonly view: BoardView;
  readonly board: () => Board;
  /** In any order and direction, whole or partial. */
  readonly pipes: () => readonly Path[];
  /** The player accepts the move: these are all the pipes after it. */
  readonly apply: (pipes: Path[]) => void;
  /** After a move is accepted, go on to the next hint and do not close. */
  readonly keepGoing?: boolean;
  /** A hint was given, or a mistake shown. */
  readonly onHint?: () => void;
  /** The panel was showing, and is now hidden. */
  readonly onClose?: () => void;
}

export interface HintPanel {
  /** Hidden until it has something to say. */
  readonly element: HTMLElement;
  /** Asks for a hint or, if one is showing, goes on to its next stage. */
  hint(): void;
  check(): void;
  /** For when the pipes or the board change, which makes a hint stale. */
  reset(): void;
  close(): void;
}

const STAGES = ["where", "why", "move"] as const;

const OUTCOMES: Record<Check["kind"], readonly [string, Tone]> = {
  right: ["So far, so good", "good"],
  wrong: ["Not quite", "bad"],
  solved: ["Solved", "good"],
  impossible: ["No solution", "bad"],
  unknown: ["Not sure", "warn"],
};

function stageDots(stage: Page["stage"]): HTMLElement {
  const reached = STAGES.indexOf(stage);
  const dots = STAGES.map((_, index) => h("i", { class: index <= reached && "reached" }));
  return h("span", { class: "hint-dots", role: "img", "aria-label": `Stage ${reached + 1} of 3` }, ...dots);
}

function onward(next: Page | undefined, page: Page, hint: Hint): string {
  if (!next) return hint.kind === "wrong" ? "Take it back" : "Draw it";
  if (next.stage === "move") return "Show the move";
  return page.stage === "where" ? "Why?" : "Go on";
}

export function hintPanel(options: HintOptions): HintPanel {
  const { view } = options;
  const card = new Card("Hint", close);
  const { element } = card;
  element.hidden = true;
  let marked = false;
  let applying = false;
  /** What the hint button does while a hint is on its way or showing. */
  let advance: (() => void) | null = null;

  function mark(marks: readonly Mark[]): void {
    if (marked || marks.length) view.show({ marks });
    marked = marks.length > 0;
  }

  function close(): void {
    if (element.hidden || applying) return;
    if (element.contains(document.activeElement)) view.focus();
    card.cancel();
    advance = null;
    mark([]);
    element.hidden = true;
    options.onClose?.();
  }

  function ask<T>(title: string, method: string, then: (result: T) => void): void {
    advance = null;
    mark([]);
    element.hidden = false;
    card.ask(title, method, { board: options.board(), pipes: options.pipes() }, then);
  }

  function conclude(kind: Check["kind"], text: string): void {
    const [title, tone] = OUTCOMES[kind];
    element.dataset.state = kind;
    card.say(title, text, tone);
    const more = kind === "wrong" || kind === "right";
    const label = kind === "wrong" ? "Help me fix it" : "Give me a hint";
    const done = button({ label: "Done", onClick: close });
    card.offer(done, ...(more ? [button({ label, kind: "primary", onClick: askHint })] : []));
  }

  function accept(hint: Hint): void {
    applying = true;
    try {
      mark([]);
      options.apply([...hint.pipes]);
    } finally {
      applying = false;
    }
    if (options.keepGoing) askHint();
    else close();
  }

  function show(hint: Hint, pages: readonly Page[], index: number): void {
    const page = pages[index];
    const next = pages.at(index + 1);
    const tone = hint.kind === "wrong" ? "bad" : hint.kind === "reveal" ? "warn" : "";
    advance = () => (next ? show(hint, pages, index + 1) : accept(hint));
    element.dataset.state = page.stage;
    card.say(page.title, page.text, tone, stageDots(page.stage));
    const back = iconButton("left", "Back", () => show(hint, pages, index - 1));
    back.disabled = index === 0;
    card.offer(back, button({ label: onward(next, page, hint), kind: "primary", onClick: advance }));
    mark(page.marks);
    view.bringIntoView(page.focus);
  }

  function askHint(): void {
    ask<Hint>("Hint", "hints.hint", (hint) => {
      if (!hint.focus) return conclude(hint.kind as Check["kind"], hint.why);
      options.onHint?.();
      show(hint, pagesOf(options.board(), options.pipes(), hint, hint.focus), 0);
    });
  }

  function check(): void {
    ask<Check>("Check", "hints.check", ({ kind, message, wrong }) => {
      if (wrong.length) options.onHint?.();
      conclude(kind, message);
      mark(wrong.map((link) => ({ kind: "wrong", link })));
      if (wrong.length) view.bringIntoView(wrong[0][0]);
    });
  }

  return { element, hint: () => (advance ?? askHint)(), check, reset: close, close };
}
