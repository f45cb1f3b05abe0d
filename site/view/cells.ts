/** An element for each cell, to be clicked and to be read out. */

import { type Cell, cellKey, type Path } from "../model/board.ts";
import { dotName, pairName } from "../model/palette.ts";
import { svg, uniqueId } from "../ui/dom.ts";
import { cellsOf, type Geometry } from "./geometry.ts";
import { line } from "./outlines.ts";
import { dotsOf, type MarkKind, NO_PAIR, type Scene } from "./scene.ts";

const MARK_WORDS: Record<MarkKind, string> = {
  focus: "look here",
  evidence: "evidence",
  wrong: "marked as wrong",
  empty: "still to fill",
  difference: "differs between the solutions",
  on: "the next move",
  off: "a way ruled out",
  maybe: "a what-if pipe",
};

function place([row, column]: Cell): string {
  return `Row ${row + 1}, column ${column + 1}`;
}

/** What is in each cell that is not simply empty, in words. */
function contents(geometry: Geometry, scene: Scene, pipes: ReadonlyMap<number, readonly Path[]>) {
  const { board, marks } = scene;
  const words = new Map<string, string>();
  const add = (cell: Cell, text: string) => {
    const key = cellKey(cell);
    const before = words.get(key) ?? "";
    if (!before.includes(text)) words.set(key, `${before}, ${text}`);
  };
  for (const cell of board.holes ?? []) add(cell, "hole");
  for (const cell of board.bridges ?? []) add(cell, "bridge");
  for (const { cell, label, colour } of dotsOf(scene)) add(cell, `dot ${dotName(label, colour)}`);
  for (const { cell } of scene.lone) add(cell, "no partner yet");
  for (const [pair, paths] of pipes) {
    const text = pair === NO_PAIR ? "pipe" : `pipe ${pairName(board, pair)}`;
    for (const path of paths) for (const cell of path) add(cell, text);
  }
  for (const wall of board.walls ?? []) {
    const side = geometry.sideTouching(...wall);
    if (side === undefined) continue;
    add(wall[0], `wall at the ${geometry.sideName(side)}`);
    add(wall[1], `wall at the ${geometry.sideName(geometry.opposite(side))}`);
  }
  for (const { cell, to } of geometry.gates) add(cell, `warp to ${place(to).toLowerCase()}`);
  for (const mark of marks)
    for (const cell of "link" in mark ? mark.link : [mark.cell]) add(cell, MARK_WORDS[mark.kind]);
  return words;
}

export class CellGrid {
  readonly rows: SVGGElement[];
  private readonly cells = new Map<string, { element: SVGElement; place: string }>();
  private words = new Map<string, string>();

  constructor(geometry: Geometry) {
    const prefix = uniqueId();
    this.rows = Array.from({ length: geometry.shape.height }, () => svg("g", { role: "row" }));
    for (const cell of cellsOf(geometry.shape)) {
      const key = cellKey(cell);
      const corners = geometry.sides.map((side) => geometry.toward(cell, side, 0.5, geometry.halfSide));
      const element = svg("path", {
        id: `${prefix}-${cell.join("-")}`,
        role: "gridcell",
        "data-cell": key,
        "aria-label": `${place(cell)}, empty`,
        d: `${line(...corners)}z`,
      });
      this.cells.set(key, { element, place: place(cell) });
      this.rows[cell[0]].append(element);
    }
  }

  idOf(cell: Cell): string | undefined {
    return this.cells.get(cellKey(cell))?.element.id;
  }

  describe(geometry: Geometry, scene: Scene, pipes: ReadonlyMap<number, readonly Path[]>): void {
    const words = contents(geometry, scene, pipes);
    for (const key of new Set([...this.words.keys(), ...words.keys()])) {
      const cell = words.get(key) !== this.words.get(key) && this.cells.get(key);
      if (cell) cell.element.setAttribute("aria-label", cell.place + (words.get(key) ?? ", empty"));
    }
    this.words = words;
  }
}
