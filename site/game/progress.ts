/** A player's saved games and results, in every mode. */

import { type Board, cellKey, linkKey } from "../puzzle/board.ts";
import { openStore } from "../runtime/storage.ts";
import {
  mergeResults,
  parseGames,
  parseResults,
  pruned,
  type Result,
  type SavedGame,
  type Table,
} from "./records.ts";

/** Names a board by its shape, rule and dots, whatever its id, labels and colours. */
export function fingerprint(board: Board): string {
  const cells = [board.holes, board.bridges].map((list = []) => list.map(cellKey).sort());
  const links = [board.walls, board.warps].map((list = []) => list.map(([a, b]) => linkKey(a, b)).sort());
  const rules = [board.width, board.height, board.hex ?? null, board.fill ?? true, ...(board.polygons ?? [])];
  return hashOf(JSON.stringify([rules, cells, links, board.pairs.map(([a, b]) => linkKey(a, b))]));
}

/** 64-bit FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

export class Progress {
  // Results have a store of their own, which only a win writes: saving a move can never cost a result.
  readonly resultStore = openStore("results", { version: 1, parse: parseResults });
  readonly gameStore = openStore("games", { version: 1, parse: parseGames });
  /** The wins of this tab, in case another tab wrote in the same instant. */
  private own: Table<Result> = {};

  constructor() {
    this.resultStore.onChange(() => {
      const stored = this.results;
      if (Object.keys(this.own).some((key) => !(key in stored))) this.saveOwn();
    });
  }

  get results(): Table<Result> {
    return this.resultStore.load() ?? {};
  }

  get games(): Table<SavedGame> {
    return this.gameStore.load() ?? {};
  }

  /** Returns the game as it was stored. */
  saveGame(key: string, game: SavedGame): SavedGame {
    return this.gameStore.update((games) => {
      // The newest save must also be the latest by the clock, which may have been set back.
      const at = Math.max(game.at, ...Object.values(games ?? {}).map((other) => other.at + 1));
      return pruned({ ...games, [key]: { ...game, at } });
    })[key];
  }

  /** A replay never displaces the first win, whatever the clock says. */
  saveResult(key: string, result: Result): void {
    const at = Math.max(result.at, (this.results[key]?.at ?? 0) + 1);
    this.own = mergeResults(this.own, { [key]: { ...result, at } });
    this.saveOwn();
  }

  /** Calls back when another tab or an import has changed something. */
  watch(listener: () => void, signal: AbortSignal): void {
    for (const store of [this.resultStore, this.gameStore]) store.onChange(listener, signal);
  }

  private saveOwn(): void {
    this.resultStore.update((stored) => mergeResults(stored ?? {}, this.own));
  }
}

/** This player's, for every page. */
export const progress = new Progress();
