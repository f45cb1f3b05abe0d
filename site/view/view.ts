/** The board view of every page. */

import "./view.css";
import "./looks.css";
import { type Board, type Cell, type Shape, sameCell } from "../puzzle/board.ts";
import { Geometry, type Point } from "../puzzle/geometry.ts";
import { distance, layoutKey } from "../puzzle/layout.ts";
import { numbered } from "../puzzle/palette.ts";
import { h, prefersReducedMotion, setAttributes, svg } from "../ui/dom.ts";
import { say } from "../words/say.ts";
import { Camera, ZOOM_STEP } from "./camera.ts";
import { CellGrid } from "./cells.ts";
import { cursorAfter } from "./cursor.ts";
import { type Drag, watchGestures } from "./gestures.ts";
import { mouth, tiler } from "./outlines.ts";
import { frameOf, Painter, viewBoxOf } from "./painter.ts";
import { dotsOf, EMPTY_SCENE, pipesOf, type Scene } from "./scene.ts";

export type { Point } from "../puzzle/geometry.ts";
export type { Drag } from "./gestures.ts";
export type { LooseLink, Mark, MarkKind, Scene } from "./scene.ts";

export interface ViewOptions {
  /** False gives a plain picture, drawn at once, for thumbnails and print. */
  readonly interactive?: boolean;
  /** Black on white, for print. */
  readonly paper?: boolean;
  /** What screen readers call the board. */
  readonly label?: string;
  /** A tap that no drag took, or Enter or Space at the cursor. Holes are tapped too. */
  readonly onTap?: (cell: Cell, point: Point) => void;
  readonly drag?: Drag;
  /** Sees each key first, and returns true to keep it. */
  readonly onKey?: (event: KeyboardEvent) => boolean;
}

const CLICK_LAG_MS = 50;

const shapeKey = (shape: Shape) =>
  JSON.stringify([layoutKey(shape), shape.holes, shape.walls, shape.bridges, shape.warps]);

export class BoardView {
  /** As wide as its parent and shaped like the board; in a `.fits-board` it fills the space. */
  readonly element = h("div", { class: "board-view" });
  scene: Scene = EMPTY_SCENE;
  geometry = new Geometry(EMPTY_SCENE.board);
  /** The scene's board with its pairs named as they are drawn, which is how words should name them. */
  named: Board = EMPTY_SCENE.board;
  cursor: Cell = [0, 0];
  private readonly painter = new Painter();
  private readonly grid = svg("svg", { class: "board-cells", role: "grid", tabindex: 0 });
  private readonly cursorRing = svg("path", { class: "cursor", "aria-hidden": true });
  private readonly camera?: Camera;
  private cells?: CellGrid;
  /** When each pair that is being revealed starts and ends. */
  private readonly reveals = new Map<number, [number, number]>();
  private frame = 0;
  private pipes = pipesOf(EMPTY_SCENE);
  /** Whether more than the halo has changed. Under a finger, most frames change nothing else. */
  private stale = false;

  constructor(private readonly options: ViewOptions = {}) {
    const sheet = h("div", { class: "board-sheet" }, this.painter.element);
    const window = this.element.appendChild(h("div", { class: "board-window" }, sheet));
    this.element.classList.toggle("paper", options.paper === true);
    if (options.interactive === false) return;
    sheet.append(this.grid);
    this.camera = new Camera(this.element, window, sheet);
    this.listen(window, this.camera);
  }

  /** An SVG group above everything else, in cell units, for a page's own drawing. */
  get overlay(): SVGGElement {
    return this.painter.overlay;
  }

  /** By the user, and not for a close-up. */
  get zoomed(): boolean {
    return this.camera?.zoomed === true && !this.camera.inCloseUp;
  }

  /** Changes part of the scene. A new board is drawn at once; anything else with the next frame. */
  show(change: Partial<Scene>): void {
    const { board: before, letters } = this.scene;
    this.scene = { ...this.scene, ...change };
    this.stale ||= Object.keys(change).some((key) => key !== "halo");
    if (this.scene.board !== before || this.scene.letters !== letters) this.rename();
    if (this.scene.board !== before) this.setBoard(this.scene.board);
    if (this.scene.board !== before || !this.camera) this.draw();
    else this.schedule();
  }

  /** Grows a pair's pipe, which the scene must hold, from its start. */
  reveal(pair: number, ms = 300): void {
    if (prefersReducedMotion()) return;
    this.reveals.set(pair, [performance.now(), performance.now() + ms]);
    this.schedule();
  }

  /** A ripple from both dots of a pair, or from the dot in a cell. */
  pulse(target: number | Cell): void {
    const dots =
      typeof target === "number"
        ? [2 * target, 2 * target + 1]
        : [dotsOf(this.scene).findIndex((dot) => sameCell(dot.cell, target))];
    const ripple = () => this.painter.ripple(dots);
    // Under a finger the pipe comes first, and the ripple has the next frame to itself.
    if (this.scene.halo) requestAnimationFrame(() => requestAnimationFrame(ripple));
    else ripple();
  }

