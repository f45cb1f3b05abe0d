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

/** "Or earlier", because a flight west can turn the date back in the middle of a game. */
export function onTime(results: Table<Result>, day: string, track: Track = "classic"): boolean {
  const result = results[dailyKey(day, track)];
  return result !== undefined && result.day <= day;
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

/** The earliest day whose puzzle can still be solved on time: yesterday, if it was begun then. */
function earliestOpenDay(games: Table<SavedGame>, today: string, track: Track): string {
  const yesterday = addDays(today, -1);
  const game = games[dailyKey(yesterday, track)];
  return game && !game.won && isBegun(game) && game.day === yesterday ? yesterday : today;
}

/** A streak stays current while a puzzle can still extend it. */
export function streaks({ results, games }: Records, today: string, track: Track = "classic"): Streaks {
  const alive = addDays(earliestOpenDay(games, today, track), -1);
  const days = solvedDays(results, track);
  let [run, best, current, last] = [0, 0, 0, ""];
  for (const day of days.filter((day) => onTime(results, day, track))) {
    run = addDays(day, -1) === last ? run + 1 : 1;
    best = Math.max(best, run);
    if (day >= alive) current = Math.max(current, run);
    last = day;
  }
  return { current, best, solved: days.length };
}

/** Of the wins without help, if there are any. */
export function unaidedTimes(wins: readonly Result[]): { best: number; median: number } | undefined {
  const times = wins.flatMap((win) => (isHelped(win) ? [] : [win.ms])).sort((a, b) => a - b);
  if (times.length === 0) return undefined;
  const middle = (times.length - 1) / 2;
  return { best: times[0], median: (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 };
}
