/** A player's way through a pack, and the packs that they have begun. */

import type { Board } from "../puzzle/board.ts";
import { decode, decodePack, encodePack, type Pack } from "../puzzle/code.ts";
import { Flaw, openStore } from "../runtime/storage.ts";
import { fingerprint, hashOf, progress } from "./progress.ts";
import { isOpen, newestFirst, type Result } from "./records.ts";

/** It is kept so that a player can go on without its link, in another browser too. */
export interface Begun {
  readonly code: string;
  /** In milliseconds since 1970. */
  readonly time: number;
}

const MOST_BEGUN = 30;

function parse(data: unknown): Begun[] {
  for (const { code, time } of data as Begun[])
    if (!decodePack(code) || !Number.isFinite(time)) throw new Flaw();
  return data as Begun[];
}

/** The latest first. */
export const begunStore = openStore("packs", { version: 1, parse });

export class PackRun {
  /** Of each board's game and result. They leave out its place, so progress outlasts a new order or more boards. */
  readonly keys: readonly string[];

  constructor(
    readonly code: string,
    readonly title: string,
    readonly boards: readonly Board[],
  ) {
    const times = new Map<string, number>();
    this.keys = boards.map(fingerprint).map((name) => {
      times.set(name, (times.get(name) ?? 0) + 1);
      return `pack/${hashOf(JSON.stringify([title, name, times.get(name)]))}`;
    });
  }

  /** The first win on each board, where there is one. */
  get results(): (Result | undefined)[] {
    const { results } = progress;
    return this.keys.map((key) => results[key]);
  }

  get solved(): number {
    return this.results.filter(Boolean).length;
  }

  get isComplete(): boolean {
    return this.results.every(Boolean);
  }

  get isUnderWay(): boolean {
    const { games } = progress;
    return !this.isComplete || this.keys.some((key) => isOpen(games[key]));
  }

  /** The board last played or, if that was won, the next that is not. A complete pack rests on its last. */
  get resumeAt(): number {
    const [key, game] = newestFirst(progress.games).find(([key]) => this.keys.includes(key)) ?? [""];
    const at = this.keys.indexOf(key);
    return isOpen(game) ? at : (this.unsolvedFrom(Math.max(0, at)) ?? this.keys.length - 1);
  }

  /** The board that follows; after the last, any that was skipped. */
  after(at: number): number | undefined {
    return at + 1 < this.keys.length ? at + 1 : this.unsolvedFrom(0);
  }

  /** Whether the pack is complete, and this is its last board or the one that completed it. */
  endsAt(at: number): boolean {
    const times = this.results.map((result) => result?.at ?? 0);
    return this.isComplete && (at === times.length - 1 || times.lastIndexOf(Math.max(...times)) === at);
  }

  /** It takes the place of any earlier edition that has no board of its own. */
  remember(): void {
    if (begunStore.load()?.[0]?.code === this.code) return;
    const keys = new Set(this.keys);
    const adds = ({ code }: Begun) => runOfCode(code).keys.some((key) => !keys.has(key));
    const entry = { code: this.code, time: Date.now() };
    // An import may have left more than the most. Then too, one pack pushes out only one.
    begunStore.update((all = []) => [entry, ...all.filter(adds)].slice(0, Math.max(MOST_BEGUN, all.length)));
  }

  private unsolvedFrom(from: number): number | undefined {
    const unsolved = this.results.flatMap((result, at) => (result ? [] : at));
    return unsolved.find((at) => at >= from) ?? unsolved[0];
  }
}

function runOfCode(code: string): PackRun {
  const { title, boards } = decodePack(code);
  return new PackRun(code, title, boards);
}

export const runOf = (pack: Pack): PackRun =>
  new PackRun(encodePack(pack), pack.title, pack.codes.map(decode));
export const begunPacks = (): PackRun[] => (begunStore.load() ?? []).map(({ code }) => runOfCode(code));

/** For `#play=CODE`: the board to open, which people count from 1. */
export const placeParams = (at: number) => ({ board: String(at + 1) });
