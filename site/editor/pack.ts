/** The pack being put together, kept across visits and shared by all tabs. */

import { type Board, linkKey } from "../puzzle/board.ts";
import { decode, encode, type Pack } from "../puzzle/code.ts";
import { Flaw, openStore } from "../runtime/storage.ts";

/** With how it looks as a book. Its boards have one order, for playing and for print. */
export interface OwnPack extends Pack {
  /** A name or a size, as `flowlink book --page` takes it. */
  readonly page: string;
  readonly style: "colour" | "numbers";
  /** Null is as many as leave room for a pencil. */
  readonly perPage: number | null;
  readonly author?: string;
  /** The text of a page for it. */
  readonly copyright?: string;
  /** Whether it is left shorter than print on demand can bind. */
  readonly staysThin?: boolean;
}

const EMPTY: OwnPack = { codes: [], title: "", page: "a4", style: "colour", perPage: null };

const LOOK = ["page", "style", "perPage", "author", "copyright", "staysThin"] as const;

function parse(data: unknown): OwnPack {
  const pack = data as OwnPack;
  for (const code of pack.codes) decode(code);
  const texts = [pack.title, pack.page, pack.style, pack.author ?? "", pack.copyright ?? ""];
  if (texts.some((text) => typeof text !== "string")) throw new Flaw();
  return pack;
}

export const ownPackStore = openStore("book", { version: 1, parse });

export const loadPack = (): OwnPack => ownPackStore.load() ?? EMPTY;
export const onPackChange = ownPackStore.onChange;

export function changePack(change: (pack: OwnPack) => Partial<OwnPack>): void {
  ownPackStore.update((pack = EMPTY) => ({ ...pack, ...change(pack) }));
}

/** The same for every spelling of a puzzle: its pairs in any order and direction, under any names. */
function puzzleKey(board: Board): string {
  const pairs = board.pairs.map((pair) => linkKey(...pair)).sort();
  return encode({ ...board, pairs: [], labels: [], colours: [] }) + pairs.join(" ");
}

const keysOf = (codes: readonly string[]) => new Set(codes.map((code) => puzzleKey(decode(code))));

/** Puts each in its place, unless the pack has that puzzle. Returns how many it took. */
function insert(entries: Removal): number {
  const codes = [...loadPack().codes];
  const [keys, before] = [keysOf(codes), codes.length];
  for (const [at, code] of entries) {
    const key = puzzleKey(decode(code));
    if (!keys.has(key)) codes.splice(at, 0, code);
    keys.add(key);
  }
  changePack(() => ({ codes }));
  return codes.length - before;
}

/** Returns how many were new. */
export const addToPack = (boards: readonly Board[]): number =>
  insert(boards.map((board) => [Infinity, encode(board)]));
export const isInPack = (board: Board): boolean => keysOf(loadPack().codes).has(puzzleKey(board));

/** Puts a board at a place, counted from 0, or at the nearer end. */
export function movePuzzle(code: string, to: number): void {
  changePack(({ codes }) => {
    const others = codes.filter((other) => other !== code);
    if (others.length < codes.length) others.splice(Math.max(0, to), 0, code);
    return { codes: others };
  });
}

/** Another pack in the look of this one, with each puzzle once. */
export function asOwn({ title, codes }: Pack): OwnPack {
  const seen = new Set<string>();
  const isFirst = (key: string) => !seen.has(key) && seen.add(key);
  return { ...loadPack(), title, codes: codes.filter((code) => isFirst(puzzleKey(decode(code)))) };
}

/** Our pack with their puzzles at its end; and theirs too, if it has a title or a look of its own. */
export function mergePacks(ours: OwnPack, theirs: OwnPack): [kept: OwnPack, other?: OwnPack] {
  if (ours.codes.length === 0 && !ours.title) return [theirs];
  const keys = keysOf(ours.codes);
  const added = theirs.codes.filter((code) => !keys.has(puzzleKey(decode(code))));
  const kept = { ...ours, title: ours.title || theirs.title, codes: [...ours.codes, ...added] };
  const sameLook = LOOK.every((field) => (ours[field] || null) === (theirs[field] || null));
  const isOwnPack = theirs.title ? theirs.title !== kept.title || !sameLook : added.length > 0 && !sameLook;
  return isOwnPack ? [kept, theirs] : [kept];
}

/** Boards that were taken out together, each with its place. */
type Removal = readonly (readonly [at: number, code: string])[];

const MOST_REMOVALS = 100;

function parseRemovals(data: unknown): Removal[] {
  for (const [, code] of (data as Removal[]).flat()) decode(code);
  return data as Removal[];
}

const removals = openStore("book-removed", { version: 1, parse: parseRemovals });

export const forgetRemovals = (): boolean => removals.save([]);
export const canUndoRemoval = (): boolean => Boolean(removals.load()?.length);

export function removeCodes(gone: readonly string[]): void {
  const removal = [...loadPack().codes.entries()].filter(([, code]) => gone.includes(code));
  removals.update((earlier = []) => [...earlier, removal].slice(-MOST_REMOVALS));
  changePack(({ codes }) => ({ codes: codes.filter((code) => !gone.includes(code)) }));
}

/** Puts back what was last taken out, and returns how many boards that was. */
export function undoRemoval(): number {
  const earlier = removals.load() ?? [];
  const count = insert(earlier.at(-1) ?? []);
  removals.save(earlier.slice(0, -1));
  return count;
}
