/** Keeps one Python worker going: boots it on demand, and replaces it when it dies or will not stop. */

import type { Call, FromPython, Reason, Report, ToPython } from "../../workers/protocol.ts";
import { type Message, message } from "../words/message.ts";
import { say, spoken } from "../words/say.ts";
import { assets } from "./assets.ts";
import { notify } from "./notices.ts";
import { canRunCore, hasWebAssembly } from "./support.ts";
import { WatchedWorker } from "./watched-worker.ts";

/** A cancelled call that holds the worker for this long costs the worker its life. */
const CANCEL_GRACE_MS = 3000;

export interface PythonState {
  readonly phase: "idle" | "loading" | "ready" | "failed";
  /** Of the loading, from 0 to 1. */
  readonly fraction: number;
  readonly label: string;
  /** Someone is waiting for an answer. Loading ahead of need is nothing that they should see. */
  readonly awaited?: boolean;
  /** Once it is ready: the English of every message that it can send. */
  readonly words?: string;
}

interface Pending {
  readonly call: Call;
  readonly listener: (report: Report) => void;
  /** Calls have no side effects, so one that was running in a worker that died gets a second try. */
  retried: boolean;
}

const IDLE: PythonState = { phase: "idle", fraction: 0, label: "" };

function why(reason: Reason): Message {
  return typeof reason === "number"
    ? message("runtime-why-status", { status: reason })
    : message(`runtime-why-${reason}`);
}

export class PythonService {
  state = IDLE;
  readonly listeners = new Set<(state: PythonState) => void>();
  readonly #pending = new Map<number, Pending>();
  readonly #cancelling = new Map<number, ReturnType<typeof setTimeout>>();
  #worker: WatchedWorker<ToPython, FromPython> | undefined;
  #lastId = 0;
  /** Takes back the notice of a failed load. */
  #failure: AbortController | undefined;

  boot(): void {
    if (this.#worker || !hasWebAssembly()) return;
    this.#failure?.abort();
    this.#worker = new WatchedWorker<ToPython, FromPython>("python-worker", {
      onMessage: (message) => this.#hear(message),
      onDeath: (reason) => (this.state.phase === "ready" ? this.#recover(reason) : this.#giveUp(reason)),
    });
    this.#worker.post({ type: "boot", assets: assets(), maxTouchPoints: navigator.maxTouchPoints, spoken });
    this.#enter({ phase: "loading", fraction: 0, label: say("runtime-loading") });
  }

  /** Returns a function that cancels the call, after which the listener hears no more. */
  start(call: Call, listener: (report: Report) => void): () => void {
    const id = ++this.#lastId;
    this.#pending.set(id, { call, listener, retried: false });
    if (this.state.phase === "ready") this.#worker?.post({ type: "call", id, call });
    this.boot();
    this.#watch();
    if (this.state.phase === "loading") this.#enter(this.state);
    // With no notice and no offer to retry: it would not help, and games need no WebAssembly.
    if (!hasWebAssembly()) this.#deliver(id, { unavailable: say("runtime-no-webassembly") });
    return () => this.#cancel(id);
  }

  #cancel(id: number): void {
    if (!this.#pending.delete(id)) return;
    if (this.state.phase === "loading") this.#enter(this.state);
    if (this.state.phase !== "ready") return;
    this.#worker?.post({ type: "cancel", id });
    const timer = setTimeout(() => this.#restart(), CANCEL_GRACE_MS);
    this.#cancelling.set(id, timer);
  }

  #hear(message: FromPython): void {
    if (message.type === "report") {
      this.#deliver(message.id, message.report);
    } else if (message.type === "unavailable") {
      this.#giveUp(message.reason);
    } else if (message.type === "missing") {
      const text = say("runtime-no-package", { name: message.name, why: why(message.reason) });
      notify({ kind: "error", text });
    } else if (message.type === "loading") {
      this.#enter({ phase: "loading", fraction: message.fraction, label: say("runtime-loading") });
    } else {
      for (const [id, { call }] of this.#pending) this.#worker?.post({ type: "call", id, call });
      this.#enter({ phase: "ready", fraction: 1, label: "", words: message.words });
      if (!canRunCore()) notify({ kind: "error", text: say("runtime-no-simd") });
    }
  }

  #deliver(id: number, report: Report): void {
    const pending = this.#pending.get(id);
    if (!("progress" in report)) {
      clearTimeout(this.#cancelling.get(id));
      this.#cancelling.delete(id);
      this.#pending.delete(id);
      if (this.state.awaited) this.#enter(this.state);
      else this.#watch();
    }
    pending?.listener(report);
  }

  #recover(reason: Reason): void {
    notify({ kind: "error", text: say("runtime-solver-restarted") });
    for (const [id, pending] of [...this.#pending]) {
      if (pending.retried)
        this.#deliver(id, { unavailable: say("runtime-stopped-twice", { why: why(reason) }) });
      pending.retried = true;
    }
    this.#restart();
  }

  #restart(): void {
    this.#discard();
    this.boot();
  }

  #giveUp(reason: Reason): void {
    const text = say(canRunCore() ? "runtime-no-python" : "runtime-no-simd", { why: why(reason) });
    this.#discard();
    this.#enter({ phase: "failed", fraction: 0, label: text });
    this.#failure = new AbortController();
    const action = { label: say("runtime-retry"), onClick: () => this.boot() };
    notify({ kind: "error", text, sticky: true, signal: this.#failure.signal, action });
    for (const id of [...this.#pending.keys()]) this.#deliver(id, { unavailable: text });
  }

  #discard(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const timer of this.#cancelling.values()) clearTimeout(timer);
    this.#cancelling.clear();
  }

  #enter(state: PythonState): void {
    const awaited = [...this.#pending.values()].some(({ call }) => !call.background);
    this.state = { ...state, awaited };
    this.#watch();
    for (const listener of [...this.listeners]) listener(this.state);
  }

  #watch(): void {
    this.#worker?.setBusy(this.state.phase === "loading" || this.#pending.size > 0);
  }
}
