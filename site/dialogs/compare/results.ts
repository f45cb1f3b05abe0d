/** What the comparison shows, without the DOM: each engine's state, and figures in words and bar lengths. */

import type { Verdict } from "../../puzzle/board.ts";
import { outcomeOf } from "../../puzzle/verdict.ts";
import { type Message, message } from "../../words/message.ts";
import { language, say } from "../../words/say.ts";

export const METHODS = ["core", "grow", "pysat", "cdcl", "astar"] as const;
export type Method = (typeof METHODS)[number];

export type Result =
  | { readonly state: "waiting" | "loading" | "running" | "cancelled" }
  | { readonly state: "failed"; readonly message: string }
  | { readonly state: "done"; readonly verdict: Verdict };

/** `first` says that only one solution was asked for. */
export function badgeOf(result: Result, first: boolean): { badge: string; tone?: string } {
  if (result.state === "failed") return { badge: say("compare-failed"), tone: "bad" };
  if (result.state !== "done") return { badge: say(`compare-state-${result.state}`) };
  return first && result.verdict.status === "solved"
    ? { badge: say("compare-solved"), tone: "good" }
    : outcomeOf(result.verdict);
}

export function duration(ms: number): Message {
  // Browsers blur their clocks to about this.
  if (ms < 0.1) return message("compare-under-ms", { ms: 0.1 });
  const rounded = Number(ms.toPrecision(2));
  return rounded < 1000
    ? message("compare-ms", { ms: rounded })
    : message("compare-s", { seconds: ms / 1000 });
}

export function count(steps: number): string {
  // Without the region: the British "12m" would pass for a time.
  return steps.toLocaleString(new Intl.Locale(language()).language, {
    notation: steps < 10_000 ? "standard" : "compact",
  });
}

/** Where a value lies between `least` and `most` on a logarithmic scale, from 0 to 1. */
export function logShare(value: number, least: number, most: number): number {
  return Math.min(1, Math.log(Math.max(value, least) / least) / Math.log(most / least));
}

function decided({ status, unique }: Verdict, first: boolean): boolean {
  return status === "impossible" || (status === "solved" && (first || unique !== null));
}

/** A sentence on a finished comparison. */
export function summary(results: readonly Result[], first: boolean): Message {
  const verdicts = results.flatMap((result) => (result.state === "done" ? [result.verdict] : []));
  if (verdicts.some(({ reason }) => reason === "parity")) return message("compare-parity");
  const claims = (values: unknown[]) => new Set(values.filter((value) => value !== null)).size;
  const statuses = verdicts.map(({ status }) => (status === "timeout" ? null : status));
  if (claims(statuses) > 1 || claims(verdicts.map(({ unique }) => unique)) > 1) {
    return message("compare-disagree");
  }
  const finished = verdicts.filter((verdict) => decided(verdict, first)).sort((a, b) => a.ms - b.ms);
  if (finished.length === 0) return message("compare-none");
  const { engine, ms } = finished[0];
  const values = { engine, time: duration(ms), count: finished.length, total: results.length };
  if (finished.length === 1) return message("compare-one", values);
  return message(finished.length === results.length ? "compare-all" : "compare-some", values);
}
