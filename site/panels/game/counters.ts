/** Pairs joined, moves, squares filled and time. */

import { joinedCount, type Pipes, percentFilled } from "../../game/pipes.ts";
import type { Session } from "../../game/session.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

const TICK_MS = 150;

function counter(name: string) {
  const value = document.createTextNode("");
  const label = h("dt", null, say(`screen-count-${name}`));
  const element = h("div", { class: "game-counter" }, label, h("dd", { "data-counter": name }, value));
  const set = (text: string) => {
    if (value.data !== text) value.data = text;
  };
  return { element, label, set };
}

export class Counters {
  private readonly pairs = counter("pairs");
  private readonly moves = counter("moves");
  private readonly filled = counter("filled");
  private readonly time = counter("time");
  private pending: Pipes | null = null;
  private resting = true;
  private readonly bar = h("div");
  readonly element = h(
    "div",
    { class: "game-counters" },
    h("dl", null, this.pairs.element, this.moves.element, this.filled.element, this.time.element),
    h("div", { class: "game-fill" }, this.bar),
  );

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    const ticking = setInterval(() => this.tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  set timerShown(shown: boolean) {
    this.time.element.hidden = !shown;
  }

  /** Writes a time to aim for under the clock, in place of its name. */
  set aim(label: string) {
    const name = h("span", { class: "visually-hidden" }, say("screen-count-time"));
    this.time.label.replaceChildren(name, " ", label);
  }

  /** Changed text costs a layout, a large part of a frame. So the figures wait until the finger rests. */
  showSoon(pipes: Pipes): void {
    this.pending = pipes;
    this.resting = false;
  }

  private tick(): void {
    if (this.pending && this.resting) this.show(this.pending);
    else if (this.pending) this.setBar(percentFilled(this.session.game.puzzle, this.pending));
    else this.time.set(clockTime(this.session.ms));
    this.resting = true;
  }

  private setBar(percent: number): void {
    this.bar.style.transform = `scaleX(${percent / 100})`;
  }

  show(pipes: Pipes): void {
    this.pending = null;
    const { game, board, ms } = this.session;
    const percent = percentFilled(game.puzzle, pipes);
    this.pairs.set(`${joinedCount(game.puzzle, pipes)}/${board.pairs.length}`);
    this.moves.set(String(game.moves));
    this.filled.set(say("screen-percent", { percent }));
    this.time.set(clockTime(ms));
    this.setBar(percent);
  }
}
