/** Taking an opened board to the page that does what the user asked for. */

import { handOver, handToSolver } from "../game/handover.ts";
import type { Board, Path } from "../puzzle/board.ts";
import { encode } from "../puzzle/code.ts";
import type { Opened } from "../runtime/read.ts";
import { navigate } from "../ui/route.ts";

export function toSolver(opened: Opened | null): void {
  if (!opened) return;
  handToSolver(opened);
  navigate("solve");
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
