/** Has the coach name the mistakes of won games, while nobody waits. */

import { countMistakes, type Judgement } from "../../game/tally.ts";
import { call } from "../../runtime/python.ts";

/** It outlives the page. What it cannot finish stays uncounted, for the next time. */
export function countQuietly(): void {
  countMistakes((board, { pipes }) =>
    call<Judgement | null>("hints.turn", { board, pipes }, { background: true }),
  ).catch(() => {});
}
