/** A game with a finger on it. */

import { Game } from "../../site/game/game.ts";
import { type Pipes, toPaths } from "../../site/game/pipes.ts";
import { Stroke } from "../../site/game/stroke.ts";
import { type Board, type Cell, cellKey } from "../../site/puzzle/board.ts";
import { Geometry } from "../../site/puzzle/geometry.ts";

/** Positions are `[row, column]`, with fractions: a whole pair is a cell's centre. */
export class Table {
  readonly game: Game;
  readonly geometry: Geometry;
  stroke: Stroke | null = null;

  constructor(board: Board) {
    this.game = new Game(board);
    this.geometry = new Geometry(board);
  }

  private point([row, column]: Cell) {
    const cell: Cell = [Math.round(row), Math.round(column)];
    const { x, y } = this.geometry.centre(cell);
    return { x: x + column - cell[1], y: y + row - cell[0] };
  }

  press(at: Cell, ...then: Cell[]): this {
    const pressed = [this.game.puzzle, this.game.pipes, this.geometry, this.point(at)] as const;
    this.stroke = Stroke.begin(...pressed) ?? Stroke.sketch(...pressed);
    return this.move(...then);
  }

  move(...positions: Cell[]): this {
    for (const position of positions) this.stroke?.move(this.point(position));
    return this;
  }

  lift(): this {
    if (this.stroke) this.game.play(this.stroke.end(), this.stroke.drag.pair);
    this.stroke = null;
    return this;
  }

  swipe(at: Cell, ...then: Cell[]): this {
    return this.press(at, ...then).lift();
  }

  /** What is on show: a string a pipe, such as `"00 01 11"`. */
  get drawn(): string[] {
    const pipes: Pipes = this.stroke?.drag.pipes ?? this.game.pipes;
    return toPaths(this.game.puzzle, pipes).map((path) => path.map(cellKey).join(" ").replaceAll(",", ""));
  }
}
