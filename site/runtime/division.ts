/** Passes notes between the seats of one search, and adds up what they have proven (docs/core.md, lemma 8). */

import { WHOLE } from "../workers/core.ts";
import type { Request } from "../workers/protocol.ts";

interface Seat {
  post(request: Request): void;
}

export class Division {
  readonly #settled = new Map<Seat, number>();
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
    for (const seat of new Set([...this.#helpers, ...this.#settled.keys()]))
      seat.post({ type: "solution", note });
  }

  /** Returns the share of the cases that all have settled. 1 is a proof. */
  working(seat: Seat, settled: number): number {
    this.#settled.set(seat, settled);
    if (this.#idle.length > 0 && !this.#idle.includes(seat)) seat.post({ type: "give" });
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
