/** The picture of a reason: signs that point at the board, the move itself, and a veil over all the rest. */

import "./figure.css";
import { type Board, type Cell, cellKey, type Link } from "../puzzle/board.ts";
import { cellsOf, type Geometry, type Point } from "../puzzle/geometry.ts";
import { distance } from "../puzzle/layout.ts";
import { svg } from "../ui/dom.ts";
import { lettering, rimOf, shapes } from "./ground.ts";
import { between, circle, cross, line, mouth, pipeLine, tiler } from "./outlines.ts";
import { type Figure, type Part, pipeColour, type Sign, type Stretch } from "./scene.ts";

const NO_COLOUR = "#c3c8e0";
/** However many pipes a figure has, they have all appeared after this long. */
const UNFOLD_MS = 900;
const LONGEST_BEAT_MS = 220;

/** The middle of a link; a warp has one at each end. */
export function middles(geometry: Geometry, [a, b]: Link): Point[] {
  const gates = [geometry.gate(a, b), geometry.gate(b, a)].filter((gate) => gate !== undefined);
  if (gates.length)
    return gates.map((gate) => between(geometry.centre(gate.cell), mouth(geometry, gate), 0.7));
  return [geometry.bend(a, b) ?? between(geometry.centre(a), geometry.centre(b), 0.5)];
}

class Drawing {
  /** Below the pipes; above them; above the dots too; and on top of everything. */
  readonly under: SVGElement[] = [];
  readonly lines: SVGElement[] = [];
  readonly badges: SVGElement[] = [];
  readonly top: SVGElement[] = [];
  private readonly dots: ReadonlySet<string>;
  private readonly supposed = new Set<number>();
  private beats = 0;

  constructor(
    private readonly geometry: Geometry,
    private readonly board: Board,
    private readonly beatMs: number,
  ) {
    this.dots = new Set(board.pairs.flat().map(cellKey));
  }

  /** Walls stay bright, since any of them may be the reason. */
  veil(lit: readonly Cell[]): void {
    const keys = new Set(lit.map(cellKey));
    const dark = cellsOf(this.board).filter((cell) => this.geometry.has(cell) && !keys.has(cellKey(cell)));
    const dots = dark.filter((cell) => this.dots.has(cellKey(cell)));
    this.lines.push(shapes("veil", dark.map(tiler(this.geometry, 1.01))));
    this.badges.push(
      shapes(
        "veil",
        dots.map((cell) => circle(this.geometry.centre(cell), 0.35)),
      ),
    );
  }

  stretch({ cells, pair }: Stretch): void {
    const d = pipeLine(this.geometry, cells);
    this.under.push(svg("path", { class: "link-glow", d }));
    this.lines.push(svg("path", { class: "link-core", d, stroke: this.colour(pair) }));
  }

  sign(sign: Sign): void {
    const { geometry } = this;
    if (sign.mark === "ring") this.ring(geometry.centre(sign.cell));
    if (sign.mark === "area")
      this.under.push(shapes(`area is-${sign.tone}`, sign.cells.map(tiler(geometry))));
    if (sign.mark === "rim") this.badges.push(...sign.sides.map(({ cell, step }) => this.rim(cell, step)));
    if (sign.mark === "ghost") this.ghost(sign, sign.case);
    if (sign.mark === "bar") this.bar(sign.link);
    if (sign.mark === "cross") this.fault(sign.cell);
    if (sign.mark === "line") this.guide(sign);
    if (sign.mark === "missing-dot")
      this.badges.push(shapes(sign.mark, [circle(geometry.centre(sign.cell), 0.33)]));
    if (sign.mark === "label") this.label(sign.text, this.spot(sign.cell));
  }

  private colour(pair: number | null): string {
    return pair === null ? NO_COLOUR : pipeColour(this.board, pair);
  }

  private bright(pair: number | null): string {
    return pair === null ? NO_COLOUR : rimOf(this.colour(pair));
  }

  /** Where a badge goes: in a cell's middle, unless it would hide a dot. */
  private spot(cell: Cell): Point {
    const { x, y } = this.geometry.centre(cell);
    return this.dots.has(cellKey(cell)) ? { x: x + 0.33, y: y - 0.33 } : { x, y };
  }

  /** Appears after all that has been given a beat before it. */
  private inTurn(...parts: SVGElement[]): SVGElement {
    const group = svg("g", { class: "in-turn" }, ...parts);
    group.style.animationDelay = `${this.beats * this.beatMs}ms`;
    return group;
  }

  private ring(centre: Point): void {
    const outline = [circle(centre, 0.5)];
    this.badges.push(shapes("ring-edge", outline), shapes("ring", outline));
  }

  private rim(cell: Cell, [x, y]: readonly [number, number]): SVGElement {
    const sides = this.geometry.layout.sides(cell);
    const [side] = sides.toSorted((a, b) => distance(a.step, { x, y }) - distance(b.step, { x, y }));
    return shapes("rim", [line(...this.geometry.line(cell, side))]);
  }

  private bar(link: Link): void {
    const crosses = middles(this.geometry, link).map((point) => cross(point, 0.13));
    this.top.push(shapes("off-edge", crosses), shapes("off", crosses));
  }

  private ghost({ cells, pair }: Stretch, supposition: number): void {
    const d = pipeLine(this.geometry, cells);
    const stroke = this.bright(pair);
    const parts = ["ghost-body", "ghost-core"].map((name) => svg("path", { class: name, d, stroke }));
    this.lines.push(this.inTurn(...parts));
    if (!this.supposed.has(supposition) && cells.length > 1)
      this.label("?", middles(this.geometry, [cells[0], cells[1]])[0]);
    this.supposed.add(supposition);
    this.beats++;
  }

  private fault(cell: Cell): void {
    const spot = this.spot(cell);
    const parts = [shapes("wrong-disc", [circle(spot, 0.27)]), shapes("fault-cross", [cross(spot, 0.1)])];
    this.top.push(this.inTurn(...parts));
  }

  private guide({ cells, pair }: Stretch): void {
    const d = pipeLine(this.geometry, cells);
    this.lines.push(
      svg("path", { class: "guide-edge", d }),
      svg("path", { class: "guide", d, stroke: this.bright(pair) }),
    );
  }

  private label(text: string, point: Point): void {
    this.top.push(shapes("label-disc", [circle(point, 0.23)]), lettering(text, point, 0.36, "#14162a"));
  }
}

export function figureParts(geometry: Geometry, board: Board, { signs, draws, lit }: Figure): Part {
  const ghosts = signs.filter(({ mark }) => mark === "ghost").length;
  const drawing = new Drawing(geometry, board, Math.min(LONGEST_BEAT_MS, UNFOLD_MS / ghosts));
  drawing.veil(lit);
  for (const sign of signs) drawing.sign(sign);
  for (const stretch of draws) drawing.stretch(stretch);
  const { under, lines, badges, top } = drawing;
  return { under, lines, badges: [...badges, ...top] };
}
