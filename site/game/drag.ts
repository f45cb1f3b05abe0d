/**
 * One pipe in the hand, by pointer or keyboard: the rules of drawing, a node at a time.
 *
 * A drag never changes the pipes that it started from. What it cuts is worked out afresh from the path in
 * hand, so a cut pipe comes back as soon as the path retreats.
 */

import { type Cell, sameCell } from "../puzzle/board.ts";
import {
  arrives,
  isJoined,
  nodesAt,
  ownersOf,
  type Pipe,
  type Pipes,
  type Puzzle,
  pairOf,
  partnerOf,
  tipOf,
  withoutPair,
} from "./pipes.ts";

/** What a step onto a node would meet. `pipe` and `joined` are other pairs', which it would cut. */
export type Ground = "free" | "blocked" | "own" | "pipe" | "joined";

export class Drag {
  readonly pair: number;
  private readonly path: number[];
  private readonly held: Set<number>;
  private readonly base: Pipes;
  private readonly owners: ReadonlyMap<number, number>;
  private stepped = false;

  /** Take hold of a dot, or of any node of a pipe. Null if there is nothing there. */
  static grab(puzzle: Puzzle, pipes: Pipes, node: number): Drag | null {
    const dot = puzzle.dotAt.get(node) ?? ownersOf(pipes).get(node);
    return dot === undefined ? null : new Drag(puzzle, pipes, dot, node);
  }

  /** The same, by cell. On a bridge, a pipe that ends there comes first. */
  static grabAt(puzzle: Puzzle, pipes: Pipes, cell: Cell): Drag | null {
    const drags = nodesAt(puzzle.graph, cell).flatMap((node) => Drag.grab(puzzle, pipes, node) ?? []);
    return drags.find((drag) => drag.head === tipOf(pipes[drag.dot])) ?? drags[0] ?? null;
  }

  private constructor(
    readonly puzzle: Puzzle,
    /** The pipes as they were. */
    readonly before: Pipes,
    private readonly dot: number,
    node: number,
  ) {
    const pipes = before;
    this.pair = pairOf(dot);
    const at = pipes[dot].indexOf(node);
    const base = [
      ...(at === 0 && isJoined(puzzle, pipes, this.pair) ? withoutPair(pipes, this.pair) : pipes),
    ];
    // The rest of a joined pipe waits as the partner's, so a detour can rejoin it and a stray tap does no harm.
    if (at > 0 && arrives(puzzle, pipes, dot)) base[partnerOf(dot)] = pipes[dot].slice(at).reverse();
    base[dot] = pipes[dot].slice(0, 1);
    this.base = base;
    this.owners = ownersOf(base);
    this.path = pipes[dot].slice(0, at + 1);
    this.held = new Set(this.path);
  }

  /** The path in hand, from its dot to its head. */
  get nodes(): Pipe {
    return this.path;
  }

  get head(): number {
    return tipOf(this.path);
  }

  /** The head's cell. */
  get cell(): Cell {
    return this.puzzle.graph.cells[this.head];
  }

  get moved(): boolean {
    return this.stepped;
  }

  /** Whether the head is on the partner dot, from where the only way is back. */
  get arrived(): boolean {
    return this.head === this.puzzle.dots[partnerOf(this.dot)];
  }

  ground(node: number): Ground {
    if (this.held.has(node)) return "own";
    const dot = this.puzzle.dotAt.get(node) ?? this.owners.get(node);
    if (dot === undefined || pairOf(dot) === this.pair) return "free";
    if (this.puzzle.dotAt.has(node)) return "blocked";
    return arrives(this.puzzle, this.base, dot) ? "joined" : "pipe";
  }

  /** The node in a cell that is linked to the head, or to another node. */
  linked(cell: Cell, from = this.head): number | undefined {
    const { neighbours, cells } = this.puzzle.graph;
    return neighbours[from].find((node) => sameCell(cells[node], cell));
  }

  /** On a bridge with several pipes, the way that the hand sets off says which one it meant. */
  settingOffFor(cell: Cell): Drag {
    if (this.stepped || this.linked(cell) !== undefined) return this;
    const lane = nodesAt(this.puzzle.graph, this.cell).find((lane) => this.linked(cell, lane) !== undefined);
    return (lane !== undefined && Drag.grab(this.puzzle, this.before, lane)) || this;
  }

  /** Go on to a linked node, or back to any node of the path. False if the rules forbid it. */
  step(node: number): boolean {
    if (node === this.head) return false;
    if (this.held.has(node)) {
      for (const dropped of this.path.splice(this.path.indexOf(node) + 1)) this.held.delete(dropped);
    } else {
      const linked = this.puzzle.graph.neighbours[this.head].includes(node);
      if (!linked || this.arrived || this.ground(node) === "blocked") return false;
      this.path.push(node);
      this.held.add(node);
    }
    this.stepped = true;
    return true;
  }

  /** Go to a cell that is linked to the head. */
  stepTo(cell: Cell): boolean {
    const node = this.linked(cell);
    return node !== undefined && this.step(node);
  }

  /** The board as it stands with this path on it. Pipes that it leaves alone keep their identity. */
  get pipes(): Pipes {
    const pipes = [...this.base];
    const crossed = new Set(this.path.map((node) => this.owners.get(node)));
    for (const dot of crossed) {
      if (dot === undefined) continue;
      pipes[dot] = this.upToPath(this.base[dot]);
      if (arrives(this.puzzle, this.base, dot)) {
        pipes[partnerOf(dot)] = this.upToPath([...this.base[dot]].reverse());
      }
    }
    const partner = partnerOf(this.dot);
    const rest = this.upToPath(this.base[partner]);
    const meets = this.base[partner][rest.length] === this.head;
    pipes[this.dot] = meets ? [...this.path, ...rest.reverse()] : [...this.path];
    if (meets) pipes[partner] = [this.puzzle.dots[partner]];
    return pipes;
  }

  /** The board if the hand lets go now. A dot that was only tapped loses its pair's pipes. */
  get outcome(): Pipes {
    return !this.stepped && this.path.length === 1 ? withoutPair(this.base, this.pair) : this.pipes;
  }

  private upToPath(pipe: Pipe): number[] {
    const at = pipe.findIndex((node) => this.held.has(node));
    return pipe.slice(0, at < 0 ? pipe.length : at);
  }
}
