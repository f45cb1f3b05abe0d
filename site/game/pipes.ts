/**
 * The pipes on a board, as an immutable value.
 *
 * Every dot has a pipe of its own: the nodes drawn from it, the dot first. Dots `2p` and `2p + 1` belong to
 * pair `p`. When a pair is joined, one dot's pipe holds the whole path and the other's is the dot alone.
 */

import { type Board, type Cell, cellKey, type Path } from "../puzzle/board.ts";
import { trace } from "../puzzle/check.ts";
import { type Graph, graphOf } from "../puzzle/graph.ts";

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
  const dots = board.pairs.flat().map((cell) => nodesAt(graph, cell)[0]);
  return { board, graph, dots, dotAt: new Map(dots.map((node, dot) => [node, dot])) };
}

export const nodesAt = (graph: Graph, cell: Cell): readonly number[] =>
  graph.nodesAt.get(cellKey(cell)) ?? [];
export const pairOf = (dot: number): number => dot >> 1;
export const partnerOf = (dot: number): number => dot ^ 1;
export const tipOf = (pipe: Pipe): number => pipe[pipe.length - 1];

export function noPipes(puzzle: Puzzle): Pipes {
  return puzzle.dots.map((node) => [node]);
}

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

/** The nodes from which a pipe can go on: tips and bare dots of pairs that are not joined. */
export function looseEnds(puzzle: Puzzle, pipes: Pipes): number[] {
  return pipes.flatMap((pipe, dot) => (isJoined(puzzle, pipes, pairOf(dot)) ? [] : [tipOf(pipe)]));
}

export function withoutPair(pipes: Pipes, pair: number): Pipes {
  return pipes.map((pipe, dot) => (pairOf(dot) === pair ? pipe.slice(0, 1) : pipe));
}

/** For each node that a pipe covers, the dot that the pipe starts from. A bare dot covers nothing. */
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
  const { nodesAt, cells } = puzzle.graph;
  return [...nodesAt.values()].filter((nodes) => nodes.some(isFree)).map(([node]) => cells[node]);
}

/** The share of the squares between the dots that is covered. Rounded down, so 100 means all. */
export function percentFilled(puzzle: Puzzle, pipes: Pipes): number {
  const room = puzzle.graph.cells.length - puzzle.dots.length;
  const covered = pipes.reduce((sum, pipe) => sum + pipe.length - 1, 0) - joinedCount(puzzle, pipes);
  return room === 0 ? 100 : Math.floor((100 * covered) / room);
}

/** Whether two values draw the same lines, from whichever end. */
export function samePipes(puzzle: Puzzle, a: Pipes, b: Pipes): boolean {
  const spell = (pipes: Pipes, dot: number) => {
    const partner = partnerOf(dot);
    return (arrives(puzzle, pipes, partner) ? [...pipes[partner]].reverse() : pipes[dot]).join();
  };
  return a.every((_, dot) => spell(a, dot) === spell(b, dot));
}

/** A drag leaves most pipes as they were, and the view skips a path that it has seen before. */
const pathOfPipe = new WeakMap<Pipe, Path>();

/** What has been drawn, as cells: each path starts at a dot. */
export function toPaths(puzzle: Puzzle, pipes: Pipes): Path[] {
  const drawn = pipes.filter((pipe) => pipe.length > 1);
  return drawn.map((pipe) => {
    const path = pathOfPipe.get(pipe) ?? pipe.map((node) => puzzle.graph.cells[node]);
    pathOfPipe.set(pipe, path);
    return path;
  });
}

/** Pipes from paths that each start at a dot. A path is kept as far as it obeys the rules. */
export function fromPaths(puzzle: Puzzle, paths: readonly Path[]): Pipes {
  const pipes = [...noPipes(puzzle)];
  const taken = new Set(puzzle.dots);
  for (const path of paths) {
    const [start, ...rest] = trace(puzzle.graph, path);
    const dot = puzzle.dotAt.get(start);
    if (dot === undefined || pipes[dot].length > 1 || isJoined(puzzle, pipes, pairOf(dot))) continue;
    const pipe = [start];
    const other = pipes[partnerOf(dot)];
    for (const node of rest) {
      if (node === tipOf(other)) {
        pipe.push(...[...other].reverse());
        pipes[partnerOf(dot)] = other.slice(0, 1);
      }
      if (taken.has(node)) break;
      taken.add(node);
      pipe.push(node);
    }
    pipes[dot] = pipe;
  }
  return pipes;
}
