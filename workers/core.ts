/** The binding to core.wasm (see core/flowlink.h), for the core workers and for Python under Pyodide. */

import { type Board, type Cell, MAX_SIDE, type Solution } from "../site/puzzle/board.ts";
import type { Graph } from "../site/puzzle/graph.ts";

/** What `run` returns. */
export const WORKING = 0;
export const FOUND = 1;
export const FINISHED = 2;
export const FAILED = 3;

/** The method for `start` that races every tactic. */
export const PORTFOLIO = 0;

/** The kinds of note that seats pass. */
export const SOLUTION = 0;
export const LESSONS = 1;

/** The weight of all the cases of a proof. */
export const WHOLE = 1 << 30;

/** Steps that take about ten milliseconds. */
export const SLICE = 1_000_000;

interface Exports {
  memory: WebAssembly.Memory;
  fl_input(words: number): number;
  fl_start(method: number, seat: number): void;
  fl_run(steps: number): number;
  fl_inbox(): number;
  fl_take(kind: number): void;
}

/** One search at a time. Instances are cheap, so use one for each search that may be in progress. */
export class Core {
  readonly #wasm: Exports;
  #turn = { spent: 0, settled: 0, output: 0, lessons: 0 };

  constructor(instance: WebAssembly.Instance) {
    this.#wasm = instance.exports as unknown as Exports;
  }

  /** Begin a search. Workers that share a board take seats 0, 1, 2...; each seat is complete alone. */
  start(words: Int32Array, method = PORTFOLIO, seat = 0): void {
    const address = this.#wasm.fl_input(words.length);
    if (address === 0) throw new RangeError("The core has no memory for this board.");
    new Int32Array(this.#wasm.memory.buffer, address, words.length).set(words);
    this.#wasm.fl_start(method, seat);
  }

  /** Search for about `steps` steps. FINISHED proves that this seat has reported every solution. */
  run(steps: number): number {
    const address = this.#wasm.fl_run(steps);
    const turn = new Int32Array(this.#wasm.memory.buffer, address, 5);
    this.#turn = { spent: turn[1], settled: turn[2], output: turn[3], lessons: turn[4] };
    return turn[0];
  }

  /** The steps that the last `run` took. */
  spent(): number {
    return this.#turn.spent;
  }

  /** After FOUND: for each pair, the length of its path and then its nodes. */
  output(): Int32Array {
    return this.#note(this.#turn.output);
  }

  /** The weight of the cases that this seat knows to be settled. It proves nothing. */
  settled(): number {
    return this.#turn.settled;
  }

  /** What the last `run` has to tell the other seats. */
  lessons(): Int32Array | undefined {
    return this.#turn.lessons === 0 ? undefined : this.#note(this.#turn.lessons);
  }

  take(kind: number, note: Int32Array): void {
    const address = this.#wasm.fl_inbox();
    const inbox = new Int32Array(this.#wasm.memory.buffer, address);
    inbox[0] = note.length;
    inbox.set(note, 1);
    this.#wasm.fl_take(kind);
  }

  #note(address: number): Int32Array {
    const words = new Int32Array(this.#wasm.memory.buffer, address);
    return words.slice(1, 1 + words[0]);
  }
}

const shapes = new WeakMap<Graph, Int32Array>();

function shapeWords({ width, height }: Board, graph: Graph): Int32Array {
  const { places, ends } = graph;
  // A long list of polygons is folded into rows. The core takes it for a grid only if the links make it one.
  const size = [
    Math.min(width, MAX_SIDE),
    height * Math.ceil(width / MAX_SIDE),
    places.length,
    ends.length / 2,
  ];
  const words = new Int32Array(size.concat(places, ends));
  shapes.set(graph, words);
  return words;
}

/** A valid board as the core's input. */
export function encodeBoard(board: Board, graph: Graph): Int32Array {
  const { pairs } = board;
  const shape = shapes.get(graph) ?? shapeWords(board, graph);
  const words = new Int32Array(shape.length + 2 + 2 * pairs.length);
  words.set(shape);
  let at = shape.length;
  words[at++] = board.fill === false ? 0 : 1;
  words[at++] = pairs.length;
  for (let dot = 0; dot < 2 * pairs.length; dot++) words[at++] = graph.nodeAt(pairs[dot >> 1][dot & 1]);
  return words;
}

/** Its cells are its own, since the graph's are shared. */
export function decodeSolution(words: Int32Array, { cells }: Graph): Solution {
  const paths = [];
  for (let at = 0; at < words.length; ) {
    const path: Cell[] = [];
    for (const end = at + words[at++]; at <= end; at++) {
      const cell = cells[words[at]];
      path.push([cell[0], cell[1]]);
    }
    paths.push(path);
  }
  return paths;
}
