/** What is left of the player's pipes when the board under them changes: every link that still obeys the rules. */

import { type Cell, cellKey, type Link, linksOf, type Path } from "../puzzle/board.ts";
import { type Graph, graphOf } from "../puzzle/graph.ts";
import type { Draft } from "./draft.ts";

/** The label on each dot of a whole pair, by `cellKey`. A lone dot may be a stray tap, and cuts no pipe. */
function pairedDots({ slots }: Draft): Map<string, string> {
  const whole = slots.filter(({ cells }) => cells.length === 2);
  return new Map(whole.flatMap(({ label, cells }) => cells.map((cell) => [cellKey(cell), label])));
}

/** Pipes that grow a link at a time, and never fork, loop or join two colours. */
class Plumbing {
  private readonly graph: Graph;
  private readonly dots: ReadonlyMap<string, string>;
  private readonly joined = new Map<number, number[]>();
  /** For each end of a pipe, its other end. */
  private readonly farEnds = new Map<number, number>();

  constructor(graph: Graph, dots: ReadonlyMap<string, string>) {
    this.graph = graph;
    this.dots = dots;
  }

  /** Lays a link if it may be laid. With `closing`, only if that joins a pair. */
  lay(link: Link, closing = false): void {
    const nodes = this.nodesOf(link);
    if (!nodes?.every((node) => this.hasRoom(node))) return;
    const [u, v] = nodes;
    const [farU, farV] = nodes.map((node) => this.farEnds.get(node) ?? node);
    const [one, other] = [this.labelAt(farU), this.labelAt(farV)];
    const coloured = one !== undefined && other !== undefined;
    if (farU === v || (coloured ? one !== other : closing)) return;
    this.joined.set(u, [...(this.joined.get(u) ?? []), v]).set(v, [...(this.joined.get(v) ?? []), u]);
    this.farEnds.set(farU, farV).set(farV, farU);
  }

  /** Each starts at a dot, if it has one. */
  paths(): Path[] {
    const ends = [...this.joined].filter(([, next]) => next.length === 1).map(([node]) => node);
    const fromDots = ends.filter((node) => this.labelAt(node) !== undefined);
    const reached = new Set<number>();
    return [...new Set([...fromDots, ...ends])].flatMap((start) =>
      reached.has(start) ? [] : [this.walk(start, reached)],
    );
  }

  private walk(start: number, reached: Set<number>): Path {
    const nodes = [start];
    for (const node of nodes) {
      reached.add(node);
      nodes.push(...(this.joined.get(node) ?? []).filter((next) => !reached.has(next)));
    }
    return nodes.map((node) => this.graph.cells[node]);
  }

  private nodesOf(link: Link): [number, number] | undefined {
    const [from, to] = link.map((cell) => this.graph.nodesAt.get(cellKey(cell)) ?? []);
    const pairs = from.flatMap((u) => to.map((v): [number, number] => [u, v]));
    return pairs.find(([u, v]) => this.graph.neighbours[u].includes(v));
  }

  private labelAt(node: number): string | undefined {
    return this.dots.get(cellKey(this.graph.cells[node]));
  }

  private hasRoom(node: number): boolean {
    return (this.joined.get(node)?.length ?? 0) < (this.labelAt(node) === undefined ? 2 : 1);
  }
}

/** `after` with as much of its pipes as it can hold. They were drawn on `before`. */
export function fitPipes(before: Draft, after: Draft): Draft {
  const { pipes } = after;
  if (!pipes.length) return after;
  const [old, dots] = [pairedDots(before), pairedDots(after)];
  const isNewDot = (cell: Cell) =>
    dots.has(cellKey(cell)) && dots.get(cellKey(cell)) !== old.get(cellKey(cell));
  const tips = new Set(pipes.flatMap((pipe) => [pipe[0], pipe[pipe.length - 1]].map(cellKey)));
  const links = linksOf(pipes);
  const atNewDots = links.filter((link) => link.some(isNewDot));
  const plumbing = new Plumbing(graphOf(after), dots);
  // A new dot takes a pipe that leads to its partner or ends on it, and never steals one that runs through it.
  for (const link of links) if (!link.some(isNewDot)) plumbing.lay(link);
  for (const link of atNewDots) plumbing.lay(link, true);
  for (const link of atNewDots)
    if (link.filter(isNewDot).every((dot) => tips.has(cellKey(dot)))) plumbing.lay(link);
  return { ...after, pipes: plumbing.paths() };
}
