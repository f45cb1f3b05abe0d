/** What to say of a verdict. A test holds its choice of sentences to Python's. */

import { type Message, message, sentences } from "../words/message.ts";
import { say } from "../words/say.ts";
import type { Board, Solution, Verdict } from "./board.ts";
import { graphOf } from "./graph.ts";

const TONES = { none: "bad", undecided: "warn", unproven: "warn", several: "warn", one: "good" } as const;

function kindOf({ status, unique }: Facts): keyof typeof TONES {
  if (status !== "solved") return status === "impossible" ? "none" : "undecided";
  return unique === null ? "unproven" : unique ? "one" : "several";
}

/** `title` heads a result, and `badge` stands alone. */
export function outcomeOf(verdict: Verdict) {
  const kind = kindOf(verdict);
  return { tone: TONES[kind], title: say(`verdict-title-${kind}`), badge: say(`verdict-badge-${kind}`) };
}

function detail({ status, unique, limit }: Facts): Message {
  if (unique !== null) return message(unique ? "verdict-one" : "verdict-several");
  return message(status === "solved" ? "verdict-unproven" : "verdict-undecided", { limit: limit ?? "none" });
}

/** What there is to say under the title. Why a board is impossible is told by whoever proved it. */
export function detailOf(verdict: Verdict): string {
  return say(
    verdict.status === "impossible" ? verdict.message : sentences(detail(verdict), ...verdict.failures),
  );
}

/** Whether the solution fills the board, where the rule leaves that open and no other solution is known. */
export function coverOf({ fill }: Pick<Board, "fill">, { fills, second }: Verdict) {
  if (fill !== false || fills === null || second) return null;
  const kind = fills ? "fills" : "leaves-gaps";
  return { text: message(`verdict-${kind}`), badge: say(`verdict-badge-${kind}`) };
}

type Facts = Omit<Verdict, "reason" | "message" | "failures" | "fills">;

function sentenceOn(board: Board, facts: Facts, first: boolean): Message {
  if (facts.status === "timeout") return detail(facts);
  if (facts.status === "impossible")
    return message(board.fill === false ? "verdict-none" : "verdict-none-filling");
  return first ? message("verdict-solved") : message("verdict-solved-and", { detail: detail(facts) });
}

/** A path names a bridge once for each lane that it takes. */
const fills = (board: Board, paths: Solution) =>
  paths.reduce((sum, path) => sum + path.length, 0) === graphOf(board).cells.length;

/** The verdict on a search that Python did not run. `first` says that no proof was asked for. */
export function worded(board: Board, facts: Facts, first = false): Verdict {
  return {
    status: facts.status,
    unique: facts.unique,
    paths: facts.paths,
    second: facts.second,
    engine: facts.engine,
    message: sentenceOn(board, facts, first),
    ms: facts.ms,
    load_ms: facts.load_ms,
    steps: facts.steps,
    reason: facts.status === "impossible" ? "search" : null,
    limit: facts.limit,
    failures: [],
    fills: facts.paths && fills(board, facts.paths),
  };
}

/** What the core has found, and how its search ended. */
export interface Search extends Pick<Verdict, "ms" | "load_ms" | "steps"> {
  /** Checked, and different from each other. */
  readonly solutions: readonly Solution[];
  readonly ending: "finished" | "enough" | "out of steps" | "out of time" | "failed";
}

export function verdictOn(
  board: Board,
  { solutions, ending, ms, load_ms, steps }: Search,
  first = false,
): Verdict {
  const paths = solutions.at(0) ?? null;
  const second = solutions.at(1) ?? null;
  const complete = ending === "finished";
  const status = paths ? "solved" : complete ? "impossible" : "timeout";
  const unique = second ? false : paths && complete ? true : null;
  const limit = ending === "out of steps" ? "steps" : ending === "out of time" ? "time" : null;
  return worded(board, { status, unique, paths, second, engine: "core", ms, load_ms, steps, limit }, first);
}
