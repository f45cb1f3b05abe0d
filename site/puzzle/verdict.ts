/** The site's words for a verdict. A test holds its sentences to Python's. */

import type { Board, Verdict } from "./board.ts";

/** `title` heads a result, and `badge` stands alone. */
const OUTCOMES = {
  none: { tone: "bad", title: "No solution", badge: "No solution" },
  undecided: { tone: "warn", title: "No answer yet", badge: "Undecided" },
  unproven: { tone: "warn", title: "Solved, proof unfinished", badge: "Solvable, not proven unique" },
  several: { tone: "warn", title: "Solved, but not uniquely", badge: "Several solutions" },
  one: { tone: "good", title: "Solved", badge: "One solution" },
} as const;

const LIMITS = {
  time: "reached its time limit",
  steps: "reached its step limit",
  memory: "ran out of memory",
};

export function outcomeOf({ status, unique }: Verdict) {
  if (status !== "solved") return status === "impossible" ? OUTCOMES.none : OUTCOMES.undecided;
  return unique === null ? OUTCOMES.unproven : unique ? OUTCOMES.one : OUTCOMES.several;
}

/** What there is to say under the title. Why a board is impossible is told by whoever proved it. */
export function detailOf({ status, unique, limit, message, failures }: Verdict): string {
  if (status === "impossible") return message;
  const stopped = `The search ${limit ? LIMITS[limit] : "stopped"} before it`;
  let text = unique ? "This is the only solution." : "There is more than one solution.";
  if (unique === null) text = `${stopped} could rule out a second.`;
  if (status === "timeout") text = `${stopped} found a solution. There may still be one.`;
  return [text, ...failures].join(" ");
}

type Facts = Omit<Verdict, "reason" | "message" | "failures">;

/** The verdict on a search that Python did not run. `first` says that no proof was asked for. */
export function worded(board: Board, facts: Facts, first = false): Verdict {
  const verdict = { ...facts, reason: null, message: "", failures: [] };
  if (facts.status === "timeout") return { ...verdict, message: detailOf(verdict) };
  if (facts.status === "solved")
    return { ...verdict, message: first ? "Solved." : `Solved. ${detailOf(verdict)}` };
  const goal = board.fill === false ? "join every pair" : "join every pair and fill the board";
  return { ...verdict, reason: "search", message: `There is no solution: no pipes can ${goal}.` };
}
