/** The book being put together, kept across visits and shared by all tabs. */

import type { Board } from "../puzzle/board.ts";
import { decode, encode } from "../puzzle/code.ts";
import { openStore } from "../runtime/storage.ts";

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
  if ([book.title, book.page, book.style].some((text) => typeof text !== "string"))
    throw new Error("Not a book.");
  return book;
}

const store = openStore("book", { version: 1, parse });

export const loadBook = (): Book => store.load() ?? EMPTY;
export const onBookChange = store.onChange;

export function changeBook(change: (book: Book) => Partial<Book>): void {
  store.update((book = EMPTY) => ({ ...book, ...change(book) }));
}

export function addCodes(added: readonly string[]): void {
  changeBook(({ codes }) => ({ codes: [...new Set([...codes, ...added])] }));
}

export const addToBook = (boards: readonly Board[]): void => addCodes(boards.map(encode));
export const isInBook = (board: Board): boolean => loadBook().codes.includes(encode(board));
