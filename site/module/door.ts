/** flowlink.mjs: the site's `puzzle/` and core, for other people's programs. flowlink.d.mts is its contract. */

import type { Board, Cell, Solution, Verdict } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { readQuickly } from "../puzzle/quick.ts";
import { isHarmless, isValid } from "../puzzle/valid.ts";
import { verdictOn } from "../puzzle/verdict.ts";
import { say } from "../words/say.ts";
import type * as Api from "./flowlink.mjs";
import type * as Python from "./python.ts";
import { type Limits, search, wasm } from "./search.ts";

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
  const request = { method, params: JSON.stringify(params) };
  const python: typeof Python = await import(new URL(PYTHON, import.meta.url).href);
  const reply = await python.run(wasm, request, signal);
  if ("refusal" in reply) throw new BoardError(reply.refusal, reply.cells);
  return reply.result as Result;
}

/** A game may change its lists while it waits for an answer, which is to be about them as they were given. */
const copied = <Value>(value: Value): Value => (Array.isArray(value) ? (value.map(copied) as Value) : value);

function cleanCopy(given: object): Board | null {
  const board: Record<string, unknown> = { ...given };
  try {
    for (const key in board) {
      if (!isHarmless(key, board[key])) return null;
      board[key] = copied(board[key]);
    }
    return isValid(board as unknown as Board) ? (board as unknown as Board) : null;
  } catch {
    return null;
  }
}

const isObject = (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value);

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  return value instanceof Object ? `an instance of ${value.constructor.name}` : String(value);
}

/** A signal is known by what it can do, since it may come from another frame. */
function checked<Given extends Api.Options>(options: Given): Given {
  if (!isObject(options)) throw new TypeError(`The options must be an object, not ${shown(options)}.`);
  const { signal } = options;
  if (signal != null && typeof signal.throwIfAborted !== "function")
    throw new TypeError(`"signal" must be an AbortSignal, such as controller.signal, not ${shown(signal)}.`);
  return options;
}

/** `notes` says what was assumed in reading it. */
type Read = Board & { readonly notes?: string };

/** As on the site, whatever is doubtful goes to Python, which owns every error. */
function read(input: Api.Input, signal?: AbortSignal): Read | Promise<Read> {
  signal?.throwIfAborted();
  const isText = typeof input === "string";
  if (!isText && !isObject(input)) throw new BoardError(say("board-not-object", { given: shown(input) }));
  const quick = isText ? readQuickly(input) : cleanCopy(input);
  return quick || call<Read>("module.read", { [isText ? "text" : "board"]: input }, signal);
}

function limit(name: string, unit: string, value: unknown): number {
  if (value == null) return Infinity;
  if (typeof value === "number" && value >= 0) return value;
  throw new TypeError(`"${name}" must be a number of ${unit}, 0 or more, not ${shown(value)}.`);
}

function limitsOf({ first, timeout, steps, signal }: Api.SolveOptions): Limits {
  return {
    wanted: first ? 1 : 2,
    ms: 1000 * limit("timeout", "seconds", timeout),
    steps: limit("steps", "steps", steps),
    signal,
  };
}

/** Verdicts have few sentences between them, and wording one takes as long as solving a small board. */
const sentences = new Map<string, string>();

function inWords(board: Read, verdict: Verdict): Api.Verdict {
  const key = JSON.stringify(verdict.message);
  const said = sentences.get(key) ?? say(verdict.message);
  sentences.set(key, said);
  const message = board.notes ? `${said} ${board.notes}` : said;
  return Object.assign(verdict, { id: String(board.id ?? "#1"), message, failures: [] });
}

export const solve: typeof Api.solve = async (input, options = {}) => {
  const limits = limitsOf(checked(options));
  const board = await read(input, limits.signal);
  return inWords(board, verdictOn(board, await search(board, limits), limits.wanted === 1));
};

export const verify: typeof Api.verify = async (input, paths, options = {}) => {
  const { signal } = checked(options);
  const isCell = (cell: unknown) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  if (!Array.isArray(paths) || !paths.every((path) => Array.isArray(path) && path.every(isCell)))
    throw new BoardError(say("board-not-paths", { given: String(JSON.stringify(paths)).slice(0, 60) }));
  const given = copied(paths) as Solution;
  return { valid: solves(await read(input, signal), given) };
};

export const generate: typeof Api.generate = async (width, height, options = {}) => {
  const { signal, tier, variant, seed, pairs, symmetry } = checked(options);
  const order = { width, height, tier, variant, seed, pairs, symmetry };
  return call<Api.RatedBoard>("module.generate", order, signal);
};

export const hint: typeof Api.hint = async (input, pipes, options = {}) => {
  const { signal, marks, pair, until, timeout } = checked(options);
  limit("timeout", "seconds", timeout);
  const asked = { pipes: copied(pipes), marks: copied(marks), pair, until, timeout };
  return call<Api.Hint>("module.hint", { board: await read(input, signal), ...asked }, signal);
};
