/** A picture's readings and the user's corrections. It outlives any step of the dialog, and the dialog too. */

import { boardOf, type Draft, sameDraft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Cell } from "../../puzzle/board.ts";
import type { Next, Opened } from "../../runtime/read.ts";
import { carry, moveBetween } from "./carry.ts";
import { pipesOn } from "./corrections.ts";
import { draftOfReading, gridOf, type Reading } from "./reading.ts";

/** What Undo returns to. */
export interface State {
  readonly reading: Reading;
  readonly draft: Draft;
  /** The squares that the user has spoken of, which are no longer in doubt. */
  readonly settled: readonly Cell[];
  /** It was made by reading another grid, and has not been corrected since. */
  readonly carried?: boolean;
}

const asRead = (reading: Reading): State => ({ reading, draft: draftOfReading(reading), settled: [] });

export class Work {
  private past: State[] = [];
  private present: State;

  constructor(reading: Reading) {
    this.present = asRead(reading);
  }

  /** From its `milestones`, each a step to undo. */
  static restored(states: readonly State[]): Work {
    const work = new Work(states[0].reading);
    if (sameDraft(work.draft, states[0].draft)) work.present = states[0];
    else work.push(states[0]);
    for (const state of states.slice(1)) work.push(state);
    return work;
  }

  /** The last state on each grid, in order. */
  get milestones(): State[] {
    return [...this.past, this.present].filter((state, at, all) => state.reading !== all[at + 1]?.reading);
  }

  get reading(): Reading {
    return this.present.reading;
  }

  get draft(): Draft {
    return this.present.draft;
  }

  /** Whether there is anything to undo. */
  get corrected(): boolean {
    return this.past.length > 0;
  }

  /** Whether what the reader says of its board holds of the draft. */
  get isAsRead(): boolean {
    return sameDraft(this.draft, draftOfReading(this.reading));
  }

  get doubts(): Cell[] {
    return this.reading.doubts.filter((cell) => !hasCell(this.present.settled, cell));
  }

  /** The board and its pipes as they now stand. */
  opened(next: Next): Opened {
    return { board: boardOf(this.draft), pipes: pipesOn(this.draft), notes: [], next };
  }

  correct(draft: Draft, cells: readonly Cell[] = []): void {
    const settled = [...this.present.settled, ...cells];
    if (sameDraft(draft, this.draft)) this.present = { ...this.present, settled };
    else this.push({ reading: this.reading, draft, settled });
  }

  /** Go on with another reading. Corrections come from where they were made, as a bad grid may drop some. */
  regrid(reading: Reading): void {
    const from = [...this.past, this.present].findLast((state) => !state.carried) ?? this.present;
    const move = moveBetween(gridOf(from.reading), gridOf(reading));
    const draft = carry(draftOfReading(from.reading), from.draft, draftOfReading(reading), move);
    const settled = from.settled.map(move).filter((cell) => cell !== undefined);
    this.push({ reading, draft, settled, carried: true });
  }

  undo(): void {
    this.present = this.past.pop() ?? this.present;
  }

  private push(state: State): void {
    this.past.push(this.present);
    this.present = state;
  }
}
