/** Pipes that follow a board from one page to the next. They stay out of the address, which may be shared. */

import type { Path } from "./board.ts";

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
