/** The site's one way to a verdict: at once from the core, which Python then confirms, or from Python. */

import type { Board, Engine, Solution, Verdict } from "../puzzle/board.ts";
import { verdictOn } from "../puzzle/verdict.ts";
import { say } from "../words/say.ts";
import { type Limits, searchByCore, type Watch } from "./core-search.ts";
import { call, InputError, pythonState, UnavailableError } from "./python.ts";
import { canRunCore } from "./support.ts";

const SOLVE_SECONDS = 30;

export interface SolveOptions extends Limits {
  readonly engine?: Engine;
  /** Takes the proof that Python has of this very puzzle, as after reading its picture, in place of a search. */
  readonly recall?: boolean;
  /** Cancels the search, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** A checked solution, while the proof still runs. */
  readonly onFirst?: (paths: Solution, engine: string) => void;
  readonly onProven?: Watch["onProven"];
  /** The core's verdict, its solutions checked, before Python has confirmed it. Fit to show. */
  readonly onProvisional?: (verdict: Verdict) => void;
}

/** Rejects as `call` does. Without Python, the core's verdict stands. */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Verdict> {
  const { engine = "auto", recall, signal } = options;
  const mayKnow = recall && pythonState().phase === "ready";
  const known = mayKnow && (await call<Verdict | null>("solver.recall", { board }, { signal }));
  if (known) return known;
  const direct = (engine === "auto" || engine === "core") && canRunCore();
  const verdict = direct ? await byCore(board, options) : undefined;
  return verdict ?? byPython(board, options);
}

/** Calls `show` with the core's verdict as soon as there is one, and again once Python has confirmed it. */
export async function solveEagerly(board: Board, options: SolveOptions, show: (verdict: Verdict) => void) {
  const unlessAborted = (verdict: Verdict) => options.signal?.aborted || show(verdict);
  const verdict = await solve(board, { ...options, onProvisional: unlessAborted });
  unlessAborted(verdict);
  return verdict;
}

/** A checked solution, as soon as the core has one. Rejects with the verdict's words if there is none. */
export function solutionOf(board: Board, signal: AbortSignal): Promise<Solution> {
  return new Promise((resolve, reject) => {
    const settle = ({ paths, message }: Verdict) =>
      paths ? resolve(paths) : reject(new Error(say(message)));
    solve(board, { first: true, timeout: SOLVE_SECONDS, signal, onProvisional: settle }).then(settle, reject);
  });
}

function byPython(board: Board, { engine, first, timeout, steps, signal, onFirst }: SolveOptions) {
  return call<Verdict, { first: Solution; engine: string }>(
    "solver.solve",
    { board, engine, first, timeout, steps },
    { signal, onProgress: (found) => onFirst?.(found.first, found.engine) },
  );
}

/** Nothing if the core cannot be relied on for this board. */
async function byCore(board: Board, options: SolveOptions): Promise<Verdict | undefined> {
  const { signal, first } = options;
  const onFirst = (paths: Solution) => options.onFirst?.(paths, "core");
  const outcome = await searchByCore(board, options, { onFirst, onProven: options.onProven }, signal);
  if (outcome.ending === "failed") return undefined;
  const provisional = verdictOn(board, outcome, first);
  options.onProvisional?.(provisional);
  try {
    const params = { board, solutions: outcome.solutions, complete: outcome.ending === "finished", first };
    const { status, unique, reason, message } = await call<Verdict>("solver.confirm", params, {
      signal,
      background: true,
    });
    // Python knows why a board is impossible; only this side knows which limit ended a search.
    return { ...provisional, status, unique, ...(reason && { reason, message }) };
  } catch (error) {
    if (error instanceof UnavailableError) return provisional;
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
