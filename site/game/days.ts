/** Calendar days as `YYYY-MM-DD`. Sums are done in UTC, where every day has 24 hours. */

import { language } from "../words/say.ts";

const DAY_MS = 86_400_000;

const spell = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

/** The day on the player's own clock. */
export function localDay(now: Date = new Date()): string {
  return spell(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The latest day that it is anywhere: 14 hours ahead of UTC. */
export const latestDay = (): string => spell(Date.now() + (14 * DAY_MS) / 24);

export function isDay(text: unknown): text is string {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && spell(Date.parse(text)) === text;
}

export function addDays(day: string, count: number): string {
  return spell(Date.parse(day) + count * DAY_MS);
}

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The first day of the month that is `count` months after this day's. */
export function monthStart(day: string, count = 0): string {
  const date = new Date(day);
  return spell(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + count, 1));
}

export function daysOfMonth(day: string): string[] {
  const first = monthStart(day);
  return Array.from({ length: daysBetween(first, monthStart(day, 1)) }, (_, index) => addDays(first, index));
}

export function minutesToMidnight(now: Date = new Date()): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/** The day in words, the same in every time zone. */
export function dayInWords(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}
