/** The pipes. A frame repaints only the pairs that changed. */

import { type Board, cellKey, type Path } from "../model/board.ts";
import { inkOn, labelOf } from "../model/palette.ts";
import { svg } from "../ui/dom.ts";
import type { Geometry } from "./geometry.ts";
import { lane, lettering, rimOf } from "./ground.ts";
import { laneSides, line, pipeLine, tiler } from "./outlines.ts";
import { NO_PAIR, pipeColour } from "./scene.ts";

interface Painted {
  readonly signature: string;
  readonly parts: readonly SVGElement[];
}

export class PipeLayers {
  /** The wash of colour on the cells under the pipes. */
  readonly tints = svg("g", { class: "tints" });
  /** The pipes, and the bridges' lanes in between them. */
  readonly levels = svg("g");
  readonly letters = svg("g");
  private readonly geometry: Geometry;
  private readonly board: Board;
  private readonly lettered: boolean;
  private readonly bridges: ReadonlySet<string>;
  private readonly groups: SVGGElement[];
  private readonly tile: ReturnType<typeof tiler>;
  private readonly painted = new Map<number, Painted>();

  constructor(geometry: Geometry, board: Board, lettered: boolean) {
    this.geometry = geometry;
    this.board = board;
    this.lettered = lettered;
    this.bridges = new Set(board.bridges?.map(cellKey));
    this.tile = tiler(geometry);
    this.groups = laneSides(geometry).map((side, level) => {
      const group = svg("g");
      this.levels.append(...lane(geometry, side, level > 0), group);
      return group;
    });
  }

  /** `growth` holds the share that is drawn of each pair that is still being revealed. */
  update(pipes: ReadonlyMap<number, readonly Path[]>, growth: ReadonlyMap<number, number>): void {
    for (const pair of this.painted.keys()) if (!pipes.has(pair)) this.erase(pair);
    for (const [pair, paths] of pipes) {
      const share = growth.get(pair) ?? 1;
      const signature = `${share};${paths.join(";")}`;
      if (this.painted.get(pair)?.signature === signature) continue;
      this.erase(pair);
      this.painted.set(pair, { signature, parts: this.paint(pair, paths, share) });
    }
  }

  private erase(pair: number): void {
    for (const part of this.painted.get(pair)?.parts ?? []) part.remove();
    this.painted.delete(pair);
  }

  private paint(pair: number, whole: readonly Path[], share: number): SVGElement[] {
    const colour = pipeColour(this.board, pair);
    const lengths = whole.map((path) => (path.length - 1) * share);
    const paths = whole.map((path, index) => path.slice(0, Math.ceil(lengths[index]) + 1));
    const reached = whole.map((path, index) => path.slice(0, Math.floor(lengths[index]) + 1));
    const lines = this.groups.map((_, level) =>
      level === 0
        ? paths.map((path, index) => pipeLine(this.geometry, path, lengths[index] % 1 || 1)).join("")
        : reached.map((path) => this.overBridges(path, level)).join(""),
    );
    const parts: SVGElement[] = lines.flatMap((d, level) => {
      if (!d) return [];
      const rim = svg("path", { class: "pipe-rim", d, stroke: rimOf(colour) });
      const core = svg("path", { class: "pipe-core", d, stroke: colour });
      const props = level ? { class: "raised" } : { class: "pipe", "data-pair": pair };
      return this.groups[level].appendChild(svg("g", props, rim, core));
    });
    if (pair === NO_PAIR) return parts;

    const own = new Map(reached.flat().map((cell) => [cellKey(cell), cell]));
    const cells = [...own].filter(([key]) => !this.bridges.has(key)).map(([, cell]) => cell);
    parts.push(this.tints.appendChild(svg("path", { d: cells.map(this.tile).join(""), fill: colour })));
    if (this.lettered) {
      const label = labelOf(this.board, pair);
      const letters = cells.map((cell) => lettering(label, this.geometry.centre(cell), 0.27, inkOn(colour)));
      parts.push(this.letters.appendChild(svg("g", null, ...letters)));
    }
    return parts;
  }

  /** The stretches of a path that lie on the raised lanes of one level, to be drawn again over the deck. */
  private overBridges(path: Path, level: number): string {
    const { geometry } = this;
    const side = laneSides(geometry)[level];
    const stretches = path.flatMap((cell, index) => {
      if (!this.bridges.has(cellKey(cell))) return [];
      return [path[index - 1], path[index + 1]].map((other) => {
        const exit = other && geometry.exit(cell, other);
        if (exit !== side && exit !== geometry.opposite(side)) return "";
        return line(geometry.toward(cell, exit, -0.05), geometry.toward(cell, exit, 0.48));
      });
    });
    return stretches.join("");
  }
}
