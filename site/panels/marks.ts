/** How far a player has got with a board, as the calendar and the map show it. */

import { isOpen, type Result, type SavedGame } from "../game/records.ts";
import type { IconName } from "../ui/icons.ts";
import { type Message, message } from "../words/message.ts";

export type Mark = "perfect" | "solved" | "begun";

export const MARKS: Record<Mark, IconName> = { perfect: "star", solved: "check", begun: "edit" };

export const markName = (mark: Mark): Message => message(`play-mark-${mark}`);

export function markOf(result: Result | undefined, game: SavedGame | undefined): Mark | null {
  if (result) return result.perfect ? "perfect" : "solved";
  return isOpen(game) ? "begun" : null;
}
