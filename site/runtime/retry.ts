/** Work that nobody asked for by a button, and so nobody can ask for again. */

import { pythonState, whenPython } from "./python.ts";

/** Runs `work`. If it fails for want of Python, it runs again once Python has loaded after all. */
export function persist(work: () => Promise<unknown>, failed: (error: unknown) => void, signal: AbortSignal) {
  work().catch((error) => {
    if (signal.aborted) return;
    failed(error);
    if (pythonState().phase !== "failed") return;
    whenPython(["ready"], () => signal.aborted || persist(work, failed, signal));
  });
}

/** Such work, for an input that changes: each run ends the one before, and the last ends with `lifetime`. */
export class Rerun {
  private running = new AbortController();

  constructor(
    private readonly lifetime: AbortSignal,
    private readonly settleMs = 0,
  ) {
    lifetime.addEventListener("abort", () => this.stop());
  }

  start(work: (signal: AbortSignal) => Promise<unknown>, failed: (error: unknown) => void): void {
    this.stop();
    if (this.lifetime.aborted) return;
    this.running = new AbortController();
    const { signal } = this.running;
    const run = () => signal.aborted || persist(() => work(signal), failed, signal);
    if (this.settleMs) setTimeout(run, this.settleMs);
    else run();
  }

  stop(): void {
    this.running.abort();
  }
}
