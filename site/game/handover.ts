/** Pipes that follow a board from one page to the next. They stay out of the address, which may be shared. */

import type { Board, Path } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import type { Opened } from "../runtime/read.ts";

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

let handed: Opened | null = null;

/** Call this just before navigating to a page that takes the board as if it had been opened there. */
export function handOpened(opened: Opened): void {
  handed = opened;
}

/** The board that was handed on, once. */
export function takeOpened(): Opened | null {
  const opened = handed;
  handed = null;
  return opened;
}

/** Pipes that come with a board are a head start, unless they are the answer. */
export function headStart(board: Board, pipes: readonly Path[]): readonly Path[] {
  return solves(board, pipes) ? [] : pipes;
}
