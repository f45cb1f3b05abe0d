/** Taking an opened board to the page that does what the user asked for. */

import { handOpened, handOver } from "../game/handover.ts";
import { placeParams } from "../game/pack.ts";
import { fingerprint } from "../game/progress.ts";
import type { Board, Path } from "../puzzle/board.ts";
import { encode, encodePack } from "../puzzle/code.ts";
import { readPack } from "../runtime/pack.ts";
import type { Among, Opened, Purpose } from "../runtime/read.ts";
import { navigate } from "../ui/route.ts";
import { toast, toastError } from "../ui/toast.ts";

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

/** Plays an input of many boards: from the one that was `chosen`, or else from where the player has got to. */
export async function playAsPack(among: Among, chosen?: Opened, signal?: AbortSignal): Promise<void> {
  const from = location.hash;
  const { pack, boards, at, notes } = await readPack(among, signal);
  if (location.hash !== from) return;
  const code = encodePack(pack);
  // It is not the pack's if it has been edited, or if the user had to choose its reading.
  const isChanged = ({ board }: Opened) =>
    !boards[at] || fingerprint(boards[at].board) !== fingerprint(board);
  if (chosen && isChanged(chosen)) return openWithPipes("play", chosen.board, chosen.pipes);
  if (chosen) handOver(code, chosen.pipes);
  navigate("play", code, chosen && placeParams(at));
  for (const note of notes) toast(note);
}

/** A board is played, unless the user asked for something else. */
export function goOn(opened: Opened): void {
  if (opened.next && opened.next !== "play") toSolver(opened);
  else if (opened.among) playAsPack(opened.among, opened).catch(toastError);
  else openWithPipes("play", opened.board, opened.pipes);
}
