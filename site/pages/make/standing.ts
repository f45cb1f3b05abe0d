/** How a draft stands as a puzzle, worked out after each edit. */

import { capital } from "../../game/words.ts";
import type { Board, Tier, Verdict } from "../../puzzle/board.ts";
import { outcomeOf } from "../../puzzle/verdict.ts";
import { call } from "../../runtime/python.ts";
import { persist } from "../../runtime/retry.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { h, setChildren } from "../../ui/dom.ts";

const SETTLE_MS = 150;
const SECONDS = 30;

interface Rated {
  readonly score: number | null;
  readonly tier: Tier | null;
  readonly uniqueWithoutFill: boolean | null;
}

const badge = (tone: string, text: string) => h("span", { class: `badge ${tone}` }, text);

export class Standing {
  readonly element = h("span", { class: "make-standing", role: "status" });
  verdict: Verdict | null = null;
  private running = new AbortController();

  constructor(private readonly onChange: () => void) {}

  /** Null is a draft that is not yet a board. */
  check(board: Board | null): void {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.verdict = null;
    setChildren(this.element, board && badge("", "Checking…"));
    // A verdict stands without its rating.
    const failed = () => this.verdict || setChildren(this.element, badge("bad", "The check could not run"));
    if (board) setTimeout(() => persist(() => this.run(board, signal), failed, signal), SETTLE_MS);
  }

  private async run(board: Board, signal: AbortSignal): Promise<void> {
    const { unique } = await solveEagerly(board, { signal, timeout: SECONDS }, (verdict) => {
      const outcome = outcomeOf(verdict);
      this.verdict = verdict;
      setChildren(this.element, badge(outcome.tone, outcome.badge));
      this.onChange();
    });
    if (!unique) return;
    const { tier, score, uniqueWithoutFill } = await call<Rated>("generator.rate", { board }, { signal });
    if (tier) this.element.append(badge("", `${capital(tier)} · ${score}`));
    if (uniqueWithoutFill === false) this.element.append(badge("warn", "Only with fill"));
  }
}
