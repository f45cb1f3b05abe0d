/** One game on screen: board, counters, verdict, undo, redo, restart and notes. Pages and the embed add to it. */

import "./screen.css";
import type { Game } from "../../game/game.ts";
import { secondsOf } from "../../game/par.ts";
import {
  changedPair,
  emptyCells,
  fromPaths,
  isJoined,
  joinedCount,
  type Pipes,
  withoutPair,
} from "../../game/pipes.ts";
import type { Result } from "../../game/records.ts";
import type { Session } from "../../game/session.ts";
import { effortInWords, goalOf } from "../../game/words.ts";
import type { Link, Path, Solution } from "../../puzzle/board.ts";
import { type Letters, NO_PAIR, pairName } from "../../puzzle/palette.ts";
import { button } from "../../ui/controls.ts";
import { type Child, h, setChildren, topDialog } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { type StageParts, stage } from "../../ui/stage.ts";
import { announce } from "../../ui/toast.ts";
import type { BoardView } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { celebrate } from "./celebrate.ts";
import { confetti } from "./confetti.ts";
import { Counters } from "./counters.ts";
import { Hand } from "./hand.ts";
import { Notebook, tool } from "./notebook.ts";
import { gapsOf, sceneOf } from "./notes.ts";

export interface Look {
  readonly timer: boolean;
  readonly letters: Letters;
  readonly sounds: boolean;
  readonly vibrate: boolean;
}

/** A time to play against. Only the first win on a board is held to it. */
export interface Aim {
  /** Under the clock. */
  readonly label: string;
  isMet(win: Result): boolean;
  /** A line of the win's card. `again` if the game on show is a later one. */
  remark(win: Result, again: boolean): string;
}

export interface ScreenOptions {
  readonly signal: AbortSignal;
  /** What a page has around the game. */
  readonly around?: Pick<StageParts, "head" | "aside">;
  readonly onWin?: () => void;
  /** The buttons under a win. */
  readonly afterWin?: () => Child[];
  /** For a win that ends more than its own board: its title's id, and the line under that. */
  readonly finale?: () => readonly [title: string, text: string] | undefined;
}

export class GameScreen {
  readonly view: BoardView;
  /** Between the board and the toolbar. */
  readonly slot = h("div", { class: "game-slot" });
  readonly toolbar = h("div", { class: "toolbar game-tools" });
  readonly element: HTMLElement;
  private readonly verdict = h("div", { id: "verdict", class: "game-verdict" });
  private readonly tools: Record<"undo" | "redo" | "restart", HTMLButtonElement>;
  private readonly hand: Hand;
  readonly notebook: Notebook;
  private readonly counters: Counters;
  private readonly watchers: (() => void)[] = [];
  private look: Look = { timer: true, letters: "dots", sounds: false, vibrate: false };
  private aim?: Aim;
  private sounds?: Promise<typeof import("./sounds.ts")>;
  /** On show in place of the player's pipes, which stay as they are. */
  private solution: Solution | null = null;

  constructor(
    readonly session: Session,
    private readonly options: ScreenOptions,
  ) {
    this.hand = new Hand({
      game: () => (this.locked ? null : session.game),
      preview: (pipes) => this.preview(pipes),
      commit: (pipes, pair) => this.play(pipes, pair),
      onJoin: (pair) => this.joined(pair),
      cross: (crosses) => this.cross(crosses),
    });
    this.notebook = new Notebook(this.hand, (action, done) => this.act(action, done));
    this.view = this.hand.view;
    this.view.show({ board: session.board });
    this.counters = new Counters(session, options.signal);
    this.tools = {
      undo: tool("undo", () => this.act((game) => game.undo(), say("screen-undone"))),
      redo: tool("redo", () => this.act((game) => game.redo(), say("screen-redone"))),
      restart: tool("restart", () => this.restart()),
    };
    this.element = this.assemble();
    this.listen(options.signal);
    this.render();
  }

  /** Won, or showing the solution. */
  get locked(): boolean {
    return this.session.won || this.solution !== null;
  }

