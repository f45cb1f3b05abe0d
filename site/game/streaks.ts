/** Runs of dailies, each solved on its own day. */

import { addDays } from "./days.ts";
import { isBegun, type Result, type SavedGame, type Table } from "./records.ts";

export const dailyKey = (day: string): string => `daily/${day}`;

/** A game that is finished after midnight still counts for the day before, if it was begun then. */
export function dayToCredit(begun: string, today: string): string {
  return today === addDays(begun, 1) ? begun : today;
}

/** "Or earlier", because a flight west can turn the date back in the middle of a game. */
export function onTime(results: Table<Result>, day: string): boolean {
  const result = results[dailyKey(day)];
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
function earliestOpenDay(games: Table<SavedGame>, today: string): string {
  const yesterday = addDays(today, -1);
  const game = games[dailyKey(yesterday)];
  return game && !game.won && isBegun(game) && game.day === yesterday ? yesterday : today;
}

/** A streak stays current while a puzzle can still extend it. */
export function streaks({ results, games }: Records, today: string): Streaks {
  const alive = addDays(earliestOpenDay(games, today), -1);
  const days = Object.keys(results).flatMap((key) => (key.startsWith("daily/") ? [key.slice(6)] : []));
  let [run, best, current, last] = [0, 0, 0, ""];
  for (const day of days.filter((day) => onTime(results, day)).sort()) {
    run = addDays(day, -1) === last ? run + 1 : 1;
    best = Math.max(best, run);
    if (day >= alive) current = Math.max(current, run);
    last = day;
  }
  return { current, best, solved: days.length };
}
