/** For authors: whether a board has one solution, under its own fill rule and with fill off. */

import { boardOf, type Draft } from "../../editor/draft.ts";
import { problemWith } from "../../editor/problem.ts";
import type { Board, Verdict } from "../../puzzle/board.ts";
import { outcomeOf } from "../../puzzle/verdict.ts";
import { persist } from "../../runtime/retry.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { h } from "../../ui/dom.ts";

const SETTLE_MS = 120;
const LIVE_SECONDS = 5;

export class LiveCheck {
  readonly element = h("div", { class: "solver-live", role: "status", hidden: true });
  private running = new AbortController();
  private draft: Draft | null = null;

  /** Null stops checking. */
  check(draft: Draft | null): void {
    if (draft === this.draft) return;
    this.draft = draft;
    this.running.abort();
    this.running = new AbortController();
    this.element.hidden = !draft;
    if (!draft) return;
    const { signal } = this.running;
    const ready = !problemWith(draft);
    this.element.replaceChildren(badge("", ready ? "Checking…" : "Waiting for whole pairs"));
    const failed = () => this.element.replaceChildren(badge("bad", "The check could not run"));
    if (ready)
      setTimeout(
        () => signal.aborted || persist(() => this.run(boardOf(draft), signal), failed, signal),
        SETTLE_MS,
      );
  }

  private async run(board: Board, signal: AbortSignal): Promise<void> {
    const options = { signal, timeout: LIVE_SECONDS };
    const [own, loose] = [badge("", "Checking…"), badge("", "Fill off: checking…")];
    const showing = (element: HTMLElement, prefix: string) => (verdict: Verdict) => {
      const { tone, badge: text } = outcomeOf(verdict);
      element.className = `badge ${tone}`;
      element.textContent = prefix ? prefix + text.toLowerCase() : text;
    };
    this.element.replaceChildren(own, ...(board.fill ? [loose] : []));
    await Promise.all([
      solveEagerly(board, options, showing(own, "")),
      board.fill && solveEagerly({ ...board, fill: false }, options, showing(loose, "Fill off: ")),
    ]);
  }
}

function badge(tone: string, text: string): HTMLElement {
  return h("span", { class: `badge ${tone}` }, text);
}
