/** One player's go at one board: the game, its time and the help taken, saved after every change. */

import type { Board } from "../puzzle/board.ts";
import { localDay } from "./days.ts";
import { Game } from "./game.ts";
import type { Progress } from "./progress.ts";
import type { Deal, Effort, Result, SavedGame } from "./records.ts";
import { Stopwatch } from "./stopwatch.ts";
import { dayToCredit } from "./streaks.ts";

/** Where a session is saved. */
export interface Slot {
  readonly progress: Progress;
  readonly key: string;
  readonly deal?: Deal;
}

export class Session {
  game: Game;
  hints = 0;
  /** The solution has been shown. Restarting does not make it unseen. */
  peeked = false;
  private watch = new Stopwatch();
  /** The day of the first touch, which also starts the clock. */
  private begun: string | null = null;
  private present = true;
  /** The save that this session last read or wrote. */
  private saved: SavedGame | undefined;

  constructor(
    readonly board: Board,
    private readonly slot?: Slot,
  ) {
    this.game = new Game(board);
    this.refresh();
  }

  get ms(): number {
    return this.watch.ms;
  }

  get won(): boolean {
    return this.game.status === "won";
  }

  get perfect(): boolean {
    return this.game.perfect && !this.peeked;
  }

  get underWay(): boolean {
    return this.begun !== null && !this.won;
  }

  /** The first win on this board, which may be an earlier one. */
  get result(): Result | undefined {
    return this.slot?.progress.results[this.slot.key];
  }

  begin(): void {
    this.begun ??= localDay();
    this.tick();
  }

  /** The clock runs only while the player can see the board. */
  attend(present: boolean): void {
    const leaving = this.present && !present && this.underWay;
    this.present = present;
    this.tick();
    // A tab that has not yet heard of another's moves must not write its old pipes over them.
    if (leaving && !this.refresh()) this.save();
  }

  /** Applies a change to the game and, if there was one, saves. */
  change(action: (game: Game) => boolean): boolean {
    if (this.won || !action(this.game)) return false;
    this.begin();
    if (this.won) {
      const day = dayToCredit(this.begun ?? localDay(), localDay());
      this.slot?.progress.saveResult(this.slot.key, { ...this.effort(), day, perfect: this.perfect });
    }
    this.save();
    return true;
  }

  countHelp(help: "hint" | "solution"): void {
    if (help === "hint") this.hints++;
    else this.peeked = true;
    this.begin();
    this.save();
  }

  /** A fresh go at a board that was won. */
  playAgain(): void {
    this.adopt(undefined);
    this.save();
  }

  /** Takes up what another tab, or an import, saved for this board. True if there was something. */
  refresh(): boolean {
    const saved = this.slot?.progress.games[this.slot.key];
    if (!saved || saved.at === this.saved?.at) return false;
    this.adopt(saved);
    return true;
  }

  save(): void {
    if (!this.slot) return;
    const { progress, key, deal } = this.slot;
    this.saved = progress.saveGame(key, { ...this.effort(), ...this.game.snapshot, won: this.won, deal });
  }

  private adopt(saved: SavedGame | undefined): void {
    const game = new Game(this.board, saved);
    // The same pipes keep their undo history.
    if (JSON.stringify(game.snapshot) !== JSON.stringify(this.game.snapshot)) this.game = game;
    this.saved = saved;
    this.hints = saved?.hints ?? 0;
    this.peeked = saved?.peeked ?? false;
    this.watch = new Stopwatch(saved?.ms);
    this.begun = saved && (saved.ms > 0 || saved.moves > 0) ? saved.day : null;
    this.tick();
  }

  private tick(): void {
    this.watch.running = this.present && this.underWay;
  }

  private effort(): Effort {
    const { ms, hints, peeked } = this;
    return { at: Date.now(), day: this.begun ?? localDay(), ms, moves: this.game.moves, hints, peeked };
  }
}
