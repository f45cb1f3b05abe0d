/** The times that a daily is played against: its par, and a friend's from a link. */

import type { Board } from "../puzzle/board.ts";
import { type Effort, isHelped } from "./records.ts";

// Chosen, not fitted to players' times: the site collects none.
const SECONDS_A_SQUARE = 0.4;
const SECONDS_AN_EFFORT = 2;
const ROUNDED_TO = 5;

/** Whole seconds, as the clock shows them. Times are compared so, or a tie could read as a loss. */
export const secondsOf = (ms: number): number => Math.floor(ms / 1000);

/** In milliseconds: the drawing, and then the thought. */
export function parOf({ width, height, holes = [] }: Board, effort: number): number {
  const seconds = SECONDS_A_SQUARE * (width * height - holes.length) + SECONDS_AN_EFFORT * effort;
  return 1000 * ROUNDED_TO * Math.ceil(seconds / ROUNDED_TO);
}

type Win = Pick<Effort, "ms" | "hints" | "peeked">;

export const isUnderPar = (win: Win, par: number): boolean =>
  !isHelped(win) && secondsOf(win.ms) < secondsOf(par);

export type Challenge = Pick<Effort, "ms" | "hints">;

/** A win after seeing the solution sets no time. */
export function challengeParams({ ms, hints, peeked }: Win): Record<string, string> {
  if (peeked) return {};
  return { beat: String(secondsOf(ms)), ...(hints > 0 && { hints: String(hints) }) };
}

/** A link that has been damaged still opens its puzzle, with no time to beat. */
export function challengeIn(params: ReadonlyMap<string, string>): Challenge | undefined {
  const [beat, hints] = [params.get("beat") ?? "", params.get("hints") ?? "0"];
  if (!/^\d{1,5}$/.test(beat) || !/^\d{1,4}$/.test(hints)) return undefined;
  return { ms: 1000 * Number(beat), hints: Number(hints) };
}

export function outcomeAgainst(win: Win, challenge: Challenge): "ahead" | "level" | "behind" | "void" {
  if (win.peeked) return "void";
  const lead = secondsOf(challenge.ms) - secondsOf(win.ms);
  return lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
}
