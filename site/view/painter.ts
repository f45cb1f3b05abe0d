/**
 * Draws scenes into SVG, redoing only the layers whose part of the scene changed.
 *
 * Under a moving finger no element is added or removed. That makes the browser try the page's `:has()` rules afresh.
 * One that styles the descendants of an ancestor of the board would then restyle every cell.
 */

import type { Dot, Path } from "../puzzle/board.ts";
import type { Geometry, Point } from "../puzzle/geometry.ts";
import { h, prefersReducedMotion, svg } from "../ui/dom.ts";
import type { Frame } from "./camera.ts";
import { dotParts, gateFloors, gateMouths, tiles, walls } from "./ground.ts";
import { markParts } from "./marks.ts";
import { UNIT, units } from "./outlines.ts";
import { PipeLayers } from "./pipes.ts";
import { dotsOf, pipeColour, type Scene } from "./scene.ts";

/** From the bottom up. Each sheet is an SVG of its own, so a moving pipe repaints neither tiles nor dots. */
const SHEETS = [
  ["ground"],
  ["tints", "under"],
  ["rims"],
  ["pipes"],
  ["lines", "walls", "dots", "badges"],
] as const;
type Layer = (typeof SHEETS)[number][number];

/** In cells. */
const HALO_WIDTH = 1.6;
const RIPPLE_WIDTH = 0.72;

/** The board with a margin, which is wider where pipes leave by warps. */
export function frameOf({ layout: { width, height }, gates }: Geometry): Frame {
  const border = 0.06 + 0.014 * Math.max(width, height);
  const margin = gates.length ? Math.max(border + 0.1, 0.36) : border;
  return { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function viewBoxOf({ x, y, width, height }: Frame): string {
  return [x, y, width, height].map(units).join(" ");
}

/** The halo and the ripples are discs outside the SVG, which the compositor can move without the page. */
function sizeDisc(disc: HTMLElement, geometry: Geometry, cells: number): void {
  const frame = frameOf(geometry);
  disc.style.width = `min(${(100 * cells) / frame.width}cqw, ${(100 * cells) / frame.height}cqh)`;
}

function placeOf({ layout }: Geometry, { x, y }: Point, cells: number): string {
  const shift = (fromCentre: number) => `${(100 * fromCentre) / cells - 50}%`;
  return `translate(${shift(x - layout.width / 2)}, ${shift(y - layout.height / 2)})`;
}

/** A ripple's animation is kept: a pair ripples when it is picked up, and again when it joins. */
class Ripple {
  private readonly element = h("div", { class: "ripple" });
  private last?: { geometry: Geometry; dot: Dot; animation: Animation };

  constructor(parent: HTMLElement) {
    parent.append(this.element);
  }

  play(geometry: Geometry, dot: Dot): void {
    const { element, last } = this;
    last?.animation.cancel();
    if (last?.geometry === geometry && last.dot === dot) {
      last.animation.play();
      return;
    }
    sizeDisc(element, geometry, RIPPLE_WIDTH);
    element.style.backgroundColor = dot.colour;
    const place = placeOf(geometry, geometry.centre(dot.cell), RIPPLE_WIDTH);
    const frames = { transform: [`${place} scale(1)`, `${place} scale(2)`], opacity: [0.5, 0] };
    this.last = { geometry, dot, animation: element.animate(frames, { duration: 450, easing: "ease-out" }) };
  }
}

export class Painter {
  readonly element = h("div", { class: "board-art", "aria-hidden": true });
  /** Free for a page's own drawing, in cell units. */
  readonly overlay = svg("g", { transform: `scale(${UNIT})` });
  private readonly layers = Object.fromEntries(SHEETS.flat().map((name) => [name, svg("g")])) as Record<
    Layer,
    SVGGElement
  >;
  private readonly halo = h("div", { class: "halo", hidden: true });
  private readonly ripples: Ripple[] = [];
  private drawn?: Scene & { geometry: Geometry };
  private dots: readonly Dot[] = [];
  private pipes?: PipeLayers;

  constructor() {
    const sheets = SHEETS.map((names) => svg("svg", null, ...names.map((name) => this.layers[name])));
    this.element.append(...sheets, svg("svg", null, this.overlay), this.halo);
  }

  draw(
    geometry: Geometry,
    scene: Scene,
    pipes: ReadonlyMap<number, readonly Path[]>,
    growth: ReadonlyMap<number, number>,
  ): void {
    const { drawn, layers } = this;
    const next = { ...scene, geometry };
    const changed = (...keys: (keyof typeof next)[]) => keys.some((key) => drawn?.[key] !== next[key]);
    this.drawn = next;
    if (changed("geometry", "shading", "letters")) this.drawGround(geometry, scene);
    if (changed("board", "lone", "letters")) {
      this.dots = dotsOf(scene);
      const dots = this.dots.map((dot) => dotParts(geometry, dot, scene.letters));
      layers.rims.replaceChildren(...dots.map((dot) => dot.rim));
      layers.dots.replaceChildren(...dots.map((dot) => dot.face));
    }
    if (!this.pipes || changed("board", "letters")) {
      this.pipes = new PipeLayers(geometry, scene.board, scene.letters === "pipes");
      layers.tints.replaceChildren(this.pipes.tints);
      layers.pipes.replaceChildren(this.pipes.levels, this.pipes.letters);
    }
    this.pipes.update(pipes, growth, scene.halo?.pair);
    if (changed("board", "marks", "notes", "figure", "faded")) {
      const parts = markParts(geometry, scene);
      for (const name of ["under", "lines", "badges"] as const) layers[name].replaceChildren(...parts[name]);
    }
    if (changed("halo")) this.drawHalo(geometry, scene, drawn?.halo);
  }

  /** A ripple from each of the given dots, numbered as `dotsOf` lists them. */
  ripple(dots: readonly number[]): void {
    if (prefersReducedMotion() || !this.drawn) return;
    const { geometry } = this.drawn;
    for (const [at, dot] of dots.flatMap((index) => this.dots[index] ?? []).entries()) {
      this.ripples[at] ??= new Ripple(this.element);
      this.ripples[at].play(geometry, dot);
    }
  }

  private drawGround(geometry: Geometry, scene: Scene): void {
    const frame = frameOf(geometry);
    const [x, y, width, height] = viewBoxOf(frame).split(" ");
    const rx = units(Math.min(0.1 - frame.x, 0.04 * Math.max(frame.width, frame.height)));
    for (const sheet of this.element.querySelectorAll("svg")) sheet.setAttribute("viewBox", viewBoxOf(frame));
    sizeDisc(this.halo, geometry, HALO_WIDTH);
    const backing = svg("rect", { class: "backing", x, y, width, height, rx });
    this.layers.ground.replaceChildren(backing, ...tiles(geometry, scene), ...gateFloors(geometry));
    this.layers.walls.replaceChildren(walls(geometry), ...gateMouths(geometry));
  }

  private drawHalo(geometry: Geometry, { halo, board }: Scene, before?: Scene["halo"]): void {
    this.halo.toggleAttribute("hidden", !halo);
    if (!halo) return;
    if (halo.pair !== before?.pair) this.halo.style.backgroundColor = pipeColour(board, halo.pair);
    this.halo.style.transform = placeOf(geometry, halo.point, HALO_WIDTH);
  }
}
