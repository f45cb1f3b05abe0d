/** Positions to practise one technique on. They are made ahead, and a stored drill stands in until one is ready. */

import { above, LADDER } from "../../game/ladder.ts";
import type { Drill } from "./drills.ts";

export interface Dealt {
  readonly technique: string;
  readonly drill: Drill;
  /** No easier move waits elsewhere, so it can be asked without a ring. */
  readonly alone: boolean;
}

export interface Supply {
  /** Null if none turned up. */
  make(technique: string, size: number): Promise<Dealt | null>;
  readonly stored: readonly Dealt[];
  /** What it may be mixed with. */
  readonly others: readonly string[];
}

export class Stock {
  /** By the rung that each was made for. */
  private readonly ready = new Map<number, Dealt>();
  private wanted: number[] = [];
  private busy = false;

  /** `turn` says which stored drill comes first. */
  constructor(
    private readonly technique: string,
    private readonly supply: Supply,
    private turn = 0,
  ) {}

  /** Never waits. It then starts on what a pass or a miss will call for. */
  deal(rung: number): Dealt {
    const { stored } = this.supply;
    const [nearest] = [...this.ready]
      .filter(([, { technique }]) => technique === this.technique || LADDER[rung].stage === "mixed")
      .sort(([a], [b]) => Math.abs(a - rung) - Math.abs(b - rung) || a - b);
    if (nearest) this.ready.delete(nearest[0]);
    this.wanted = [above(rung, 1), above(rung, -1)];
    if (!this.busy) this.fill();
    return nearest?.[1] ?? stored[this.turn++ % stored.length];
  }

  private async fill(): Promise<void> {
    this.busy = true;
    for (let rung = this.wanted.shift(); rung !== undefined; rung = this.wanted.shift()) {
      if (this.ready.has(rung)) continue;
      // Nobody waits for it, and the next deal asks again.
      const made = await this.supply.make(this.techniqueAt(rung), LADDER[rung].size).catch(() => null);
      if (made) this.ready.set(rung, made);
    }
    this.busy = false;
  }

  /** Half of a mix is still the technique itself. */
  private techniqueAt(rung: number): string {
    const { others } = this.supply;
    const other = others[Math.floor(Math.random() * 2 * others.length)];
    return (LADDER[rung].stage === "mixed" && other) || this.technique;
  }
}
