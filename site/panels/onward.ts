/** Taking an opened board to the page that does what the user asked for. */

import { handOpened, handOver } from "../game/handover.ts";
import type { Board, Path } from "../puzzle/board.ts";
import { encode } from "../puzzle/code.ts";
import type { Opened, Purpose } from "../runtime/read.ts";
import { navigate } from "../ui/route.ts";

/** For a player who has said that they are stuck. */
export const FOR_HINTS: Purpose = { wantsHints: () => true };

/** To the Solve page or, for hints, to the stuck player's. */
export function toSolver(opened: Opened | null): void {
  if (!opened) return;
  handOpened(opened);
  navigate(opened.next === "hint" ? "stuck" : "solve");
}

export function openWithPipes(page: "play" | "edit", board: Board, pipes: readonly Path[]): void {
  const code = encode(board);
  handOver(code, pipes);
  navigate(page, code);
}

/** A board is played, unless the user asked for something else. */
export function goOn(opened: Opened): void {
  if (opened.next && opened.next !== "play") toSolver(opened);
  else openWithPipes("play", opened.board, opened.pipes);
}
