/** One player's go at one board: the game, its time and the help taken, saved after every change. */

import type { Board } from "../puzzle/board.ts";
import { localDay } from "./days.ts";
import { Game } from "./game.ts";
import type { Progress } from "./progress.ts";
import {
  type Deal,
  type Effort,
  helpIn,
  isBegun,
  isHelped,
  mergeGame,
  type Result,
  type SavedGame,
  sameRecord,
} from "./records.ts";
import { Stopwatch } from "./stopwatch.ts";
import { dayToCredit } from "./streaks.ts";

/** Where a session is saved. */
export interface Slot {
  readonly progress: Progress;
  readonly key: string;
  readonly deal?: Deal;
  /** For a linked board: its share code, so that the game can be found without the link. */
  readonly code?: string;
}

/** The latest session of each player, whose undo history outlives a visit to another page. */
const latest = new WeakMap<Progress, Session>();

export class Session {
  game: Game;
  /** Help stays with the board: neither a restart nor a replay makes it unseen. */
  hints = 0;
  peeked = false;
  private seen: readonly string[] = [];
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
    if (!slot) return;
    const before = latest.get(slot.progress);
    if (before?.slot?.key === slot.key) this.game.inherit(before.game);
    latest.set(slot.progress, this);
  }

  get ms(): number {
    return this.watch.ms;
  }

  get won(): boolean {
    return this.game.status === "won";
  }

  get perfect(): boolean {
    return this.game.perfect && !isHelped(this);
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
    // A sleeping tab hears nothing of the others, so it looks for itself.
    if (!this.refresh() && leaving) this.save();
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
    this.refresh();
    return true;
  }

  /** Hints with the same `key` are one hint. */
  countHelp(help: "hint" | "solution", key?: string): void {
    if (key && this.seen.includes(key)) return;
    if (key) this.seen = [...this.seen, key];
    if (help === "hint") this.hints++;
    else this.peeked = true;
    this.begin();
    this.save();
  }

  /** A fresh go at a board that was won. */
  playAgain(): void {
    this.clear();
    this.save();
  }

  /** Empties the board, and leaves the saved game as it is until the first move. */
  clear(): void {
    this.game = new Game(this.board);
    this.watch = new Stopwatch();
    this.begun = null;
    this.seen = [];
  }

  /** Takes up what another tab, or an import, saved for this board. True if there was something. */
  refresh(): boolean {
    const news = this.news();
    if (news) this.adopt(news);
    this.recallHelp();
    return news !== undefined;
  }

  /** Work that was saved elsewhere meanwhile is never overwritten: `refresh` takes it up, an undo step ahead. */
  save(): void {
    if (!this.slot) return;
    const { progress, key, deal, code } = this.slot;
    const replay = (!this.won && this.result !== undefined) || undefined;
    const seen = this.seen.length > 0 ? this.seen : undefined;
    const own = { ...this.effort(), ...this.game.snapshot, won: this.won, replay, seen, deal, code };
    const news = this.news();
    const [kept, other] = news ? mergeGame(own, news) : [own];
    const stored = progress.saveGame(key, news && other && !own.won ? { ...news, ...helpIn(kept) } : kept);
    this.saved = news ? own : stored;
  }

  /** The stored game, if it is not the one that this session knows. */
  private news(): SavedGame | undefined {
    const stored = this.slot?.progress.games[this.slot.key];
    return sameRecord(stored, this.saved) ? undefined : stored;
  }

  private adopt(saved: SavedGame): void {
    const game = this.game.followedBy(saved);
    // The same pipes keep their undo history.
    if (!sameRecord(game.snapshot, this.game.snapshot)) this.game = game;
    this.saved = saved;
    this.seen = saved.seen ?? [];
    this.watch = new Stopwatch(saved.ms);
    this.begun = isBegun(saved) ? saved.day : null;
    this.tick();
  }

  private recallHelp(): void {
    Object.assign(this, helpIn(this, this.saved, this.result));
  }

  private tick(): void {
    this.watch.running = this.present && this.underWay;
  }

  private effort(): Effort {
    const { ms, hints, peeked } = this;
    return { at: Date.now(), day: this.begun ?? localDay(), ms, moves: this.game.moves, hints, peeked };
  }
}
