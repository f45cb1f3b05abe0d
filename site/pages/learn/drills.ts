/** The stored drills, as tools/teaching/drills.py writes them. */

import "words:coach";
import "words:colour";
import "words:name";
import "words:step";
import "words:way";
import type { Move } from "../../panels/hints/moves.ts";
import type { Cell, Link, Path } from "../../puzzle/board.ts";
import stored from "./drills.json";

/** The coach's reason against one link. */
export interface Objection extends Pick<Move, "steps"> {
  readonly link: Link;
}

export interface Drill {
  readonly code: string;
  readonly pipes: readonly Path[];
  /** Null if there may be several. */
  readonly solution: readonly Path[] | null;
  /** The end that the move is for, if an easier move waits elsewhere. */
  readonly at?: Cell | null;
  readonly move: Omit<Move, "technique" | "title" | "proven" | "on">;
  /** The technique's other moves in this position. */
  readonly others?: readonly Drill["move"][];
  readonly objections: readonly Objection[];
  /** It is not a stored one, so the coach has yet to be asked about other wrong links. */
  readonly dealt?: boolean;
}

const { shared, ...lessons } = stored as Record<string, unknown[]>;

/** "#7" stands for `shared[7]`. */
function unpacked(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === "string" && part.startsWith("#") ? unpacked(shared[Number(part.slice(1))]) : part,
  );
}

export const drillsOf = (technique: string) => unpacked(lessons[technique]) as Drill[];
