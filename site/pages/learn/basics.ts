/** The first lesson: how to drag, and the fill rule. */

import { Game } from "../../game/game.ts";
import type { Pipes } from "../../game/pipes.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { gapsOf } from "../../panels/game/notes.ts";
import { primary } from "../../panels/hints/card.ts";
import { linksOf, linksWithout, type Path } from "../../puzzle/board.ts";
import { button } from "../../ui/controls.ts";
import { say } from "../../words/say.ts";
import { FIRST_BOARDS } from "./boards.ts";
import { Desk, type Page } from "./desk.ts";
import { pointAlong } from "./finger.ts";
import { BASICS, onward, Tally } from "./tally.ts";

export class Basics {
  readonly desk = new Desk(BASICS.title, FIRST_BOARDS.length);
  private readonly tally = new Tally();
  private at = 0;
  private game = new Game(FIRST_BOARDS[0].board);

  constructor() {
    this.begin(0);
  }

  private begin(at: number): void {
    this.at = at;
    this.game = new Game(FIRST_BOARDS[at].board);
    this.desk.turnTo(at, say("learn-board", { number: at + 1, count: FIRST_BOARDS.length }));
    this.show();
  }

  private play(pipes: Pipes, pair: number): void {
    if (!this.game.play(pipes, pair)) return;
    if (this.game.status === "won") this.praise();
    else this.show();
  }

  /** The first path of the solution that is not yet drawn. */
  private nextPipe(): Path {
    const { paths } = this.game.snapshot;
    const [solution] = FIRST_BOARDS[this.at].solutions;
    return solution.find((path) => linksWithout(linksOf([path]), linksOf(paths)).length > 0) ?? [];
  }

  /** On the very first board a finger shows each drag unasked. */
  private show(pointing = this.at === 0): void {
    const { desk, game } = this;
    const { board } = FIRST_BOARDS[this.at];
    const marks = gapsOf(game);
    const help = () => {
      this.tally.helps++;
      this.show(true);
    };
    const task = { title: say(`learn-first-title-${this.at}`), text: say(`learn-first-task-${this.at}`) };
    const almost = { title: say("learn-gaps-title"), tone: "warn", text: say("learn-gaps") } as const;
    const page: Page = {
      ...(marks.length > 0 ? almost : task),
      state: game.status,
      scene: { board, marks },
      task: { game: () => game, commit: (drawn, pair) => this.play(drawn, pair) },
      controls: [
        button({
          label: say("learn-clear"),
          icon: "restart",
          disabled: !game.canRestart,
          onClick: () => this.begin(this.at),
        }),
        button({ label: say("learn-show-me"), icon: "eye", onClick: help }),
      ],
    };
    desk.show(page);
    pointAlong(desk.view, pointing ? this.nextPipe() : []);
  }

  private praise(): void {
    const { desk, at, tally } = this;
    const last = at === FIRST_BOARDS.length - 1;
    tally.record(last ? "drills" : "lesson", BASICS.id);
    const next = primary("learn-next-board", () => this.begin(at + 1));
    desk.show({
      state: last ? "finished" : "done",
      title: last ? say("learn-know-the-rules") : say("learn-solved"),
      tone: "good",
      text: say(`learn-first-moral-${at}`),
      scene: { paths: this.game.snapshot.paths },
      controls: last ? onward(BASICS.id) : [next],
    });
    pointAlong(desk.view, []);
    celebrate(desk.view);
  }
}
