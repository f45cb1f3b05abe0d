/** The boards that ship, read from the package's own files, so that play needs no Python. */

import type { Board, Shape, Tier } from "../puzzle/board.ts";
import { decode } from "../puzzle/code.ts";
import { FIGURES, type Figure } from "../puzzle/figures.ts";
import { say } from "../words/say.ts";
import { daysBetween, isDay } from "./days.ts";
import { parOf } from "./par.ts";
import { type Needs, storedNeeds } from "./techniques.ts";

export const VARIANTS = ["plain", "holes", "walls", "bridges", "warps", "hexes"] as const;
export type Variant = (typeof VARIANTS)[number];
export const TIERS: readonly Tier[] = ["easy", "medium", "hard", "expert"];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface RatedBoard extends Board {
  readonly id: string;
  readonly score: number;
  readonly tier: Tier;
  readonly needs?: Needs;
}

export interface DailyBoard extends RatedBoard {
  /** An estimate, in milliseconds. */
  readonly par: number;
}

export interface Daily {
  readonly day: string;
  readonly track: Track;
  readonly board: DailyBoard;
}

/** The free-play menu. Every size has a plain starter of every tier. */
export const SIZES: readonly Size[] = [
  ...Array.from({ length: 11 }, (_, at) => ({ width: 5 + at, height: 5 + at })),
  { width: 7, height: 10 },
  { width: 9, height: 12 },
  { width: 12, height: 15 },
  { width: 15, height: 18 },
];

/** The three dailies, each by its shelf, which also begins the keys of its games. */
export const TRACKS = { gentle: "gentle", classic: "daily", variant: "variant" } as const;
export type Track = keyof typeof TRACKS;
export const TRACK_NAMES = Object.keys(TRACKS) as Track[];

export const trackParams = (track: Track): Record<string, string> => (track === "classic" ? {} : { track });

export const FIRST_DAY = "2026-12-21";
export const JOURNEY_LENGTH = 200;

/** A date outside the calendar repeats one of its first days, of the same weekday and variant. */
const CYCLE = 105 * 7;

type Row = readonly [code: string, score: number, tier: Tier, needs?: Needs];

const SHELVES = {
  daily: () => import("../../py/flowlink/_library/daily.json"),
  gentle: () => import("../../py/flowlink/_library/gentle.json"),
  variant: () => import("../../py/flowlink/_library/variant.json"),
  journey: () => import("../../py/flowlink/_library/journey.json"),
  starters: () => import("../../py/flowlink/_library/starters.json"),
};

async function rows(shelf: keyof typeof SHELVES): Promise<Row[]> {
  const [file, needs] = await Promise.all([SHELVES[shelf](), storedNeeds(shelf)]);
  const boards = file.default.boards as unknown as Row[];
  return boards.map(([code, score, tier], at) => [code, score, tier, needs[at]]);
}

function read([code, score, tier, needs]: Row, id: string): RatedBoard {
  return { ...decode(code), id, score, tier, needs };
}

/** The variant of a generated board, which has at most one feature. */
export function variantOf(board: Shape): Variant {
  if (board.hex) return "hexes";
  return (["holes", "walls", "bridges", "warps"] as const).find((name) => board[name]?.length) ?? "plain";
}

/** `date` is `YYYY-MM-DD`. */
export async function dailyBoard(date: string, track: Track = "classic"): Promise<DailyBoard> {
  if (!isDay(date)) throw new RangeError(say("daily-not-a-date", { asked: date, example: FIRST_DAY }));
  const day = daysBetween(FIRST_DAY, date);
  const shelf = TRACKS[track];
  const [stored, efforts] = await Promise.all([rows(shelf), import("./efforts.json")]);
  const at = day in stored ? day : ((day % CYCLE) + CYCLE) % CYCLE;
  const board = read(stored[at], `${shelf}/${date}`);
  return { ...board, par: parOf(board, efforts.default[shelf][at]) };
}

export async function journeyBoard(level: number): Promise<RatedBoard> {
  const row = (await rows("journey"))[level - 1];
  if (!row) throw new RangeError(say("journey-no-level-why", { last: JOURNEY_LENGTH, asked: level }));
  return read(row, `journey/${level}`);
}

export async function journeyBoards(): Promise<RatedBoard[]> {
  return (await rows("journey")).map((row, at) => read(row, `journey/${at + 1}`));
}

/** Boards to play before Python has loaded. Large boards have them only when plain. */
export async function starterBoards(wanted: Size & { tier: Tier; variant: Variant }): Promise<RatedBoard[]> {
  return (await rows("starters"))
    .flatMap((row, at) => (row[2] === wanted.tier ? [read(row, `starter/${at + 1}`)] : []))
    .filter((board) => board.width === wanted.width && board.height === wanted.height)
    .filter((board) => variantOf(board) === wanted.variant);
}

/** A figure is as large as comes nearest to the size's number of squares. */
export type Kind = Variant | Figure;
export const KINDS: readonly Kind[] = [...VARIANTS, ...FIGURES];
