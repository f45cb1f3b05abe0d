/** Text or a file's bytes to boards: at once where the input is clean, and by Python otherwise. */

import type { Board, Cell, Path } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { readPackQuickly, readQuickly } from "../puzzle/quick.ts";
import { say } from "../words/say.ts";
import { call, InputError } from "./python.ts";

/** What the user chose to do with a picture. */
export type Next = "hint" | "solve" | "edit" | "play";

/** Why a board is being opened. */
export interface Purpose {
  readonly toPlay?: boolean;
  /** Whether a picture that leaves no doubt goes on to hints without its review. */
  readonly wantsHints?: (opened: Opened) => boolean;
}

export interface Opened {
  readonly board: Board;
  /** Progress that came with the board. Each pipe starts on a dot. */
  readonly pipes: readonly Path[];
  /** What was assumed in reading it. */
  readonly notes: readonly string[];
  readonly next?: Next;
  readonly among?: Among;
  /** For a board from a picture: opens its review again. Null if that is closed. */
  readonly review?: () => Promise<Opened | null>;
}

/** The input of many boards that one was chosen from. */
export interface Among {
  readonly source: Source;
  readonly name: string;
  readonly index: number;
  /** Null if it had not been counted yet. */
  readonly total: number | null;
  /** The rule chosen for all of them, if one was. */
  readonly fill: boolean | null;
}

/** One board of an input, or the reason why that part of it is none. */
export interface Entry extends Omit<Opened, "board"> {
  readonly id: string;
  readonly board: Board | null;
  readonly error: string | null;
  readonly cells: readonly Cell[];
  /** A guess has no `board` until the user has confirmed one. Its `error` names the line that would settle it. */
  readonly guess?: Guess;
}

export interface Guess {
  /** All that it may be. */
  readonly readings: readonly Opened[];
  /** Whether the solver bears out the first. */
  readonly isChosen: boolean;
  /** Where its text starts. */
  readonly line: number | null;
}

export interface Question extends Pick<Among, "source" | "fill"> {
  /** Each with its place in the input, from 1. */
  readonly guesses: readonly (Guess & { readonly number: number })[];
  /** Whether the input has other boards to go on with. */
  readonly hasOthers: boolean;
}

/** Gives a reading for each guess, or none to leave them all out, or null if the user turns back. */
export type Ask = (question: Question) => Promise<readonly Opened[] | null>;

export class DeclinedError extends InputError {}

export interface Page {
  readonly entries: readonly Entry[];
  readonly more: boolean;
  readonly total?: number;
  /** Given only for a pack's code. It may be empty. */
  readonly title?: string;
}

export type Source = string | Uint8Array;

interface PageOptions {
  readonly start?: number;
  readonly count?: number;
  readonly signal?: AbortSignal;
  /** Asks for the total too, which can take long. The page itself comes here first. */
  readonly onPage?: (page: Page) => void;
}

/** Level packs and some other files hold their answers, which whoever opens a puzzle has not asked to see. */
function withoutAnswers(page: Page): Page {
  const bare = <Read extends Entry | Opened>(read: Read): Read =>
    read.board && solves(read.board, read.pipes) ? { ...read, pipes: [] } : read;
  const entries = page.entries.map(({ guess, ...entry }) => ({
    ...bare(entry),
    guess: guess && { ...guess, readings: guess.readings.map(bare) },
  }));
  return { ...page, entries };
}

function pageOf(boards: readonly Board[], { start = 0, count = 1 }: PageOptions): Page {
  const entries = boards.slice(start, start + count).map((board, at) => {
    return { id: board.id ?? `#${start + at + 1}`, board, pipes: [], notes: [], error: null, cells: [] };
  });
  return { entries, more: start + count < boards.length, total: boards.length };
}

export async function readPage(source: Source, { signal, onPage, ...range }: PageOptions): Promise<Page> {
  const isText = typeof source === "string";
  const [board, pack] = isText ? [readQuickly(source), readPackQuickly(source)] : [];
  const boards = board ? [board] : pack?.boards;
  if (boards) return { ...pageOf(boards, range), title: pack?.title };
  const params = { ...range, total: Boolean(onPage), text: isText ? source : "" };
  const page = await call<Page, Page>("formats.read", params, {
    signal,
    onProgress: onPage && ((first) => onPage(withoutAnswers(first))),
    data: isText ? undefined : source,
  });
  return { ...withoutAnswers(page), title: pack?.title };
}

/** The entries of a page that starts at `index`, with boards for the guesses that the user confirms. */
export async function confirmed(
  { entries, more }: Page,
  { source, fill, index }: Pick<Among, "source" | "fill" | "index">,
  ask: Ask,
): Promise<readonly Entry[]> {
  const asked = entries.filter(({ guess }) => guess?.isChosen);
  if (asked.length === 0) return entries;
  const guesses = entries.flatMap(({ guess }, at) =>
    guess?.isChosen ? { ...guess, number: index + at + 1 } : [],
  );
  const answers = await ask({ source, fill, guesses, hasOthers: more || entries.some(({ board }) => board) });
  if (!answers) throw new DeclinedError(asked[0].error ?? "");
  return entries.map((entry) => {
    const answer = answers[asked.indexOf(entry)];
    // The notes have just been read.
    return answer ? { ...entry, ...answer, notes: [], error: null } : entry;
  });
}

/** The first board of a text, or null for a guess, which the Open dialog asks about. Rejects with an `InputError` if it is no board. */
export async function readInput(text: string, signal?: AbortSignal): Promise<Opened | null> {
  const { entries, more, total = null, title } = await readPage(text, { signal });
  const { board, pipes, notes, error, cells, guess } = entries[0];
  if (guess) return null;
  if (!board) throw new InputError(error ?? "", cells);
  if (!more) return { board, pipes, notes };
  const among = { source: text, name: title || say("pack-untitled"), index: 0, total, fill: null };
  return { board, pipes, notes, among };
}
