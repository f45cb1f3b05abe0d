/** Passes notes to the seats that help the first, which takes none (docs/internals/core.md, lemma 10). */

import { WHOLE } from "../../workers/core.ts";
import type { Request } from "../../workers/protocol.ts";

interface Seat {
  post(request: Request): void;
}

export class Division {
  readonly #helpers = new Set<Seat>();
  #solution: Int32Array | undefined;
  #settled = 0;

  /** A seat other than the first. */
  join(seat: Seat): void {
    this.#helpers.add(seat);
    if (this.#solution) seat.post({ type: "solution", note: this.#solution });
  }

  leave(seat: Seat): void {
    this.#helpers.delete(seat);
  }

  /** The first solution spares every helper the search for one. */
  solved(note: Int32Array): void {
    this.#solution = note;
    for (const seat of this.#helpers) seat.post({ type: "solution", note });
  }

  learnt(teacher: Seat, note: Int32Array): void {
    for (const seat of this.#helpers) if (seat !== teacher) seat.post({ type: "lessons", note });
  }

  /** Returns the largest share of the cases that any seat has known to be settled. */
  working(settled: number): number {
    this.#settled = Math.max(this.#settled, settled);
    return this.#settled / WHOLE;
  }
}
