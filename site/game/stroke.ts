/**
 * Turns the positions of one pointer into the steps of a drag.
 *
 * The line between two positions is walked in small samples, so speed makes no difference. A square is
 * entered only near its centre, and the more a step would destroy the nearer: corners belong to no square.
 */

import { type Cell, sameCell } from "../puzzle/board.ts";
import type { Gate, Geometry } from "../puzzle/geometry.ts";
import { distance, minus, type Point, plus, samples } from "../puzzle/plane.ts";
import { routeTo } from "./catch-up.ts";
import { Drag, type Ground } from "./drag.ts";
import { isJoined, looseEnds, type Pipes, type Puzzle, tipOf } from "./pipes.ts";

/** Distances are in cells. */
const SAMPLE = 0.08;
const ENTER: Record<Ground, number> = { free: 0.47, own: 0.36, pipe: 0.4, joined: 0.33, blocked: 0 };
/** From a cell's centre, out through its gate, to where the pipe comes out at the other end. */
const WARP = 0.8;
/** A press this near a loose end picks it up, though it missed the square. */
const NEAR_MISS = 0.7;
const TRAIL_SAMPLES = 400;

/** How far a point is from the line through two others. */
function offLine(point: Point, a: Point, b: Point): number {
  return Math.abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
}

export class Stroke {
  /** Added to the finger's position after a warp, so that carrying on outwards draws on from the far side. */
  private shift: Point = { x: 0, y: 0 };
  /** The warps taken in this stroke: the node left, the gate come out of, and the shift before. */
  private readonly warps: { from: number; exit: Gate; shift: Point }[] = [];
  /** The warps at whose near end the pipe has been, while the finger keeps in line with their far end. */
  private readonly inLine = new Map<Gate, number>();
  /** Where the finger has been since it was nearest to the head. */
  private trail: Point[] = [];
  /** Whether the press was on the pipe, and not merely near it. */
  private readonly exact: boolean;

  /** Null if there is nothing at this point to take hold of. */
  static begin(puzzle: Puzzle, pipes: Pipes, geometry: Geometry, point: Point): Stroke | null {
    const cell = geometry.layout.nearestCell(point);
    const held = Drag.grabAt(puzzle, pipes, cell);
    if (held) return new Stroke(held, geometry, point);
    const { cells } = puzzle.graph;
    const ends = looseEnds(puzzle, pipes);
    const away = (node: number) => distance(geometry.centre(cells[node]), point);
    // Pressing where a warp comes out carries on the pipe that waits at its other end.
    const waiting = ends.find((node) => geometry.gate(cells[node], cell));
    const node =
      waiting ?? ends.filter((node) => away(node) <= NEAR_MISS).sort((a, b) => away(a) - away(b))[0];
    const drag = node === undefined ? null : Drag.grab(puzzle, pipes, node);
    if (waiting !== undefined) drag?.stepTo(cell);
    return drag && new Stroke(drag, geometry, point);
  }

  /** Begins a piece, where `begin` found nothing to take hold of. Null off the board. */
  static sketch(puzzle: Puzzle, pipes: Pipes, geometry: Geometry, point: Point): Stroke | null {
    const drag = Drag.sketchAt(puzzle, pipes, geometry.layout.nearestCell(point));
    return drag && new Stroke(drag, geometry, point);
  }

  private constructor(
    public drag: Drag,
    private readonly geometry: Geometry,
    private finger: Point,
  ) {
    this.exact = sameCell(geometry.layout.nearestCell(finger), drag.cell);
  }

  /** Where on the board the finger is drawing. */
  get point(): Point {
    return plus(this.finger, this.shift);
  }

  move(to: Point): void {
    if (this.leap(to)) return;
    for (const point of samples(this.finger, to, SAMPLE)) {
      this.finger = point;
      // A finger that leaves the board goes on drawing along its edge.
      if (!this.warp()) this.follow(this.geometry.layout.clamp(this.point));
      this.crossOver();
    }
  }

  /** The pipes once the finger lifts. */
  end(): Pipes {
    const { drag } = this;
    if (drag.moved) {
      const cell = this.geometry.layout.nearestCell(this.geometry.layout.clamp(this.point));
      const route = this.routeTo(cell);
      if (route.every((node) => drag.ground(node) === "free")) for (const node of route) drag.step(node);
      return drag.pipes;
    }
    if (!this.exact) return this.drag.before;
    return this.joinedByWarp() ?? drag.outcome;
  }

  /** A tap on a dot, when the pair's other pipe waits at the far end of the dot's warp. */
  private joinedByWarp(): Pipes | undefined {
    const { puzzle, head, pair, nodes } = this.drag;
    if (nodes.length > 1 || !puzzle.dotAt.has(head) || isJoined(puzzle, this.drag.before, pair))
      return undefined;
    const tips = [2 * pair, 2 * pair + 1].map((dot) => tipOf(this.drag.before[dot]));
    const tip = tips.find((node) => this.geometry.gate(this.cellOf(head), this.cellOf(node)));
    return tip !== undefined && this.drag.step(tip) ? this.drag.pipes : undefined;
  }

