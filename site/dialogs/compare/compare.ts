/** The dialog that runs every engine on a board. */

import type { Board, Verdict } from "../../puzzle/board.ts";
import { hasEngine } from "../../runtime/assets.ts";
import { messageOf } from "../../runtime/errors.ts";
import {
  call,
  onPythonState,
  type PythonState,
  pythonState,
  UnavailableError,
} from "../../runtime/python.ts";
import { button, progressBar, segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { EngineRow } from "./chart.ts";
import "./compare.css";
import { duration, METHODS, type Result, summary } from "./results.ts";

const GOALS = [
  { value: false, label: "Prove" },
  { value: true, label: "Just solve" },
];
const LIMITS = [1, 5, 30].map((value) => ({ value, label: `${value} s` }));
const SCALES = "Bars are logarithmic. Each engine counts its own kind of step.";

class Comparison {
  readonly closed: Promise<void>;
  readonly #board: Board;
  readonly #settings = { first: false, timeout: 5 };
  readonly #methods = METHODS.filter(({ engine }) => hasEngine(engine));
  readonly #rows = this.#methods.map((method) => new EngineRow(method));
  readonly #status = h("p", { class: "compare-status", role: "status" });
  readonly #progress = progressBar("Loading Python");
  readonly #footnote = h("p", { class: "small muted" }, SCALES);
  readonly #action = button({ label: "Cancel", onClick: () => this.#act() });
  #running: AbortController | undefined;

  constructor(board: Board) {
    this.#board = board;
    const chart = h("ol", { class: "compare-chart" }, ...this.#rows.map((row) => row.element));
    const body = [this.#controls(), this.#status, this.#progress.element, chart, this.#footnote];
    const dialog = openDialog({ title: "Compare engines", body, actions: [this.#action], wide: true });
    const stopWatching = this.#watchPython();
    this.closed = dialog.closed.then(() => {
      stopWatching();
      this.#running?.abort();
    });
    void this.#run();
  }

  #controls(): HTMLElement {
    const change = (settings: { first?: boolean; timeout?: number }) => {
      Object.assign(this.#settings, settings);
      void this.#run();
    };
    const { first, timeout } = this.#settings;
    const goal = segmented({
      label: "Goal",
      value: first,
      choices: GOALS,
      onChange: (v) => change({ first: v }),
    });
    const limit = segmented({
      label: "Time limit for each engine",
      value: timeout,
      choices: LIMITS,
      onChange: (v) => change({ timeout: v }),
    });
    return h("div", { class: "compare-controls" }, goal.element, limit.element);
  }

  /** Python's own loading belongs to no engine, so it is shown apart. */
  #watchPython(): () => void {
    let began: number | undefined;
    const show = ({ phase, fraction }: PythonState) => {
      this.#progress.element.hidden = phase !== "loading";
      this.#progress.set(fraction);
      if (phase === "ready" && began !== undefined) {
        this.#footnote.textContent = `${SCALES} Python first took ${duration(performance.now() - began)} to load.`;
      }
      began = phase === "loading" ? (began ?? performance.now()) : undefined;
    };
    show(pythonState());
    return onPythonState(show);
  }

  #act(): void {
    if (this.#running) this.#running.abort();
    else void this.#run();
  }

  /** One at a time and all in the Python worker, so that each engine has one thread to itself. */
  async #run(): Promise<void> {
    this.#running?.abort();
    const run = new AbortController();
    const { first } = this.#settings;
    const results: Result[] = [];
    this.#running = run;
    this.#action.textContent = "Cancel";
    for (const row of this.#rows) row.show({ state: "waiting" }, first);
    let stopped: string | undefined;
    for (const [index, row] of this.#rows.entries()) {
      let result: Result = { state: "cancelled" };
      if (!stopped) {
        [result, stopped] = await this.#attempt(index, run.signal);
        if (this.#running !== run) return;
      }
      row.show(result, first);
      results.push(result);
    }
    this.#running = undefined;
    this.#action.textContent = "Run again";
    this.#status.textContent = stopped ?? summary(results, first);
  }

  /** An engine's result, and the reason if the others need not be tried. */
  async #attempt(index: number, signal: AbortSignal): Promise<[Result, string?]> {
    const params = { board: this.#board, engine: this.#methods[index].engine, ...this.#settings };
    const stage = (state: "loading" | "running", steps?: number) => {
      signal.throwIfAborted();
      this.#rows[index].show({ state }, params.first);
      this.#status.textContent = `${state === "loading" ? "Loading" : "Running"} ${params.engine}…`;
      return call<Verdict>("solver.solve", { ...params, steps }, { signal });
    };
    try {
      // A search of no steps pays for all that happens once, which would count against the first engine.
      const start = await stage("loading", 0);
      const verdict = await stage("running");
      return [{ state: "done", verdict: { ...verdict, load_ms: start.load_ms + start.ms } }];
    } catch (error) {
      if (signal.aborted) return [{ state: "cancelled" }, "Cancelled."];
      const message = messageOf(error);
      const withoutPython = error instanceof UnavailableError && pythonState().phase !== "ready";
      return withoutPython ? [{ state: "cancelled" }, message] : [{ state: "failed", message }];
    }
  }
}

/** Resolves when the dialog closes, which cancels whatever still runs. */
export function openCompare(board: Board): Promise<void> {
  return new Comparison(board).closed;
}
