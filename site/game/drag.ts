/**
 * One pipe in the hand, by pointer or keyboard: the rules of drawing, a node at a time.
 *
 * A drag never changes the pipes that it started from. What it cuts is worked out afresh from the path in
 * hand, so a cut pipe comes back as soon as the path retreats.
 */

import { type Cell, sameCell } from "../puzzle/board.ts";
import { NO_PAIR } from "../puzzle/palette.ts";
import { meet } from "./pieces.ts";
import {
  arrives,
  isJoined,
  ownersOf,
  type Pipe,
  type Pipes,
  type Puzzle,
  pairOf,
  partnerOf,
  piecesOf,
  tipOf,
  withoutPair,
  withoutPieces,
} from "./pipes.ts";

/** What a step onto a node would meet. `pipe` and `joined` are others', which it would cut. */
export type Ground = "free" | "blocked" | "own" | "pipe" | "joined";

export abstract class Drag {
  protected readonly path: number[];
  protected readonly held: Set<number>;
  private stepped = false;

  /** Take hold of a dot, or of any node of a pipe or a piece. Null if there is nothing there. */
  static grab(puzzle: Puzzle, pipes: Pipes, node: number): Drag | null {
    const owner = puzzle.dotAt.get(node) ?? ownersOf(pipes).get(node);
    if (owner === undefined) return null;
    if (owner < puzzle.dots.length) return new PipeDrag(puzzle, pipes, owner, node);
    const piece = pipes[owner];
    return new PieceDrag(puzzle, pipes, piece[0] === node ? piece.toReversed() : piece, node);
  }

  /** The same, by cell. On a bridge, a pipe that ends there comes first. */
  static grabAt(puzzle: Puzzle, pipes: Pipes, cell: Cell): Drag | null {
    const drags = puzzle.graph.nodesAt(cell).flatMap((node) => Drag.grab(puzzle, pipes, node) ?? []);
    const ends = (drag: Drag) => pipes.some((pipe) => pipe[0] === drag.head || tipOf(pipe) === drag.head);
    return drags.find(ends) ?? drags[0] ?? null;
  }

  /** Begin a piece in a cell where there is nothing to grab. Null in a hole. */
  static sketchAt(puzzle: Puzzle, pipes: Pipes, cell: Cell): Drag | null {
    const node = puzzle.graph.nodesAt(cell).at(0);
    return node === undefined ? null : new PieceDrag(puzzle, pipes, [node], node);
  }

  protected constructor(
    readonly puzzle: Puzzle,
    /** The pipes as they were. */
    readonly before: Pipes,
    pipe: Pipe,
    node: number,
  ) {
    this.path = pipe.slice(0, pipe.indexOf(node) + 1);
    this.held = new Set(this.path);
  }

  /** `NO_PAIR` for a piece, until it reaches a colour. */
  abstract get pair(): number;

  /** Whether the head is at the end of its way, from where it can only go back. */
  abstract get arrived(): boolean;

  abstract ground(node: number): Ground;

  /** The board as it stands with this path on it. Pipes that it leaves alone keep their identity. */
  abstract get pipes(): Pipes;

  /** The board if the hand lets go now. */
  abstract get outcome(): Pipes;

  /** The path in hand, from its fixed end to its head. */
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

  /** The node in a cell that is linked to the head, or to another node. */
  linked(cell: Cell, from = this.head): number | undefined {
    const { neighbours, cells } = this.puzzle.graph;
    return neighbours[from].find((node) => sameCell(cells[node], cell));
  }

  /** On a bridge with several pipes, the way that the hand sets off says which one it meant. */
  settingOffFor(cell: Cell): Drag {
    if (this.stepped || this.linked(cell) !== undefined) return this;
    const lane = this.puzzle.graph.nodesAt(this.cell).find((lane) => this.linked(cell, lane) !== undefined);
    if (lane === undefined) return this;
    return Drag.grab(this.puzzle, this.before, lane) ?? this.onFreeLane(lane);
  }

  protected onFreeLane(_lane: number): Drag {
    return this;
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
}

/** A pipe from a dot. It cuts whatever it crosses, and takes up a piece that it meets end on. */
class PipeDrag extends Drag {
  readonly pair: number;
  private readonly base: Pipes;
  private readonly owners: ReadonlyMap<number, number>;

