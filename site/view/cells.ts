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

  add([row, column]: Cell, text: string): void {
    const at = row * this.shape.width + column;
    if (this.texts[at]?.includes(text) === false) this.texts[at] += `\n${text}`;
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
  private scene?: Scene;
  private fixtures: [string[], string[]] = [[], []];
  /** What is said of each pair's pipe. */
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
    if (known?.board !== board || known.lone !== lone || known.marks !== marks || known.notes !== notes)
      this.fixtures = fixtures(geometry, scene);
    if (known?.board !== board) this.names.clear();
    this.scene = scene;
    const piped = new Words(board);
    for (const [pair, paths] of pipes) {
      const text = this.names.get(pair) ?? pipeName(board, pair);
      this.names.set(pair, text);
      for (const path of paths) for (const cell of path) piped.add(cell, text);
    }
    const [before, after] = this.fixtures;
    this.cells.forEach((cell, at) => {
      const words = before[at] + piped.texts[at] + after[at];
      if (words === cell.words) return;
      cell.words = words;
      const values = { place: cell.place, contents: words.split("\n").slice(1) };
      cell.element.setAttribute("aria-label", say(words ? "view-cell" : "view-cell-empty", values));
    });
  }
}
