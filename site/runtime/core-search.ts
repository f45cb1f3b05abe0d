/** One search by core workers: it starts on one, and spreads over more if it lasts. */

import { type Board, linkKey, type Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { bytesOf, download } from "../workers/download.ts";
import type { Ending, FromCore, Search } from "../workers/protocol.ts";
import { assets } from "./assets.ts";
import { notify } from "./notices.ts";
import { WatchedWorker } from "./watched-worker.ts";

const SPREAD_AFTER_MS = 200;
/** Each may take 256 MB. */
const MAX_LANES = 4;

type CoreWorker = WatchedWorker<Search, FromCore>;

export interface Limits {
  readonly first?: boolean;
  /** In seconds. */
  readonly timeout?: number | null;
  readonly steps?: number | null;
}

export interface Findings {
  /** Checked, and different from each other. */
  readonly solutions: Solution[];
  readonly ending: Ending | "out of time";
  readonly ms: number;
  readonly load_ms: number;
  readonly steps: number;
}

type OnFirst = (paths: Solution) => void;

let wasm: Promise<ArrayBuffer> | undefined;
/** Only a worker whose search was short is kept, since a WebAssembly memory never shrinks. */
let spare: CoreWorker | undefined;

const DEAF = { onMessage() {}, onDeath() {} };

function newWorker(): CoreWorker {
  const started = globalThis.flowlinkCoreWorker;
  globalThis.flowlinkCoreWorker = undefined;
  return new WatchedWorker<Search, FromCore>("core-worker", DEAF, started);
}

function loadWasm(): Promise<ArrayBuffer> {
  wasm ??= bytesOf(download(assets().core));
  wasm.catch(() => (wasm = undefined));
  return wasm;
}

function keepSpare(worker: CoreWorker): void {
  spare?.terminate();
  spare = worker;
  worker.setBusy(false);
  worker.watcher = { ...DEAF, onDeath: () => (spare = undefined) };
}

/** Fetch the core and start its worker ahead of a search. */
export function preloadCore(): void {
  if (!spare) keepSpare(newWorker());
  void loadWasm();
}

function signatureOf(solution: Solution): string {
  return solution
    .flatMap((path) => path.slice(1).map((cell, at) => linkKey(path[at], cell)))
    .sort()
    .join();
}

interface Lane {
  readonly number: number;
  readonly worker: CoreWorker;
  reported: number;
  steps: number;
  /** How long the search had run when this lane joined it. */
  readonly joined: number;
}

class CoreSearch {
  readonly #board: Board;
  readonly #limits: Limits;
  readonly #onFirst: OnFirst;
  readonly #resolve: (findings: Findings) => void;
  readonly #wanted: number;
  readonly #laneCount: number;
  /** By their links, since each lane reports what it finds for itself. */
  readonly #solutions = new Map<string, Solution>();
  readonly #lanes = new Set<Lane>();
  readonly #asked = performance.now();
  /** By the workers' own clocks, so that neither loading nor a busy page counts against the time limit. */
  #ms = 0;
  #steps = 0;
  #slow = false;
  #restarted = false;

  constructor(board: Board, limits: Limits, onFirst: OnFirst, resolve: (findings: Findings) => void) {
    this.#board = board;
    this.#limits = limits;
    this.#onFirst = onFirst;
    this.#resolve = resolve;
    this.#wanted = limits.first ? 1 : 2;
    // A step limit gives the same answer on every host only if one lane spends it.
    this.#laneCount = limits.steps == null ? Math.min(MAX_LANES, navigator.hardwareConcurrency || 1) : 1;
    this.#startLane(0);
  }

  stop(): void {
    for (const { worker } of this.#lanes) worker.terminate();
    this.#lanes.clear();
  }

  #startLane(number: number): void {
    const worker = spare ?? newWorker();
    const lane = { number, worker, reported: 0, steps: 0, joined: this.#ms };
    spare = undefined;
    this.#lanes.add(lane);
    worker.watcher = { onMessage: (message) => this.#hear(lane, message), onDeath: () => this.#revive(lane) };
    worker.setBusy(true);
    const maxSteps = this.#limits.steps ?? Infinity;
    const search = {
      board: this.#board,
      lane: number,
      wanted: this.#wanted,
      maxSteps,
    };
    loadWasm().then(
      (wasm) => worker.post({ type: "search", wasm, ...search }),
      () => this.#drop(lane),
    );
  }

  #hear(lane: Lane, message: FromCore): void {
    this.#ms = Math.max(this.#ms, lane.joined + message.ms);
    this.#steps += message.steps - lane.steps;
    lane.steps = message.steps;
    if (message.type === "found") this.#found(lane, message.paths);
    else if (message.type === "ended") this.#ended(lane, message.ending);
    else if (this.#ms >= (this.#limits.timeout ?? Infinity) * 1000) this.#end("out of time");
    else if (this.#ms >= SPREAD_AFTER_MS && !this.#slow) this.#spread();
  }

  #spread(): void {
    this.#slow = true;
    for (let number = 1; number < this.#laneCount; number++) this.#startLane(number);
  }

  #found(lane: Lane, paths: Solution): void {
    lane.reported++;
    const signature = signatureOf(paths);
    if (!solves(this.#board, paths)) {
      this.#end("failed");
    } else if (!this.#solutions.has(signature)) {
      this.#solutions.set(signature, paths);
      if (this.#solutions.size < this.#wanted) this.#onFirst(paths);
      // A lane that has found them all by itself is about to say so, and can then be kept.
      else if (lane.reported < this.#wanted || this.#slow) this.#end("enough");
    }
  }

  #ended(lane: Lane, ending: Ending): void {
    if (ending === "failed") {
      this.#drop(lane);
      return;
    }
    if (!this.#slow && this.#lanes.delete(lane)) keepSpare(lane.worker);
    // A lane that has missed another's solution, or has repeated its own, proves nothing.
    const honest = ending === "out of steps" || lane.reported === this.#solutions.size;
    this.#end(honest ? ending : "failed");
  }

  #revive(lane: Lane): void {
    if (lane.steps > 0 && !this.#restarted) {
      this.#restarted = true;
      notify({ kind: "problem", text: "The search stopped unexpectedly and has been restarted." });
      this.#startLane(lane.number);
    }
    this.#drop(lane);
  }

  #drop(lane: Lane): void {
    lane.worker.terminate();
    if (this.#lanes.delete(lane) && this.#lanes.size === 0) this.#end("failed");
  }

  #end(ending: Findings["ending"]): void {
    this.stop();
    const load_ms = Math.max(0, performance.now() - this.#asked - this.#ms);
    const effort = { ms: this.#ms, load_ms, steps: this.#steps };
    this.#resolve({ solutions: [...this.#solutions.values()], ending, ...effort });
  }
}

/** Resolves with the ending "failed" if the core cannot load or run; rejects only when cancelled. */
export function searchByCore(
  board: Board,
  limits: Limits,
  onFirst: OnFirst,
  signal?: AbortSignal,
): Promise<Findings> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const search = new CoreSearch(board, limits, onFirst, (findings) => {
      signal?.removeEventListener("abort", abort);
      resolve(findings);
    });
    function abort() {
      search.stop();
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort);
  });
}
