/** What keeps a draft from being a board. */

import type { Cell } from "../puzzle/board.ts";
import { layoutOf } from "../puzzle/layout.ts";
import { dotName } from "../puzzle/palette.ts";
import { say } from "../words/say.ts";
import { type Draft, dotCount, loneDots } from "./draft.ts";

export interface Problem {
  readonly message: string;
  readonly cells: readonly Cell[];
}

const MOST_NAMED = 4;

/** Why a draft cannot be solved yet, if it cannot. */
export function problemWith(draft: Draft): Problem | null {
  if (dotCount(draft) === 0)
    return { message: "The board has no dots yet. Tap two squares for each colour.", cells: [] };
  const lone = loneDots(draft);
  if (!lone.length) return null;
  const cells = lone.map((dot) => dot.cell);
  const names = lone.slice(0, MOST_NAMED).map(({ label, colour }) => dotName(label, colour));
  if (lone.length > MOST_NAMED) names.push(`${lone.length - MOST_NAMED} more`);
  const message =
    lone.length === 1
      ? `${names[0]} at ${say(layoutOf(draft).place(cells[0]))} has no partner.`
      : `${names.slice(0, -1).join(", ")} and ${names.at(-1)} have no partners.`;
  return { message, cells };
}
