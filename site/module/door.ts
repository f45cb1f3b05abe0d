/** flowlink.mjs: the site's `puzzle/` and core, for other people's programs. flowlink.d.mts is its contract. */

import type { Board, Cell, Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { isValid, readQuickly } from "../puzzle/quick.ts";
import { verdictOn } from "../puzzle/verdict.ts";
import { say } from "../words/say.ts";
import type * as Api from "./flowlink.mjs";
import type * as Python from "./python.ts";
import { search, wasm } from "./search.ts";

/** Written by the build: the address of python.ts, beside which its files lie. */
declare const PYTHON: string;

export class BoardError extends Error implements Api.BoardError {
  override name = "BoardError";

  constructor(
    message: string,
    readonly cells: readonly Cell[] = [],
  ) {
    super(message);
  }
}

async function call<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  const python: typeof Python = await import(new URL(PYTHON, import.meta.url).href);
  const reply = await python.run(wasm, { method, params: JSON.stringify(params) }, signal);
  if ("refusal" in reply) throw new BoardError(reply.refusal, reply.cells);
  return reply.result as Result;
}

function isClean(board: unknown): board is Board {
  try {
    return isValid(board as Board);
  } catch {
    return false;
  }
}

/** As on the site, whatever is doubtful goes to Python, which owns every error. */
async function read(input: Api.Input, signal?: AbortSignal): Promise<Board> {
  signal?.throwIfAborted();
  const isText = typeof input === "string";
  const quick = isText ? readQuickly(input) : isClean(input) && input;
  return quick || call<Board>("module.read", { [isText ? "text" : "board"]: input ?? null }, signal);
}

function limit(name: string, value: unknown): number {
  if (value == null) return Infinity;
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw new TypeError(`${name}: ${String(value)}`);
}

export const solve: typeof Api.solve = async (input, { first = false, timeout, steps, signal } = {}) => {
  const limits = {
    wanted: first ? 1 : 2,
    ms: 1000 * limit("timeout", timeout),
    steps: limit("steps", steps),
  };
  const board = await read(input, signal);
  const found = await search(board, limits, signal);
  const verdict = verdictOn(board, found, first);
  return Object.assign(verdict, {
    id: String(board.id ?? "#1"),
    message: say(verdict.message),
    failures: [],
  });
};

export const verify: typeof Api.verify = async (input, paths, { signal } = {}) => {
  const isCell = (cell: unknown) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  if (!Array.isArray(paths) || !paths.every((path) => Array.isArray(path) && path.every(isCell)))
    throw new BoardError(say("board-not-paths", { given: String(JSON.stringify(paths)).slice(0, 60) }));
  return { valid: solves(await read(input, signal), paths as Solution) };
};

export const generate: typeof Api.generate = (
  width,
  height,
  { signal, tier, variant, seed, pairs, symmetry } = {},
) => call<Api.RatedBoard>("module.generate", { width, height, tier, variant, seed, pairs, symmetry }, signal);

export const hint: typeof Api.hint = async (input, pipes, { signal, marks, pair, until, timeout } = {}) =>
  call<Api.Hint>(
    "module.hint",
    { board: await read(input, signal), pipes, marks, pair, until, timeout },
    signal,
  );
