/** A board view that can be drawn on, by pointer, keyboard or screen reader. */

import { Crossing, linksFrom, toggled } from "../../game/crossing.ts";
import { Drag } from "../../game/drag.ts";
import type { Game } from "../../game/game.ts";
import { cellsTowards } from "../../game/keys.ts";
import { isJoined, looseEnds, type Pipes, withoutPair } from "../../game/pipes.ts";
import { Stroke } from "../../game/stroke.ts";
import { type Cell, type Link, sameCell } from "../../puzzle/board.ts";
import { NO_PAIR, pairName } from "../../puzzle/palette.ts";
import { announce } from "../../ui/toast.ts";
import { BoardView, type Point, type ViewOptions } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { sceneOf } from "./notes.ts";

export interface HandOptions {
  readonly label?: string;
  /** Null while the board may not be drawn on. */
  game(): Game | null;
  /** The pipes as they would be if the hand let go; null once it has. */
  preview(pipes: Pipes | null): void;
  commit(pipes: Pipes, pair: number): void;
  onJoin(pair: number): void;
  /** Given all the crosses, after a change. Without it there are none. */
  cross?(crosses: readonly Link[]): void;
  /** Takes the input while there is no game. */
  readonly otherwise?: Pick<ViewOptions, "drag" | "onTap" | "onKey">;
}

/** `pipe` draws pieces too, but leaves the empty squares of a zoomed board for panning. */
export type Tool = "pipe" | "piece" | "cross";

const joinsPair = ({ puzzle, pair }: Drag, pipes: Pipes) => pair !== NO_PAIR && isJoined(puzzle, pipes, pair);

export class Hand {
  readonly view: BoardView;
  tool: Tool = "pipe";
  private stroke: Stroke | null = null;
  private crossing: Crossing | null = null;
  /** The cell at which the keyboard will cross a side. */
  private crossFrom: Cell | null = null;
  /** The last press took hold of nothing. If it ends as a tap, that must not pick a piece up. */
  private panning = false;
  /** The drag that `otherwise` took. */
  private lent: ViewOptions["drag"];
  /** The pipe that the keyboard has picked up. */
  private carried: Drag | null = null;
  /** The head that was last previewed, and whether the pair was joined then. */
  private shown = { head: "", joined: false };
  /** A pipe that joins lets go by itself, so an Enter pressed out of habit must not pick it up again. */
  private justJoined = false;

  constructor(private readonly options: HandOptions) {
    const { otherwise } = options;
    this.view = new BoardView({
      label: options.label,
      drag: {
        start: (point) => {
          this.lent = options.game() ? undefined : otherwise?.drag;
          return this.lent ? this.lent.start(point) : this.press(point);
        },
        startOther: (point) => this.beginCrossing(point),
        move: (point) => (this.lent ? this.lent.move(point) : this.move(point)),
        end: () => (this.lent ? this.lent.end() : this.letGo()),
        cancel: () => (this.lent ?? this).cancel(),
      },
      onTap: (cell, point) => {
        if (!options.game()) otherwise?.onTap?.(cell, point);
        else if (!this.panning) this.activate(cell);
        this.panning = false;
      },
      onKey: (event) => (options.game() || !otherwise?.onKey ? this.key(event) : otherwise.onKey(event)),
    });
    this.view.element.addEventListener("focusout", () => (this.carried || this.crossFrom) && this.putDown());
    this.view.element.addEventListener("contextmenu", (event) => this.stroke && event.preventDefault());
  }

  get busy(): boolean {
    return this.stroke !== null || this.carried !== null || this.crossing !== null || this.crossFrom !== null;
  }

  /** Ends the drag in hand for some other reason than a tap: it keeps what it drew, and clears nothing. */
  putDown(): void {
    if (this.carried?.moved) this.letGo();
    this.cancel();
  }

  /** Ends the drag in hand, if there is one, and keeps what it drew. */
  private letGo(): void {
    if (this.crossing) this.cross(this.crossing.links);
    const drag = this.stroke?.drag ?? this.carried;
    if (!drag) return;
    const pipes = this.stroke ? this.stroke.end() : drag.outcome;
    if (this.stroke) this.view.setCursor(drag.cell);
    if (!this.shown.joined && joinsPair(drag, pipes)) this.options.onJoin(drag.pair);
    this.cancel();
    this.options.commit(pipes, drag.pair);
  }

  /** Ends the drag in hand as if it had never begun. */
  cancel(): void {
    if (!this.busy) return;
    const game = this.options.game();
    if (game && this.crossing) this.view.show(sceneOf(game));
    this.stroke = this.carried = this.crossing = this.crossFrom = null;
    this.view.show({ halo: null });
    this.options.preview(null);
  }

  private press(point: Point): boolean {
    if (this.tool === "cross") return this.beginCrossing(point);
    this.putDown();
    const game = this.options.game();
    if (!game) return false;
    const at = [game.puzzle, game.pipes, this.view.geometry, point] as const;
    const pans = this.tool === "pipe" && this.view.zoomed;
    this.stroke = Stroke.begin(...at) ?? (pans ? null : Stroke.sketch(...at));
    this.panning = this.stroke === null;
    if (this.stroke) this.take(this.stroke.drag, this.stroke.point);
    return this.stroke !== null;
  }

