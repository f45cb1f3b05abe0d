/** Any input as a pack: a pack's own code, a file of many boards, or several boards typed into a link. */

import { encode, type Pack } from "../puzzle/code.ts";
import { say } from "../words/say.ts";
import { InputError } from "./python.ts";
import { type Among, type Ask, confirmed, type Opened, readPage } from "./read.ts";

/** A longer file is cut into packs of this many. A pack's own code is never cut. */
const MOST_FROM_A_FILE = 1000;
const MOST_NOTES = 2;

export interface OpenedPack {
  readonly pack: Pack;
  /** The pack's boards, with what came with each. */
  readonly boards: readonly Opened[];
  /** Where the board at `index` of the input is in the pack. */
  readonly at: number;
  /** The input has one board, and is no pack's code. */
  readonly isLone: boolean;
  /** Some of its boards are guesses that the user has confirmed. */
  readonly hasGuess: boolean;
  /** What was left out or assumed. */
  readonly notes: readonly string[];
}

/**
 * `name` is a file's, which titles a pack that has no title. With nobody to `ask`, guesses are left out.
 * Rejects with an `InputError` if there is no board.
 */
export async function readPack(
  { source, name = "", index = 0, fill = null }: Pick<Among, "source"> & Partial<Among>,
  signal?: AbortSignal,
  ask: Ask = async () => [],
): Promise<OpenedPack> {
  let start = index - (index % MOST_FROM_A_FILE);
  let page = await readPage(source, { start, count: MOST_FROM_A_FILE, signal });
  if (page.title !== undefined && (page.more || start > 0)) {
    start = 0;
    page = await readPage(source, { count: Number.MAX_SAFE_INTEGER, signal });
  }
  const entries = await confirmed(page, { source, fill, index: start }, ask);
  const { more, title = name.replace(/\.\w+$/, "") } = page;
  const boards = entries.flatMap(({ board, pipes, notes }) =>
    board ? { board: { ...board, fill: fill ?? board.fill }, pipes, notes } : [],
  );
  const bad = entries.filter(({ board }) => !board);
  if (boards.length === 0) throw new InputError(bad[0].error ?? "", bad[0].cells);
  const isLone = boards.length === 1 && start === 0 && !more && page.title === undefined;
  const assumed = [...new Set(boards.flatMap(({ notes }) => notes))];
  const notes = isLone ? assumed : assumed.slice(0, MOST_NOTES);
  if (bad.length > 0)
    notes.unshift(say("pack-unread", { count: bad.length, id: bad[0].id, why: bad[0].error ?? "" }));
  if (more || start > 0) notes.unshift(say("pack-part", { first: start + 1, last: start + entries.length }));
  const at = entries.slice(0, index - start).filter(({ board }) => board).length;
  const pack = { title, codes: boards.map(({ board }) => encode(board)) };
  return { pack, boards, at, isLone, hasGuess: entries.some(({ board, guess }) => board && guess), notes };
}
