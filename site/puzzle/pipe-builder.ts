/** Pipes that grow a link at a time, and never fork, loop or join two colours. */

import { cellKey, type Link, linksOf, type Path } from "./board.ts";
import type { Graph } from "./graph.ts";

export class PipeBuilder {
  private readonly joined = new Map<number, number[]>();
  /** For each end of a pipe, its other end. */
  private readonly farEnds = new Map<number, number>();

  /** `dots` names the pair of each dot, by `cellKey`. */
  constructor(
    private readonly graph: Graph,
    private readonly dots: ReadonlyMap<string, string>,
  ) {}

  /** Lays a link if it may be laid. With `closing`, only if that joins a pair. */
  lay(link: Link, closing = false): boolean {
    const nodes = this.nodesOf(link);
    if (!nodes?.every((node) => this.hasRoom(node))) return false;
    const [u, v] = nodes;
    const [farU, farV] = nodes.map((node) => this.farEnds.get(node) ?? node);
    const [one, other] = [this.labelAt(farU), this.labelAt(farV)];
    const coloured = one !== undefined && other !== undefined;
    if (farU === v || (coloured ? one !== other : closing)) return false;
    this.joined.set(u, [...(this.joined.get(u) ?? []), v]).set(v, [...(this.joined.get(v) ?? []), u]);
    this.farEnds.set(farU, farV).set(farV, farU);
    return true;
  }

  /** Lays a path as far as it obeys the rules. It cannot change lanes on a bridge. */
  layPath(path: Path): void {
    let head: number | undefined;
    for (const link of linksOf([path])) {
      const [from, to] = this.nodesOf(link) ?? [];
      if (from !== (head ?? from) || !this.lay(link)) return;
      head = to;
    }
  }

  /** Each starts at a dot, if it has one. */
  paths(): Path[] {
    return this.pipes().map((nodes) => nodes.map((node) => this.graph.cells[node]));
  }

  /** The same, as nodes. */
  pipes(): number[][] {
    const ends = [...this.joined].filter(([, next]) => next.length === 1).map(([node]) => node);
    const fromDots = ends.filter((node) => this.labelAt(node) !== undefined);
    const reached = new Set<number>();
    return [...new Set([...fromDots, ...ends])].flatMap((start) =>
      reached.has(start) ? [] : [this.walk(start, reached)],
    );
  }

  private walk(start: number, reached: Set<number>): number[] {
    const nodes = [start];
    for (const node of nodes) {
      reached.add(node);
      nodes.push(...(this.joined.get(node) ?? []).filter((next) => !reached.has(next)));
    }
    return nodes;
  }

  private nodesOf(link: Link): [number, number] | undefined {
    const [from, to] = link.map((cell) => this.graph.nodesAt(cell));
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
