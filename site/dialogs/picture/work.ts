/** A reading with the user's corrections so far. It outlives any step of the dialog, and the dialog too. */

import type { Draft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import { type History, historyOf, push, undo } from "../../editor/history.ts";
import type { Cell } from "../../puzzle/board.ts";
import { carry, moveBetween } from "./carry.ts";
import { draftOfReading, gridOf, type Reading } from "./reading.ts";

export class Work {
  private history: History;
  /** The squares that the user has spoken of, which are no longer in doubt. */
  private settled: readonly Cell[] = [];

  constructor(readonly reading: Reading) {
    this.history = historyOf(draftOfReading(reading));
  }

  get draft(): Draft {
    return this.history.present;
  }

  get corrected(): boolean {
    return this.history.past.length > 0;
  }

  get doubts(): Cell[] {
    return this.reading.doubts.filter((cell) => !hasCell(this.settled, cell));
  }

  correct(draft: Draft, settled: readonly Cell[] = []): void {
    this.history = push(this.history, draft);
    this.settled = [...this.settled, ...settled];
  }

  undo(): void {
    this.history = undo(this.history);
    if (!this.corrected) this.settled = [];
  }

  /** Another reading of the same picture, with these corrections as one step to undo. */
  carriedTo(reading: Reading): Work {
    const next = new Work(reading);
    const move = moveBetween(gridOf(this.reading), gridOf(reading));
    const draft = carry(draftOfReading(this.reading), this.draft, next.draft, move);
    next.correct(
      draft,
      this.settled.map(move).filter((cell) => cell !== undefined),
    );
    return next;
  }
}
