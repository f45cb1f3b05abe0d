/** What the page says and shows about an answer. No DOM. */

import { type Draft, dotCount, loneDots } from "../../editor/draft.ts";
import { type Cell, cellKey, type Link, linkKey, linksOf, type Solution } from "../../puzzle/board.ts";
import { layoutOf } from "../../puzzle/layout.ts";
import { dotName } from "../../puzzle/palette.ts";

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
      ? `${names[0]} at ${layoutOf(draft).place(cells[0])} has no partner.`
      : `${names.slice(0, -1).join(", ")} and ${names.at(-1)} have no partners.`;
  return { message, cells };
}

function linksByKey(solution: Solution): Map<string, Link> {
  return new Map(linksOf(solution).map((link) => [linkKey(...link), link]));
}

/** The cells at the ends of links that only one of two solutions has. */
export function differingCells(first: Solution, second: Solution): Cell[] {
  const [a, b] = [linksByKey(first), linksByKey(second)];
  const cells = [...a, ...b].flatMap(([key, link]) => (a.has(key) && b.has(key) ? [] : link));
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}
