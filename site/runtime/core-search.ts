/** One search by core workers: it starts on one, and spreads over more if it lasts. */

import { bytesOf, download } from "../../workers/download.ts";
import type { Ending, FromCore, ToCore } from "../../workers/protocol.ts";
import { type Board, linkKey, linksOf, type Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { say } from "../words/say.ts";
import { assets } from "./assets.ts";
import { Division } from "./division.ts";
import { notify } from "./notices.ts";
import { WatchedWorker } from "./watched-worker.ts";

const SPREAD_AFTER_MS = 100;
/** Each may take 256 MB. */
const MAX_SEATS = 4;

type CoreWorker = WatchedWorker<ToCore, FromCore>;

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

export interface Watch {
  readonly onFirst: (paths: Solution) => void;
  /** The share of a long proof's cases that are settled. It is no share of the time. */
  readonly onProven?: (share: number) => void;
}

let wasm: Promise<ArrayBuffer> | undefined;
/** Only a worker whose search was short is kept, since a WebAssembly memory never shrinks. */
let spare: CoreWorker | undefined;

const DEAF = { onMessage() {}, onDeath() {} };

function newWorker(): CoreWorker {
  const started = globalThis.flowlinkCoreWorker;
  globalThis.flowlinkCoreWorker = undefined;
  return new WatchedWorker<ToCore, FromCore>("core-worker", DEAF, started);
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
  const keys = linksOf(solution).map((link) => linkKey(...link));
  return keys.sort().join();
}

/** One of the workers that share a board. Its number makes it search differently from the others. */
interface Seat {
  readonly number: number;
  readonly worker: CoreWorker;
  reported: number;
  steps: number;
  /** How long the search had run when this seat joined it. */
  readonly joined: number;
}

class CoreSearch {
  readonly #wanted: number;
  #seatCount: number;
  /** By their links, since each seat reports what it finds for itself. */
  readonly #solutions = new Map<string, Solution>();
  readonly #seats = new Set<Seat>();
  #division = new Division();
  readonly #asked = performance.now();
  /** By the workers' own clocks, so that neither loading nor a busy page counts against the time limit. */
  #ms = 0;
  #steps = 0;
  #slow = false;
  #restarted = false;

  constructor(
    private readonly board: Board,
    private readonly limits: Limits,
    private readonly watch: Watch,
    private readonly resolve: (findings: Findings) => void,
  ) {
    this.#wanted = limits.first ? 1 : 2;
    // A step limit gives the same answer on every host only if one seat spends it.
    this.#seatCount = limits.steps == null ? Math.min(MAX_SEATS, navigator.hardwareConcurrency || 1) : 1;
    this.#takeSeat(0);
  }

  stop(): void {
    for (const { worker } of this.#seats) worker.terminate();
    this.#seats.clear();
  }

  #takeSeat(number: number): void {
    const worker = spare ?? newWorker();
    const seat = { number, worker, reported: 0, steps: 0, joined: this.#ms };
    spare = undefined;
    this.#seats.add(seat);
    worker.watcher = { onMessage: (message) => this.#hear(seat, message), onDeath: () => this.#revive(seat) };
    worker.setBusy(true);
    const maxSteps = this.limits.steps ?? Infinity;
    const search = { board: this.board, seat: number, wanted: this.#wanted, maxSteps };
    loadWasm().then(
      (wasm) => {
        worker.post({ type: "search", wasm, ...search });
        this.#division.join(worker);
      },
      () => this.#drop(seat),
    );
  }

  #hear(seat: Seat, message: FromCore): void {
    this.#ms = Math.max(this.#ms, seat.joined + message.ms);
    this.#steps += message.steps - seat.steps;
    seat.steps = message.steps;
    if (message.type === "found") this.#found(seat, message.paths, message.note);
    else if (message.type === "ended") this.#ended(seat, message.ending);
    else if (message.type === "working") this.#working(message.settled);
    else this.#division.learnt(seat.worker, message.note);
  }

  #working(settled: number): void {
    const share = this.#division.working(settled);
    if (this.#ms >= (this.limits.timeout ?? Infinity) * 1000) this.#end("out of time");
    else if (this.#ms >= SPREAD_AFTER_MS && !this.#slow) this.#spread();
    else if (share > 0) this.watch.onProven?.(share);
  }

  #share(finder: Seat, paths: Solution, note: Int32Array): void {
    this.#division.solved(finder.worker, note);
    this.watch.onFirst(paths);
  }

  #spread(): void {
    this.#slow = true;
    for (let number = 1; number < this.#seatCount; number++) this.#takeSeat(number);
  }

  #found(seat: Seat, paths: Solution, note: Int32Array): void {
    seat.reported++;
    const signature = signatureOf(paths);
    if (!solves(this.board, paths)) {
      this.#end("failed");
    } else if (!this.#solutions.has(signature)) {
      this.#solutions.set(signature, paths);
      if (this.#solutions.size < this.#wanted) this.#share(seat, paths, note);
      // A seat that has found them all by itself is about to say so, and can then be kept.
      else if (seat.reported < this.#wanted || this.#slow) this.#end("enough");
    }
  }

  #ended(seat: Seat, ending: Ending): void {
    if (ending === "failed") {
      this.#drop(seat);
      return;
    }
    if (!this.#slow && this.#seats.delete(seat)) keepSpare(seat.worker);
    // A seat that has missed another's solution, or has repeated its own, proves nothing.
    const honest = ending === "out of steps" || seat.reported === this.#solutions.size;
    this.#end(honest ? ending : "failed");
  }

  #revive(seat: Seat): void {
    if (seat.steps > 0 && !this.#restarted) {
      this.#restarted = true;
      notify({ kind: "error", text: say("runtime-search-restarted") });
      this.#startAlone();
    } else {
      this.#drop(seat);
    }
  }

  /** Memory is the likely cause of a lost seat. */
  #startAlone(): void {
    this.stop();
    this.#seatCount = 1;
    this.#division = new Division();
    this.#takeSeat(0);
  }

  #drop(seat: Seat): void {
    seat.worker.terminate();
    this.#division.leave(seat.worker);
    if (!this.#seats.delete(seat)) return;
    if (this.#seats.size === 0) this.#end("failed");
    else if (seat.number === 0) this.#startAlone();
  }

  #end(ending: Findings["ending"]): void {
    this.stop();
    const load_ms = Math.max(0, performance.now() - this.#asked - this.#ms);
    const effort = { ms: this.#ms, load_ms, steps: this.#steps };
    this.resolve({ solutions: [...this.#solutions.values()], ending, ...effort });
  }
}

/** Resolves with the ending "failed" if the core cannot load or run; rejects only when cancelled. */
export function searchByCore(
  board: Board,
  limits: Limits,
  watch: Watch,
  signal?: AbortSignal,
): Promise<Findings> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const search = new CoreSearch(board, limits, watch, (findings) => {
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
