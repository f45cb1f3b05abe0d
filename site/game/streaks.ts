/** A player's dailies on one track: the wins, and the runs of them that were each solved on their own day. */

import { addDays } from "./days.ts";
import { TRACKS, type Track } from "./library.ts";
import { isBegun, isHelped, type Result, type SavedGame, type Table } from "./records.ts";

export const dailyKey = (day: string, track: Track = "classic"): string => `${TRACKS[track]}/${day}`;

/** The days of a track that are solved, earliest first. */
export function solvedDays(results: Table<Result>, track: Track): string[] {
  const keys = Object.keys(results).map((key) => key.split("/"));
  return keys.flatMap(([shelf, day]) => (shelf === TRACKS[track] ? [day] : [])).sort();
}

/** A game that is finished after midnight still counts for the day before, if it was begun then. */
export function dayToCredit(begun: string, today: string): string {
  return today === addDays(begun, 1) ? begun : today;
}

/**
 * Whether a daily is a day of a run: solved on its own day, and not given up by looking at its solution.
 * "Or earlier", because a flight west can turn the date back in the middle of a game.
 */
export function isInRun(results: Table<Result>, day: string, track: Track = "classic"): boolean {
  const result = results[dailyKey(day, track)];
  return result !== undefined && result.day <= day && !result.peeked;
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
  readonly solved: number;
}

interface Records {
  readonly results: Table<Result>;
  readonly games: Table<SavedGame>;
}

/** Whether a daily can still become a day of a run. Yesterday's can if it was begun then. */
function isPending({ results, games }: Records, day: string, today: string, track: Track): boolean {
  const game = games[dailyKey(day, track)];
  if (dailyKey(day, track) in results || game?.peeked) return false;
  return day === today || (day === addDays(today, -1) && game?.day === day && isBegun(game));
}

/** The current streak is the latest run, for as long as it reaches today or a puzzle can extend it. */
export function streaks(records: Records, today: string, track: Track = "classic"): Streaks {
  const days = solvedDays(records.results, track);
  let [run, best, next] = [0, 0, ""];
  for (const day of days.filter((day) => isInRun(records.results, day, track))) {
    run = day === next ? run + 1 : 1;
    best = Math.max(best, run);
    next = addDays(day, 1);
  }
  const alive = next > today || isPending(records, next, today, track);
  return { current: alive ? run : 0, best, solved: days.length };
}

/** Of the wins without help, if there are any. */
export function unaidedTimes(wins: readonly Result[]): { best: number; median: number } | undefined {
  const times = wins.flatMap((win) => (isHelped(win) ? [] : [win.ms])).sort((a, b) => a - b);
  if (times.length === 0) return undefined;
  const middle = (times.length - 1) / 2;
  return { best: times[0], median: (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 };
}
