/** The book being put together, kept across visits and shared by all tabs. */

import { type Board, linkKey } from "../puzzle/board.ts";
import { decode, encode } from "../puzzle/code.ts";
import { Flaw, openStore } from "../runtime/storage.ts";

export interface Book {
  /** The boards' share codes. */
  readonly codes: readonly string[];
  readonly title: string;
  /** A name or a size, as `flowlink book --page` takes it. */
  readonly page: string;
  readonly style: "colour" | "numbers";
  /** Null is as many as leave room for a pencil. */
  readonly perPage: number | null;
}

const EMPTY: Book = { codes: [], title: "", page: "a4", style: "colour", perPage: null };

function parse(data: unknown): Book {
  const book = data as Book;
  for (const code of book.codes) decode(code);
  if ([book.title, book.page, book.style].some((text) => typeof text !== "string")) throw new Flaw();
  return book;
}

export const bookStore = openStore("book", { version: 1, parse });

export const loadBook = (): Book => bookStore.load() ?? EMPTY;
export const onBookChange = bookStore.onChange;

export function changeBook(change: (book: Book) => Partial<Book>): void {
  bookStore.update((book = EMPTY) => ({ ...book, ...change(book) }));
}

/** The same for every spelling of a puzzle: its pairs in any order and direction, under any names. */
function puzzleKey(board: Board): string {
  const pairs = board.pairs.map((pair) => linkKey(...pair)).sort();
  return encode({ ...board, pairs: [], labels: [], colours: [] }) + pairs.join(" ");
}

const keysOf = (codes: readonly string[]) => new Set(codes.map((code) => puzzleKey(decode(code))));

/** Puts each in its place, unless the book has that puzzle. Returns how many it took. */
function insert(entries: Removal): number {
  const codes = [...loadBook().codes];
  const [keys, before] = [keysOf(codes), codes.length];
  for (const [at, code] of entries) {
    const key = puzzleKey(decode(code));
    if (!keys.has(key)) codes.splice(at, 0, code);
    keys.add(key);
  }
  changeBook(() => ({ codes }));
  return codes.length - before;
}

/** Returns how many were new. */
export const addToBook = (boards: readonly Board[]): number =>
  insert(boards.map((board) => [Infinity, encode(board)]));
export const isInBook = (board: Board): boolean => keysOf(loadBook().codes).has(puzzleKey(board));

/** Our book with their puzzles at its end; and theirs too, if it has a title or a look of its own. */
export function mergeBooks(ours: Book, theirs: Book): [kept: Book, other?: Book] {
  if (ours.codes.length === 0 && !ours.title) return [theirs];
  const keys = keysOf(ours.codes);
  const added = theirs.codes.filter((code) => !keys.has(puzzleKey(decode(code))));
  const kept = { ...ours, title: ours.title || theirs.title, codes: [...ours.codes, ...added] };
  const sameLook = (["page", "style", "perPage"] as const).every((field) => ours[field] === theirs[field]);
  const isOwnBook = theirs.title ? theirs.title !== kept.title || !sameLook : added.length > 0 && !sameLook;
  return isOwnBook ? [kept, theirs] : [kept];
}

/** Boards that were taken out together, each with its place. */
type Removal = readonly (readonly [at: number, code: string])[];

const MOST_REMOVALS = 100;

function parseRemovals(data: unknown): Removal[] {
  for (const [, code] of (data as Removal[]).flat()) decode(code);
  return data as Removal[];
}

const removals = openStore("book-removed", { version: 1, parse: parseRemovals });

export const canUndoRemoval = (): boolean => Boolean(removals.load()?.length);

export function removeCodes(gone: readonly string[]): void {
  const removal = [...loadBook().codes.entries()].filter(([, code]) => gone.includes(code));
  removals.update((earlier = []) => [...earlier, removal].slice(-MOST_REMOVALS));
  changeBook(({ codes }) => ({ codes: codes.filter((code) => !gone.includes(code)) }));
}

/** Puts back what was last taken out, and returns how many boards that was. */
export function undoRemoval(): number {
  const earlier = removals.load() ?? [];
  const count = insert(earlier.at(-1) ?? []);
  removals.save(earlier.slice(0, -1));
  return count;
}
