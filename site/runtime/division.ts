/** Passes notes between the seats of one search, and adds up what they have proven (docs/internals/core.md, lemma 8). */

import { WHOLE } from "../../workers/core.ts";
import type { Request } from "../../workers/protocol.ts";

interface Seat {
  post(request: Request): void;
}

/** Slices with a case, before a seat is asked for one. A hasty split can double the work. */
const RIPE = 80;

export class Division {
  readonly #settled = new Map<Seat, number>();
  readonly #busy = new Map<Seat, number>();
  readonly #helpers: Seat[] = [];
  readonly #idle: Seat[] = [];
  readonly #cases: Int32Array[] = [];
  #solution: Int32Array | undefined;

  /** A seat other than the first. */
  join(seat: Seat): void {
    this.#helpers.push(seat);
    if (this.#solution) seat.post({ type: "solution", note: this.#solution });
  }

  /** The first solution spares every seat the search for one. */
  solved(note: Int32Array): void {
    this.#solution = note;
    for (const seat of this.#seats) seat.post({ type: "solution", note });
  }

  learnt(teacher: Seat, note: Int32Array): void {
    for (const seat of this.#seats) if (seat !== teacher) seat.post({ type: "lessons", note });
  }

  get #seats(): Set<Seat> {
    return new Set([...this.#helpers, ...this.#settled.keys()]);
  }

  /** Returns the share of the cases that all have settled. 1 is a proof. */
  working(seat: Seat, settled: number): number {
    this.#settled.set(seat, settled);
    if (!this.#idle.includes(seat)) {
      const slices = (this.#busy.get(seat) ?? 0) + 1;
      this.#busy.set(seat, slices);
      if (slices > RIPE && this.#idle.length > 0) seat.post({ type: "give" });
    }
    return [...this.#settled.values()].reduce((sum, weight) => sum + weight) / WHOLE;
  }

  idle(seat: Seat): void {
    const note = this.#cases.shift();
    if (note) seat.post({ type: "case", note });
    else this.#idle.push(seat);
  }

  given(note: Int32Array): void {
    const seat = this.#idle.shift();
    if (seat) seat.post({ type: "case", note });
    else this.#cases.push(note);
  }
}
