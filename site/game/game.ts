/** A game in progress: the pipes, the move count, and undo and redo. */

import type { Board, Path, Solution } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import {
  arrives,
  fromPaths,
  joinedCount,
  noPipes,
  type Pipes,
  type Puzzle,
  puzzleOf,
  samePipes,
  toPaths,
} from "./pipes.ts";

/** A game as it is stored. */
export interface Snapshot {
  readonly paths: readonly Path[];
  readonly moves: number;
  /** The pair drawn last, or -1. */
  readonly pair: number;
}

interface Position {
  readonly pipes: Pipes;
  readonly moves: number;
  readonly pair: number;
}

/** `gaps`: every pair is joined, but the board must be filled and is not. */
export type Status = "playing" | "gaps" | "won";

export class Game {
  readonly puzzle: Puzzle;
  private now: Position;
  private past: Position[] = [];
  private future: Position[] = [];

  constructor(board: Board, { paths, moves, pair }: Snapshot = { paths: [], moves: 0, pair: -1 }) {
    this.puzzle = puzzleOf(board);
    this.now = { pipes: fromPaths(this.puzzle, paths), moves, pair };
  }

  get pipes(): Pipes {
    return this.now.pipes;
  }

  get moves(): number {
    return this.now.moves;
  }

  get snapshot(): Snapshot {
    return { paths: toPaths(this.puzzle, this.pipes), moves: this.moves, pair: this.now.pair };
  }

  get status(): Status {
    const { board, graph } = this.puzzle;
    if (joinedCount(this.puzzle, this.pipes) < board.pairs.length) return "playing";
    const joined = this.pipes.filter((_, dot) => arrives(this.puzzle, this.pipes, dot));
    const paths: Solution = toPaths(this.puzzle, joined);
    return solves(board, paths, graph) ? "won" : "gaps";
  }

  /** Won with one move a pair. */
  get perfect(): boolean {
    return this.status === "won" && this.moves === this.puzzle.board.pairs.length;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get canRestart(): boolean {
    return this.moves > 0 || this.pipes.some((pipe) => pipe.length > 1);
  }

  /**
   * Make one undo step, unless nothing changed. Carrying on with the same pair is the same move, so lifting
   * the finger (at a warp, say) costs nothing.
   */
  play(pipes: Pipes, pair: number): boolean {
    if (samePipes(this.puzzle, pipes, this.pipes)) return false;
    this.advance({ pipes, moves: this.moves + (pair === this.now.pair ? 0 : 1), pair });
    return true;
  }

  /** Clear the board and the move count. This too can be undone. */
  restart(): boolean {
    if (!this.canRestart) return false;
    this.advance({ pipes: noPipes(this.puzzle), moves: 0, pair: -1 });
    return true;
  }

  /** The game as it was saved elsewhere, with this one an undo step behind it. */
  followedBy(snapshot: Snapshot): Game {
    const game = new Game(this.puzzle.board, snapshot);
    if (this.canRestart && this.status !== "won") game.past = [...this.past, this.now];
    return game;
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private advance(position: Position): void {
    this.past.push(this.now);
    this.future = [];
    this.now = position;
  }

  private travel(from: Position[], to: Position[]): boolean {
    const position = from.pop();
    if (!position) return false;
    to.push(this.now);
    this.now = position;
    return true;
  }
}