  private move(point: Point): void {
    this.crossing?.move(point);
    this.showCrossing();
    if (!this.stroke) return;
    this.stroke.move(point);
    this.show(this.stroke.drag, this.stroke.point);
  }

  private beginCrossing(point: Point): boolean {
    this.putDown();
    this.lent = undefined;
    const game = this.options.cross ? this.options.game() : null;
    this.crossing = game && new Crossing(game.puzzle, this.view.geometry, point);
    this.showCrossing();
    return this.crossing !== null;
  }

  private showCrossing(): void {
    const game = this.crossing && this.options.game();
    if (game) this.view.show(sceneOf(game, game.pipes, toggled(game.crosses, this.crossing?.links ?? [])));
  }

  private cross(links: readonly Link[]): void {
    const game = this.options.game();
    this.cancel();
    if (game) this.options.cross?.(toggled(game.crosses, links));
  }

  private chooseSide(cell: Cell): void {
    this.putDown();
    this.crossFrom = cell;
    announce(say("screen-which-side"));
  }

  /** Crosses the side of `from` that leads to the first of these cells that it is linked to. */
  private crossTowards(game: Game, from: Cell, choices: readonly Cell[]): void {
    const links = linksFrom(game.puzzle, from);
    const chosen = choices.flatMap((cell) => links.filter(([, to]) => sameCell(to, cell)));
    if (chosen.length === 0) announce(say("screen-no-such-side"));
    this.cross(chosen.slice(0, 1));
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
    const joined = joinsPair(drag, pipes);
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
    if (this.crossFrom) this.crossTowards(game, this.crossFrom, [cell]);
    else if (this.tool === "cross") this.chooseSide(cell);
    else if (!this.carried) this.pickUp(game, cell);
    else if (sameCell(cell, this.carried.cell)) this.letGo();
    else this.lead(this.carried, [cell]);
  }

  private pickUp({ puzzle, pipes }: Game, cell: Cell): void {
    const drag = Drag.grabAt(puzzle, pipes, cell) ?? Drag.sketchAt(puzzle, pipes, cell);
    if (!drag) return;
    this.carried = drag;
    this.take(drag, this.view.geometry.centre(cell));
    if (drag.pair === NO_PAIR) announce(say("screen-holding-piece"));
    else announce(say("screen-holding", { pair: pairName(this.view.named, drag.pair) }));
  }

  private lead(held: Drag, choices: readonly Cell[]): void {
    const drag = choices.length > 0 ? held.settingOffFor(choices[0]) : held;
    this.carried = drag;
    if (!choices.some((cell) => drag.stepTo(cell))) announce(say("screen-blocked"));
    this.view.setCursor(drag.cell);
    this.justJoined = this.show(drag, this.view.geometry.centre(drag.cell));
    if (this.justJoined) this.letGo();
  }

  private key(event: KeyboardEvent): boolean {
    const { view, carried, justJoined } = this;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return false;
    this.justJoined = this.panning = false;
    if (event.key === "Enter" || event.key === " ") return justJoined || event.repeat;
    if (event.key === "Escape" && this.busy) {
      this.cancel();
      return true;
    }
    const choices = cellsTowards(view.geometry, view.cursor, event.key, event.shiftKey);
    const game = this.options.game();
    if (choices && game && this.crossFrom) this.crossTowards(game, this.crossFrom, choices);
    else if (choices && carried) this.lead(carried, choices);
    else if (choices) view.setCursor(choices[0] ?? view.cursor);
    else if (event.key === "Backspace" || event.key === "Delete") this.erase();
    else if (event.key.toLowerCase() === "n") this.seekLooseEnd();
    else if (event.key.toLowerCase() === "x" && game && this.options.cross) this.chooseSide(view.cursor);
    // The cursor stays on the head of a pipe in hand.
    else return carried !== null && /^(Home|End|Page)/.test(event.key);
    return true;
  }

  /** One step back with a pipe in hand; otherwise the whole pair or piece under the cursor. */
  private erase(): void {
    const game = this.options.game();
    if (!game || this.stroke) return;
    if (this.carried) {
      const back = this.carried.nodes.at(-2);
      if (back !== undefined) this.lead(this.carried, [game.puzzle.graph.cells[back]]);
      return;
    }
    const { puzzle, pipes } = game;
    const drag = Drag.grabAt(puzzle, pipes, this.view.cursor);
    if (!drag) return;
    const { pair, head } = drag;
    const left = pair === NO_PAIR ? pipes.filter((pipe) => !pipe.includes(head)) : withoutPair(pipes, pair);
    this.options.commit(left, pair);
  }

  private seekLooseEnd(): void {
    this.putDown();
    const game = this.options.game();
    const cells = game ? looseEnds(game.puzzle, game.pipes).map((node) => game.puzzle.graph.cells[node]) : [];
    const at = cells.findIndex((cell) => sameCell(cell, this.view.cursor));
    if (cells.length > 0) this.view.setCursor(cells[(at + 1) % cells.length]);
  }
}
