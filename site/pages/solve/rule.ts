/** A board with fill off. Numberlink's puzzles do not have that rule. */

import { outcomeOf } from "../../puzzle/verdict.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { badge, type Checking } from "../../surface/live.ts";
import { say } from "../../words/say.ts";

/** The live check's second badge. */
export async function checkFillOff({ board, limits, show }: Checking): Promise<void> {
  if (!board.fill) return;
  show(badge(say("solve-live-loose-checking")));
  await solveEagerly({ ...board, fill: false }, limits, (verdict) => {
    const outcome = outcomeOf(verdict);
    show(badge(say("solve-live-loose", { verdict: outcome.badge }), outcome.tone));
  });
}
