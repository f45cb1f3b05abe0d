/** The game that free play opens on. It is kept apart from the games: opening one is not saving it. */

import { decode } from "../puzzle/code.ts";
import { playSettings } from "../runtime/preferences.ts";
import { openStore } from "../runtime/storage.ts";
import { fingerprint, progress } from "./progress.ts";
import {
  type Deal,
  isOpen,
  newestFirst,
  type SavedGame,
  sameRecord,
  type Table,
  underWay,
} from "./records.ts";

export const FIRST_CHOICE = "6x6/easy/plain";

const inHand = openStore("free-game", { version: 1, parse: String });

/** Tells of each import in this tab, which may have put another game in hand. */
export const imports = new EventTarget();

export const keyOf = (deal: Deal): string => `free/${fingerprint(decode(deal.code))}`;

export function readable(deal: Deal | undefined): deal is Deal {
  try {
    return deal !== undefined && decode(deal.code).pairs.length > 0;
  } catch {
    return false;
  }
}

/** The board for this choice that is in hand, or else was last played or dealt. */
export function currentDeal(choice: string): Deal | undefined {
  const { games } = progress;
  return [games[inHand.load() ?? ""], ...newestFirst(games).map(([, game]) => game)]
    .map((game) => game?.deal)
    .filter(readable)
    .find((deal) => deal.choice === choice);
}

export function takeUp(deal: Deal): void {
  const { choice } = deal;
  inHand.save(keyOf(deal));
  if (choice !== (playSettings.value.choice || FIRST_CHOICE))
    playSettings.set({ ...playSettings.value, choice });
}

/** After an import: keeps the game in hand if it was under way before, or takes up the latest that is new. */
export function takeUpGameUnderWay(before: Table<SavedGame>): void {
  const held = before[inHand.load() ?? ""];
  const added = underWay(progress.games).filter(([key, game]) => !sameRecord(game, before[key]));
  const deal = (isOpen(held) ? [held] : added.map(([, game]) => game))
    .map((game) => game.deal)
    .find(readable);
  if (deal) takeUp(deal);
  imports.dispatchEvent(new Event("import"));
}
