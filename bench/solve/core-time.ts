/** Time the core's own calls (start, run, output) over boards read as JSON from standard input. */

import { readFileSync } from "node:fs";
import type { Board } from "../../site/puzzle/board.ts";
import { graphOf } from "../../site/puzzle/graph.ts";
import { Core, decodeSolution, encodeBoard, FOUND, SLICE, WORKING } from "../../workers/core.ts";

const job: { wasm: string; boards: Board[]; passes: number } = JSON.parse(readFileSync(0, "utf8"));
const core = new Core(new WebAssembly.Instance(new WebAssembly.Module(readFileSync(job.wasm))));
const graphs = job.boards.map(graphOf);
const inputs = job.boards.map((board, index) => encodeBoard(board, graphs[index]));

function firstSolution(words: Int32Array): Int32Array | null {
  core.start(words);
  let status = WORKING;
  while (status === WORKING) status = core.run(SLICE);
  return status === FOUND ? core.output() : null;
}

function pass(): { seconds: number; outputs: (Int32Array | null)[] } {
  const before = process.cpuUsage();
  const outputs = inputs.map(firstSolution);
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, outputs };
}

// The early passes pay for compiling, so the fastest stands for the warmed core.
const [best] = Array.from({ length: job.passes }, pass).sort((a, b) => a.seconds - b.seconds);
const solutions = best.outputs.map((words, index) => words && decodeSolution(words, graphs[index]));
console.log(JSON.stringify({ seconds: best.seconds, solutions }));
