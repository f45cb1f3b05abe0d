/** What the steps of the screen share: the level, its board and its card. */

import { back, instead, type Level, onward, type Place, placeOf, saveLevel } from "../../editor/stuck.ts";
import { Game } from "../../game/game.ts";
import { toPaths } from "../../game/pipes.ts";
import { Hand } from "../../panels/game/hand.ts";
import { Card } from "../../panels/hints/card.ts";
import { clearBoard } from "../../panels/hints/present.ts";
import type { Board, Cell, Path } from "../../puzzle/board.ts";
import { colourOf, dotStyle, labelOf, NO_PAIR, pairName } from "../../puzzle/palette.ts";
import { solverSettings } from "../../runtime/preferences.ts";
import { iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { closeOnBack } from "../../ui/route.ts";
import { shortLabel } from "../../view/ground.ts";
import type { BoardView, Drag, Point, Scene } from "../../view/view.ts";
import { say } from "../../words/say.ts";

export class Desk {
  readonly view: BoardView;
  readonly card = new Card(say("hint-name"), say("help-close-reason"), () => this.close?.());
  readonly slot = h("div", null, this.card.element);
  /** What a tap or a drag on the board does, until the next step. */
  onTap?: (cell: Cell, point: Point) => void;
  drag?: Drag;
  private close?: () => void;
  private readonly hand: Hand;
  private readonly replies = new Map<string, unknown>();
  private stay = new AbortController();

  /** `show` draws the level's last place. */
  constructor(
    public level: Level,
    private readonly show: () => void,
  ) {
    const drag: Drag = {
      start: (point) => this.drag?.start(point) ?? false,
      move: (point) => this.drag?.move(point),
      end: () => this.drag?.end(),
      cancel: () => this.drag?.cancel(),
    };
    this.hand = new Hand({
      game: () => (this.place.step.kind === "drawing" ? this.game : null),
      preview: (pipes) =>
        this.view.show({ paths: pipes ? toPaths(this.game.puzzle, pipes) : this.place.pipes }),
      commit: (pipes) => {
        this.note(instead(this.level, { pipes: toPaths(this.game.puzzle, pipes) }));
        this.view.show({ paths: this.place.pipes });
      },
      onJoin: (pair) => this.view.pulse(pair),
      otherwise: { onTap: (cell, point) => this.onTap?.(cell, point), drag },
    });
    this.view = this.hand.view;
    this.view.show({ board: level.board, letters: solverSettings.value.letters });
    this.card.element.classList.add("stuck-card");
  }

  /** With its pairs named as they are drawn, which is how words should name them. */
  get board(): Board {
    return this.view.named;
  }

  /** What closing the card does, and the browser's Back too, until the next step. */
  set onClose(close: (() => void) | undefined) {
    this.close = close;
    closeOnBack(close);
  }

  get place(): Place {
    return placeOf(this.level);
  }

  /** Ends whatever the last step has running. Returns the signal that ends the next. */
  clear(): AbortSignal {
    this.stay.abort();
    this.stay = new AbortController();
    this.hand.cancel();
    this.card.cancel();
    this.onTap = this.drag = this.onClose = undefined;
    if (!this.slot.contains(this.card.element)) this.slot.replaceChildren(this.card.element);
    // After a reload Python takes a while, and the player has come back to see the last hint again.
    const { step, pipes } = this.place;
    this.paint("waiting", { paths: (step.kind === "hint" && this.level.advised) || pipes });
    return this.stay.signal;
  }

  /** Shows the whole board. */
  paint(state: string, scene: Partial<Scene> & Pick<Scene, "paths">): void {
    this.card.element.dataset.state = state;
    clearBoard(this.view, scene.paths);
    this.view.show({ faded: [], ...scene });
  }

  /** Stores a change, and leaves the screen as it is. */
  note(level: Level): void {
    this.level = level;
    saveLevel(level);
  }

  go(level: Level): void {
    this.note(level);
    this.show();
  }

  /** Another step, which Back undoes. */
  goOn(step: Place["step"], pipes: readonly Path[] = this.place.pipes): void {
    this.go(onward(this.level, { pipes, step }));
  }

  /** Another form of this step. */
  change(step: Place["step"]): void {
    this.go(instead(this.level, { step }));
  }

  /** Asks Python about the pipes in hand, unless it has answered that already. */
  ask<Reply>(title: string, method: string, more: object, then: (reply: Reply) => void): void {
    const params = { pipes: this.place.pipes, ...more };
    const key = JSON.stringify([method, params]);
    const known = this.replies.get(key);
    const keep = (reply: Reply) => {
      this.replies.set(key, reply);
      then(reply);
    };
    if (known) then(known as Reply);
    else this.card.ask<Reply>(title, method, { board: this.board, ...params }, keep);
  }

  /** For when the time ran out, and another try may do better. */
  askAgain(): void {
    this.replies.clear();
    this.show();
  }

  /** The way back, if there is one. */
  backButton(): HTMLElement[] {
    const retreat = () => this.go(back(this.level));
    return this.level.trail.length > 1 ? [iconButton("left", say("hint-back"), retreat)] : [];
  }

  /** A pair's dot, small, so that its name need not be known. */
  chip(pair: number): HTMLElement {
    const { board } = this;
    const props = { class: "disc stuck-chip", style: dotStyle(colourOf(board, pair)), role: "img" };
    return h("span", { ...props, "aria-label": pairName(board, pair) }, shortLabel(labelOf(board, pair)));
  }

  private get game(): Game {
    return new Game(this.level.board, { paths: this.place.pipes, moves: 0, pair: NO_PAIR });
  }
}
