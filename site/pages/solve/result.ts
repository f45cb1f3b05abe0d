/** One search, from its start to all that can be done with its verdict. */

import type { Draft } from "../../editor/draft.ts";
import { rearrange } from "../../editor/edits.ts";
import { RepairOffer } from "../../panels/repair/offer.ts";
import { fillOffOffer } from "../../panels/repair/rule.ts";
import type { Board, Cell, Solution, Verdict } from "../../puzzle/board.ts";
import type { Point } from "../../puzzle/geometry.ts";
import { solutionText } from "../../puzzle/solution-text.ts";
import { worded } from "../../puzzle/verdict.ts";
import { messageOf } from "../../runtime/errors.ts";
import { onPythonState, pythonState } from "../../runtime/python.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, segmented } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import type { BoardView } from "../../view/view.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { type Entrance, Reveal } from "./reveal.ts";
import { type Settings, searchOptions } from "./settings.ts";
import type { VerdictLine } from "./verdict.ts";

export interface ResultOptions {
  readonly board: Board;
  /** The same, with its pairs named as they are drawn. */
  readonly named: Board;
  readonly view: BoardView;
  readonly line: VerdictLine;
  readonly settings: Settings;
  readonly entrance: Entrance;
  /** Ends the search and everything that follows from it. */
  readonly signal: AbortSignal;
  /** The search has ended, or its verdict has changed. */
  readonly onSettled: () => void;
  /** The user took up an offer to mend the board. */
  readonly retry: (mend: (draft: Draft) => Draft) => void;
}

/** Whether a slip in entering the board is the likeliest reason for its verdict. */
export function looksMistyped({ status, unique }: Verdict): boolean {
  return status === "impossible" || unique === false;
}

export class Result {
  readonly element = h("div", { class: "solver-result" });
  verdict: Verdict | null = null;
  searching = true;
  private readonly reveal: Reveal;
  private readonly search = new AbortController();
  private readonly began = performance.now();
  private readonly choice = h("div", { hidden: true });
  private readonly extra = h("div", { class: "solver-extra", role: "status" });
  /** Of a long proof's cases. */
  private percent = 0;
  private first?: { paths: Solution; engine: string };
  private offer?: RepairOffer;

  constructor(private readonly options: ResultOptions) {
    this.reveal = new Reveal(options.view, options.board, options.signal);
    options.signal.addEventListener("abort", () => this.search.abort());
    this.search.signal.addEventListener(
      "abort",
      onPythonState(() => this.showProgress()),
    );
    this.showProgress();
    this.run();
  }

  /** The solution in view, if one is known. */
  get solution(): Solution | undefined {
    return this.reveal.solution.length ? this.reveal.solution : undefined;
  }

  /** Returns whether the tap was for a repair. */
  tap(cell: Cell, point: Point): boolean {
    if (this.offer?.tap(cell, point)) return true;
    this.reveal.tap(cell);
    return false;
  }

  /** Stops the search. Returns whether that leaves a solution to show. */
  cancel(): boolean {
    this.search.abort();
    if (!this.first) return false;
    const found = { status: "solved", unique: null, second: null, limit: null, ...this.first } as const;
    const effort = { ms: performance.now() - this.began, load_ms: 0, steps: 0 };
    this.settle(worded(this.options.board, { ...found, ...effort }));
    return true;
  }

  private async run(): Promise<void> {
    const { board, settings, line, onSettled } = this.options;
    const { signal } = this.search;
    const onFirst = (paths: Solution, engine: string) => {
      if (signal.aborted) return;
      this.first = { paths, engine };
      this.showSolution(paths);
      this.showProgress();
    };
    const onProven = (share: number) => {
      const percent = Math.floor(100 * share);
      if (signal.aborted || percent === this.percent) return;
      this.percent = percent;
      this.showProgress();
    };
    try {
      await solveEagerly(board, { ...searchOptions(settings), signal, onFirst, onProven }, (verdict) =>
        this.settle(verdict),
      );
    } catch (error) {
      if (signal.aborted) return;
      this.searching = false;
      this.verdict = null;
      line.failed(messageOf(error));
      onSettled();
    }
  }

