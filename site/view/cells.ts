/** An element for each cell, to be clicked and to be read out. */

import { type Board, bothWays, type Cell, cellKey, type Path, type Shape } from "../puzzle/board.ts";
import { cellsOf, type Geometry } from "../puzzle/geometry.ts";
import { sideTouching } from "../puzzle/layout.ts";
import { dotName, NO_PAIR, pairName } from "../puzzle/palette.ts";
import { svg, uniqueId } from "../ui/dom.ts";
import type { Message } from "../words/message.ts";
import { say } from "../words/say.ts";
import { line } from "./outlines.ts";
import { cellsMarked, dotsOf, type Scene } from "./scene.ts";

/** Words for each cell, row by row. Each item starts a line of one string, which is quick to compare. */
class Words {
  readonly texts: string[];

  constructor(private readonly shape: Shape) {
    this.texts = Array(shape.width * shape.height).fill("");
  }

  /** A cell's first line is kept as it is given, so a drag makes no new strings. */
  addLine(cell: Cell, line: string): void {
    const at = cell[0] * this.shape.width + cell[1];
    if (this.texts[at]?.includes(line) === false) this.texts[at] += line;
  }

  add(cell: Cell, text: string): void {
    this.addLine(cell, `\n${text}`);
  }
}

/** What is said of a cell before its pipe, and after it. None of this changes under a finger. */
function fixtures(geometry: Geometry, scene: Scene): [string[], string[]] {
  const { board, marks, notes } = scene;
  const [before, after] = [new Words(board), new Words(board)];
  for (const cell of board.holes ?? []) before.add(cell, say("view-hole"));
  for (const cell of board.bridges ?? []) before.add(cell, say("view-bridge"));
  for (const { cell, label, colour } of dotsOf(scene))
    before.add(cell, say("view-dot", { pair: dotName(label, colour) }));
  for (const { cell } of scene.lone) before.add(cell, say("view-lone"));
  for (const wall of board.walls?.flatMap(bothWays) ?? []) {
    const side = sideTouching(geometry.layout, wall);
    if (side) after.add(wall[0], say("view-wall", { side: side.name }));
  }
  for (const { cell, to } of geometry.gates)
    after.add(cell, say("view-warp", { place: geometry.layout.place(to) }));
  for (const mark of [...notes, ...marks])
    for (const cell of cellsMarked(mark)) after.add(cell, say(`view-mark-${mark.kind}`));
  return [before.texts, after.texts];
}

const pipeName = (board: Board, pair: number): string =>
  pair === NO_PAIR ? say("view-piece") : say("view-pipe", { pair: pairName(board, pair) });

export class CellGrid {
  readonly rows: SVGGElement[];
  /** Row by row. */
  private readonly cells: { element: SVGElement; place: Message; words?: string }[] = [];
  /** What was last said of the pipes in each cell. */
  private piped: string[] = [];
  private scene?: Scene;
  private fixtures: [string[], string[]] = [[], []];
  /** The line for each pair's pipe. */
  private readonly names = new Map<number, string>();

  constructor(geometry: Geometry) {
    const prefix = uniqueId();
    this.rows = Array.from({ length: geometry.shape.height }, () => svg("g", { role: "row" }));
    for (const cell of cellsOf(geometry.shape)) {
      const element = svg("path", {
        id: `${prefix}-${cell.join("-")}`,
        role: "gridcell",
        "data-cell": cellKey(cell),
        d: `${line(...geometry.outline(cell))}z`,
      });
      this.cells.push({ element, place: geometry.layout.place(cell) });
      this.rows[cell[0]].append(element);
    }
  }

  idOf([row, column]: Cell): string | undefined {
    return this.rows[row]?.children[column]?.id;
  }

  describe(geometry: Geometry, scene: Scene, pipes: ReadonlyMap<number, readonly Path[]>): void {
    const { board, lone, marks, notes } = scene;
    const known = this.scene;
    if (known?.board !== board || known.lone !== lone || known.marks !== marks || known.notes !== notes) {
      this.fixtures = fixtures(geometry, scene);
      this.piped = [];
    }
    if (known?.board !== board) this.names.clear();
    this.scene = scene;
    const piped = new Words(board);
    for (const [pair, paths] of pipes) {
      const line = this.names.get(pair) ?? `\n${pipeName(board, pair)}`;
      this.names.set(pair, line);
      for (const path of paths) for (const cell of path) piped.addLine(cell, line);
    }
    for (let at = 0; at < this.cells.length; at++)
      if (piped.texts[at] !== this.piped[at]) this.label(at, piped.texts[at]);
    this.piped = piped.texts;
  }

  private label(at: number, piped: string): void {
    const [cell, [before, after]] = [this.cells[at], this.fixtures];
    const words = before[at] + piped + after[at];
    if (words === cell.words) return;
    cell.words = words;
    const values = { place: cell.place, contents: words.split("\n").slice(1) };
    cell.element.setAttribute("aria-label", say(words ? "view-cell" : "view-cell-empty", values));
  }
}