  setLook(look: Look): void {
    this.look = look;
    this.sounds = look.sounds ? import("./sounds.ts") : undefined;
    this.counters.timerShown = look.timer;
    this.view.show({ letters: look.letters });
    this.showVerdict();
  }

  setAim(aim: Aim): void {
    this.aim = aim;
    this.counters.aim = aim.label;
    this.showVerdict();
  }

  play(pipes: Pipes, pair: number): void {
    const done = pair === NO_PAIR ? say("screen-pieces-changed") : this.standing(pipes, pair);
    this.act((game) => game.play(pipes, pair), done);
  }

  /** Plays pipes that come from elsewhere, as one move of the first pair that they change. */
  playPaths(paths: readonly Path[]): void {
    const { puzzle, pipes } = this.session.game;
    const next = fromPaths(puzzle, paths);
    this.play(next, changedPair(puzzle, pipes, next));
  }

  cross(crosses: readonly Link[]): void {
    this.act((game) => game.cross(crosses), say("screen-sides-marked", { count: crosses.length }));
  }

  private standing(pipes: Pipes, pair: number): string {
    const { board, game } = this.session;
    const count = { joined: joinedCount(game.puzzle, pipes), pairs: board.pairs.length };
    const id = isJoined(game.puzzle, pipes, pair) ? "screen-joined" : "screen-not-joined";
    return say(id, { pair: pairName(this.view.named, pair), ...count });
  }

  showSolution(solution: Solution | null): void {
    this.hand.cancel();
    this.solution = solution;
    this.refresh();
    for (const pair of solution?.keys() ?? []) this.view.reveal(pair, 700);
    announce(say(solution ? "screen-solution-shown" : "screen-solution-left"));
  }

  /** Calls back now, and each time before the screen shows a changed game. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }

  /** Shows the session as it now is. */
  refresh(): void {
    this.hand.cancel();
    for (const watcher of this.watchers) watcher();
    this.render();
  }

  private assemble(): HTMLElement {
    const { view, slot, toolbar } = this;
    slot.append(this.counters.element, this.verdict, this.notebook.element);
    toolbar.append(...Object.values(this.tools), this.notebook.opener);
    return stage("game", { ...this.options.around, board: view.element, slot, bar: toolbar });
  }

  private listen(signal: AbortSignal): void {
    const attend = () => this.attend(!document.hidden);
    document.addEventListener("visibilitychange", attend, { signal });
    addEventListener("pagehide", () => this.attend(false), { signal });
    addEventListener("pageshow", attend, { signal });
    signal.addEventListener("abort", () => this.attend(false));
    addEventListener("keydown", (event) => this.shortcut(event), { signal });
    attend();
  }

  private attend(present: boolean): void {
    const { game } = this.session;
    this.session.attend(present);
    if (game !== this.session.game) this.refresh();
  }

