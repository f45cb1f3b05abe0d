/** The chart: for each engine its verdict, and bars for solving, steps and loading. */

import { h, setAttributes } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { badgeOf, count, duration, logShare, type Method, type Result } from "./results.ts";

/** The scales are fixed, so that bars keep their length as results come in and from run to run. */
const TIME_SCALE = [0.1, 60_000] as const;
const STEP_SCALE = [1, 1e10] as const;

class Bar {
  readonly element: HTMLElement;
  readonly #figure = h("span", { class: "compare-figure" });

  constructor(kind: string, label: string) {
    const track = h("span", { class: "compare-track", "aria-hidden": true }, h("span"));
    const caption = h("span", { class: "compare-label" }, label);
    this.element = h(
      "div",
      { class: `muted small compare-bar compare-${kind}` },
      caption,
      track,
      this.#figure,
    );
  }

  show(share: number | null, figure = "–"): void {
    // Even the least value gets a stub, to tell it from no value.
    this.element.style.setProperty("--share", String(share === null ? 0 : Math.max(share, 0.02)));
    this.#figure.textContent = figure;
  }

  showTime(ms: number | undefined): void {
    if (ms === undefined) this.show(null);
    else this.show(logShare(ms, ...TIME_SCALE), say(duration(ms)));
  }
}

export class EngineRow {
  readonly element: HTMLElement;
  readonly #badge = h("span");
  readonly #problem = h("p", { class: "compare-problem small muted" });
  readonly #solving = new Bar("solving", say("compare-solving"));
  readonly #steps = new Bar("steps", say("compare-steps"));
  readonly #loading = new Bar("loading", say("compare-loading"));

  constructor(private readonly method: Method) {
    const name = h("h3", null, method, " ", h("small", { class: "muted" }, say(`compare-about-${method}`)));
    const bars = [this.#solving, this.#steps, this.#loading].map((bar) => bar.element);
    this.element = h(
      "li",
      { class: "compare-engine", "data-compared": method },
      h("div", { class: "row compare-head" }, name, this.#badge),
      h("div", { class: "compare-bars" }, ...bars),
      this.#problem,
    );
  }

  show(result: Result, first: boolean): void {
    const { badge, tone = "" } = badgeOf(result, first);
    const verdict = result.state === "done" ? result.verdict : undefined;
    setAttributes(this.element, { "data-state": result.state });
    this.#badge.className = `badge ${tone}`;
    this.#badge.textContent = badge;
    this.#problem.textContent = result.state === "failed" ? result.message : "";
    this.#solving.showTime(verdict?.ms);
    this.#loading.showTime(verdict?.load_ms);
    const steps = verdict?.steps ?? 0;
    const figure = say(`compare-spent-${this.method}`, { steps, figure: count(steps) });
    if (verdict) this.#steps.show(logShare(steps, ...STEP_SCALE), figure);
    else this.#steps.show(null);
  }
}
