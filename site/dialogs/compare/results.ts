/** What the comparison shows, without the DOM: each engine's state, and figures in words and bar lengths. */

import type { Engine, Verdict } from "../../puzzle/board.ts";
import { outcomeOf } from "../../puzzle/verdict.ts";

export interface Method {
  readonly engine: Exclude<Engine, "auto">;
  readonly about: string;
  /** What one step is, in the plural. */
  readonly steps: string;
}

export const METHODS: readonly Method[] = [
  { engine: "core", about: "Sweep and proof, in C", steps: "ticks" },
  { engine: "grow", about: "Fewest moves first, in C", steps: "ticks" },
  { engine: "pysat", about: "SAT, by CaDiCaL", steps: "conflicts" },
  { engine: "cdcl", about: "SAT, in pure Python", steps: "conflicts" },
  { engine: "astar", about: "Shortest pipes first, in Python", steps: "paths" },
];

export type Result =
  | { readonly state: "waiting" | "loading" | "running" | "cancelled" }
  | { readonly state: "failed"; readonly message: string }
  | { readonly state: "done"; readonly verdict: Verdict };

const PENDING = { waiting: "Waiting", loading: "Loading", running: "Running", cancelled: "Cancelled" };

/** `first` says that only one solution was asked for. */
export function badgeOf(result: Result, first: boolean): { badge: string; tone?: string } {
  if (result.state === "failed") return { badge: "Could not run", tone: "bad" };
  if (result.state !== "done") return { badge: PENDING[result.state] };
  return first && result.verdict.status === "solved"
    ? { badge: "Solved", tone: "good" }
    : outcomeOf(result.verdict);
}

export function duration(ms: number): string {
  // Browsers blur their clocks to about this.
  if (ms < 0.1) return "<0.1 ms";
  const rounded = Number(ms.toPrecision(2));
  return rounded < 1000 ? `${rounded} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function count(steps: number): string {
  return steps.toLocaleString("en", { notation: steps < 10_000 ? "standard" : "compact" });
}

/** Where a value lies between `least` and `most` on a logarithmic scale, from 0 to 1. */
export function logShare(value: number, least: number, most: number): number {
  return Math.min(1, Math.log(Math.max(value, least) / least) / Math.log(most / least));
}

function decided({ status, unique }: Verdict, first: boolean): boolean {
  return status === "impossible" || (status === "solved" && (first || unique !== null));
}

/** A sentence on a finished comparison. */
export function summary(results: readonly Result[], first: boolean): string {
  const verdicts = results.flatMap((result) => (result.state === "done" ? [result.verdict] : []));
  if (verdicts.some(({ reason }) => reason === "parity")) {
    return "The chessboard check shows that this board cannot be filled, so no engine had to search.";
  }
  const claims = (values: unknown[]) => new Set(values.filter((value) => value !== null)).size;
  const statuses = verdicts.map(({ status }) => (status === "timeout" ? null : status));
  if (claims(statuses) > 1 || claims(verdicts.map(({ unique }) => unique)) > 1) {
    return "The engines disagree. That is a fault in Flowlink: please report this board.";
  }
  const finished = verdicts.filter((verdict) => decided(verdict, first)).sort((a, b) => a.ms - b.ms);
  if (finished.length === 0) return "No engine finished.";
  const { engine, ms } = finished[0];
  if (finished.length === 1) return `Only ${engine} finished, in ${duration(ms)}.`;
  const who = finished.length === results.length ? "All" : `${finished.length} of the`;
  return `${who} ${results.length} engines finished, and agree. The fastest was ${engine}, in ${duration(ms)}.`;
}
