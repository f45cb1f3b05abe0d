/** A worker whose death is noticed. Browsers report a script's error, but not a kill or a hang. */

import type { Ping, Pulse, Reason, WorkerName } from "../../workers/protocol.ts";
import { assets } from "./assets.ts";

const TICK_MS = 1000;
/**
 * Long, because a slow phone can compile or import for many seconds without a word. Counted in ticks rather
 * than by the clock, which also runs while the device sleeps.
 */
const SILENT_TICKS = 120;

export interface Watcher<From> {
  onMessage(message: From): void;
  /** It has been terminated, and says no more. */
  onDeath(reason: Reason): void;
}

export class WatchedWorker<To, From> {
  watcher: Watcher<From>;
  readonly #worker: Worker;
  #ended = false;
  #silence = 0;
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(name: WorkerName, watcher: Watcher<From>, started?: Worker) {
    this.watcher = watcher;
    this.#worker = started ?? new Worker(assets()[name].url, { type: "module", name });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // Only a script that has arrived can have something to say.
      if (event.message) this.#crash(event.message);
      else this.#die("script");
    };
  }

  post(message: To | Ping): void {
    this.#worker.postMessage(message);
  }

  /** While a worker is busy, a long silence counts as its death. */
  setBusy(busy: boolean): void {
    if (busy && !this.#ended) {
      this.#ticker ??= setInterval(() => this.#tick(), TICK_MS);
    } else {
      clearInterval(this.#ticker);
      this.#ticker = undefined;
      this.#silence = 0;
    }
  }

  terminate(): void {
    this.#ended = true;
    this.setBusy(false);
    this.#worker.terminate();
  }

  #tick(): void {
    if (++this.#silence > SILENT_TICKS) this.#die("silent");
    else this.post({ type: "ping" });
  }

  #hear(message: Pulse): void {
    if (this.#ended) return;
    this.#silence = 0;
    if (message.type === "crashed") this.#crash(message.message);
    else if (message.type !== "alive") this.watcher.onMessage(message);
    else if (message.lock) this.#awaitRelease(message.lock);
  }

  #awaitRelease(lock: string): void {
    navigator.locks.request(lock, () => this.#die("ended")).catch(() => {});
  }

  #crash(account: string): void {
    console.warn(account);
    this.#die("crashed");
  }

  #die(reason: Reason): void {
    if (this.#ended) return;
    this.terminate();
    this.watcher.onDeath(reason);
  }
}