  private shortcut(event: KeyboardEvent): void {
    if (event.altKey || topDialog()) return;
    // A bare letter is a shortcut only on the board, where it cannot be meant for anything else.
    const command = event.ctrlKey || event.metaKey;
    if (!command && !this.view.element.contains(event.target as Node)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.hand.putDown();
    this.tools[key === "y" || event.shiftKey ? "redo" : "undo"].click();
  }

  private restart(): void {
    if (!this.session.won) this.act((game) => game.restart(), say("screen-cleared"));
    else {
      this.session.playAgain();
      this.refresh();
    }
  }

  private act(action: (game: Game) => boolean, done: string): void {
    this.hand.cancel();
    const earlier = this.session.result;
    if (this.locked || !this.session.change(action)) return;
    this.refresh();
    const { status } = this.session.game;
    const verdict = Array.from(this.verdict.querySelectorAll("h2, p"), (line) => line.textContent);
    announce(status === "playing" ? done : verdict.join(" "));
    if (status === "won") this.rejoice(earlier ? undefined : this.session.result);
  }

  /** `first` is the result, if this is the board's first win. */
  private rejoice(first?: Result): void {
    const inTime = this.look.timer && first !== undefined && this.aim?.isMet(first) === true;
    celebrate(this.view);
    if (inTime) confetti();
    void this.sounds?.then(({ chimeWin }) => chimeWin(inTime || this.session.perfect));
    this.buzz([20, 60, 20, 60, 40]);
    this.options.onWin?.();
  }

  private joined(pair: number): void {
    this.view.pulse(pair);
    this.buzz([10]);
    const { puzzle, pipes } = this.session.game;
    const others = () => joinedCount(puzzle, withoutPair(pipes, pair));
    void this.sounds?.then(({ chimeJoin }) => chimeJoin((others() + 1) / puzzle.board.pairs.length));
  }

  private buzz(pattern: number[]): void {
    if (this.look.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
  }

  private preview(pipes: Pipes | null): void {
    const { session } = this;
    if (!pipes) this.showPipes(session.game.pipes);
    else {
      session.begin();
      this.view.show(sceneOf(session.game, pipes));
      this.counters.showSoon(pipes);
    }
  }

  private showPipes(pipes: Pipes): void {
    const scene = sceneOf(this.session.game, pipes);
    this.view.show(this.solution ? { ...scene, notes: [] } : scene);
    this.counters.show(pipes);
  }

  private render(): void {
    const { game, won } = this.session;
    const { undo, redo, restart } = this.tools;
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    this.showPipes(this.solution ? fromPaths(game.puzzle, this.solution) : game.pipes);
    this.view.show({ marks: this.solution ? [] : gapsOf(game) });
    undo.disabled = this.locked || !game.canUndo;
    redo.disabled = this.locked || !game.canRedo;
    restart.disabled = this.solution !== null || !(won || game.canRestart);
    this.notebook.show(game, this.locked);
    this.showVerdict();
    // A button that has gone, or been disabled, would drop the keyboard at the top of the page.
    if (hadFocus && (!focused?.isConnected || focused.matches(":disabled, [hidden]"))) this.view.focus();
  }

  private remark(): Child {
    const { won, result, ms } = this.session;
    if (!won || !result || !this.aim || !this.look.timer) return null;
    const again = secondsOf(ms) !== secondsOf(result.ms);
    const met = !again && this.aim.isMet(result);
    return h("p", { class: "game-remark", "data-met": met }, this.aim.remark(result, again));
  }

  private showVerdict(): void {
    const { session, verdict } = this;
    const { game, board } = session;
    const status = this.solution ? "shown" : game.status;
    // Most moves leave the goal on show, and to make it anew would lay out the whole panel.
    if (status === "playing" && verdict.dataset.status === status) return;
    const card = (name: IconName, title: string, text: string, ...actions: Child[]) => {
      const words = h("div", { class: "grow" }, h("h2", null, say(title)), h("p", null, text), this.remark());
      const row = h("div", { class: "row" }, h("span", { class: "disc game-emblem" }, icon(name)), words);
      setChildren(
        verdict,
        row,
        actions.length > 0 && h("div", { class: "actions game-actions" }, ...actions),
      );
    };
    verdict.classList.toggle("good", status === "won");
    verdict.classList.toggle("warn", status === "gaps");
    verdict.dataset.status = status;
    verdict.dataset.perfect = String(session.perfect);
    this.element.dataset.state = status;
    if (status === "shown") {
      const onClick = () => this.showSolution(null);
      const back = button({ label: say("screen-solution-leave"), kind: "primary", onClick });
      card("eye", "screen-solution-title", say("screen-solution"), back);
    } else if (status === "won") {
      const { ms, hints, peeked, perfect } = session;
      const effort = effortInWords({ ms, hints, peeked, moves: game.moves }, this.look.timer);
      const actions = this.options.afterWin?.() ?? [];
      const [title, text] = this.options.finale?.() ?? [perfect ? "screen-perfect" : "screen-solved", effort];
      card(perfect ? "star" : "check", title, text, ...actions);
    } else if (status === "gaps") {
      const count = emptyCells(game.puzzle, game.pipes).length;
      card("warning", "screen-gaps-title", say("screen-gaps", { count }));
    } else {
      setChildren(verdict, h("p", { class: "game-goal" }, goalOf(board)));
    }
  }
}
