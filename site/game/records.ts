/** What is kept of a player's games, how it is checked when read, and how two copies merge. */

import type { Path, Tier } from "../puzzle/board.ts";
import { isDay } from "./days.ts";
import type { Snapshot } from "./game.ts";
import type { Needs } from "./techniques.ts";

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

export type Help = Pick<Effort, "hints" | "peeked">;

export const isHelped = ({ hints, peeked }: Help): boolean => hints > 0 || peeked;

/** The help of several records of one board: what was seen in any of them stays seen. */
export function helpIn(...records: (Help | undefined)[]): Help {
  return {
    hints: Math.max(...records.map((record) => record?.hints ?? 0)),
    peeked: records.some((record) => record?.peeked),
  };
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
  readonly needs?: Needs;
}

export interface SavedGame extends Effort, Snapshot {
  readonly won: boolean;
  /** The board had already been won when this game was saved. */
  readonly replay?: boolean;
  readonly deal?: Deal;
  /** The share code of a linked board. */
  readonly code?: string;
}

/** The share code of a game's board, unless it is one that ships. */
export const codeOf = (game: SavedGame): string | undefined => game.deal?.code ?? game.code;

/** Records by key, such as `daily/<day>`, `journey/<level>`, `free/<fingerprint>` or `lesson/<technique>`. */
export type Table<T> = Readonly<Record<string, T>>;

type Checks<T> = { readonly [Field in keyof T]-?: (value: unknown) => boolean };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isAbsent = (value: unknown) => value === undefined;
const isFlag = (value: unknown) => typeof value === "boolean";
const isText = (value: unknown) => typeof value === "string";
const isCell = (value: unknown) => Array.isArray(value) && value.length === 2 && value.every(isCount);
const isPath = (value: unknown): value is Path => Array.isArray(value) && value.every(isCell);
const optional = (check: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || check(value);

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
const NEEDS: Checks<Needs> = {
  techniques: (value) => Array.isArray(value) && value.every(isText),
  longWhatIf: isFlag,
  coached: isFlag,
};
const DEAL: Checks<Deal> = {
  choice: isText,
  code: isText,
  score: isCount,
  tier: (value) => ["easy", "medium", "hard", "expert"].includes(value as string),
  needs: optional((value) => badField(value, NEEDS) === undefined),
};
export const isDeal = (value: unknown): value is Deal => badField(value, DEAL) === undefined;
const SNAPSHOT: Checks<Snapshot> = {
  moves: isCount,
  paths: (value) => Array.isArray(value) && value.every(isPath),
  pair: (value) => value === -1 || isCount(value),
  crosses: optional(
    (value) => Array.isArray(value) && value.every((link) => isPath(link) && link.length === 2),
  ),
  trial: optional(
    (value) => badField(value, { ...SNAPSHOT, trial: isAbsent, cleared: isAbsent }) === undefined,
  ),
  cleared: optional((value) => badField(value, { ...SNAPSHOT, cleared: isAbsent }) === undefined),
};
const GAME: Checks<SavedGame> = {
  ...EFFORT,
  ...SNAPSHOT,
  won: isFlag,
  replay: optional(isFlag),
  deal: optional(isDeal),
  code: optional(isText),
};

function isKey(key: string): boolean {
  const day = /^(?:daily|gentle|variant)\/(.*)$/.exec(key)?.[1];
  return day ? isDay(day) : /^(journey\/\d+|(free|board)\/\w+|(lesson|drills)\/[\w-]+)$/.test(key);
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

/** A trial may have rubbed out more than it has drawn, and still holds what was there. */
function drawnIn({ paths, crosses = [], trial }: Snapshot): number {
  return Math.max(paths.flat().length + crosses.length, trial ? drawnIn(trial) : 0);
}

function workIn(game: SavedGame): number {
  return game.won ? Number.POSITIVE_INFINITY : drawnIn(game);
}

/**
 * Of two copies of a game, the one with more work in it, however old; of equals, the later. A replay under way
 * outlasts the win before it, which the results keep.
 */
export function fullerCopy(a: SavedGame, b: SavedGame): SavedGame {
  const [earlier, later] = inOrder(a, b);
  const replaying = earlier.won && later.replay && isOpen(later);
  const kept = workIn(earlier) > workIn(later) && !replaying ? earlier : later;
  return { ...kept, ...helpIn(a, b), code: kept.code ?? a.code ?? b.code };
}

export function mergeGames(a: Table<SavedGame>, b: Table<SavedGame>): Table<SavedGame> {
  return merge(a, b, fullerCopy);
}

/** Every move rewrites the games, so only this many are kept of those that hold nothing to lose. */
export const MOST_SPENT_GAMES = 30;

/** Finished, and so among the results, or with no pipe drawn and no help taken. */
const isSpent = (game: SavedGame): boolean => game.won || !(isOpen(game) || isHelped(game));

export function newestFirst(games: Table<SavedGame>): [string, SavedGame][] {
  return Object.entries(games).sort(([, a], [, b]) => b.at - a.at);
}

export function pruned(games: Table<SavedGame>): Table<SavedGame> {
  let room = MOST_SPENT_GAMES;
  return Object.fromEntries(newestFirst(games).filter(([, game]) => !isSpent(game) || room-- > 0));
}

export function underWay(games: Table<SavedGame>): [string, SavedGame][] {
  return newestFirst(games).filter(([, game]) => isOpen(game));
}

/** The clock has been started, though there may be no pipe to show for it. */
export const isBegun = (game: SavedGame): boolean => game.ms > 0 || game.moves > 0;

export const sameRecord = <T>(a: T, b: T): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Begun and not finished. */
export function isOpen(game: SavedGame | undefined): boolean {
  return game !== undefined && !game.won && drawnIn(game) > 0;
}
