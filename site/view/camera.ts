/** Zoom and pan, and the mapping between the screen and the board. */

import { clamp, distance, type Point } from "../puzzle/layout.ts";
import { iconButton } from "../ui/controls.ts";
import { h, prefersReducedMotion } from "../ui/dom.ts";
import { say } from "../words/say.ts";

/** The part of the plane that is drawn, in cell units. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const LARGEST_CELL_PX = 96;
/** Below this a cell is too small for a finger, and the zoom buttons are always on show. */
const DENSE_CELL_PX = 19;
/** How far a zoomed board may be pulled past its edge, to get its corner from under the buttons. */
const SLACK_PX = 56;
/** The strip that view.css keeps for the zoom buttons. */
const STRIP_PX = 48;
export const ZOOM_STEP = 1.6;
/** A close-up makes cells no larger than this, and keeps this many of them round its subject. */
const CLOSE_CELL_PX = 64;
const CLOSE_MARGIN = 1.6;
/** A smaller gain is not worth losing sight of the whole board. */
const LEAST_CLOSE_ZOOM = 1.3;
const GLIDE_MS = 280;

export class Camera {
  private frame: Frame = { x: 0, y: 0, width: 1, height: 1 };
  private zoom = 1;
  /** From the window's centre to the board's, in pixels. */
  private shift: Point = { x: 0, y: 0 };
  /** During a close-up: the user's own view, to go back to. */
  private own: { zoom: number; shift: Point } | null = null;
  private subject: readonly Point[] = [];
  /** The whole board in small, with a frame round the part that a close-up shows. Its owner fills it. */
  readonly map = h("div");
  private readonly mapFrame = h("i");

  /** `window` is never transformed, so that it can be measured; `sheet` moves inside it. */
  constructor(
    private readonly host: HTMLElement,
    private readonly window: HTMLElement,
    private readonly sheet: HTMLElement,
  ) {
    host.append(
      h("div", { class: "board-map", "aria-hidden": true }, this.map, this.mapFrame),
      h(
        "div",
        { class: "board-zoom" },
        iconButton("minus", say("view-zoom-out"), () => this.zoomBy(1 / ZOOM_STEP)),
        iconButton("fit", say("view-zoom-fit"), () => this.reset()),
        iconButton("plus", say("view-zoom-in"), () => this.zoomBy(ZOOM_STEP)),
      ),
    );
    new ResizeObserver(() => this.refit()).observe(host);
  }

  get zoomed(): boolean {
    return this.zoom > 1;
  }

  get inCloseUp(): boolean {
    return this.own !== null;
  }

  get dense(): boolean {
    return this.host.classList.contains("dense");
  }

  setFrame(frame: Frame): void {
    this.frame = frame;
    // Measuring now would force a layout that the coming frame repeats.
    requestAnimationFrame(() => this.refit());
  }

  reset(): void {
    if (!this.zoomed) return;
    this.zoom = 1;
    this.panBy(0, 0);
  }

  /** Shows these points as large as is useful, until `pullBack`. */
  closeUp(points: readonly Point[]): void {
    this.own ??= { zoom: this.zoom, shift: this.shift };
    this.subject = points;
    const box = this.window.getBoundingClientRect();
    const fitted = this.fittedCell(box);
    const span = (axis: "x" | "y", length: "width" | "height") => {
      const values = points.map((point) => point[axis]);
      const [from, to] = [this.frame[axis], this.frame[axis] + this.frame[length]];
      const low = Math.max(from, Math.min(...values) - CLOSE_MARGIN);
      const high = Math.min(to, Math.max(...values) + CLOSE_MARGIN);
      return { cell: box[length] / (high - low), offCentre: (low + high - from - to) / 2 };
    };
    const [across, down] = [span("x", "width"), span("y", "height")];
    const cell = Math.min(CLOSE_CELL_PX, across.cell, down.cell);
    const zoom = cell / fitted >= LEAST_CLOSE_ZOOM ? cell / fitted : 1;
    this.glideTo(zoom, { x: -across.offCentre * cell, y: -down.offCentre * cell });
    this.placeMap(box);
  }

  /** The map takes the corner that is furthest from the subject. */
  private placeMap(box: DOMRect): void {
    const project = this.projection();
    const [from, to] = [project({ x: box.left, y: box.top }), project({ x: box.right, y: box.bottom })];
    const room = (corner: Point) => Math.min(...this.subject.map((point) => distance(point, corner)));
    const corners = [from.y, to.y].flatMap((y) => [from.x, to.x].map((x) => ({ x, y })));
    // On a dense board, the zoom buttons have the last.
    const [corner] = corners.slice(0, this.dense ? -1 : undefined).sort((a, b) => room(b) - room(a));
    this.host.classList.toggle("map-right", corner.x === to.x);
    this.host.classList.toggle("map-low", corner.y === to.y);
  }

