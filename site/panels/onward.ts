/** Taking an opened board to the page that does what the user asked for. */

import { handOpened, handOver } from "../game/handover.ts";
import { placeParams } from "../game/pack.ts";
import { fingerprint } from "../game/progress.ts";
import type { Board, Path } from "../puzzle/board.ts";
import { encode, encodePack } from "../puzzle/code.ts";
import { readPack } from "../runtime/pack.ts";
import { InputError } from "../runtime/python.ts";
import type { Among, Ask, Opened, Purpose } from "../runtime/read.ts";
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

/** Plays an input of many boards, from where the player has got to. */
export async function playAll(among: Among, signal: AbortSignal, ask: Ask): Promise<void> {
  const { pack, notes } = await readPack(among, signal, ask);
  signal.throwIfAborted();
  navigate("play", encodePack(pack));
  for (const note of notes) toast(note);
}

/** Plays the board that was `chosen` from many, in a pack with those of them that are no guesses. */
export async function playAsPack(among: Among, chosen: Opened, signal?: AbortSignal): Promise<void> {
  const from = location.hash;
  const opened = await readPack(among, signal).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (location.hash !== from) return;
  // It is not the pack's if it has been edited, or is a guess.
  const own = opened?.boards[opened.at];
  if (!own || fingerprint(own.board) !== fingerprint(chosen.board))
    return openWithPipes("play", chosen.board, chosen.pipes);
  const code = encodePack(opened.pack);
  handOver(code, chosen.pipes);
  navigate("play", code, placeParams(opened.at));
  for (const note of opened.notes) toast(note);
}

/** A board is played, unless the user asked for something else. */
export function goOn(opened: Opened): void {
  if (opened.next && opened.next !== "play") toSolver(opened);
  else if (opened.among) playAsPack(opened.among, opened).catch(toastError);
  else openWithPipes("play", opened.board, opened.pipes);
}
