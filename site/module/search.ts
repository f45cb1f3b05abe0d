/** The core on one seat, in the caller's thread, a slice at a time. */

import wasm from "../../py/flowlink/_solve/engines/core.wasm";
import { Core, decodeSolution, encodeBoard, FAILED, FINISHED, FOUND, SLICE } from "../../workers/core.ts";
import { type Board, linksOf, linksWithout, type Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { graphOf } from "../puzzle/graph.ts";
import type { Search } from "../puzzle/verdict.ts";
import { say } from "../words/say.ts";
import { pause } from "./pause.ts";

export { wasm };

interface Limits {
  readonly wanted: number;
  readonly ms: number;
  readonly steps: number;
}

/** A core that has searched for longer is let go, since a WebAssembly memory never shrinks. */
const SHORT_STEPS = 20 * SLICE;

let compiled: Promise<WebAssembly.Module> | undefined;
let spare: Core | undefined;

const differ = (a: Solution, b: Solution) => linksWithout(linksOf(a), linksOf(b)).length > 0;

/** Rejects if the core fails or gives a wrong solution, which proves nothing about the board. */
export async function search(board: Board, limits: Limits, signal?: AbortSignal): Promise<Search> {
  const asked = performance.now();
  compiled ??= WebAssembly.compile(wasm);
  const module = await compiled;
  // With no wait from here to the first pause, a thousand calls at once need only one core between them.
  const core = spare ?? new Core(new WebAssembly.Instance(module));
  spare = undefined;
  const began = performance.now();
  const graph = graphOf(board);
  const solutions: Solution[] = [];
  let steps = 0;
  const end = (ending: Search["ending"]): Search => {
    if (steps < SHORT_STEPS) spare = core;
    return { solutions, ending, ms: performance.now() - began, load_ms: began - asked, steps };
  };
  const failure = () => new Error(say("engine-failed", { engine: "core", started: true }));
  core.start(encodeBoard(board, graph));
  for (;;) {
    signal?.throwIfAborted();
    if (steps >= limits.steps) return end("out of steps");
    const status = core.run(Math.min(SLICE, limits.steps - steps));
    steps += core.spent();
    if (status === FINISHED) return end("finished");
    if (status === FAILED) throw failure();
    if (status === FOUND) {
      const paths = decodeSolution(core.output(), graph);
      if (!solves(board, paths, graph) || !solutions.every((other) => differ(paths, other))) throw failure();
      if (solutions.push(paths) === limits.wanted) return end("enough");
    } else if (performance.now() - began >= limits.ms) {
      return end("out of time");
    } else {
      await pause();
    }
  }
}
