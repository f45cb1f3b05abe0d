/** A player's saved games and results, in every mode, and the file that carries them to another browser. */

import { type Board, cellKey, linkKey } from "../puzzle/board.ts";
import { exportPreferences, preferenceChanges } from "../runtime/preferences.ts";
import { openStore, type Store } from "../runtime/storage.ts";
import {
  isObject,
  mergeGames,
  mergeResults,
  parseGames,
  parseResults,
  pruned,
  type Result,
  type SavedGame,
  sameRecord,
  type Table,
  underWay,
  VERSION,
} from "./records.ts";

const FORMAT = "flowlink-progress";
export const MAX_FILE_BYTES = 20_000_000;

/** Names a board by its shape, rule and dots, whatever its id, labels and colours. */
export function fingerprint(board: Board): string {
  const cells = [board.holes, board.bridges].map((list = []) => list.map(cellKey).sort());
  const links = [board.walls, board.warps].map((list = []) => list.map(([a, b]) => linkKey(a, b)).sort());
  const rules = [board.width, board.height, board.hex ?? null, board.fill ?? true, ...(board.polygons ?? [])];
  const text = JSON.stringify([rules, cells, links, board.pairs.map(([a, b]) => linkKey(a, b))]);
  // 64-bit FNV-1a.
  let hash = 0xcbf29ce484222325n;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

interface Contents {
  readonly results: Table<Result>;
  readonly games: Table<SavedGame>;
  readonly settings: readonly (() => void)[];
  readonly boards: () => number;
}

/** The boards made on the Solve page, which travel in the same file. */
export interface Boards {
  exported(): unknown;
  /** Throws if they are bad. The action adds them, and counts those that are new. */
  importing(data: unknown): () => number;
}

const NO_BOARDS: Boards = { exported: () => [], importing: () => () => 0 };

/** How many of each an import changed. Of games, only those under way count. */
export type Imported = Readonly<Record<keyof Contents, number>>;

function parseFile(text: string, own: Boards): Contents {
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Error("It is not a Flowlink progress file, or it was cut short.");
  }
  if (data?.format !== FORMAT) throw new Error("It is not a Flowlink progress file.");
  if (typeof data.version === "number" && data.version > VERSION) {
    throw new Error("It comes from a newer Flowlink. Update this one and try again.");
  }
  if (data.version !== VERSION) throw new Error('It has no valid "version".');
  const { results, games, settings = {}, boards = [] } = data;
  if (!isObject(settings)) throw new Error('It has no valid "settings".');
  return {
    results: parseResults(results),
    games: parseGames(games),
    settings: preferenceChanges(settings),
    boards: own.importing(boards),
  };
}

function countChanged<T>(before: Table<T>, after: Table<T>): number {
  return Object.keys(after).filter((key) => !sameRecord(after[key], before[key])).length;
}

export class Progress {
  // Results have a store of their own, which only a win writes: saving a move can never cost a result.
  private readonly resultStore: Store<Table<Result>>;
  private readonly gameStore: Store<Table<SavedGame>>;
  private readonly changes = new EventTarget();
  /** The wins of this tab, in case another tab wrote in the same instant. */
  private own: Table<Result> = {};

  constructor() {
    this.resultStore = openStore("results", { version: VERSION, parse: parseResults });
    this.gameStore = openStore("games", { version: VERSION, parse: parseGames });
    this.resultStore.onChange(() => {
      const stored = this.results;
      if (Object.keys(this.own).some((key) => !(key in stored))) this.addResults(this.own);
      this.changed();
    });
    this.gameStore.onChange(() => this.changed());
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
    this.addResults(this.own);
  }

  /** Calls back when another tab or an import has changed something. */
  watch(listener: () => void, signal: AbortSignal): void {
    this.changes.addEventListener("change", listener, { signal });
  }

  exportFile(boards = NO_BOARDS): string {
    const { results, games } = this;
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      results,
      games,
      settings: exportPreferences(),
      boards: boards.exported(),
    });
  }

  /** Merges a file in, and counts what is new. Throws, having changed nothing, if any of it is bad. */
  importFile(text: string, boards = NO_BOARDS): Imported {
    const file = parseFile(text, boards);
    const { results, games } = this;
    this.addResults(file.results);
    this.gameStore.update((stored) => pruned(mergeGames(stored ?? {}, file.games)));
    for (const change of file.settings) change();
    this.changed();
    return {
      results: countChanged(results, this.results),
      games: countChanged(games, Object.fromEntries(underWay(this.games))),
      settings: file.settings.length,
      boards: file.boards(),
    };
  }

  private addResults(results: Table<Result>): void {
    this.resultStore.update((stored) => mergeResults(stored ?? {}, results));
  }

  private changed(): void {
    this.changes.dispatchEvent(new Event("change"));
  }
}

/** This player's, for every page. */
export const progress = new Progress();
