/** Taking an opened board to the page that does what the user asked for. */

import { handOver, handToSolver } from "../game/handover.ts";
import { encode } from "../puzzle/code.ts";
import type { Opened } from "../runtime/read.ts";
import { navigate } from "../ui/route.ts";

/** A board is played, unless the user asked for something else. */
export function goOn(opened: Opened): void {
  if (opened.next && opened.next !== "play") {
    handToSolver(opened);
    navigate("solve");
    return;
  }
  const code = encode(opened.board);
  handOver(code, opened.pipes);
  navigate("play", code);
}
