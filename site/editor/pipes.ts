/** What is left of the player's pipes when the board under them changes: every link that still obeys the rules. */

import { type Cell, cellKey, linksOf } from "../puzzle/board.ts";
import { graphOf } from "../puzzle/graph.ts";
import { PipeBuilder } from "../puzzle/pipe-builder.ts";
import type { Draft } from "./draft.ts";

/** The label on each dot of a whole pair, by `cellKey`. A lone dot may be a stray tap, and cuts no pipe. */
function pairedDots({ slots }: Draft): Map<string, string> {
  const whole = slots.filter(({ cells }) => cells.length === 2);
  return new Map(whole.flatMap(({ label, cells }) => cells.map((cell) => [cellKey(cell), label])));
}

/** `after` with as much of its pipes as it can hold. They were drawn on `before`. */
export function fitPipes(before: Draft, after: Draft): Draft {
  const { pipes } = after;
  if (!pipes.length) return after;
  const [old, dots] = [pairedDots(before), pairedDots(after)];
  const isNewDot = (cell: Cell) =>
    dots.has(cellKey(cell)) && dots.get(cellKey(cell)) !== old.get(cellKey(cell));
  const tips = new Set(pipes.flatMap((pipe) => [pipe[0], pipe[pipe.length - 1]].map(cellKey)));
  const links = linksOf(pipes);
  const atNewDots = links.filter((link) => link.some(isNewDot));
  const builder = new PipeBuilder(graphOf(after), dots);
  // A new dot takes a pipe that leads to its partner or ends on it, and never steals one that runs through it.
  for (const link of links) if (!link.some(isNewDot)) builder.lay(link);
  for (const link of atNewDots) builder.lay(link, true);
  for (const link of atNewDots)
    if (link.filter(isNewDot).every((dot) => tips.has(cellKey(dot)))) builder.lay(link);
  return { ...after, pipes: builder.paths() };
}
