/** A player's go at one position: what they have drawn, and how each try is judged. No DOM. */

import { Game } from "../../game/game.ts";
import { type Pipes, toPaths, withLinks } from "../../game/pipes.ts";
import { type Board, type Link, linkKey, linksOf, linksWithout, sameCell } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { NO_PAIR } from "../../puzzle/palette.ts";
import type { Drill, Objection } from "./drills.ts";

export type Outcome =
  /** `begun`: the move's first step is drawn. `elsewhere`: right, but not this move. `nothing`: no new link. */
  | { readonly kind: "done" | "begun" | "elsewhere" | "nothing" }
  /** Not this move, on a board whose other solutions may allow it. */
  | { readonly kind: "unjudged" }
  /** `cuts`: it runs through a pipe that is right. */
  | { readonly kind: "wrong" | "cuts"; readonly link: Link; readonly objection?: Objection };

const linksIn = ({ draws }: Drill["move"]) => linksOf(draws.map(({ cells }) => cells));

export class Attempt {
  readonly board: Board;
  game: Game;
  /** The move that is asked for, or the other that the player has begun. */
  move: Drill["move"];

  constructor(readonly drill: Drill) {
    this.board = decode(drill.code);
    this.game = this.start();
    this.move = drill.move;
  }

  private get wanted(): Link[] {
    return linksIn(this.move);
  }

  get drawn(): Link[] {
    return linksOf(this.game.snapshot.paths);
  }

  get done(): boolean {
    return linksWithout(this.wanted, this.drawn).length === 0;
  }

  /**
   * Right links are added, and none is ever lost. A wrong one leads back to the start, of which its reason speaks.
   * With `anywhere`, any move of the technique will do.
   */
  try(pipes: Pipes, anywhere = false): Outcome {
    const { puzzle } = this.game;
    const { solution, objections, others = [] } = this.drill;
    const added = linksWithout(linksOf(toPaths(puzzle, pipes)), this.drawn);
    const wrong = linksWithout(added, solution ? linksOf(solution) : this.wanted);
    if (wrong.length > 0) {
      const refuted = objections.map(({ link }) => link);
      this.game = this.start();
      return solution || linksWithout(wrong, refuted).length < wrong.length
        ? this.fault(wrong)
        : { kind: "unjudged" };
    }
    if (!this.game.play(withLinks(puzzle, this.game.pipes, added), NO_PAIR)) return { kind: "nothing" };
    const begun = [this.move, ...(anywhere ? others : [])].find((move) => this.hasBegun(move));
    this.move = begun ?? this.move;
    return { kind: this.done ? "done" : begun ? "begun" : "elsewhere" };
  }

  private hasBegun(move: Drill["move"]): boolean {
    return linksWithout(linksIn(move), this.drawn).length < linksIn(move).length;
  }

  private start(): Game {
    return new Game(this.board, { paths: this.drill.pipes, moves: 0, pair: NO_PAIR });
  }

  /** Of the wrong links, the one at the spot that the move is about, or else the first that was drawn. */
  private fault(wrong: readonly Link[]): Outcome {
    const [{ move }, { objections }] = [this, this.drill];
    const link = wrong.find((cells) => cells.some((cell) => sameCell(cell, move.focus))) ?? wrong[0];
    const objection = objections.find((one) => linkKey(...one.link) === linkKey(...link));
    const { puzzle, pipes } = this.game;
    const fits = linksOf(toPaths(puzzle, withLinks(puzzle, pipes, [link]))).length > this.drawn.length;
    return { kind: objection || fits ? "wrong" : "cuts", link, objection };
  }
}