  private showProgress(): void {
    if (!this.searching) return;
    const { line, settings } = this.options;
    const { phase, label } = pythonState();
    const waiting = phase === "loading" && settings.engine !== "auto" && settings.engine !== "core";
    const { first, percent } = this;
    const cases = percent ? [message("solve-ruled-out", { percent })] : [];
    const doing = say(sentences(message(first ? "solve-proving" : "solve-joining"), ...cases));
    line.busy(say(first ? "solve-found" : "solve-solving"), waiting && !first ? label : doing);
  }

  private settle(verdict: Verdict): void {
    const before = this.verdict;
    this.verdict = verdict;
    this.searching = false;
    this.options.line.show(verdict, this.options.board);
    // Python's confirmation of the same answer must not disturb what the user is doing with it.
    const gist = (known: Verdict | null) =>
      JSON.stringify([known?.status, known?.unique, known?.paths, known?.second]);
    if (gist(verdict) !== gist(before)) this.present(verdict);
    this.options.onSettled();
  }

  private present(verdict: Verdict): void {
    this.showSolution(verdict.paths ?? []);
    this.offerSecond(verdict.paths, verdict.second, say("solve-second"));
    this.extra.replaceChildren();
    if (verdict.unique && this.options.board.fill) this.extra.append(this.looseButton(verdict));
    const { board, signal, retry } = this.options;
    if (looksMistyped(verdict)) this.offerRepairs(verdict.status === "solved");
    if (verdict.status === "impossible" && board.fill)
      this.extra.append(fillOffOffer(board, signal, () => retry((draft) => ({ ...draft, fill: false }))));
  }

  private showSolution(paths: Solution): void {
    const { board, entrance } = this.options;
    if (this.solution) this.reveal.swap(paths, null);
    else this.reveal.enter(paths, entrance);
    const copy = () => copyText(solutionText(board, this.reveal.solution), say("solve-copied"));
    const tip = h("p", { class: "muted small grow" }, say("solve-tap-dot"));
    const copier = button({ label: say("solve-copy"), icon: "copy", kind: "quiet", onClick: copy });
    const foot = h("div", { class: "row" }, tip, copier);
    if (!this.solution) setChildren(this.element, this.extra);
    else if (!this.element.contains(this.choice))
      setChildren(this.element, this.choice, this.reveal.element, foot, this.extra);
  }

  private offerSecond(first: Solution | null, second: Solution | null, label: string): void {
    this.choice.hidden = !first || !second;
    if (!first || !second) return;
    const choices = [
      { value: first, label: say("solve-first") },
      { value: second, label },
    ];
    const onChange = (solution: Solution) => this.reveal.swap(solution, solution === first ? second : first);
    this.choice.replaceChildren(
      segmented({ label: say("solve-solution"), value: first, choices, onChange }).element,
    );
    onChange(first);
  }

  private offerRepairs(solvable: boolean): void {
    const { named, signal, retry } = this.options;
    this.offer = new RepairOffer(named, {
      solvable,
      signal,
      mark: (marks) => this.reveal.pin(marks),
      accept: ({ moves, added }) => retry((draft) => rearrange(draft, moves, added)),
    });
    this.extra.append(this.offer.element);
  }

  /** A board that can be joined up without filling it feels broken to players, so authors ask. */
  private looseButton({ paths }: Verdict): HTMLElement {
    const { board, settings, signal } = this.options;
    const tell = (tone: string, text: string) =>
      setChildren(this.extra, h("p", { class: `notice ${tone}` }, text));
    const show = (loose: Verdict) => {
      if (loose.unique) tell("good", say("solve-loose-unique"));
      else if (loose.unique === null) tell("warn", say("solve-loose-undecided"));
      else tell("warn", say("solve-loose-several"));
      // The one solution that fills the board is known, so any other covers fewer squares.
      const gappy = [loose.paths, loose.second].find(
        (found) => found && found.flat().length !== paths?.flat().length,
      );
      if (gappy && this.choice.hidden) this.offerSecond(paths, gappy, say("solve-loose-solution"));
    };
    const ask = () => {
      tell("", say("solve-loose-checking"));
      solveEagerly({ ...board, fill: false }, { ...searchOptions(settings), signal }, show).catch(
        (error) => signal.aborted || tell("bad", messageOf(error)),
      );
    };
    return button({ label: say("solve-loose-ask"), icon: "shield", onClick: ask });
  }
}
