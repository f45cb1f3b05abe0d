/** How far a player has got with a board, as the calendar and the map show it. */

import { isOpen, type Result, type SavedGame } from "../../game/records.ts";
import type { IconName } from "../../ui/icons.ts";

export const MARKS = { perfect: "star", solved: "check", begun: "edit" } as const satisfies Record<
  string,
  IconName
>;

export function markOf(result: Result | undefined, game: SavedGame | undefined): keyof typeof MARKS | null {
  if (result) return result.perfect ? "perfect" : "solved";
  return isOpen(game) ? "begun" : null;
}
