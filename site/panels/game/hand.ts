/** A board view that can be drawn on, by pointer, keyboard or screen reader. */

import { Drag } from "../../game/drag.ts";
import type { Game } from "../../game/game.ts";
import { cellsTowards } from "../../game/keys.ts";
import { isJoined, looseEnds, type Pipes, withoutPair } from "../../game/pipes.ts";
import { Stroke } from "../../game/stroke.ts";
import { type Cell, sameCell } from "../../puzzle/board.ts";
import { pairName } from "../../puzzle/palette.ts";
import { announce } from "../../ui/toast.ts";
import { BoardView, type Point } from "../../view/view.ts";

export interface HandOptions {
  readonly label?: string;
  /** Null while the board may not be drawn on. */
  game(): Game | null;
  /** The pipes as they would be if the hand let go; null once it has. */
  preview(pipes: Pipes | null): void;
  commit(pipes: Pipes, pair: number): void;
  onJoin(pair: number): void;
}

export class Hand {
  readonly view: BoardView;
  private stroke: Stroke | null = null;
  /** The pipe that the keyboard has picked up. */
  private carried: Drag | null = null;
  /** The head that was last previewed, and whether the pair was joined then. */
  private shown = { head: "", joined: false };
  /** A pipe that joins lets go by itself, so an Enter pressed out of habit must not pick it up again. */
  private justJoined = false;

  constructor(private readonly options: HandOptions) {
    this.view = new BoardView({
      label: options.label,
      drag: {
        start: (point) => this.press(point),
        move: (point) => this.move(point),
        end: () => this.letGo(),
        cancel: () => this.cancel(),
      },
      onTap: (cell) => this.activate(cell),
      onKey: (event) => this.key(event),
    });
    this.view.element.addEventListener("focusout", () => this.carried && this.putDown());
    this.view.element.addEventListener("contextmenu", (event) => this.stroke && event.preventDefault());
  }

  get busy(): boolean {
    return this.stroke !== null || this.carried !== null;
  }

  /** Ends the drag in hand for some other reason than a tap: it keeps what it drew, and clears nothing. */
  putDown(): void {
    if (this.carried?.moved) this.letGo();
    this.cancel();
  }

  /** Ends the drag in hand, if there is one, and keeps what it drew. */
  private letGo(): void {
    const drag = this.stroke?.drag ?? this.carried;
    if (!drag) return;
    const pipes = this.stroke ? this.stroke.end() : drag.outcome;
    if (this.stroke) this.view.setCursor(drag.cell);
    if (!this.shown.joined && isJoined(drag.puzzle, pipes, drag.pair)) this.options.onJoin(drag.pair);
    this.cancel();
    this.options.commit(pipes, drag.pair);
  }

  /** Ends the drag in hand as if it had never begun. */
  cancel(): void {
    if (!this.busy) return;
    this.stroke = null;
    this.carried = null;
    this.view.show({ halo: null });
    this.options.preview(null);
  }

  private press(point: Point): boolean {
    this.putDown();
    const game = this.options.game();
    this.stroke = game && Stroke.begin(game.puzzle, game.pipes, this.view.geometry, point);
    if (this.stroke) this.take(this.stroke.drag, this.stroke.point);
    return this.stroke !== null;
  }

  private move(point: Point): void {
    if (!this.stroke) return;
    this.stroke.move(point);
    this.show(this.stroke.drag, this.stroke.point);
  }

  private take(drag: Drag, point: Point): void {
    this.shown = { head: "", joined: true };
    this.view.pulse(drag.pair);
    this.show(drag, point);
  }

  /** True if this is the moment at which the pair was joined. */
  private show(drag: Drag, point: Point): boolean {
    this.view.show({ halo: { point, pair: drag.pair } });
    const head = drag.nodes.join();
    if (head === this.shown.head) return false;
    const { pipes } = drag;
    const joined = isJoined(drag.puzzle, pipes, drag.pair);
    const joins = joined && !this.shown.joined;
    this.shown = { head, joined };
    this.options.preview(pipes);
    if (joins) this.options.onJoin(drag.pair);
    return joins;
  }

  /** Enter, Space or a screen reader's click: picks a pipe up, leads it to a cell, or puts it down. */
  private activate(cell: Cell): void {
    const game = this.options.game();
    if (!game || this.stroke) return;
    if (this.carried) {
      if (sameCell(cell, this.carried.cell)) this.letGo();
      else this.lead(this.carried, [cell]);
      return;
    }
    this.carried = Drag.grabAt(game.puzzle, game.pipes, cell);
    if (!this.carried) return;
    this.take(this.carried, this.view.geometry.centre(cell));
    announce(`Holding ${pairName(game.puzzle.board, this.carried.pair)}. Arrows draw, Enter lets go.`);
  }

  private lead(held: Drag, choices: readonly Cell[]): void {
    const drag = choices.length > 0 ? held.settingOffFor(choices[0]) : held;
    this.carried = drag;
    if (!choices.some((cell) => drag.stepTo(cell))) announce("The pipe cannot go that way.");
    this.view.setCursor(drag.cell);
    this.justJoined = this.show(drag, this.view.geometry.centre(drag.cell));
    if (this.justJoined) this.letGo();
  }

  private key(event: KeyboardEvent): boolean {
    const { view, carried, justJoined } = this;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return false;
    this.justJoined = false;
    if (event.key === "Enter" || event.key === " ") return justJoined || event.repeat;
    if (event.key === "Escape" && this.busy) {
      this.cancel();
      return true;
    }
    const choices = cellsTowards(view.geometry, view.cursor, event.key, event.shiftKey);
    if (choices && carried) this.lead(carried, choices);
    else if (choices) view.setCursor(choices[0] ?? view.cursor);
    else if (event.key === "Backspace" || event.key === "Delete") this.erase();
    else if (event.key.toLowerCase() === "n") this.seekLooseEnd();
    // The cursor stays on the head of a pipe in hand.
    else return carried !== null && /^(Home|End|Page)/.test(event.key);
    return true;
  }

  /** One step back with a pipe in hand; otherwise the whole pair under the cursor. */
  private erase(): void {
    const game = this.options.game();
    if (!game || this.stroke) return;
    if (this.carried) {
      const back = this.carried.nodes.at(-2);
      if (back !== undefined) this.lead(this.carried, [game.puzzle.graph.cells[back]]);
      return;
    }
    const pair = Drag.grabAt(game.puzzle, game.pipes, this.view.cursor)?.pair;
    if (pair !== undefined) this.options.commit(withoutPair(game.pipes, pair), pair);
  }

  private seekLooseEnd(): void {
    this.putDown();
    const game = this.options.game();
    const cells = game ? looseEnds(game.puzzle, game.pipes).map((node) => game.puzzle.graph.cells[node]) : [];
    const at = cells.findIndex((cell) => sameCell(cell, this.view.cursor));
    if (cells.length > 0) this.view.setCursor(cells[(at + 1) % cells.length]);
  }
}
