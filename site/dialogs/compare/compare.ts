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
import { say } from "../../words/say.ts";
import { duration, METHODS, type Result, summary } from "./results.ts";

const LIMITS = [1, 5, 30];

class Comparison {
  readonly closed: Promise<void>;
  readonly #settings = { first: false, timeout: 5 };
  readonly #methods = METHODS.filter(hasEngine);
  readonly #rows = this.#methods.map((method) => new EngineRow(method));
  readonly #status = h("p", { class: "row compare-status", role: "status" });
  readonly #progress = progressBar(say("compare-python"));
  readonly #footnote = h("p", { class: "small muted" }, say("compare-scales"));
  readonly #action = button({ label: say("compare-cancel"), onClick: () => this.#act() });
  #running: AbortController | undefined;

  constructor(private readonly board: Board) {
    const chart = h("ol", { class: "compare-chart" }, ...this.#rows.map((row) => row.element));
    const body = [this.#controls(), this.#status, this.#progress.element, chart, this.#footnote];
    const dialog = openDialog({ title: say("compare-title"), body, actions: [this.#action], wide: true });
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
      label: say("compare-goal"),
      value: first,
      choices: [
        { value: false, label: say("compare-prove") },
        { value: true, label: say("compare-solve") },
      ],
      onChange: (v) => change({ first: v }),
    });
    const limit = segmented({
      label: say("compare-limits"),
      value: timeout,
      choices: LIMITS.map((value) => ({ value, label: say("compare-limit", { seconds: value }) })),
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
        this.#footnote.textContent = say("compare-scales-and-load", {
          time: duration(performance.now() - began),
        });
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
    this.#action.textContent = say("compare-cancel");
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
    this.#action.textContent = say("compare-again");
    this.#status.textContent = stopped ?? say(summary(results, first));
  }

  /** An engine's result, and the reason if the others need not be tried. */
  async #attempt(index: number, signal: AbortSignal): Promise<[Result, string?]> {
    const params = { board: this.board, engine: this.#methods[index], ...this.#settings };
    const stage = (state: "loading" | "running", steps?: number) => {
      signal.throwIfAborted();
      this.#rows[index].show({ state }, params.first);
      this.#status.textContent = say(`compare-now-${state}`, { engine: params.engine });
      return call<Verdict>("solver.solve", { ...params, steps }, { signal });
    };
    try {
      // A search of no steps pays for all that happens once, which would count against the first engine.
      const start = await stage("loading", 0);
      const verdict = await stage("running");
      return [{ state: "done", verdict: { ...verdict, load_ms: start.load_ms + start.ms } }];
    } catch (error) {
      if (signal.aborted) return [{ state: "cancelled" }, say("compare-cancelled")];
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