  /** Moves the keyboard cursor, which shows only while the keyboard is in use. */
  setCursor([row, column]: Cell): void {
    const { width, height } = this.scene.board;
    this.cursor = [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, column))];
    this.cursorRing.setAttribute("d", tiler(this.geometry)(this.cursor));
    setAttributes(this.grid, { "aria-activedescendant": this.cells?.idOf(this.cursor) });
  }

  /** Pans a zoomed board so that a cell is in view. */
  bringIntoView(cell: Cell): void {
    this.camera?.follow(this.geometry.centre(cell));
  }

  /** Moves in on these cells if they are too small to read. With none, goes back to the user's own view. */
  closeUp(cells: readonly Cell[]): void {
    if (cells.length === 0) this.camera?.pullBack();
    else this.camera?.closeUp(cells.map((cell) => this.geometry.centre(cell)));
    const { board, paths } = this.scene;
    const isClose = this.camera?.zoomed && this.camera.inCloseUp;
    this.camera?.map.replaceChildren(...(isClose ? [miniature({ board, paths })] : []));
  }

  focus(): void {
    this.grid.focus({ preventScroll: true });
  }

  private rename(): void {
    const inPrint = this.scene.letters === "numbers";
    this.named = inPrint ? numbered(this.scene.board) : this.scene.board;
    this.element.classList.toggle("numbers", inPrint);
    this.element.classList.toggle("paper", inPrint || this.options.paper === true);
  }

  private setBoard(board: Board): void {
    const before = this.geometry.shape;
    const size = { rows: board.height, columns: board.width, cells: board.width };
    const name = say(board.polygons ? "view-polygons" : "view-grid", {
      name: this.options.label ?? say("view-board"),
      ...size,
    });
    if (this.camera) this.grid.setAttribute("aria-label", name);
    else setAttributes(this.element, { role: "img", "aria-label": name });
    if (shapeKey(board) !== shapeKey(before)) this.geometry = new Geometry(board);
    const frame = frameOf(this.geometry);
    this.element.style.setProperty("--shape", `${frame.width} / ${frame.height}`);
    this.grid.setAttribute("viewBox", viewBoxOf(frame));
    this.reveals.clear();
    if (!this.camera) return;
    this.camera.setFrame(frame);
    if (this.cells && layoutKey(board) === layoutKey(before)) return;
    this.cells = new CellGrid(this.geometry);
    this.grid.replaceChildren(...this.cells.rows, this.cursorRing);
    this.camera.reset();
    this.setCursor(this.cursor);
  }

  private schedule(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const now = performance.now();
    const growth = new Map<number, number>();
    for (const [pair, [start, end]] of this.reveals) {
      if (now < end) growth.set(pair, (now - start) / (end - start));
      else this.reveals.delete(pair);
    }
    const scene = { ...this.scene, board: this.named };
    if (this.stale) {
      this.pipes = pipesOf(scene);
      this.cells?.describe(this.geometry, scene, this.pipes);
      this.stale = false;
    }
    this.painter.draw(this.geometry, scene, this.pipes, growth);
    if (growth.size) this.schedule();
  }

  private tap(point: Point): void {
    const { geometry } = this;
    const near = (other: Point) => distance(other, point) < 0.4;
    // A warp's mouth lies off the board, and counts as its cell.
    const cell = geometry.cellAt(point) ?? geometry.gates.find((gate) => near(mouth(geometry, gate)))?.cell;
    if (!cell) return;
    this.setCursor(cell);
    this.options.onTap?.(cell, point);
  }

  private listen(window: HTMLElement, camera: Camera): void {
    watchGestures(window, camera, (point) => this.tap(point), this.options.drag);
    window.addEventListener("pointerdown", () => this.grid.classList.add("pointing"));
    this.grid.addEventListener("blur", () => this.grid.classList.remove("pointing"));
    let lifted = -Infinity;
    window.addEventListener("pointerup", (event) => {
      lifted = event.timeStamp;
    });
    // Some assistive technology only clicks a cell; some plays a pointer first, which has already tapped.
    this.grid.addEventListener("click", (event) => {
      const key =
        event.detail === 0 &&
        event.timeStamp - lifted > CLICK_LAG_MS &&
        (event.target as SVGElement).dataset.cell;
      if (!key) return;
      const [row, column] = key.split(",").map(Number);
      this.tap(this.geometry.centre([row, column]));
    });
    this.grid.addEventListener("keydown", (event) => {
      if (!this.options.onKey?.(event) && !this.onKey(event, camera)) return;
      event.preventDefault();
      this.grid.classList.remove("pointing");
      this.bringIntoView(this.cursor);
    });
  }

  private onKey(event: KeyboardEvent, camera: Camera): boolean {
    const target = cursorAfter(this.geometry, this.cursor, event);
    const tap = () => this.tap(this.geometry.centre(this.cursor));
    const actions: Record<string, (() => void) | undefined> = {
      ...(target && { [event.key]: () => this.setCursor(target) }),
      Enter: tap,
      " ": tap,
      "+": () => camera.zoomBy(ZOOM_STEP),
      "=": () => camera.zoomBy(ZOOM_STEP),
      "-": () => camera.zoomBy(1 / ZOOM_STEP),
      "0": () => camera.reset(),
    };
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[event.key];
    action?.();
    return action !== undefined;
  }
}

/** A still picture of a board. */
export function thumbnail(
  scene: Partial<Scene>,
  options: Pick<ViewOptions, "label" | "paper"> = {},
): HTMLElement {
  const view = new BoardView({ ...options, interactive: false });
  view.show(scene);
  return view.element;
}

/** A picture without letters, beside words that say all that a screen reader needs. */
export function miniature(scene: Partial<Scene>, className?: string): HTMLElement {
  return h("span", { class: className, "aria-hidden": true }, thumbnail({ ...scene, letters: "none" }));
}
