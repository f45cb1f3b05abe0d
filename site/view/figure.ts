/** The picture of a reason: signs that point at the board, the move itself, and a veil over all the rest. */

import "./figure.css";
import { type Board, type Cell, cellKey, type Link } from "../puzzle/board.ts";
import { cellsOf, type Geometry, type Point } from "../puzzle/geometry.ts";
import { heading } from "../puzzle/plane.ts";
import { svg } from "../ui/dom.ts";
import { lettering, rimOf, shapes } from "./ground.ts";
import { arrowhead, between, circle, cross, mouth, pipeLine, tiler } from "./outlines.ts";
import { rimParts } from "./rim.ts";
import { type Figure, type Part, pipeColour, type Rim, type Sign, type Stretch } from "./scene.ts";

const NO_COLOUR = "#9aa1c0";
/** In hundredths of a cell. */
const LANES = [-17, 17, 0, 34, -34];
const DASHES = ["none", "22 26", "1 22"];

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
  private routes = 0;

  constructor(
    private readonly geometry: Geometry,
    private readonly board: Board,
    private readonly routeCount: number,
  ) {
    this.dots = new Set(board.pairs.flat().map(cellKey));
  }

  /** Fades pipes and dots into their tiles. Walls stay bright, since any of them may be the reason. */
  veil(lit: readonly Cell[]): void {
    const keys = new Set(lit.map(cellKey));
    const faded = cellsOf(this.board).filter((cell) => this.geometry.has(cell) && !keys.has(cellKey(cell)));
    const tile = tiler(this.geometry, 1);
    const hasDot = (cell: Cell) => this.dots.has(cellKey(cell));
    this.lines.push(shapes("veil", faded.filter((cell) => !hasDot(cell)).map(tile)));
    this.badges.push(shapes("veil", faded.filter(hasDot).map(tile)));
  }

  /** The outlines go first, so that stretches which meet show no seam. */
  stretches(draws: readonly Stretch[]): void {
    const paths = draws.map(({ cells }) => pipeLine(this.geometry, cells));
    const cores = paths.map((d, at) =>
      svg("path", { class: "link-core", d, stroke: this.colour(draws[at].pair) }),
    );
    this.lines.push(shapes("link-glow", paths), ...cores);
  }

  /** A colour that is only supposed lets the grey show through. */
  recolour({ cells, pair }: Stretch, supposed: boolean): void {
    const d = pipeLine(this.geometry, cells);
    this.lines.push(
      svg("path", { class: "pipe-core", d, stroke: this.colour(pair), opacity: supposed ? 0.5 : 1 }),
    );
  }

  sign(sign: Sign, fresh: boolean): void {
    const layers = [this.under, this.lines, this.badges, this.top];
    const counts = layers.map((layer) => layer.length);
    this.add(sign);
    if (!fresh) return;
    if (sign.mark === "ghost" && sign.name === "supposed" && !sign.broken) this.query(sign.cells);
    for (const part of layers.flatMap((layer, at) => layer.slice(counts[at]))) part.classList.add("fresh");
  }

  private add(sign: Sign): void {
    const { geometry } = this;
    if (sign.mark === "ring") this.ring(sign.cell, sign.name === "end" ? null : sign.pair);
    if (sign.mark === "area") this.area(sign.cells, sign.tone);
    if (sign.mark === "rim") this.rim(sign);
    if (sign.mark === "ghost") this.ghost(sign, `ghost-core is-${sign.name}`);
    if (sign.mark === "pipe") this.ghost(sign, "sure-core");
    if (sign.mark === "outline") this.culprit(sign);
    if (sign.mark === "way") this.way(sign.link);
    if (sign.mark === "bar") this.bar(sign.link);
    if (sign.mark === "cross") this.fault(sign.cell);
    if (sign.mark === "line" && sign.name === "route") this.route(sign);
    else if (sign.mark === "line") this.guide(sign);
    if (sign.mark === "missing-dot")
      this.badges.push(shapes(sign.mark, [circle(geometry.centre(sign.cell), 0.33)]));
    if (sign.mark === "label" && sign.pair !== undefined) this.numberOn(sign.cell, sign.text, sign.pair);
    else if (sign.mark === "label") this.label(sign.text, this.spot(sign.cell));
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
    return this.dots.has(cellKey(cell)) ? { x: x + 0.3, y: y - 0.3 } : { x, y };
  }

  /** A bridge's deck would hide the tint, so it is outlined too. */
  private area(cells: readonly Cell[], tone: string): void {
    const tile = tiler(this.geometry);
    const bridges = new Set(this.board.bridges?.map(cellKey));
    this.under.push(shapes(`area is-${tone}`, cells.map(tile)));
    this.lines.push(
      shapes(`area raised is-${tone}`, cells.filter((cell) => bridges.has(cellKey(cell))).map(tile)),
    );
  }

  /** White is for the one end that the move is about. */
  private ring(cell: Cell, pair: number | null): void {
    const d = circle(this.geometry.centre(cell), 0.5);
    const stroke = pair === null ? "#ffffff" : this.bright(pair);
    this.badges.push(shapes("ring-edge", [d]), svg("path", { class: "ring", d, stroke }));
  }

  /** It has its own colour, since the pipe itself may be left out. */
  private culprit({ cells, pair }: Stretch): void {
    const d = pipeLine(this.geometry, cells);
    const core = svg("path", { class: "pipe-core", d, stroke: this.colour(pair) });
    this.under.push(shapes("culprit", [d]), shapes("culprit-gap", [d]), core);
  }

  private rim(rim: Rim): void {
    const { mass, edge } = rimParts(this.geometry, rim);
    this.under.push(...mass);
    this.badges.push(...edge);
  }

  private bar(link: Link): void {
    const crosses = middles(this.geometry, link).map((point) => cross(point, 0.16));
    this.top.push(shapes("bar-edge", crosses), shapes("bar", crosses));
  }

  /** It lies just beyond the side, clear of a ring. */
  private way(link: Link): void {
    const [from, [side]] = [this.geometry.centre(link[0]), middles(this.geometry, link)];
    this.top.push(shapes("way", [arrowhead(between(from, side, 1.6), heading(from, side))]));
  }

  private ghost({ cells, pair }: Stretch, core: string): void {
    const d = pipeLine(this.geometry, cells);
    const body = svg("path", { class: "ghost-body", d, stroke: this.bright(pair) });
    this.lines.push(body, shapes("core-edge", [d]), shapes(core, [d]));
  }

  /** At a supposed pipe's tip, or at its bend. Later marks need the room. */
  private query(cells: readonly Cell[]): void {
    this.label("?", this.spot(cells[1]));
  }

  private fault(cell: Cell): void {
    const spot = this.spot(cell);
    this.top.push(shapes("wrong-disc", [circle(spot, 0.3)]), lettering("!", spot, 0.5));
  }

  private guide({ cells }: Stretch): void {
    const d = pipeLine(this.geometry, cells);
    this.lines.push(shapes("guide-edge", [d]), svg("path", { class: "guide", d, stroke: NO_COLOUR }));
  }

  /** Each has a lane and a dash of its own, so that two in like colours stay two. */
  private route({ cells, pair }: Stretch): void {
    const [d, at] = [pipeLine(this.geometry, cells), this.routes++];
    const lane = this.routeCount > 1 ? LANES[at % LANES.length] : 0;
    const stroke = this.colour(pair);
    const core = svg("path", { class: "route", d, stroke, "stroke-dasharray": DASHES[at % DASHES.length] });
    this.lines.push(svg("g", { transform: `translate(${lane} ${lane})` }, shapes("route-edge", [d]), core));
  }

  /** It takes the place of an end's letter, so that the numbers of neighbours don't crowd. */
  private numberOn(cell: Cell, text: string, pair: number): void {
    const centre = this.geometry.centre(cell);
    this.top.push(svg("path", { class: "end-disc", d: circle(centre, 0.48), fill: this.colour(pair) }));
    this.label(text, centre);
  }

  private label(text: string, point: Point): void {
    this.top.push(shapes("label-disc", [circle(point, 0.3)]), lettering(text, point, 0.5, "#14162a"));
  }
}

export function figureParts(
  geometry: Geometry,
  board: Board,
  { signs, fresh = 0, draws, recoloured, lit }: Figure,
): Part {
  const drawing = new Drawing(geometry, board, signs.filter(({ name }) => name === "route").length);
  drawing.veil(lit);
  for (const piece of recoloured) drawing.recolour(piece, draws.length === 0);
  for (const [at, sign] of signs.entries()) drawing.sign(sign, at >= signs.length - fresh);
  drawing.stretches(draws);
  const { under, lines, badges, top } = drawing;
  return { under, lines, badges: [...badges, ...top] };
}
