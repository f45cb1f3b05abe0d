/** Runs the core's search from one seat, with no Python. */

import { graphOf } from "../site/puzzle/graph.ts";
import {
  Core,
  decodeSolution,
  encodeBoard,
  FAILED,
  FINISHED,
  FOUND,
  LESSONS,
  PORTFOLIO,
  SLICE,
  SOLUTION,
} from "./core.ts";
import type { Ending, FromCore, Request, Search, ToCore } from "./protocol.ts";
import { listen, pause } from "./scope.ts";

const NOTES = { solution: SOLUTION, lessons: LESSONS };

const post = (message: FromCore) => postMessage(message);

let core: Core | undefined;
const requests: Request[] = [];

async function search({ wasm, board, seat, wanted, maxSteps }: Search): Promise<void> {
  core ??= new Core((await WebAssembly.instantiate(wasm)).instance);
  requests.length = 0; // They were for the search before.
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
      const note = core.output();
      post({ type: "found", paths: decodeSolution(note, graph), note, ...effort() });
      if (++found === wanted) return end("enough");
    } else {
      const note = core.lessons();
      if (note) post({ type: "learnt", note, ...effort() });
      post({ type: "working", settled: core.settled(), ...effort() });
      // Chromium lets a terminated worker run on for seconds unless it pauses.
      await pause();
    }
    for (const { type, note } of requests.splice(0)) core.take(NOTES[type], note);
  }
}

listen<ToCore>((message) => (message.type === "search" ? search(message) : requests.push(message)));
