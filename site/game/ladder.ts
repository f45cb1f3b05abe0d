/** How hard the practice of each technique has become: a rung up for a pass, and one down for a miss. */

import { Flaw, openStore } from "../runtime/storage.ts";
import { isObject, type Table } from "./records.ts";

export interface Rung {
  /** Whether the spot is ringed, and whether the technique is named. */
  readonly stage: "ringed" | "unmarked" | "mixed";
  /** Squares along a side. */
  readonly size: number;
}

const rungs = (stage: Rung["stage"], ...sizes: number[]) => sizes.map((size): Rung => ({ stage, size }));

export const LADDER = [
  ...rungs("ringed", 6, 7, 8),
  ...rungs("unmarked", 7, 8, 9, 10),
  ...rungs("mixed", 9, 10, 11, 12),
];

export interface Height {
  readonly rung: number;
  /** In milliseconds since 1970. */
  readonly at: number;
}

function parse(data: unknown): Table<Height> {
  if (!isObject(data)) throw new Flaw();
  for (const [technique, height] of Object.entries(data)) {
    const { rung, at } = (height ?? {}) as Height;
    if (![...LADDER.keys()].includes(rung) || !Number.isSafeInteger(at))
      throw new Flaw(technique.slice(0, 40));
  }
  return data as Table<Height>;
}

export const ladderStore = openStore("practice", { version: 1, parse });

export const laterHeight = (a: Height, b: Height): Height => ((a.at - b.at || a.rung - b.rung) > 0 ? a : b);

export const heightOf = (technique: string): number => ladderStore.load()?.[technique]?.rung ?? 0;

/** The rung that is so many above this one, as far as the ladder goes. */
export const above = (rung: number, by: number): number =>
  Math.min(LADDER.length - 1, Math.max(0, rung + by));

export function climb(technique: string, by: number): void {
  const height = { rung: above(heightOf(technique), by), at: Date.now() };
  ladderStore.update((heights) => ({ ...heights, [technique]: height }));
}
