/** The pipes. A frame redraws only the pairs that changed, and keeps their elements. */

import { type Board, type Cell, cellKey, type Path, sameCell } from "../puzzle/board.ts";
import type { Geometry } from "../puzzle/geometry.ts";
import { inkOn, labelOf, NO_PAIR } from "../puzzle/palette.ts";
import { svg } from "../ui/dom.ts";
import { lane, lettering, rimOf } from "./ground.ts";
import { pipeLine, stroke, tiler } from "./outlines.ts";
import { pipeColour } from "./scene.ts";

interface Painted {
  paths: readonly Path[];
  share: number;
  held: boolean;
  readonly tint: SVGPathElement;
  readonly letters: SVGGElement;
  /** By level: a group of the rim and the core. */
  readonly lines: (SVGGElement | undefined)[];
}

function samePath(a: Path, b: Path): boolean {
  return a === b || (a.length === b.length && a.every((cell, index) => sameCell(cell, b[index])));
}

export class PipeLayers {
  /** The wash of colour on the cells under the pipes. */
  readonly tints = svg("g", { class: "tints" });
  /** The pipes, and the bridges' lanes in between them. */
  readonly levels = svg("g");
  readonly letters = svg("g");
  private readonly bridges: ReadonlySet<string>;
  private readonly groups: SVGGElement[];
  private readonly tile: ReturnType<typeof tiler>;
  private readonly outlines = new Map<string, string>();
  private readonly painted = new Map<number, Painted>();

  constructor(
    private readonly geometry: Geometry,
    private readonly board: Board,
    private readonly lettered: boolean,
  ) {
    this.bridges = new Set(board.bridges?.map(cellKey));
    this.tile = tiler(geometry);
    this.groups = geometry.layout.lanes.map((side, level) => {
      const group = svg("g");
      this.levels.append(...lane(geometry, side, level > 0), group);
      return group;
    });
  }

  /**
   * `growth` holds the share that is drawn of each pair that is still being revealed. The pair `inHand` tints
   * its cells only once it is let go: a growing tint would be rebuilt whole in every frame.
   */
  update(
    pipes: ReadonlyMap<number, readonly Path[]>,
    growth: ReadonlyMap<number, number>,
    inHand?: number,
  ): void {
    // During a drag, elements are made at the press and kept to the lift, though they may have nothing to show.
    const kept = inHand === undefined ? [] : [...this.painted.keys(), inHand];
    const pairs = new Set([...pipes.keys(), ...kept]);
    for (const pair of this.painted.keys()) if (!pairs.has(pair)) this.erase(pair);
    for (const pair of pairs) {
      const paths = pipes.get(pair) ?? [];
      const share = growth.get(pair) ?? 1;
      const painted = this.painted.get(pair) ?? this.begin(pair);
      const same =
        painted.paths.length === paths.length && paths.every((path, at) => samePath(path, painted.paths[at]));
      const held = pair === inHand;
      if (!same || painted.share !== share || painted.held !== held)
        this.paint(pair, Object.assign(painted, { paths, share, held }));
    }
  }

  private begin(pair: number): Painted {
    const tint = this.tints.appendChild(svg("path", { fill: pipeColour(this.board, pair) }));
    const letters = this.letters.appendChild(svg("g"));
    const painted = { paths: [], share: 1, held: false, tint, letters, lines: [] };
    this.painted.set(pair, painted);
    return painted;
  }

  private erase(pair: number): void {
    const { tint, letters, lines = [] } = this.painted.get(pair) ?? {};
    for (const part of [tint, letters, ...lines]) part?.remove();
    this.painted.delete(pair);
  }

  private addLine(pair: number, level: number): SVGGElement {
    const colour = pipeColour(this.board, pair);
    const rim = svg("path", { class: "pipe-rim", stroke: rimOf(colour) });
    const core = svg("path", { class: "pipe-core", stroke: colour });
    const props = level ? { class: "raised" } : { class: "pipe", "data-pair": pair };
    return this.groups[level].appendChild(svg("g", props, rim, core));
  }

  private paint(pair: number, { paths: whole, share, held, tint, letters, lines }: Painted): void {
    const lengths = whole.map((path) => (path.length - 1) * share);
    const paths = whole.map((path, index) => path.slice(0, Math.ceil(lengths[index]) + 1));
    const reached = whole.map((path, index) => path.slice(0, Math.floor(lengths[index]) + 1));
    for (const level of this.bridges.size ? this.groups.keys() : [0]) {
      const d =
        level === 0
          ? paths.map((path, index) => pipeLine(this.geometry, path, lengths[index] % 1 || 1)).join("")
          : reached.map((path) => this.overBridges(path, level)).join("");
      if (d || held) lines[level] ??= this.addLine(pair, level);
      for (const part of lines[level]?.children ?? []) part.setAttribute("d", d);
    }
    if (held) tint.removeAttribute("d");
    if (pair === NO_PAIR || (held && !this.lettered)) return;

    const own = new Map(reached.flat().map((cell) => [cellKey(cell), cell]));
    for (const key of this.bridges) own.delete(key);
    if (!held) tint.setAttribute("d", Array.from(own, ([key, cell]) => this.outline(key, cell)).join(""));
    if (!this.lettered) return;
    const [label, ink] = [labelOf(this.board, pair), inkOn(pipeColour(this.board, pair))];
    letters.replaceChildren(
      ...Array.from(own.values(), (cell) => lettering(label, this.geometry.centre(cell), 0.27, ink)),
    );
  }

  private outline(key: string, cell: Cell): string {
    const outline = this.outlines.get(key) ?? this.tile(cell);
    this.outlines.set(key, outline);
    return outline;
  }

  /** The stretches of a path that lie on the raised lanes of one level, to be drawn again over the deck. */
  private overBridges(path: Path, level: number): string {
    const { geometry } = this;
    const stretches = path.flatMap((cell, index) => {
      if (!this.bridges.has(cellKey(cell))) return [];
      return [path[index - 1], path[index + 1]].map((other) => {
        const exit = other && geometry.exit(cell, other);
        if (exit?.lane !== geometry.layout.lanes[level].lane) return "";
        return stroke(geometry, cell, exit, [-0.05], [0.48]);
      });
    });
    return stretches.join("");
  }
}
