/** The parts of a board that only editing changes: tiles, walls, bridges, warps and dots. */

import { type Cell, type Dot, sameCell } from "../puzzle/board.ts";
import { cellsOf, type Geometry, type Point, type Side } from "../puzzle/geometry.ts";
import { inkOn, type Letters, luminance } from "../puzzle/palette.ts";
import { svg } from "../ui/dom.ts";
import { circle, line, mouth, type Offset, stroke, tiler, units } from "./outlines.ts";
import type { Scene } from "./scene.ts";

const MOST_LETTERS = 3;

export function shapes(className: string, parts: readonly string[]): SVGPathElement {
  return svg("path", { class: className, d: parts.join("") || null });
}

/** A lighter edge, which lifts the darkest colours off the dark board. */
export function rimOf(colour: string): string {
  const white = luminance(colour) < 0.13 ? 0.45 : 0.25;
  const channel = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16) * (1 - white) + 255 * white;
  return `rgb(${[1, 3, 5].map((at) => Math.round(channel(at)))})`;
}

/** A label cut short to fit a dot. */
export function shortLabel(label: string): string {
  const letters = [...label];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : label;
}

/** Centred text that shrinks to fit a dot. `size` is that of one letter. */
export function lettering(text: string, { x, y }: Point, size: number, fill?: string): SVGTextElement {
  const shown = shortLabel(text);
  const height = size * [1, 1, 0.86, 0.62][[...shown].length];
  const props = { x: units(x), y: units(y + 0.36 * height), "font-size": units(height), fill };
  return svg("text", props, shown);
}

export function tiles(geometry: Geometry, { shading, letters }: Scene): SVGElement[] {
  const ruled = letters === "numbers";
  const tile = ruled ? (cell: Cell) => `${line(...geometry.outline(cell))}z` : tiler(geometry);
  const cells = cellsOf(geometry.shape).filter((cell) => geometry.has(cell));
  const light = shading ? cells.filter(geometry.layout.isLight) : [];
  const plain = [shapes("tile", cells.map(tile)), shapes("tile light", light.map(tile))];
  if (ruled) return [...plain, rim(geometry, cells)];
  if (!geometry.shape.polygons) return plain;
  const face = (name: string) =>
    shapes(`tile ${name}`, cells.filter((cell) => faceOf(geometry, cell) === name).map(tile));
  return [rim(geometry, cells), ...plain, face("top-face"), face("left-face")];
}

/** Which face of a cube a cell looks like, if it is seen at a slant. */
function faceOf({ layout }: Geometry, cell: Cell): string | undefined {
  const [wide, lean, tall] = layout.dotStretch?.(cell) ?? [1, 0, 1];
  if (Math.abs(lean) > Math.abs(wide - tall) / 2) return lean > 0 ? "left-face" : "right-face";
  return wide > tall ? "top-face" : undefined;
}

/** A line around the board and the empty areas within it, open where a warp leaves. */
function rim(geometry: Geometry, cells: readonly Cell[]): SVGElement {
  const { layout } = geometry;
  const outer = (cell: Cell) =>
    layout
      .sides(cell)
      .filter(
        (side) =>
          !geometry.has(layout.across(cell, side)) &&
          !geometry.gatesOf(cell).some((gate) => gate.side === side),
      );
  return shapes(
    "board-rim",
    cells.flatMap((cell) => outer(cell).map((side) => line(...geometry.line(cell, side)))),
  );
}

export function walls(geometry: Geometry): SVGElement {
  const { layout } = geometry;
  const lines = (geometry.shape.walls ?? []).flatMap(([a, b]) =>
    layout
      .sides(a)
      .filter((side) => sameCell(layout.across(a, side), b))
      .map((side) => line(...geometry.line(a, side))),
  );
  return shapes("wall", lines);
}

/** One lane of every bridge. A raised lane has a deck, which hides what runs under it. */
export function lane(geometry: Geometry, side: Side, raised: boolean): SVGElement[] {
  const reach = geometry.layout.laneReach;
  const run = (along: number) =>
    (geometry.shape.bridges ?? []).map((cell) =>
      stroke(geometry, cell, side, [-reach, along], [reach, along]),
    );
  const rails = shapes(raised ? "rail" : "rail low", [...run(-0.25), ...run(0.25)]);
  return raised ? [shapes("deck", run(0)), rails] : [rails];
}

/** Under the pipes: a lane out of the board, with an arrow. */
export function gateFloors(geometry: Geometry): SVGElement[] {
  const clear = geometry.gates.filter((gate) => gate.clear);
  const atGates = (...points: Offset[]) =>
    clear.map(({ cell, side }) => stroke(geometry, cell, side, ...points));
  return [
    shapes("gate-floor", atGates([0.45, 0], [0.75, 0])),
    shapes("gate-arrow", atGates([0.53, -0.11], [0.63, 0], [0.53, 0.11])),
  ];
}

/** Over the pipes: the mouth that they vanish into, numbered if its partner is not simply opposite. */
export function gateMouths(geometry: Geometry): SVGElement[] {
  const plain = geometry.gates.filter((gate) => !gate.tag);
  const bars = (out: number) =>
    plain.map(({ cell, side }) => stroke(geometry, cell, side, [out, -0.25], [out, 0.25]));
  const tagged = geometry.gates.filter((gate) => gate.tag);
  const portals = tagged.map((gate) => circle(mouth(geometry, gate), 0.18));
  return [
    shapes("gate-shade", bars(0.8)),
    shapes("gate", bars(0.75)),
    shapes("portal", portals),
    ...tagged.map((gate) => lettering(String(gate.tag), mouth(geometry, gate), 0.24)),
  ];
}

/** A dot's rim goes under the pipes and its face over them, so that the two join without a seam. */
export function dotParts(geometry: Geometry, { cell, label, colour }: Dot, letters: Letters) {
  const centre = geometry.centre(cell);
  const [cx, cy] = [units(centre.x), units(centre.y)];
  const stretch = geometry.layout.dotStretch?.(cell);
  const [xx, xy, yy] = stretch ?? [1, 0, 1];
  const transform =
    stretch && `translate(${cx} ${cy})matrix(${[xx, xy, xy, yy]},0,0)translate(${-cx} ${-cy})`;
  const disc = (radius: number, fill: string, className?: string) =>
    svg("circle", { cx, cy, r: units(radius), fill, transform, class: className });
  const size = (letters === "numbers" ? 0.58 : 0.42) * Math.min(1, xx, yy);
  const letter = letters !== "none" && lettering(label, centre, size, inkOn(colour));
  return {
    rim: disc(0.38, rimOf(colour), "dot-rim"),
    face: svg("g", { class: "dot" }, disc(0.35, colour), letter),
  };
}
