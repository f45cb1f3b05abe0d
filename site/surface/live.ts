/** The one live check: how a draft stands as a puzzle, worked out after each edit and shown as badges. */

import { boardOf, type Draft, samePuzzle } from "../editor/draft.ts";
import { problemWith } from "../editor/problem.ts";
import type { Board, Verdict } from "../puzzle/board.ts";
import { coverOf, outcomeOf } from "../puzzle/verdict.ts";
import { Rerun } from "../runtime/retry.ts";
import { solveEagerly } from "../runtime/solve.ts";
import { type Child, h, setChildren } from "../ui/dom.ts";
import { say } from "../words/say.ts";

const SETTLE_MS = 120;

/** One run of the check, as a page's further questions see it. */
export interface Checking {
  readonly board: Board;
  readonly verdict: Promise<Verdict>;
  readonly limits: { readonly signal: AbortSignal; readonly timeout: number };
  /** Replaces the badges that follow the verdict's. */
  show(...badges: Child[]): void;
}

interface LiveOptions {
  readonly className: string;
  readonly seconds: number;
  readonly signal: AbortSignal;
  /** Said while the draft is not yet a board. */
  readonly waiting?: string;
  further(checking: Checking): Promise<void>;
  onVerdict?(): void;
}

export const badge = (text: string, tone = "") => h("span", { class: `badge ${tone}` }, text);

export class LiveCheck {
  readonly element: HTMLElement;
  verdict: Verdict | null = null;
  private readonly work: Rerun;
  private draft: Draft | null = null;

  constructor(private readonly options: LiveOptions) {
    this.element = h("span", { class: options.className, role: "status" });
    this.work = new Rerun(options.signal, SETTLE_MS);
  }

  /** Null stops checking. */
  check(draft: Draft | null): void {
    if (draft && this.draft && samePuzzle(draft, this.draft)) return;
    const { waiting } = this.options;
    this.draft = draft;
    this.verdict = null;
    this.work.stop();
    if (!draft || problemWith(draft)) {
      setChildren(this.element, draft && waiting && badge(waiting));
      return;
    }
    this.show([]);
    // A verdict stands without the badges that follow it.
    const failed = () => this.show([], badge(say("edit-check-failed"), "bad"));
    this.work.start((signal) => this.run(boardOf(draft), signal), failed);
  }

  private async run(board: Board, signal: AbortSignal): Promise<void> {
    const limits = { signal, timeout: this.options.seconds };
    let further: Child[] = [];
    const verdict = solveEagerly(board, limits, (found) => {
      this.verdict = found;
      this.show(further);
      this.options.onVerdict?.();
    });
    const show = (...badges: Child[]) => {
      further = badges;
      if (!signal.aborted) this.show(further);
    };
    await Promise.all([verdict, this.options.further({ board, verdict, limits, show })]);
  }

  private show(further: Child[], otherwise = badge(say("edit-checking"))): void {
    const outcome = this.verdict && outcomeOf(this.verdict);
    const cover = this.draft && this.verdict && coverOf(this.draft, this.verdict);
    const first = outcome ? badge(outcome.badge, outcome.tone) : otherwise;
    setChildren(this.element, first, cover && badge(cover.badge), ...further);
  }
}
