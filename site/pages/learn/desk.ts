/** The screen of a lesson: its title and progress, a board to draw on, and the teacher's card. */

import "../../panels/game/screen.css";
import type { Game } from "../../game/game.ts";
import { type Pipes, toPaths } from "../../game/pipes.ts";
import { Hand } from "../../panels/game/hand.ts";
import { Card, type Saying } from "../../panels/hints/card.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { h } from "../../ui/dom.ts";
import { goBack } from "../../ui/route.ts";
import { stage } from "../../ui/stage.ts";
import type { BoardView, Scene } from "../../view/view.ts";
import { say } from "../../words/say.ts";

/** What the board takes from a finger just now. */
export interface Task {
  game(): Game;
  commit(pipes: Pipes, pair: number): void;
}

export interface Page extends Saying {
  /** For styles and tests. */
  readonly state: string;
  readonly scene: Partial<Scene>;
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
  private readonly card = new Card(say("learn-name"), say("learn-close"), leave);
  private readonly eyebrow = h("p", { class: "eyebrow" });
  private readonly pips: HTMLElement[];
  private readonly hand: Hand;
  private task?: Task;

  constructor(title: string, boards: number) {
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
    const words = h("div", { class: "grow" }, this.eyebrow, h("h1", null, title));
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

  show({ state, scene, task, controls, ...saying }: Page): void {
    this.hand.cancel();
    this.task = task;
    this.card.element.dataset.state = state;
    this.card.say(saying);
    this.card.offer(...controls);
    this.view.show({ paths: task?.game().snapshot.paths ?? [], marks: [], figure: null, ...scene });
  }

  private preview(pipes: Pipes | null): void {
    const game = this.task?.game();
    if (game) this.view.show({ paths: toPaths(game.puzzle, pipes ?? game.pipes) });
  }
}
