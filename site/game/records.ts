/** What is kept of a player's games, how it is checked when read, and how two copies merge. */

import { linkKey, linksOf, type Path, type Tier } from "../puzzle/board.ts";
import { Flaw } from "../runtime/storage.ts";
import { isDay } from "./days.ts";
import type { Snapshot } from "./game.ts";
import type { Needs } from "./techniques.ts";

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
  /** Names the hints that have been counted, so that one that is opened again is not. */
  readonly seen?: readonly string[];
  readonly deal?: Deal;
  /** The share code of a linked board. */
  readonly code?: string;
}

/** Records by key, such as `daily/<day>`, `journey/<level>`, `free/<fingerprint>` or `lesson/<technique>`. */
export type Table<T> = Readonly<Record<string, T>>;

type Checks<T> = { readonly [Field in keyof T]-?: (value: unknown) => boolean };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isAbsent = (value: unknown) => value === undefined;
const isFlag = (value: unknown) => typeof value === "boolean";
const isText = (value: unknown) => typeof value === "string";
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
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
  techniques: isTexts,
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
  seen: optional(isTexts),
  deal: optional(isDeal),
  code: optional(isText),
};

function isKey(key: string): boolean {
  const day = /^(?:daily|gentle|variant)\/(.*)$/.exec(key)?.[1];
  return day ? isDay(day) : /^(journey\/\d+|(free|board|pack)\/\w+|(lesson|drills)\/[\w-]+)$/.test(key);
}

function parseTable<T>(data: unknown, checks: Checks<T>): Table<T> {
  if (!isObject(data)) throw new Flaw();
  for (const [key, record] of Object.entries(data)) {
    if (!isKey(key)) throw new Flaw(key.slice(0, 40));
    const field = badField(record, checks);
    if (field) throw new Flaw(key, field);
  }
  return data as Table<T>;
}

export const parseResults = (data: unknown): Table<Result> => parseTable(data, RESULT);
export const parseGames = (data: unknown): Table<SavedGame> => parseTable(data, GAME);

/** Two records in the order they were written. A tie is broken by content, so that all tabs agree. */
function inOrder<T extends Effort>(a: T, b: T): [T, T] {
  const order = a.at - b.at || a.ms - b.ms || a.moves - b.moves || a.hints - b.hints;
  return order <= 0 ? [a, b] : [b, a];
}

/** The first win and any star. Neither the order of merging nor doing it twice matters. */
export function mergeResult(a: Result, b: Result): Result {
  return { ...inOrder(a, b)[0], day: [a.day, b.day].sort()[0], perfect: a.perfect || b.perfect };
}

export function mergeResults(a: Table<Result>, b: Table<Result>): Table<Result> {
  const merged = { ...a };
  for (const [key, result] of Object.entries(b)) merged[key] = mergeResult(a[key] ?? result, result);
  return merged;
}

/** A trial may have rubbed out more than it has drawn, and still holds what was there. */
function isDrawnOn({ paths, crosses = [], trial }: Snapshot): boolean {
  return paths.length + crosses.length > 0 || (trial !== undefined && isDrawnOn(trial));
}

/** A name for each link of pipe and each cross. */
function marksIn({ paths, crosses = [], trial }: Snapshot): string[] {
  const pipes = linksOf(paths).map((link) => linkKey(...link));
  return [...pipes, ...crosses.map((link) => `×${linkKey(...link)}`), ...(trial ? marksIn(trial) : [])];
}

/** Whether this copy has work under way that the other lacks. */
function addsTo(game: SavedGame, other: SavedGame): boolean {
  const marks = new Set(marksIn(other));
  return !game.won && marksIn(game).some((mark) => !marks.has(mark));
}

/** A win outlasts all but a replay under way. So does a game that went further than a copy only looked at since. */
function outlasts(earlier: SavedGame, later: SavedGame): boolean {
  if (later.won) return false;
  if (earlier.won) return !(later.replay && isOpen(later));
  return addsTo(earlier, later) && !addsTo(later, earlier) && (!isOpen(later) || later.ms < earlier.ms);
}

/** The copy of a game to go on with, as a rule the later; and the other, if it holds work that would be lost. */
export function mergeGame(a: SavedGame, b: SavedGame): [kept: SavedGame, other?: SavedGame] {
  const [earlier, later] = inOrder(a, b);
  const [kept, other] = outlasts(earlier, later) ? [earlier, later] : [later, earlier];
  const merged = { ...kept, ...helpIn(a, b), code: kept.code ?? other.code };
  return addsTo(other, kept) ? [merged, other] : [merged];
}

/** A copy that was set aside, as it takes the current one's place. */
export function resumed(copy: SavedGame, current: SavedGame): SavedGame {
  const at = Math.max(Date.now(), current.at + 1, copy.at);
  return { ...copy, ...helpIn(copy, current), at, replay: current.won || current.replay };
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
  return game !== undefined && !game.won && isDrawnOn(game);
}
