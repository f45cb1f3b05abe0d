/** Solve, verify and generate Flow Free and Numberlink puzzles, and give hints. */

/** `[row, column]`, from 0. */
export type Cell = readonly [number, number];
export type Link = readonly [Cell, Cell];
export type Path = readonly Cell[];

/** Any list of numbers will do for a cell that is given, so that a literal needs no `as const`. */
type Cells = readonly (readonly number[])[];

/** A board in Flowlink's JSON. */
export interface Board {
  readonly id?: string;
  readonly width: number;
  readonly height: number;
  /** The two dots of each pair. */
  readonly pairs: readonly Cells[];
  /** Whether paths must cover every square. Absent means true. */
  readonly fill?: boolean;
  readonly holes?: Cells;
  readonly bridges?: Cells;
  readonly walls?: readonly Cells[];
  readonly warps?: readonly Cells[];
  readonly hex?: "even-q" | "odd-q" | null;
  /** The `[x, y]` corners of each. Number `n` is the cell `[0, n]`. */
  readonly polygons?: readonly Cells[];
  readonly labels?: readonly string[];
  readonly colours?: readonly string[];
}

/** A board, or a text that holds one: a letter grid, JSON, a share code, a puzz.link URL. */
export type Input = Board | string;

/** The input is not a board, or the order cannot be met. The message names the cause and the place. */
export class BoardError extends Error {
  /** The cells at fault. */
  readonly cells: readonly Cell[];
  constructor(message: string, cells?: readonly Cell[]);
}

export interface Options {
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface SolveOptions extends Options {
  /** Stop at one solution, without proving whether it is the only one. */
  readonly first?: boolean;
  /** In seconds. When it is over, the verdict says what is known by then. */
  readonly timeout?: number | null;
  /** A limit that gives the same verdict on every host. A step is about ten nanoseconds. */
  readonly steps?: number | null;
}

/** The keys of `flowlink solve --json`. */
export interface Verdict {
  readonly id: string;
  readonly status: "solved" | "impossible" | "timeout";
  /** Null if it was not decided. */
  readonly unique: boolean | null;
  /** One path a pair, in pair order. They have passed `verify`. */
  readonly paths: readonly Path[] | null;
  readonly second: readonly Path[] | null;
  readonly engine: string;
  readonly message: string;
  readonly ms: number;
  readonly load_ms: number;
  readonly steps: number;
  readonly reason: "parity" | "search" | null;
  /** What ended the search before it had an answer or a proof. */
  readonly limit: "time" | "steps" | "memory" | null;
  readonly failures: readonly string[];
  /** Whether `paths` cover every square. */
  readonly fills: boolean | null;
}

export function solve(board: Input, options?: SolveOptions): Promise<Verdict>;

/** Whether `paths`, one a pair in pair order and each in either direction, solve the board. */
export function verify(
  board: Input,
  paths: readonly Cells[],
  options?: Options,
): Promise<{ readonly valid: boolean }>;

export type Tier = "easy" | "medium" | "hard" | "expert";

export interface GenerateOptions extends Options {
  readonly tier?: Tier;
  readonly variant?:
    | "plain"
    | "holes"
    | "walls"
    | "bridges"
    | "warps"
    | "hexes"
    | "cube"
    | "stack"
    | "rings"
    | "mosaic";
  /** In one version of Flowlink, a seed gives the same board on every host. */
  readonly seed?: number | string;
  readonly pairs?: number;
  readonly symmetry?: "half" | "mirror";
}

export interface RatedBoard extends Board {
  /** From 1 to 100. */
  readonly score: number;
  readonly tier: Tier;
  readonly paths?: readonly Path[];
}

/** A new board that has one solution. Loads Python when first called. */
export function generate(width: number, height: number, options?: GenerateOptions): Promise<RatedBoard>;

export interface HintOptions extends Options {
  /** Links where the player has noted that no pipe goes. */
  readonly marks?: readonly Cells[];
  /** Asks about one pair. */
  readonly pair?: number;
  /** How far to go: one idea or mistake, until a pipe grows from a dot, or until a pair is joined. */
  readonly until?: "idea" | "drawable" | "pipe";
  /** In seconds; 20 by default. */
  readonly timeout?: number | null;
}

/** One idea or mistake. */
export interface Move {
  readonly technique: string;
  readonly title: string;
  /** The reason, with coordinates. */
  readonly spoken: string;
  readonly on: readonly Link[];
  readonly off: readonly Link[];
  readonly [more: string]: unknown;
}

/** Advice in three stages: `where` to look, `why`, and the `move`. */
export interface Hint {
  readonly kind: "wrong" | "step" | "reveal" | "solved" | "impossible" | "unknown";
  readonly where: string;
  readonly why: string;
  readonly move: string;
  readonly focus: Cell | null;
  /** The links to draw, and those to take back. */
  readonly on: readonly Link[];
  readonly off: readonly Link[];
  /** The player's pipes after the hint. */
  readonly pipes: readonly Path[];
  readonly moves: readonly Move[];
  readonly limit: "time" | null;
  readonly [more: string]: unknown;
}

/** The best next thing for a player who has drawn `pipes`. Loads Python when first called. */
export function hint(board: Input, pipes?: readonly Cells[], options?: HintOptions): Promise<Hint>;
