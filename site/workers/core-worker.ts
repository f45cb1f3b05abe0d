/** Runs the core's search from one seat, with no Python. */

import { graphOf } from "../puzzle/graph.ts";
import { Core, decodeSolution, encodeBoard, FAILED, FINISHED, FOUND, PORTFOLIO, SLICE } from "./core.ts";
import type { Ending, FromCore, Search } from "./protocol.ts";
import { listen, pause } from "./scope.ts";

const post = (message: FromCore) => postMessage(message);

let core: Core | undefined;

async function search({ wasm, board, seat, wanted, maxSteps }: Search): Promise<void> {
  core ??= new Core((await WebAssembly.instantiate(wasm)).instance);
  const began = performance.now();
  let steps = 0;
  let found = 0;
  const effort = () => ({ steps, ms: performance.now() - began });
  const end = (ending: Ending) => post({ type: "ended", ending, ...effort() });
  const graph = graphOf(board);
  core.start(encodeBoard(board, graph), PORTFOLIO, seat);
  for (;;) {
    if (steps >= maxSteps) return end("out of steps");
    const status = core.run(Math.min(SLICE, maxSteps - steps));
    steps += core.spent();
    if (status === FINISHED) return end("finished");
    if (status === FAILED) return end("failed");
    if (status === FOUND) {
      post({ type: "found", paths: decodeSolution(core.output(), graph), ...effort() });
      if (++found === wanted) return end("enough");
    } else {
      post({ type: "working", ...effort() });
      // Chromium lets a terminated worker run on for seconds unless it pauses.
      await pause();
    }
  }
}

listen(search);
