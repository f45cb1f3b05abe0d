/** Passes notes between the seats of a search (docs/internals/core.md, lemma 10). */

import { WHOLE } from "../../workers/core.ts";
import type { Request } from "../../workers/protocol.ts";

interface Seat {
  post(request: Request): void;
}

export class Division {
  readonly #seats = new Set<Seat>();
  #solution: Int32Array | undefined;
  #settled = 0;

  join(seat: Seat): void {
    this.#seats.add(seat);
    if (this.#solution) seat.post({ type: "solution", note: this.#solution });
  }

  leave(seat: Seat): void {
    this.#seats.delete(seat);
  }

  /** The first solution spares the others a search, and must reach them before lessons that block it. */
  solved(finder: Seat, note: Int32Array): void {
    this.#solution = note;
    for (const seat of this.#seats) if (seat !== finder) seat.post({ type: "solution", note });
  }

  learnt(teacher: Seat, note: Int32Array): void {
    for (const seat of this.#seats) if (seat !== teacher) seat.post({ type: "lessons", note });
  }

  /** Returns the largest share of the cases that any seat has known to be settled. */
  working(settled: number): number {
    this.#settled = Math.max(this.#settled, settled);
    return this.#settled / WHOLE;
  }
}
