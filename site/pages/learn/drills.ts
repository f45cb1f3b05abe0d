/** The stored drills, as tools/teaching/drills.py writes them. */

import "words:coach";
import "words:colour";
import "words:name";
import "words:step";
import "words:way";
import type { Move } from "../../panels/hints/moves.ts";
import type { Link, Path } from "../../puzzle/board.ts";
import stored from "./drills.json";

/** The coach's reason against one link. */
export interface Objection extends Pick<Move, "steps"> {
  readonly link: Link;
}

export interface Drill {
  readonly code: string;
  readonly pipes: readonly Path[];
  readonly solution: readonly Path[];
  readonly move: Omit<Move, "technique" | "title" | "proven" | "on">;
  readonly objections: readonly Objection[];
}

const { shared, ...lessons } = stored as Record<string, unknown[]>;

/** "#7" stands for `shared[7]`. */
function unpacked(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === "string" && part.startsWith("#") ? unpacked(shared[Number(part.slice(1))]) : part,
  );
}

export const drillsOf = (technique: string) => unpacked(lessons[technique]) as Drill[];
