/** A solution on the board, a colour at a time: replay, the slider, and single colours on request. */

import { type Board, type Cell, type Solution, sameCell } from "../../puzzle/board.ts";
import { colourOf, dotOf, labelOf } from "../../puzzle/palette.ts";
import { iconButton, slider } from "../../ui/controls.ts";
import { h, prefersReducedMotion } from "../../ui/dom.ts";
import { announce } from "../../ui/toast.ts";
import type { BoardView, Mark } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { differingCells } from "./answer.ts";

/** `now` shows it all, `hidden` none of it, and `gradual` plays it. */
export type Entrance = "now" | "gradual" | "hidden";

const WHOLE_MS = 2600;
const LONGEST_STEP_MS = 320;

export class Reveal {
  readonly element: HTMLElement;
  solution: Solution = [];
  private readonly slider: HTMLInputElement;
  private readonly count = h("span", { class: "solver-count", "aria-hidden": true });
  private differences: readonly Cell[] = [];
  private pinned: readonly Mark[] = [];
  private shown = new Set<number>();
  private timer = 0;

  constructor(
    private readonly view: BoardView,
    private readonly board: Board,
    signal: AbortSignal,
  ) {
    this.slider = slider(say("solve-colours-shown"), board.pairs.length, (count) => this.showFirst(count));
    const replay = iconButton("restart", say("solve-replay"), () => this.play());
    this.element = h("div", { class: "row" }, replay, this.slider, this.count);
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  enter(solution: Solution, entrance: Entrance): void {
    this.solution = solution;
    if (entrance === "gradual" && !prefersReducedMotion()) this.play();
    else this.showFirst(entrance === "hidden" ? 0 : solution.length);
  }

  /** Swaps the solution, keeping the same colours on show, and marks where it differs from `other`. */
  swap(solution: Solution, other: Solution | null): void {
    this.solution = solution;
    this.differences = other ? differingCells(solution, other) : [];
    this.paint();
  }

  /** Marks that stay whichever colours are on show. */
  pin(marks: readonly Mark[]): void {
    this.pinned = marks;
    this.paint();
  }

  /** With everything on show a dot's colour is shown alone; otherwise it comes or goes. */
  tap(cell: Cell): void {
    const pair = this.board.pairs.findIndex((dots) => dots.some((dot) => sameCell(dot, cell)));
    if (pair < 0 || !this.solution.length) return;
    clearTimeout(this.timer);
    if (this.shown.size === this.solution.length && this.shown.size > 1) this.shown = new Set([pair]);
    else if (!this.shown.delete(pair)) this.grow(pair, LONGEST_STEP_MS);
    this.paint();
    const name = dotOf(labelOf(this.view.named, pair), colourOf(this.view.named, pair));
    announce(say(this.shown.has(pair) ? "solve-pair-shown" : "solve-pair-hidden", { name }));
  }

  private play(): void {
    this.showFirst(0);
    const ms = Math.min(LONGEST_STEP_MS, WHOLE_MS / this.solution.length);
    const step = () => {
      this.grow(this.shown.size, ms);
      this.paint();
      if (this.shown.size < this.solution.length) this.timer = window.setTimeout(step, ms);
    };
    step();
  }

  private grow(pair: number, ms: number): void {
    this.shown.add(pair);
    this.view.reveal(pair, ms);
  }

  private showFirst(count: number): void {
    clearTimeout(this.timer);
    this.shown = new Set(Array(count).keys());
    this.paint();
  }

  private paint(): void {
    const { shown, solution } = this;
    const marked = shown.size === solution.length ? this.differences : [];
    this.view.show({
      paths: solution.filter((_, pair) => shown.has(pair)),
      marks: [...marked.map((cell): Mark => ({ kind: "difference", cell })), ...this.pinned],
    });
    this.slider.valueAsNumber = shown.size;
    this.slider.setAttribute(
      "aria-valuetext",
      say("solve-colours-count", { count: shown.size, total: solution.length }),
    );
    this.count.textContent = `${shown.size}/${solution.length}`;
  }
}
