/** A game in progress: the pipes, the player's notes, the move count, and undo and redo. */

import { type Board, type Link, linksOf, linksWithout, type Path } from "../puzzle/board.ts";
import { solves } from "../puzzle/check.ts";
import { NO_PAIR } from "../puzzle/palette.ts";
import { linksFrom } from "./crossing.ts";
import {
  arrives,
  fromPaths,
  isJoined,
  joinedCount,
  type Pipes,
  type Puzzle,
  puzzleOf,
  samePipes,
  toPaths,
  withoutPair,
  withoutPieces,
} from "./pipes.ts";

/** A game as it is stored. */
export interface Snapshot {
  readonly paths: readonly Path[];
  readonly moves: number;
  /** The pair drawn last, or -1. */
  readonly pair: number;
  /** The links marked "no pipe here", if there are any. */
  readonly crosses?: readonly Link[];
  /** During a trial: the game as it was before. */
  readonly trial?: Snapshot;
  /** After a restart, until something is drawn: the game that Undo brings back. */
  readonly cleared?: Snapshot;
}

interface Position {
  readonly pipes: Pipes;
  readonly moves: number;
  readonly pair: number;
  readonly crosses: readonly Link[];
  /** By pair: the links of a finished pipe that was wiped, which may be drawn again for nothing. Not saved. */
  readonly wiped?: Readonly<Record<number, readonly Link[]>>;
  /** Where a trial that is under way began. */
  readonly trial?: Position;
}

const NEW_GAME: Snapshot = { paths: [], moves: 0, pair: NO_PAIR };

function positionOf(puzzle: Puzzle, { paths, moves, pair, crosses = [], trial }: Snapshot): Position {
  const isLink = (link: Link) => linksWithout([link], linksFrom(puzzle, link[0])).length === 0;
  const pipes = fromPaths(puzzle, paths);
  return { pipes, moves, pair, crosses: crosses.filter(isLink), trial: trial && positionOf(puzzle, trial) };
}

function snapshotOf(puzzle: Puzzle, { pipes, moves, pair, crosses, trial }: Position): Snapshot {
  return {
    paths: toPaths(puzzle, pipes),
    moves,
    pair,
    ...(crosses.length > 0 && { crosses }),
    ...(trial && { trial: snapshotOf(puzzle, trial) }),
  };
}

function holdsWork({ moves, crosses, pipes }: Position): boolean {
  return moves > 0 || crosses.length > 0 || pipes.some((pipe) => pipe.length > 1);
}

/** `gaps`: every pair is joined, but the board must be filled and is not. */
export type Status = "playing" | "gaps" | "won";

export class Game {
  readonly puzzle: Puzzle;
  private now: Position;
  private past: Position[] = [];
  private future: Position[] = [];

  constructor(board: Board, snapshot = NEW_GAME) {
    this.puzzle = puzzleOf(board);
    this.now = positionOf(this.puzzle, snapshot);
    if (snapshot.cleared) this.past = [positionOf(this.puzzle, snapshot.cleared)];
  }

  get pipes(): Pipes {
    return this.now.pipes;
  }

  get moves(): number {
    return this.now.moves;
  }

  get crosses(): readonly Link[] {
    return this.now.crosses;
  }

  /** The pipes to which a trial would go back. Null if none is under way. */
  get beforeTrial(): Pipes | null {
    return this.now.trial?.pipes ?? null;
  }

  get snapshot(): Snapshot {
    const cleared = this.canRestart ? undefined : this.past.findLast(holdsWork);
    const now = snapshotOf(this.puzzle, this.now);
    return cleared ? { ...now, cleared: snapshotOf(this.puzzle, cleared) } : now;
  }

  get status(): Status {
    const { board, graph } = this.puzzle;
    if (joinedCount(this.puzzle, this.pipes) < board.pairs.length) return "playing";
    const joined = this.pipes.filter((_, dot) => arrives(this.puzzle, this.pipes, dot));
    return solves(board, toPaths(this.puzzle, joined), graph) ? "won" : "gaps";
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
    return holdsWork(this.now);
  }

  /** Make one undo step, unless nothing changed. */
  play(pipes: Pipes, pair: number): boolean {
    if (samePipes(this.puzzle, pipes, this.pipes)) return false;
    this.advance({
      ...this.now,
      ...this.costOf(pipes, pair),
      pipes,
      crosses: this.clearOf(pipes, this.crosses),
    });
    // A won board holds its solution and nothing else.
    if (this.status === "won")
      this.now = { ...this.now, pipes: withoutPieces(this.puzzle, pipes), crosses: [], trial: undefined };
    return true;
  }

  /** Make these the crosses, but for any that lie on a pipe. */
  cross(links: readonly Link[]): boolean {
    const crosses = this.clearOf(this.pipes, links);
    if (crosses.length === this.crosses.length && linksWithout(crosses, this.crosses).length === 0)
      return false;
    this.advance({ ...this.now, crosses });
    return true;
  }

  beginTrial(): boolean {
    if (this.now.trial) return false;
    this.advance({ ...this.now, trial: this.now });
    return true;
  }

  keepTrial(): boolean {
    if (!this.now.trial) return false;
    this.advance({ ...this.now, trial: undefined });
    return true;
  }

  /** Back to where the trial began, moves and crosses included. This too can be undone. */
  dropTrial(): boolean {
    if (!this.now.trial) return false;
    this.advance(this.now.trial);
    return true;
  }

  /** Clear the board and the move count. This too can be undone, even after a reload. */
  restart(): boolean {
    if (!this.canRestart) return false;
    this.advance(positionOf(this.puzzle, NEW_GAME));
    return true;
  }

  /** The game as it was saved elsewhere, with this one an undo step behind it. */
  followedBy(snapshot: Snapshot): Game {
    const game = new Game(this.puzzle.board, snapshot);
    if (this.canRestart && this.status !== "won") game.past = [...this.past, this.now];
    return game;
  }

  /** Takes over the undo history of a game that stands where this one does. */
  inherit(other: Game): void {
    if (JSON.stringify(other.snapshot) !== JSON.stringify(this.snapshot)) return;
    [this.past, this.future] = [[...other.past], [...other.future]];
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /**
   * Carrying on with the same pair is the same move, so lifting the finger (at a warp, say) costs nothing. Nor does
   * a piece, which has `NO_PAIR`; nor a tap that wipes a finished pipe, nor drawing that pipe again as it was.
   */
  private costOf(pipes: Pipes, pair: number): Partial<Position> {
    const { puzzle, now } = this;
    if (pair === NO_PAIR || pair === now.pair) return {};
    const [before, after] = [now.pipes, pipes].map((each) => linksOf(toPaths(puzzle, each)));
    const [added, removed] = [linksWithout(after, before), linksWithout(before, after)];
    if (isJoined(puzzle, now.pipes, pair) && samePipes(puzzle, pipes, withoutPair(now.pipes, pair)))
      return { wiped: { ...now.wiped, [pair]: removed } };
    if (removed.length === 0 && linksWithout(added, now.wiped?.[pair] ?? []).length === 0) return {};
    return { moves: now.moves + 1, pair, wiped: { ...now.wiped, [pair]: [] } };
  }

  private clearOf(pipes: Pipes, crosses: readonly Link[]): Link[] {
    return linksWithout(crosses, linksOf(toPaths(this.puzzle, pipes)));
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
