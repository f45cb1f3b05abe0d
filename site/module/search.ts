/** The core on one seat, in the caller's thread, a slice at a time. */

import wasm from "../../py/flowlink/_solve/engines/core.wasm";
import { Core, decodeSolution, encodeBoard, FAILED, FINISHED, FOUND, SLICE } from "../../workers/core.ts";
import { type Board, linksOf, linksWithout, type Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { type Graph, graphOf } from "../puzzle/graph.ts";
import type { Search } from "../puzzle/verdict.ts";
import { say } from "../words/say.ts";
import { pause } from "./pause.ts";

export { wasm };

export interface Limits {
  readonly wanted: number;
  readonly ms: number;
  readonly steps: number;
  readonly signal?: AbortSignal;
}

/** A core that has searched for longer is let go, since a WebAssembly memory never shrinks. */
const SHORT_STEPS = 20 * SLICE;

let compiling: Promise<WebAssembly.Module> | undefined;
let compiled: WebAssembly.Module | undefined;
let spare: Core | undefined;

const differ = (a: Solution, b: Solution) => linksWithout(linksOf(a), linksOf(b)).length > 0;
const failure = () => new Error(say("engine-failed", { engine: "core", started: true }));

/** One board's search. It throws if the core fails or gives a wrong solution, which proves nothing. */
class Seat {
  private readonly began = performance.now();
  private readonly solutions: Solution[] = [];
  private readonly graph: Graph;
  private steps = 0;

  constructor(
    private readonly core: Core,
    private readonly board: Board,
    private readonly limits: Limits,
  ) {
    this.graph = graphOf(board);
    core.start(encodeBoard(board, this.graph));
  }

  /** Searches until the end, or until it is time for a pause. */
  advance(): Search["ending"] | undefined {
    const { core, limits } = this;
    limits.signal?.throwIfAborted();
    if (this.steps >= limits.steps) return "out of steps";
    const status = core.run(Math.min(SLICE, limits.steps - this.steps));
    this.steps += core.spent();
    if (status === FOUND) return this.keep(core.output()) === limits.wanted ? "enough" : this.advance();
    if (status === FINISHED) return "finished";
    if (status === FAILED) throw failure();
    return performance.now() - this.began >= limits.ms ? "out of time" : undefined;
  }

  end(ending: Search["ending"], load_ms: number): Search {
    const { solutions, steps } = this;
    if (steps < SHORT_STEPS) spare = this.core;
    return { solutions, ending, ms: performance.now() - this.began, load_ms, steps };
  }

  /** Returns how many solutions there are now. */
  private keep(words: Int32Array): number {
    const paths = decodeSolution(words, this.graph);
    const isNew = this.solutions.every((other) => differ(paths, other));
    if (!isNew || !solves(this.board, paths, this.graph)) throw failure();
    return this.solutions.push(paths);
  }
}

async function afterCompiling(board: Board, limits: Limits): Promise<Search> {
  const asked = performance.now();
  compiling ??= WebAssembly.compile(wasm);
  compiled = await compiling;
  return search(board, limits, performance.now() - asked);
}

async function afterPauses(seat: Seat, load_ms: number): Promise<Search> {
  for (;;) {
    await pause();
    const ending = seat.advance();
    if (ending) return seat.end(ending, load_ms);
  }
}

/** Most boards need no pause. They are answered at once, so a thousand calls need only one core between them. */
export function search(board: Board, limits: Limits, load_ms = 0): Search | Promise<Search> {
  if (!compiled) return afterCompiling(board, limits);
  const core = spare ?? new Core(new WebAssembly.Instance(compiled));
  spare = undefined;
  const seat = new Seat(core, board, limits);
  const ending = seat.advance();
  return ending ? seat.end(ending, load_ms) : afterPauses(seat, load_ms);
}
