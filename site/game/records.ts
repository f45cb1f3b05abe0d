/** What is kept of a player's games, how it is checked when read, and how two copies merge. */

import type { Path, Tier } from "../puzzle/board.ts";
import { isDay } from "./days.ts";
import type { Snapshot } from "./game.ts";

export const VERSION = 1;

/** How a board was played. */
export interface Effort {
  /** When this was written, in milliseconds since 1970. */
  readonly at: number;
  /** The player's local day that the game counts for. */
  readonly day: string;
  readonly ms: number;
  readonly moves: number;
  readonly hints: number;
  /** The solution was shown. */
  readonly peeked: boolean;
}

/** The first win on a board, and whether any win on it was perfect. */
export interface Result extends Effort {
  readonly perfect: boolean;
}

/** A generated board exists nowhere else, so its game carries it. */
export interface Deal {
  /** The size, tier and variant that were asked for. */
  readonly choice: string;
  /** The board's share code. */
  readonly code: string;
  readonly score: number;
  readonly tier: Tier;
}

export interface SavedGame extends Effort, Snapshot {
  readonly won: boolean;
  readonly deal?: Deal;
}

/** Records by key: `daily/<day>`, `journey/<level>`, `free/<fingerprint>` or `board/<fingerprint>`. */
export type Table<T> = Readonly<Record<string, T>>;

type Checks<T> = { readonly [Field in keyof T]-?: (value: unknown) => boolean };

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isFlag = (value: unknown) => typeof value === "boolean";
const isText = (value: unknown) => typeof value === "string";
const isCell = (value: unknown) => Array.isArray(value) && value.length === 2 && value.every(isCount);
const isPath = (value: unknown): value is Path => Array.isArray(value) && value.every(isCell);

function badField<T>(record: unknown, checks: Checks<T>): string | undefined {
  const fields = Object.keys(checks) as (keyof T & string)[];
  return fields.find((field) => !isObject(record) || !checks[field](record[field]));
}

const EFFORT: Checks<Effort> = {
  at: isCount,
  day: isDay,
  ms: isCount,
  moves: isCount,
  hints: isCount,
  peeked: isFlag,
};
const RESULT: Checks<Result> = { ...EFFORT, perfect: isFlag };
const DEAL: Checks<Deal> = {
  choice: isText,
  code: isText,
  score: isCount,
  tier: (value) => ["easy", "medium", "hard", "expert"].includes(value as string),
};
export const isDeal = (value: unknown): value is Deal => badField(value, DEAL) === undefined;
const GAME: Checks<SavedGame> = {
  ...EFFORT,
  paths: (value) => Array.isArray(value) && value.every(isPath),
  pair: (value) => value === -1 || isCount(value),
  won: isFlag,
  deal: (value) => value === undefined || isDeal(value),
};

function isKey(key: string): boolean {
  return key.startsWith("daily/") ? isDay(key.slice(6)) : /^(journey\/\d+|(free|board)\/\w+)$/.test(key);
}

function parseTable<T>(data: unknown, name: string, checks: Checks<T>): Table<T> {
  if (!isObject(data)) throw new Error(`Its list of ${name} is missing.`);
  for (const [key, record] of Object.entries(data)) {
    if (!isKey(key)) throw new Error(`Its ${name} name an unknown board, "${key.slice(0, 40)}".`);
    const field = badField(record, checks);
    if (field) throw new Error(`In its ${name}, "${key}" has no valid "${field}".`);
  }
  return data as Table<T>;
}

export const parseResults = (data: unknown): Table<Result> => parseTable(data, "results", RESULT);
export const parseGames = (data: unknown): Table<SavedGame> => parseTable(data, "games", GAME);

/** Two records in the order they were written. A tie is broken by content, so that all tabs agree. */
function inOrder<T extends Effort>(a: T, b: T): [T, T] {
  const order = a.at - b.at || a.ms - b.ms || a.moves - b.moves || a.hints - b.hints;
  return order <= 0 ? [a, b] : [b, a];
}

function merge<T>(a: Table<T>, b: Table<T>, choose: (a: T, b: T) => T): Table<T> {
  const merged = { ...a };
  for (const [key, record] of Object.entries(b)) merged[key] = key in a ? choose(a[key], record) : record;
  return merged;
}

/** No win is ever lost, and neither the order of merging nor doing it twice matters. */
export function mergeResults(a: Table<Result>, b: Table<Result>): Table<Result> {
  return merge(a, b, (x, y) => ({
    ...inOrder(x, y)[0],
    day: [x.day, y.day].sort()[0],
    perfect: x.perfect || y.perfect,
  }));
}

/** The later save of each game stands. */
export function mergeGames(a: Table<SavedGame>, b: Table<SavedGame>): Table<SavedGame> {
  return merge(a, b, (x, y) => inOrder(x, y)[1]);
}

/** Every move rewrites the games, so only this many are kept: under way, and finished or untouched. */
export const KEPT = { open: 100, idle: 30 };

export function pruned(games: Table<SavedGame>): Table<SavedGame> {
  const room = { ...KEPT };
  const newestFirst = Object.entries(games).sort(([, a], [, b]) => b.at - a.at);
  return Object.fromEntries(newestFirst.filter(([, game]) => room[isOpen(game) ? "open" : "idle"]-- > 0));
}

/** Begun and not finished. */
export function isOpen(game: SavedGame | undefined): boolean {
  return game !== undefined && !game.won && game.paths.length > 0;
}