  private frameMap(box: DOMRect): void {
    const { x, y, width, height } = this.frame;
    const project = this.projection();
    const [from, to] = [project({ x: box.left, y: box.top }), project({ x: box.right, y: box.bottom })];
    const [top, bottom] = [from.y - y, y + height - to.y].map((gap) => gap / height);
    const [left, right] = [from.x - x, x + width - to.x].map((gap) => gap / width);
    this.mapFrame.style.inset = [top, right, bottom, left]
      .map((gap) => `${100 * Math.max(0, gap)}%`)
      .join(" ");
  }

  pullBack(): void {
    const { own } = this;
    this.own = null;
    if (own) this.glideTo(own.zoom, own.shift);
  }

  private glideTo(zoom: number, shift: Point): void {
    const transform = () => this.sheet.style.transform || "none";
    const before = transform();
    this.host.classList.toggle("close-up", this.inCloseUp);
    this.zoom = zoom;
    this.shift = shift;
    this.panBy(0, 0);
    if (prefersReducedMotion() || before === transform()) return;
    this.sheet.animate({ transform: [before, transform()] }, { duration: GLIDE_MS, easing: "ease-in-out" });
  }

  private fittedCell({ width, height }: { width: number; height: number }): number {
    return Math.min(width / this.frame.width, height / this.frame.height);
  }

  private refit(): void {
    const { width, height } = this.host.getBoundingClientRect();
    const cell = this.fittedCell({ width, height });
    const withStripBeside = this.fittedCell({ width: width - STRIP_PX, height });
    const withStripBelow = this.fittedCell({ width, height: height - STRIP_PX });
    this.host.classList.toggle("zoom-beside", withStripBeside > withStripBelow);
    this.host.classList.toggle("dense", cell > 0 && cell < DENSE_CELL_PX);
    if (this.inCloseUp) this.closeUp(this.subject);
    else this.panBy(0, 0);
  }

  /** Measures once, and gives the board point under any client position. */
  projection(): (client: Point) => Point {
    const box = this.window.getBoundingClientRect();
    const { frame, shift } = this;
    const cell = this.fittedCell(box) * this.zoom;
    return ({ x, y }) => ({
      x: frame.x + frame.width / 2 + (x - box.left - box.width / 2 - shift.x) / cell,
      y: frame.y + frame.height / 2 + (y - box.top - box.height / 2 - shift.y) / cell,
    });
  }

  /** Zooms about a client position, or about the middle. */
  zoomBy(factor: number, client?: Point): void {
    const box = this.window.getBoundingClientRect();
    const zoom = clamp(this.zoom * factor, 1, Math.max(1.5, LARGEST_CELL_PX / this.fittedCell(box)));
    const x = client ? client.x - box.left - box.width / 2 : 0;
    const y = client ? client.y - box.top - box.height / 2 : 0;
    const drift = 1 - zoom / this.zoom;
    this.zoom = zoom < 1.001 ? 1 : zoom;
    this.panBy((x - this.shift.x) * drift, (y - this.shift.y) * drift);
  }

  panBy(dx: number, dy: number): void {
    const box = this.window.getBoundingClientRect();
    const cell = this.fittedCell(box) * this.zoom;
    const slack = this.inCloseUp ? 0 : SLACK_PX * Math.min(1, (this.zoom - 1) * 4);
    const within = (value: number, cells: number, room: number) => {
      const reach = this.zoomed ? Math.max(0, (cells * cell - room) / 2) + slack : 0;
      return clamp(value, -reach, reach);
    };
    const x = within(this.shift.x + dx, this.frame.width, box.width);
    const y = within(this.shift.y + dy, this.frame.height, box.height);
    this.shift = { x, y };
    this.sheet.style.transform = this.zoomed ? `translate(${x}px, ${y}px) scale(${this.zoom})` : "";
    this.host.classList.toggle("zoomed", this.zoomed);
    if (this.inCloseUp) this.frameMap(box);
  }

  /** Pans just far enough to bring a board point, and a cell's width around it, into view. */
  follow(point: Point): void {
    if (!this.zoomed) return;
    const box = this.window.getBoundingClientRect();
    const project = this.projection();
    const [from, to] = [project({ x: box.left, y: box.top }), project({ x: box.right, y: box.bottom })];
    const cell = this.fittedCell(box) * this.zoom;
    const needed = (axis: "x" | "y") =>
      (clamp(point[axis], from[axis] + 1, to[axis] - 1) - point[axis]) * cell;
    this.panBy(needed("x"), needed("y"));
  }
}
