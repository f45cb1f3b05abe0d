/**
 * The pipes on a board, as an immutable value.
 *
 * Every dot has a pipe of its own: the nodes drawn from it, the dot first. Dots `2p` and `2p + 1` belong to
 * pair `p`. When a pair is joined, one dot's pipe holds the whole path and the other's is the dot alone.
 * After the dots' pipes come the pieces, which touch no dot and have two nodes or more.
 */

import {
  type Board,
  type Cell,
  cellKey,
  type Link,
  linksOf,
  linksWithout,
  type Path,
} from "../puzzle/board.ts";
import { type Graph, graphOf } from "../puzzle/graph.ts";
import { NO_PAIR } from "../puzzle/palette.ts";
import { PipeBuilder } from "../puzzle/pipe-builder.ts";

export type Pipe = readonly number[];
export type Pipes = readonly Pipe[];

/** A board, with what every move looks up. */
export interface Puzzle {
  readonly board: Board;
  readonly graph: Graph;
  /** The node of each dot. */
  readonly dots: readonly number[];
  readonly dotAt: ReadonlyMap<number, number>;
}

export function puzzleOf(board: Board): Puzzle {
  const graph = graphOf(board);
  const dots = board.pairs.flat().map((cell) => graph.nodesAt(cell)[0]);
  return { board, graph, dots, dotAt: new Map(dots.map((node, dot) => [node, dot])) };
}

export const pairOf = (dot: number): number => dot >> 1;
export const partnerOf = (dot: number): number => dot ^ 1;
export const tipOf = (pipe: Pipe): number => pipe[pipe.length - 1];

export function noPipes(puzzle: Puzzle): Pipes {
  return puzzle.dots.map((node) => [node]);
}

export const piecesOf = (puzzle: Puzzle, pipes: Pipes): Pipes => pipes.slice(puzzle.dots.length);
export const withoutPieces = (puzzle: Puzzle, pipes: Pipes): Pipes => pipes.slice(0, puzzle.dots.length);

/** Whether this dot's pipe runs all the way to its partner. */
export function arrives(puzzle: Puzzle, pipes: Pipes, dot: number): boolean {
  return tipOf(pipes[dot]) === puzzle.dots[partnerOf(dot)];
}

export function isJoined(puzzle: Puzzle, pipes: Pipes, pair: number): boolean {
  return arrives(puzzle, pipes, 2 * pair) || arrives(puzzle, pipes, 2 * pair + 1);
}

export function joinedCount(puzzle: Puzzle, pipes: Pipes): number {
  return pipes.filter((_, dot) => arrives(puzzle, pipes, dot)).length;
}

/** The nodes from which a pipe can go on: tips and bare dots of pairs that are not joined, and pieces' ends. */
export function looseEnds(puzzle: Puzzle, pipes: Pipes): number[] {
  const tips = puzzle.dots.flatMap((_, dot) =>
    isJoined(puzzle, pipes, pairOf(dot)) ? [] : [tipOf(pipes[dot])],
  );
  return [...tips, ...piecesOf(puzzle, pipes).flatMap((piece) => [piece[0], tipOf(piece)])];
}

export function withoutPair(pipes: Pipes, pair: number): Pipes {
  return pipes.map((pipe, dot) => (pairOf(dot) === pair ? pipe.slice(0, 1) : pipe));
}

/** For each node that a pipe covers, that pipe's place: its dot, unless it is a piece. A bare dot covers nothing. */
export function ownersOf(pipes: Pipes): Map<number, number> {
  const owners = new Map<number, number>();
  for (const [dot, pipe] of pipes.entries()) {
    if (pipe.length > 1) for (const node of pipe) owners.set(node, dot);
  }
  return owners;
}

/** The cells that still need a pipe, bridges with a free lane included. */
export function emptyCells(puzzle: Puzzle, pipes: Pipes): Cell[] {
  const owners = ownersOf(pipes);
  const isFree = (node: number) => !owners.has(node) && !puzzle.dotAt.has(node);
  // The lanes of a bridge share one cell.
  return [...new Set(puzzle.graph.cells.filter((_, node) => isFree(node)))];
}

/** The share of the squares between the dots that is covered. Rounded down, so 100 means all. */
export function percentFilled(puzzle: Puzzle, pipes: Pipes): number {
  const room = puzzle.graph.cells.length - puzzle.dots.length;
  const covered = pipes.flat().filter((node) => !puzzle.dotAt.has(node)).length;
  return room === 0 ? 100 : Math.floor((100 * covered) / room);
}

/** Whether two values draw the same lines, from whichever end. */
export function samePipes(puzzle: Puzzle, a: Pipes, b: Pipes): boolean {
  const [first, second] = [a, b].map((pipes) => linksOf(toPaths(puzzle, pipes)));
  return first.length === second.length && linksWithout(first, second).length === 0;
}

/** The first pair whose pipes differ, or `NO_PAIR` if only pieces do. */
export function changedPair(puzzle: Puzzle, a: Pipes, b: Pipes): number {
  const dot = puzzle.dots.findIndex((_, dot) => a[dot].join() !== b[dot].join());
  return dot < 0 ? NO_PAIR : pairOf(dot);
}

/** A drag leaves most pipes as they were, and the view skips a path that it has seen before. */
const pathOfPipe = new WeakMap<Pipe, Path>();

/** What has been drawn, as cells: each path starts at a dot, but for the pieces, which come last. */
export function toPaths(puzzle: Puzzle, pipes: Pipes): Path[] {
  const drawn = pipes.filter((pipe) => pipe.length > 1);
  return drawn.map((pipe) => {
    const path = pathOfPipe.get(pipe) ?? pipe.map((node) => puzzle.graph.cells[node]);
    pathOfPipe.set(pipe, path);
    return path;
  });
}

/** Pipes from paths, which join up where their ends meet. A path is kept as far as it obeys the rules. */
export function fromPaths(puzzle: Puzzle, paths: readonly Path[]): Pipes {
  const { graph, dots, dotAt } = puzzle;
  const pairs = new Map(dots.map((node, dot) => [cellKey(graph.cells[node]), `${pairOf(dot)}`]));
  const builder = new PipeBuilder(graph, pairs);
  for (const path of paths) builder.layPath(path);
  const pipes = [...noPipes(puzzle)];
  for (const pipe of builder.pipes()) pipes[dotAt.get(pipe[0]) ?? pipes.length] = pipe;
  return pipes;
}

/** The pipes without the links `off`, and with as many of the links `on` as the rules allow. */
export function withLinks(
  puzzle: Puzzle,
  pipes: Pipes,
  on: readonly Link[],
  off: readonly Link[] = [],
): Pipes {
  return fromPaths(puzzle, [...linksWithout(linksOf(toPaths(puzzle, pipes)), off), ...on]);
}
