/** Pipes that follow a board from one page to the next. They stay out of the address, which may be shared. */

import type { Board, Path } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";

let waiting: { input: string; pipes: readonly Path[] } | null = null;

/** Call this just before navigating to a link that holds `input`. */
export function handOver(input: string, pipes: readonly Path[]): void {
  waiting = { input, pipes };
}

/** The pipes that came with this link's input, once. */
export function takeOver(input: string): readonly Path[] | undefined {
  const pipes = waiting?.input === input ? waiting.pipes : undefined;
  waiting = null;
  return pipes;
}

/** Pipes that come with a board are a head start, unless they are the answer, as a level pack's are. */
export function headStart(board: Board, pipes: readonly Path[]): readonly Path[] {
  return solves(board, pipes) ? [] : pipes;
}
