/** The picture of a reason: signs that point at the board, the move itself, and a veil over all the rest. */

import "./figure.css";
import { type Board, type Cell, cellKey, type Link } from "../puzzle/board.ts";
import { cellsOf, type Geometry, type Point } from "../puzzle/geometry.ts";
import { distance } from "../puzzle/layout.ts";
import { svg } from "../ui/dom.ts";
import { lettering, rimOf, shapes } from "./ground.ts";
import { between, circle, cross, line, mouth, pipeLine, tiler } from "./outlines.ts";
import { type Figure, type Part, pipeColour, type Sign, type Stretch } from "./scene.ts";

const NO_COLOUR = "#9aa1c0";
/** However many pipes a figure has, they have all appeared after this long. */
const UNFOLD_MS = 900;
const LONGEST_BEAT_MS = 220;
/** In hundredths of a cell. */
const LANES = [0, 17, -17, 32, -32];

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
  /** How many ghosts each supposition has had. */
  private readonly supposed = new Map<number, number>();
  private readonly queries: Point[] = [];
  private beats = 0;
  private routes = 0;

  constructor(
    private readonly geometry: Geometry,
    private readonly board: Board,
    private readonly beatMs: number,
    private readonly numbered: boolean,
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

  sign(sign: Sign): void {
    const { geometry } = this;
    if (sign.mark === "ring") this.ring(sign.cell, sign.case > 0 ? sign.pair : null);
    if (sign.mark === "area") this.area(sign.cells, sign.tone);
    if (sign.mark === "rim") this.badges.push(...sign.sides.map(({ cell, step }) => this.rim(cell, step)));
    if (sign.mark === "ghost") this.ghost(sign, sign.case);
    if (sign.mark === "bar") this.bar(sign.link);
    if (sign.mark === "cross") this.fault(sign.cell);
    if (sign.mark === "line") this.guide(sign);
    if (sign.mark === "missing-dot")
      this.badges.push(shapes(sign.mark, [circle(geometry.centre(sign.cell), 0.33)]));
    if (sign.mark === "label") this.label(sign.text, this.spot(sign.cell));
  }

  /** They go last, so that nothing hides what is supposed. */
  questionMarks(): void {
    for (const point of this.queries) this.label("?", point);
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
    const style = { "animation-delay": `${this.beats * this.beatMs}ms` };
    return svg("g", { class: "in-turn", style }, ...parts);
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
    const body = svg("path", { class: "ghost-body", d, stroke: this.bright(pair) });
    this.lines.push(this.inTurn(body, shapes("ghost-core", [d])));
    const turn = this.supposed.get(supposition) ?? 0;
    this.supposed.set(supposition, turn + 1);
    if (turn === 0) this.queries.push(this.beside([cells[0], cells[1]]));
    else if (this.numbered) this.turn(turn, cells);
    this.beats++;
  }

  /** A forced move's number lies in its middle. */
  private turn(number: number, cells: readonly Cell[]): void {
    const [point] = cells.length === 2 ? middles(this.geometry, [cells[0], cells[1]]) : [this.spot(cells[1])];
    this.top.push(
      this.inTurn(shapes("turn-disc", [circle(point, 0.21)]), lettering(`${number}`, point, 0.31)),
    );
  }

  /** Next to a link, on the side nearer to the board's middle. */
  private beside(link: Link): Point {
    const { geometry } = this;
    const side = geometry.exit(...link);
    const middle = { x: geometry.layout.width / 2, y: geometry.layout.height / 2 };
    const places = side ? [-1, 1].map((hand) => geometry.toward(link[0], side, 0.6, 0.42 * hand)) : [middle];
    return places.sort((a, b) => distance(a, middle) - distance(b, middle))[0];
  }

  private fault(cell: Cell): void {
    const spot = this.spot(cell);
    this.top.push(this.inTurn(shapes("wrong-disc", [circle(spot, 0.28)]), lettering("!", spot, 0.44)));
  }

  /** Routes keep to lanes of their own, so that none hides another. */
  private guide({ cells, pair }: Stretch): void {
    const d = pipeLine(this.geometry, cells);
    const lane = pair === null ? 0 : LANES[this.routes++ % LANES.length];
    const strokes = [
      svg("path", { class: "guide-edge", d }),
      svg("path", { class: "guide", d, stroke: this.bright(pair) }),
    ];
    this.lines.push(svg("g", { transform: `translate(${lane} ${lane})` }, ...strokes));
  }

  private label(text: string, point: Point): void {
    this.top.push(shapes("label-disc", [circle(point, 0.23)]), lettering(text, point, 0.36, "#14162a"));
  }
}

export function figureParts(
  geometry: Geometry,
  board: Board,
  { signs, draws, recoloured, lit }: Figure,
): Part {
  const ghosts = signs.filter(({ mark }) => mark === "ghost").length;
  // A diagonal shows its own order, and a figure that counts something has no room for other numbers.
  const numbered = ghosts > 2 && !signs.some(({ mark }) => mark === "line" || mark === "label");
  const drawing = new Drawing(geometry, board, Math.min(LONGEST_BEAT_MS, UNFOLD_MS / ghosts), numbered);
  drawing.veil(lit);
  for (const piece of recoloured) drawing.recolour(piece, ghosts > 0);
  for (const sign of signs) drawing.sign(sign);
  drawing.stretches(draws);
  drawing.questionMarks();
  const { under, lines, badges, top } = drawing;
  return { under, lines, badges: [...badges, ...top] };
}
