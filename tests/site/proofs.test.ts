/** Core workers that give up, die or lie. None of it may become "impossible" or "unique". */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Board, Solution, Verdict } from "../../site/puzzle/board.ts";
import { usePython } from "../../site/runtime/python.ts";
import { type SolveOptions, solve } from "../../site/runtime/solve.ts";
import { WHOLE } from "../../workers/core.ts";
import type { Report } from "../../workers/protocol.ts";

/** A 2x2 board with two solutions, ACROSS and AROUND, when fill is off. */
const BOARD: Board = JSON.parse('{"width": 2, "height": 2, "fill": false, "pairs": [[[0,0], [0,1]]]}');
const ACROSS: Solution = JSON.parse("[[[0,0], [0,1]]]");
const AROUND: Solution = JSON.parse("[[[0,0], [1,0], [1,1], [0,1]]]");
const ASKEW: Solution = JSON.parse("[[[0,0], [1,1], [0,1]]]");

const found = (paths: Solution) => ({ type: "found", paths });
const ended = (ending: string) => ({ type: "ended", ending });
const FINISHED = ended("finished");
const CRASHED = { type: "crashed", message: "RuntimeError: unreachable" };
/** Late enough for the search to spread to a second worker. */
const SLOW = { type: "working", settled: 0, ms: 1000 };

/** What each worker will say, in the order in which they are given the search. */
let scripts: object[][] = [];

/** It goes on talking after it has been terminated, as messages already on their way do. */
class ScriptedWorker {
  onmessage = (_event: { data: object }) => {};
  terminate() {}
  postMessage({ type }: { type: string }) {
    if (type !== "search") return;
    for (const message of scripts.shift() ?? []) this.onmessage({ data: { steps: 1, ms: 1, ...message } });
  }
}

const asset = { url: "data:,", bytes: 0 };
const textContent = JSON.stringify({ core: asset, "core-worker": asset });
Object.assign(globalThis, { Worker: ScriptedWorker, document: { getElementById: () => ({ textContent }) } });
Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 2 } });
console.warn = () => {};

const FROM_PYTHON = { engine: "python" };

/** The claims that were shown, the last being final. `confirmed` is Python's reply to the core's findings. */
async function claims(said: object[][], options: SolveOptions = {}, confirmed: Report = { unavailable: "" }) {
  scripts = said;
  usePython({
    state: { phase: "ready", fraction: 1, label: "" },
    listeners: new Set(),
    boot() {},
    start({ method }, listener) {
      listener(method === "solver.confirm" ? confirmed : { result: FROM_PYTHON });
      return () => {};
    },
  });
  const shown = new Set<string>();
  const show = (verdict: Verdict) =>
    shown.add(
      verdict === FROM_PYTHON ? "asked Python" : `${verdict.status} ${verdict.unique} ${verdict.limit}`,
    );
  show(await solve(BOARD, { ...options, onProvisional: show }));
  return [...shown].join(", then ");
}

test("a worker that searched to the end is believed", async () => {
  assert.equal(await claims([[FINISHED]]), "impossible null null");
  assert.equal(await claims([[found(ACROSS), FINISHED]]), "solved true null");
  assert.equal(await claims([[found(ACROSS), found(AROUND), ended("enough")]]), "solved false null");
});

test("no other ending proves anything", async () => {
  assert.equal(await claims([[ended("out of steps")]]), "timeout null steps");
  assert.equal(await claims([[found(ACROSS), ended("out of steps")]]), "solved null steps");
  assert.equal(await claims([[found(ACROSS), SLOW, FINISHED]], { timeout: 0.5 }), "solved null time");
  assert.equal(await claims([[ended("enough")]]), "timeout null null");
  assert.equal(await claims([[found(ACROSS), ended("enough")]]), "solved null null");
  assert.equal(await claims([[ended("done")]]), "timeout null null");
});

const settled = (share: number, ms = 1) => ({ type: "working", settled: share * WHOLE, ms });
const LATE = settled(0, 60_000);

test("a helper proves it by finishing, and settled cases prove nothing however they add up", async () => {
  const first = [found(ACROSS), settled(0.5, 1000)];
  assert.equal(await claims([first, [found(ACROSS), FINISHED]]), "solved true null");
  assert.equal(await claims([first, [settled(0.5), settled(1), LATE]], { timeout: 5 }), "solved null time");
});

test("the cases of a seat that died are not counted twice", async () => {
  const said = [
    [settled(0.5), CRASHED],
    [settled(0.5), LATE],
  ];
  assert.equal(await claims(said, { timeout: 5 }), "timeout null time");
});

const DISBELIEVED = {
  "runs out of memory": [[found(ACROSS), ended("failed")]],
  "crashes, and then says that it has finished": [[CRASHED, FINISHED]],
  "dies again when it is restarted": [
    [found(ACROSS), CRASHED],
    [found(ACROSS), CRASHED],
  ],
  "reports a wrong solution": [[found(ASKEW), FINISHED]],
  "reports a wrong second solution": [[found(ACROSS), found(ASKEW), ended("enough")]],
  "counts one solution twice": [[found(ACROSS), found([[...ACROSS[0]].reverse()]), ended("enough")]],
  "finishes without another's solution": [[found(ACROSS), SLOW], [FINISHED]],
  "finishes without the solution that it had found before it died": [[found(ACROSS), CRASHED], [FINISHED]],
};
for (const [name, said] of Object.entries(DISBELIEVED)) {
  test(`Python solves afresh if a worker ${name}`, async () => {
    assert.equal(await claims(said), "asked Python");
  });
}

test("two workers with a solution each make two, whatever either concludes", async () => {
  const said = [
    [found(ACROSS), SLOW],
    [found(AROUND), FINISHED],
  ];
  assert.equal(await claims(said), "solved false null");
});

test("a verdict that Python rejects is withdrawn", async () => {
  const rejected = { error: { message: "", cells: [] } };
  assert.equal(
    await claims([[found(ACROSS), FINISHED]], {}, rejected),
    "solved true null, then asked Python",
  );
});
