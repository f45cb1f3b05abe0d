/** Work that nobody asked for by a button, and so nobody can ask for again. */

import { onPythonState, pythonState } from "./python.ts";

/** Runs `work`. If it fails for want of Python, it runs again once Python has loaded after all. */
export function persist(work: () => Promise<unknown>, failed: (error: unknown) => void, signal: AbortSignal) {
  work().catch((error) => {
    if (signal.aborted) return;
    failed(error);
    if (pythonState().phase !== "failed") return;
    const stop = onPythonState(({ phase }) => {
      if (phase !== "ready") return;
      stop();
      if (!signal.aborted) persist(work, failed, signal);
    });
  });
}
