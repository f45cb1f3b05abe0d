/** The coach's replies, as Python sends them. */

import type { Board, Cell, Link, Path } from "../../puzzle/board.ts";
import type { Sign, Stretch } from "../../view/scene.ts";
import type { Message } from "../../words/message.ts";

/** What every question to the coach holds. */
export interface Position {
  readonly board: Board;
  /** In any order and direction, pieces included. */
  readonly pipes: readonly Path[];
  /** The player's crosses. */
  readonly marks: readonly Link[];
}

/** One fact of a reason, with every mark that is on the board while it is told. */
export interface Step {
  readonly text: Message;
  readonly marks: readonly Sign[];
  /** How many of the last marks come with this step. */
  readonly new: number;
}

/** One idea, and all that it draws. Only `spoken` has rows and columns in it. */
export interface Move {
  readonly technique: string;
  readonly title: Message;
  readonly where: Message;
  readonly steps: readonly Step[];
  readonly action: Message;
  readonly spoken: Message;
  readonly proven: boolean;
  /** Small print on what the reason takes for granted. */
  readonly note: Message | "";
  readonly pair: number | null;
  readonly focus: Cell;
  readonly draws: readonly Stretch[];
  /** The pipes that its reason rests on, and those of the player's that it ignores. */
  readonly over?: readonly Path[];
  readonly faded?: readonly Stretch[];
  readonly on: readonly Link[];
}

export interface Hint {
  readonly kind: "wrong" | "step" | "reveal" | "solved" | "impossible" | "unknown";
  /** Null if there is no move, only a `why`. */
  readonly coach: Move | null;
  /** The three stages, with rows and columns. */
  readonly where: Message | "";
  readonly why: Message;
  readonly move: Message | "";
  /** The wrong links, and the wrong crosses, that the move takes back. */
  readonly off: readonly Link[];
  readonly unmark: readonly Link[];
  /** The player's pipes after the move. */
  readonly pipes: readonly Path[];
}

export interface Check {
  readonly kind: "right" | "wrong" | "solved" | "impossible" | "unknown";
  readonly message: Message;
  readonly wrong: readonly Link[];
  readonly wrongMarks: readonly Link[];
}

export interface Explanation {
  readonly status: "solved" | "impossible" | "timeout";
  /** The right part of the player's pipes, from which the moves go on. */
  readonly start: readonly Path[];
  readonly moves: readonly Move[];
  /** Whether the moves finish the board, each with a reason. */
  readonly coached: boolean;
  readonly summary: Message;
}

export const hasReason = (move: Move): boolean => move.technique !== "reveal";
export const isRuleOfThumb = (move: Move): boolean => !move.proven && hasReason(move);
