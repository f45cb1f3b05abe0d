/** A reading with the user's corrections so far. It outlives any step of the dialog, and the dialog too. */

import type { Draft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import { type History, historyOf, push, undo } from "../../editor/history.ts";
import type { Cell } from "../../puzzle/board.ts";
import { carry, moveBetween } from "./carry.ts";
import { draftOfReading, gridOf, type Reading } from "./reading.ts";

/** All of a `Work` but its undo steps. */
export interface Corrections {
  readonly reading: Reading;
  readonly draft: Draft;
  readonly settled: readonly Cell[];
}

export class Work {
  private history: History;
  /** The squares that the user has spoken of, which are no longer in doubt. */
  private settled: readonly Cell[] = [];

  constructor(readonly reading: Reading) {
    this.history = historyOf(draftOfReading(reading));
  }

  /** With the corrections as one step to undo. */
  static restored({ reading, draft, settled }: Corrections): Work {
    const work = new Work(reading);
    work.correct(draft, settled);
    return work;
  }

  get corrections(): Corrections {
    return { reading: this.reading, draft: this.draft, settled: this.settled };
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
    const move = moveBetween(gridOf(this.reading), gridOf(reading));
    const draft = carry(draftOfReading(this.reading), this.draft, draftOfReading(reading), move);
    const settled = this.settled.map(move).filter((cell) => cell !== undefined);
    return Work.restored({ reading, draft, settled });
  }
}
