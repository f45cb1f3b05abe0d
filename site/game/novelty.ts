/** Free play never deals a board that the player has had. Small sizes have few hard ones, so repeats are common. */

import type { Board, Tier } from "../puzzle/board.ts";
import { say } from "../words/say.ts";
import { type RatedBoard, TIERS } from "./library.ts";
import { fingerprint, type Progress } from "./progress.ts";

/** A board with more pairs is too large to come up twice, and has too many orders to try. */
const MOST_PAIRS_REORDERED = 5;
/** Repeats in a row after which a tier is taken to be used up. */
const TRIES_A_TIER = 2;
/** There is no tier to fall back on, and its boards are many and quickly made. */
const TRIES_AT_EASY = 10;

function orders<T>(items: readonly T[]): (readonly T[])[] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** Neither won nor dealt before, in any colours. A result keeps only a fingerprint, which depends on them. */
export function isNew(board: Board, { games, results }: Pick<Progress, "games" | "results">): boolean {
  const colourings = board.pairs.length > MOST_PAIRS_REORDERED ? [board.pairs] : orders(board.pairs);
  return colourings
    .map((pairs) => fingerprint({ ...board, pairs }))
    .flatMap((name) => [`free/${name}`, `board/${name}`])
    .every((key) => !(key in games || key in results));
}

/** A new board of this tier or, if only old ones turn up, of the nearest easier tier. */
export async function makeNew(
  wanted: Tier,
  make: (tier: Tier) => Promise<RatedBoard>,
  progress: Progress,
): Promise<RatedBoard> {
  for (const tier of TIERS.slice(0, TIERS.indexOf(wanted) + 1).reverse()) {
    for (let tries = tier === "easy" ? TRIES_AT_EASY : TRIES_A_TIER; tries > 0; tries--) {
      const board = await make(tier);
      if (isNew(board, progress)) return board;
    }
  }
  throw new Error(say("play-none-new"));
}
