/** One pointer putting crosses, which say "no pipe here", between squares. Or rubbing them out. */

import { type Cell, type Link, linkKey } from "../puzzle/board.ts";
import type { Geometry } from "../puzzle/geometry.ts";
import { distance, type Point, samples } from "../puzzle/plane.ts";
import type { Puzzle } from "./pipes.ts";

/** Distances are in cells, from the middle of a side. A moving finger must pass nearer than a tap. */
const TAP_REACH = 0.55;
const SWIPE_REACH = 0.24;
const SAMPLE = 0.1;

/** The links by which a pipe could leave a cell. */
export function linksFrom({ graph }: Puzzle, cell: Cell): Link[] {
  const neighbours = graph.nodesAt(cell).flatMap((node) => graph.neighbours[node]);
  return neighbours.map((node) => [cell, graph.cells[node]]);
}

/** The first of the links says whether they are all crossed or all cleared. */
export function toggled(crosses: readonly Link[], links: readonly Link[]): readonly Link[] {
  if (links.length === 0) return crosses;
  const keys = links.map((link) => linkKey(...link));
  const others = crosses.filter((cross) => !keys.includes(linkKey(...cross)));
  return crosses.some((cross) => linkKey(...cross) === keys[0]) ? others : [...others, ...links];
}

export class Crossing {
  private readonly passed = new Map<string, Link>();
  private readonly pressed: Link | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly geometry: Geometry,
    private finger: Point,
  ) {
    this.pressed = this.linkNear(finger, TAP_REACH);
  }

  /** Those that the finger has passed over or, until there are any, the one nearest to its press. */
  get links(): Link[] {
    if (this.passed.size > 0) return [...this.passed.values()];
    return this.pressed ? [this.pressed] : [];
  }

  move(to: Point): void {
    for (const point of samples(this.finger, to, SAMPLE)) {
      const link = this.linkNear(point, SWIPE_REACH);
      if (link) this.passed.set(linkKey(...link), link);
    }
    this.finger = to;
  }

  private linkNear(point: Point, reach: number): Link | undefined {
    const { geometry } = this;
    const away = (link: Link) => {
      const side = geometry.exit(...link);
      return side ? distance(point, geometry.toward(link[0], side, 0.5)) : Infinity;
    };
    const cell = geometry.layout.nearestCell(geometry.layout.clamp(point));
    const near = linksFrom(this.puzzle, cell).filter((link) => away(link) <= reach);
    return near.sort((a, b) => away(a) - away(b))[0];
  }
}
