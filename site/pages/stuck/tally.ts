/** What the help with a level adds to the player's skills. */

import { levelKey } from "../../editor/stuck.ts";
import { hashOf } from "../../game/progress.ts";
import { meet } from "../../game/skills.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import type { Board, Link } from "../../puzzle/board.ts";

/** Of several ideas, the hardest is what held the player up. One that is seen twice counts once. */
export function countHelp(
  board: Board,
  link: Link,
  moves: readonly { readonly technique: string }[],
  outcome: "hint" | "mistake",
): void {
  const hardest = TECHNIQUES.findLast(({ id }) => moves.some(({ technique }) => technique === id));
  if (hardest) meet(hashOf(levelKey(board)), link, hardest.id, outcome);
}