  constructor(
    puzzle: Puzzle,
    pipes: Pipes,
    private readonly dot: number,
    node: number,
  ) {
    super(puzzle, pipes, pipes[dot], node);
    this.pair = pairOf(dot);
    const at = this.path.length - 1;
    const base = [
      ...(at === 0 && isJoined(puzzle, pipes, this.pair) ? withoutPair(pipes, this.pair) : pipes),
    ];
    // The rest of a joined pipe waits as the partner's, so a detour can rejoin it and a stray tap does no harm.
    if (at > 0 && arrives(puzzle, pipes, dot)) base[partnerOf(dot)] = pipes[dot].slice(at).reverse();
    base[dot] = pipes[dot].slice(0, 1);
    this.base = base;
    this.owners = ownersOf(withoutPieces(puzzle, base));
  }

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

  get pipes(): Pipes {
    const { onward, pieces } = meet(piecesOf(this.puzzle, this.base), this.held, this.head);
    const pipes = [...withoutPieces(this.puzzle, this.base), ...pieces];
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
    pipes[this.dot] = [...this.path, ...(meets ? rest.reverse() : onward)];
    if (meets) pipes[partner] = [this.puzzle.dots[partner]];
    return pipes;
  }

  /** A dot that was only tapped loses its pair's pipes. */
  get outcome(): Pipes {
    return !this.moved && this.path.length === 1 ? withoutPair(this.base, this.pair) : this.pipes;
  }

  private upToPath(pipe: Pipe): number[] {
    const at = pipe.findIndex((node) => this.held.has(node));
    return pipe.slice(0, at < 0 ? pipe.length : at);
  }
}

/** A piece. It joins any loose end and cuts no colour, so a drag that starts by accident costs nothing. */
class PieceDrag extends Drag {
  /** The others, and the part of this one beyond the hand. */
  private readonly pieces: Pipes;
  private readonly owners: ReadonlyMap<number, number>;

  constructor(
    puzzle: Puzzle,
    pipes: Pipes,
    private readonly piece: Pipe,
    node: number,
  ) {
    super(puzzle, pipes, piece, node);
    const others = piecesOf(puzzle, pipes).filter((other) => !other.includes(node));
    this.pieces = [...others, piece.slice(piece.indexOf(node))];
    this.owners = ownersOf(withoutPieces(puzzle, pipes));
  }

  private dotOf(node: number): number | undefined {
    return this.puzzle.dotAt.get(node) ?? this.owners.get(node);
  }

  get pair(): number {
    const dot = this.dotOf(this.head);
    return dot === undefined ? NO_PAIR : pairOf(dot);
  }

  get arrived(): boolean {
    return this.pair !== NO_PAIR;
  }

  ground(node: number): Ground {
    if (this.held.has(node)) return "own";
    const dot = this.dotOf(node);
    if (dot === undefined) return "free";
    const loose = tipOf(this.before[dot]) === node && !isJoined(this.puzzle, this.before, pairOf(dot));
    return loose ? "free" : "blocked";
  }

  /** A piece has no first end, so a hand that sets off along it rubs it out whichever way it goes. */
  override settingOffFor(cell: Cell): Drag {
    const ahead = this.piece.at(this.path.length);
    if (this.moved || ahead === undefined || ahead !== this.linked(cell)) return super.settingOffFor(cell);
    return new PieceDrag(this.puzzle, this.before, this.piece.toReversed(), this.head);
  }

  protected override onFreeLane(lane: number): Drag {
    return new PieceDrag(this.puzzle, this.before, [lane], lane);
  }

  get pipes(): Pipes {
    const { onward, pieces } = meet(this.pieces, this.held, this.head);
    const pipes = [...withoutPieces(this.puzzle, this.before), ...pieces];
    const dot = this.dotOf(this.head);
    if (dot !== undefined) pipes[dot] = [...pipes[dot], ...this.path.toReversed().slice(1)];
    else if (this.path.length + onward.length > 1) pipes.push([...this.path, ...onward]);
    return pipes;
  }

  get outcome(): Pipes {
    return this.pipes;
  }
}
