/** Python's replies to a stuck player. */

import type { Hint, Move } from "../../panels/hints/moves.ts";
import type { Cell, Path } from "../../puzzle/board.ts";
import type { Stretch } from "../../view/scene.ts";
import type { Message } from "../../words/message.ts";

export interface Judged extends Stretch {
  readonly verdict: "keep" | "erase" | "cut" | "unsure";
  readonly kept: readonly Path[];
  readonly gone: readonly Path[];
  /** The last cell of each part that is kept of a pipe that is cut. */
  readonly cuts: readonly Cell[];
  readonly action: Message | "";
}

export interface Triage {
  readonly kind: "wrong" | "right" | "solved" | "impossible" | "unknown";
  /** How many pipes are wrong, and no more than that. */
  readonly message: Message;
  readonly summary: Message | "";
  readonly pipes: readonly Judged[];
  /** Places in `pipes`, the plainest reason first. */
  readonly mistakes: readonly number[];
  readonly kept: readonly Path[];
}

/** A move, with the pipes that its argument rests on and those that it ignores. */
export interface Shown extends Move {
  readonly over: readonly Path[];
  readonly faded: readonly Stretch[];
}

/** A new stretch of pipe, from a dot or from where the pipe ended. */
export interface Direction extends Stretch {
  readonly pair: number;
  readonly look: Message;
  readonly text: Message;
}

export interface Advice extends Hint {
  readonly moves: readonly Shown[];
  readonly directions: readonly Direction[];
  /** The drawing afterwards, as an app that draws only from dots can hold it. */
  readonly held: readonly Path[];
}

export interface Changes {
  readonly copied: "right" | "partly" | "wrong" | "not" | null;
  readonly message: Message | "";
  readonly summary: Message;
}