  private cellOf(node: number): Cell {
    return this.drag.puzzle.graph.cells[node];
  }

  private follow(point: Point): void {
    const head = this.geometry.centre(this.drag.cell);
    if (this.trail.length > 0 && distance(point, head) <= distance(this.trail[0], head)) this.trail = [];
    if (this.trail.push(point) > TRAIL_SAMPLES) this.trail.splice(1, 1);
    const cell = this.geometry.layout.nearestCell(point);
    if (sameCell(cell, this.drag.cell)) return;
    const offset = this.geometry.layout.offCentre(cell, point);
    if (offset > ENTER.free) return;
    this.drag = this.drag.settingOffFor(cell);
    const route = this.routeTo(cell);
    if (route.length === 0 || offset > this.reach(tipOf(route))) return;
    for (const node of route) this.drag.step(node);
    this.trail = [point];
  }

  /** How near its centre the finger must come to take this node. Going back a step is as easy as going on. */
  private reach(node: number): number {
    return node === this.drag.nodes.at(-2) ? ENTER.free : ENTER[this.drag.ground(node)];
  }

  private routeTo(cell: Cell): readonly number[] {
    const { drag, geometry, trail } = this;
    const { graph } = drag.puzzle;
    const lanes = graph.nodesAt(cell);
    if (lanes.length === 0 || lanes.includes(drag.head)) return [];
    const behind = drag.nodes.slice(-3).find((node) => lanes.includes(node));
    // A finger that overshoots the last dot, or strays from it, leaves the finished pipe alone.
    if (drag.arrived) return behind === undefined ? [] : [behind];
    const missed = (cell: Cell) =>
      trail.reduce((least, point) => Math.min(least, geometry.layout.offCentre(cell, point)), Infinity);
    const route = routeTo(drag, geometry.layout, cell, missed);
    if (route.length > 0) return route;
    const own = lanes.length === 1 ? lanes.find((node) => drag.ground(node) === "own") : behind;
    const node = own ?? drag.linked(cell);
    return node === undefined ? [] : [node];
  }

  /** A pointer that is at one end of a warp and next at its other end meant the warp, not the squares between. */
  private leap(to: Point): boolean {
    const { drag, geometry, shift } = this;
    const cell = geometry.layout.nearestCell(plus(to, shift));
    const onHead = sameCell(geometry.layout.nearestCell(this.point), drag.cell);
    if (!onHead || !geometry.gate(drag.cell, cell) || !drag.stepTo(cell)) return false;
    this.finger = to;
    this.trail = [];
    this.inLine.clear();
    return true;
  }

  /** So did a finger that crosses the board from end to end of a warp, where the pipe could not follow it. */
  private crossOver(): void {
    const { drag, geometry, inLine, point } = this;
    for (const gate of geometry.gates) if (sameCell(gate.cell, drag.cell)) inLine.set(gate, drag.head);
    for (const [gate, from] of inLine) {
      const end = geometry.centre(gate.to);
      if (offLine(point, geometry.centre(gate.cell), end) > 0.5 || drag.ground(from) !== "own") {
        inLine.delete(gate);
      } else if (distance(point, end) <= ENTER.joined && !drag.arrived) {
        const node = drag.linked(gate.to, from);
        if (node === undefined || ["own", "blocked"].includes(drag.ground(node))) continue;
        drag.step(from);
        drag.step(node);
        this.trail = [];
      }
    }
  }

  /** Takes the pipe through a warp, or back, if the finger has gone far enough off the edge. */
  private warp(): boolean {
    const { drag, geometry } = this;
    if (geometry.gates.length === 0 || geometry.has(geometry.layout.nearestCell(this.point))) return false;
    const last = this.warps.at(-1);
    const through = ({ cell, side }: Gate) => geometry.offset(cell, side, this.point);
    const passed = (gate: Gate) => through(gate).out >= WARP && through(gate).aside <= 0.5;
    const gate = geometry.gatesOf(drag.cell).find(passed);
    if (gate && gate !== last?.exit && this.enter(gate)) return true;
    if (!last || through(last.exit).out < WARP) return false;
    if (drag.arrived && !sameCell(drag.cell, last.exit.cell)) return false;
    this.warps.pop();
    this.shift = last.shift;
    this.trail = [];
    drag.step(last.from);
    return true;
  }

  private enter(gate: Gate): boolean {
    const { drag, geometry } = this;
    const from = drag.head;
    const node = drag.linked(gate.to);
    const exit = geometry.gate(gate.to, gate.cell);
    if (node === undefined || !exit) return false;
    // An overshoot at the edge must not cost the pipe's own earlier part, which lies out of the finger's sight.
    if (drag.ground(node) === "own" && node !== drag.nodes.at(-2)) return false;
    if (!drag.step(node)) return false;
    this.warps.push({ from, exit, shift: this.shift });
    const [leaves, arrives] = [geometry.toward(gate.cell, gate.side, 1), geometry.centre(gate.to)];
    this.shift = minus(plus(this.shift, arrives), leaves);
    this.trail = [];
    return true;
  }
}
