/** Calls into Python (see py/flowlink/_bridge), which runs in a worker. */

import type { Cell } from "../puzzle/board.ts";
import { english } from "../words/message.ts";
import { say } from "../words/say.ts";
import { PythonService, type PythonState } from "./python-service.ts";

export type { PythonState };

/** Python refused the input, or no engine could run. The message is for the user. */
export class InputError extends Error {
  readonly cells: readonly Cell[];

  constructor(message: string, cells: readonly Cell[] = []) {
    super(message);
    this.cells = cells;
  }
}

/** Python could not be loaded, or kept dying. The message is for the user, and a later call tries again. */
export class UnavailableError extends Error {}

export interface CallOptions<Progress> {
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Passed to the method as its parameter `data`. */
  readonly data?: Uint8Array;
  /** For work that nobody is waiting for: it runs only while no other call can. */
  readonly background?: boolean;
}

/** What the page needs of a `PythonService`, which may belong to another frame. */
export type Python = Pick<PythonService, "state" | "listeners" | "boot" | "start">;

let python: Python = new PythonService();

/** Use another Python than this page's own. To be called before anything else here. */
export function usePython(other: Python): void {
  python = other;
}

/** Run the method `"area.name"`, loading Python first if need be. */
export function call<Result, Progress = never>(
  method: string,
  params: object = {},
  { signal, onProgress, data, background }: CallOptions<Progress> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = python.start({ method, params: JSON.stringify(params), data, background }, (report) => {
      english.add(python.state.words ?? "");
      if ("progress" in report) return onProgress?.(report.progress as Progress);
      signal?.removeEventListener("abort", abort);
      if ("result" in report) resolve(report.result as Result);
      else if ("error" in report) reject(new InputError(say(report.error.message), report.error.cells));
      else if ("unavailable" in report) reject(new UnavailableError(report.unavailable));
      else if ("failure" in report) reject(fault(report.failure));
    });
    function abort() {
      cancel();
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort, { once: true });
  });
}

function fault(traceback: string): Error {
  console.error(traceback);
  return new Error(say("runtime-fault"));
}

/** Start loading Python ahead of need. After a failure it does nothing, so that the offer to retry stays. */
export function preloadPython(): void {
  if (python.state.phase !== "failed") python.boot();
}

export function retryPython(): void {
  python.boot();
}

export function pythonState(): PythonState {
  return python.state;
}

/** Returns a function that stops listening. */
export function onPythonState(listener: (state: PythonState) => void): () => void {
  python.listeners.add(listener);
  return () => python.listeners.delete(listener);
}

/** Runs `action` once, as soon as Python is in one of these phases. */
export function whenPython(phases: readonly PythonState["phase"][], action: () => void): void {
  const check = ({ phase }: PythonState) =>
    phases.includes(phase) && python.listeners.delete(check) && action();
  python.listeners.add(check);
  check(python.state);
}
