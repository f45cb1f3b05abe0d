/** A player's go at one stored position: what they have drawn, and how each try is judged. No DOM. */

import { Game } from "../../game/game.ts";
import { type Pipes, toPaths, withLinks } from "../../game/pipes.ts";
import { type Board, type Link, linkKey, linksOf, linksWithout, sameCell } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { NO_PAIR } from "../../puzzle/palette.ts";
import type { Drill, Objection } from "./drills.ts";

export type Outcome =
  /** `begun`: the move's first step is drawn. `elsewhere`: right, but not this move. `nothing`: no new link. */
  | { readonly kind: "done" | "begun" | "elsewhere" | "nothing" }
  /** `cuts`: it runs through a pipe that is right. */
  | { readonly kind: "wrong" | "cuts"; readonly link: Link; readonly objection?: Objection };

export class Attempt {
  readonly board: Board;
  game: Game;
  private readonly wanted: Link[];

  constructor(readonly drill: Drill) {
    this.board = decode(drill.code);
    this.game = this.start();
    this.wanted = linksOf(drill.move.draws.map(({ cells }) => cells));
  }

  get drawn(): Link[] {
    return linksOf(this.game.snapshot.paths);
  }

  get done(): boolean {
    return linksWithout(this.wanted, this.drawn).length === 0;
  }

  /** Right links are added, and none is ever lost. A wrong one leads back to the start, of which its reason speaks. */
  try(pipes: Pipes): Outcome {
    const { puzzle } = this.game;
    const added = linksWithout(linksOf(toPaths(puzzle, pipes)), this.drawn);
    const wrong = linksWithout(added, linksOf(this.drill.solution));
    if (wrong.length > 0) {
      this.game = this.start();
      return this.fault(wrong);
    }
    if (!this.game.play(withLinks(puzzle, this.game.pipes, added), NO_PAIR)) return { kind: "nothing" };
    if (this.done) return { kind: "done" };
    const missing = linksWithout(this.wanted, this.drawn);
    return { kind: missing.length < this.wanted.length ? "begun" : "elsewhere" };
  }

  private start(): Game {
    return new Game(this.board, { paths: this.drill.pipes, moves: 0, pair: NO_PAIR });
  }

  /** Of the wrong links, the one at the spot that the move is about, or else the first that was drawn. */
  private fault(wrong: readonly Link[]): Outcome {
    const { move, objections } = this.drill;
    const link = wrong.find((cells) => cells.some((cell) => sameCell(cell, move.focus))) ?? wrong[0];
    const objection = objections.find((one) => linkKey(...one.link) === linkKey(...link));
    const { puzzle, pipes } = this.game;
    const fits = linksOf(toPaths(puzzle, withLinks(puzzle, pipes, [link]))).length > this.drawn.length;
    return { kind: objection || fits ? "wrong" : "cuts", link, objection };
  }
}
