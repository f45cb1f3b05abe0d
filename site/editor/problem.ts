/** What keeps a draft from being a board. */

import type { Cell } from "../puzzle/board.ts";
import { layoutOf } from "../puzzle/layout.ts";
import { dotOf } from "../puzzle/palette.ts";
import { type Message, message } from "../words/message.ts";
import { type Draft, dotCount, loneDots } from "./draft.ts";

export interface Problem {
  readonly message: Message;
  readonly cells: readonly Cell[];
}

const MOST_NAMED = 4;

/** Why a draft cannot be solved yet, if it cannot. */
export function problemWith(draft: Draft): Problem | null {
  if (dotCount(draft) === 0) return { message: message("edit-no-dots"), cells: [] };
  const lone = loneDots(draft);
  if (!lone.length) return null;
  const cells = lone.map((dot) => dot.cell);
  const names = lone.slice(0, MOST_NAMED).map(({ label, colour }) => dotOf(label, colour));
  if (lone.length === 1)
    return {
      message: message("edit-lone-dot", { name: names[0], place: layoutOf(draft).place(cells[0]) }),
      cells,
    };
  const more =
    lone.length > MOST_NAMED ? [message("edit-lone-more", { count: lone.length - MOST_NAMED })] : [];
  return { message: message("edit-lone-dots", { names: [...names, ...more] }), cells };
}
