/** The screen of a lesson, of practice or of a review: its title and progress, a board to draw on, and the teacher's card. */

import "../../panels/game/screen.css";
import type { Game } from "../../game/game.ts";
import { type Pipes, toPaths } from "../../game/pipes.ts";
import { Hand } from "../../panels/game/hand.ts";
import { Card, type Saying } from "../../panels/hints/card.ts";
import type { Cell } from "../../puzzle/board.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { h } from "../../ui/dom.ts";
import { goBack } from "../../ui/route.ts";
import { stage } from "../../ui/stage.ts";
import type { BoardView, Scene } from "../../view/view.ts";
import { say } from "../../words/say.ts";

/** The ids of what each kind of desk is called, and of the button that closes it. */
const NAMES = {
  lesson: ["learn-name", "learn-close"],
  practice: ["practice-name", "practice-close"],
  review: ["review-name", "review-close"],
};
/** Squares. Up to this, a reason's marks can be read on the whole board. */
const SMALL = 100;

/** What the board takes from a finger just now. */
export interface Task {
  game(): Game;
  commit(pipes: Pipes, pair: number): void;
}

export interface Page extends Saying {
  /** For styles and tests. */
  readonly state: string;
  readonly scene: Partial<Scene>;
  /** What to move in on, if the board is large. */
  readonly subject?: readonly Cell[];
  /** Without one, the board is only looked at. */
  readonly task?: Task;
  readonly controls: readonly HTMLElement[];
}

/** Back to the game or the list from which the lesson was opened. A link from outside leads to the list. */
export function leave(): void {
  goBack("learn");
}

export class Desk {
  readonly element: HTMLElement;
  readonly view: BoardView;
  private readonly card: Card;
  private readonly heading = h("h1");
  private readonly eyebrow = h("p", { class: "eyebrow" });
  private readonly pips: HTMLElement[];
  private readonly hand: Hand;
  private task?: Task;

  constructor(title: string, boards: number, kind: keyof typeof NAMES = "lesson", signal?: AbortSignal) {
    const [name, close] = NAMES[kind];
    this.card = new Card(say(name), say(close), leave);
    signal?.addEventListener("abort", () => this.card.cancel());
    this.retitle(title);
    this.hand = new Hand({
      game: () => this.task?.game() ?? null,
      preview: (pipes) => this.preview(pipes),
      commit: (pipes, pair) => this.task?.commit(pipes, pair),
      onJoin: (pair) => this.view.pulse(pair),
    });
    this.view = this.hand.view;
    // The words speak of colours, so the board keeps them.
    if (playSettings.value.letters === "pipes") this.view.show({ letters: "pipes" });
    this.pips = Array.from({ length: boards }, () => h("i"));
    const words = h("div", { class: "grow" }, this.eyebrow, this.heading);
    const head = h(
      "div",
      { class: "row game-title" },
      words,
      h("span", { class: "lesson-pips" }, ...this.pips),
    );
    this.element = stage("lesson", {
      head,
      board: this.view.element,
      slot: h("div", null, this.card.element),
    });
  }

  /** Which board of the lesson this is, from 0. */
  turnTo(at: number, label: string): void {
    this.eyebrow.textContent = label;
    this.element.dataset.board = String(at);
    for (const [index, pip] of this.pips.entries()) {
      pip.classList.toggle("reached", index <= at);
    }
  }

  retitle(title: string): void {
    this.heading.textContent = title;
  }

  /** Asks the coach, and shows the wait. The next page that is shown cancels it. */
  ask<T>(method: string, params: object, then: (result: T) => void): void {
    this.card.ask(say("learn-coach"), method, params, then);
  }

  show({ state, scene, subject = [], task, controls, ...saying }: Page): void {
    this.card.cancel();
    this.hand.cancel();
    this.task = task;
    this.card.element.dataset.state = state;
    this.card.say(saying);
    this.card.offer(...controls);
    this.view.show({ paths: task?.game().snapshot.paths ?? [], marks: [], figure: null, ...scene });
    const { width, height } = this.view.scene.board;
    this.view.closeUp(width * height > SMALL ? subject : []);
  }

  private preview(pipes: Pipes | null): void {
    const game = this.task?.game();
    if (game) this.view.show({ paths: toPaths(game.puzzle, pipes ?? game.pipes) });
  }
}
