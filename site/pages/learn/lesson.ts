/** One technique: the idea, a board on which it is explained and played, and then drills. */

import type { Technique } from "../../game/techniques.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { casesOf, pictureOf, type Stage } from "../../panels/hints/picture.ts";
import { linksOf, linksWithout } from "../../puzzle/board.ts";
import { button } from "../../ui/controls.ts";
import type { Mark } from "../../view/scene.ts";
import { Attempt, type Drill, type Outcome } from "./attempt.ts";
import { Desk, type Page } from "./desk.ts";
import { IDEAS, PRELUDES } from "./ideas.ts";
import { onward, Tally } from "./tally.ts";

const primary = (label: string, onClick: () => void) => button({ label, kind: "primary", onClick });

type Words = Pick<Page, "state" | "title" | "text" | "tone" | "spoken" | "note">;

export class Lesson {
  readonly desk: Desk;
  private readonly tally = new Tally();
  private at = 0;
  private attempt: Attempt;

  constructor(
    private readonly technique: Technique,
    private readonly drills: readonly Drill[],
  ) {
    this.desk = new Desk(technique.title, drills.length);
    this.attempt = new Attempt(drills[0]);
    const { drill, slips, helps } = history.state?.lesson ?? {};
    if (drills[drill]) {
      Object.assign(this.tally, { slips, helps });
      this.begin(drill);
    } else {
      this.desk.turnTo(0, "Lesson");
      this.introduce(0);
    }
  }

  private get move(): Drill["move"] {
    return this.attempt.drill.move;
  }

  /** The first board is explained before it is played. The others are drills, where the reason is help. */
  private get isDrill(): boolean {
    return this.at > 0;
  }

  private picture(stage: Stage, shown?: number) {
    const { board, drawn } = this.attempt;
    return pictureOf(board, drawn, this.move, stage, shown);
  }

  /** A page on which the board can be played. */
  private show(words: Words, scene: Page["scene"], ...controls: HTMLElement[]): void {
    const { attempt } = this;
    const task: Page["task"] = {
      game: () => attempt.game,
      commit: (pipes) => this.judge(attempt.try(pipes)),
    };
    if (this.isDrill) this.keepPlace(this.at);
    this.desk.show({ ...words, scene: { board: attempt.board, ...scene }, task, controls });
  }

  /** With the tab's history, so that a reload or Back returns to the drill. */
  private keepPlace(drill?: number): void {
    const { slips, helps } = this.tally;
    history.replaceState({ ...history.state, lesson: { drill, slips, helps } }, "");
  }

  private introduce(page: number): void {
    const { id, idea } = this.technique;
    const prelude = PRELUDES[id]?.[page];
    if (prelude) {
      this.desk.show({
        ...prelude,
        state: "idea",
        controls: [primary("Next", () => this.introduce(page + 1))],
      });
      return;
    }
    const words = { state: "idea", title: "The idea", text: IDEAS[id] ?? idea };
    this.show(
      words,
      this.picture("where"),
      primary("Next", () => this.explain()),
    );
  }

  private ask(title = "Your move", lead = ""): void {
    const text = `${lead}${this.move.where} Where must the pipe go? Draw it.`;
    this.show({ state: "where", title, text }, this.picture("where"), this.whyButton());
  }

  private whyButton(): HTMLElement {
    return button({ label: "Why?", icon: "hint", onClick: () => this.explain() });
  }

  private explain(page = 0): void {
    const { spoken } = this.move;
    const text = this.move.cases[page] ?? this.move.text;
    const cases = casesOf(this.move);
    const last = page === cases.length - 1;
    if (this.isDrill && page === 0) this.tally.helps++;
    const next = last
      ? button({ label: "Show me", icon: "eye", onClick: () => this.showMove("Draw this") })
      : primary("The other way", () => this.explain(page + 1));
    const words = { state: "why", title: last ? "Now draw the move" : "Look here", text, spoken };
    this.show(words, this.picture("why", cases[page]), next);
  }

  private showMove(title: string, tone: Words["tone"] = ""): void {
    const { action, spoken, note } = this.move;
    // What is left to draw is dashed, so that the player's own strokes show.
    const figure = { ...this.picture("move").figure, draws: [], recoloured: [] };
    const marks = this.move.draws.flatMap(({ cells, pair }) =>
      linksWithout(linksOf([cells]), this.attempt.drawn).map((link): Mark => ({ kind: "maybe", link, pair })),
    );
    this.show(
      { state: "move", title, tone, text: action, spoken, note },
      { figure, marks },
      this.whyButton(),
    );
  }

  private judge(outcome: Outcome): void {
    if (outcome.kind === "done") this.praise();
    else if (outcome.kind === "begun") this.showMove("Yes! Follow it through", "good");
    else if (outcome.kind === "elsewhere") this.ask("That is right too", "But it isn’t this lesson’s move. ");
    else if ("link" in outcome) this.object(outcome);
  }

  private object({ kind, link, objection }: Extract<Outcome, { link: unknown }>): void {
    this.tally.slips++;
    const { board, drill } = this.attempt;
    const words = { state: "wrong", title: "Not quite", tone: "warn" } as const;
    const again = primary("Try again", () => (this.isDrill ? this.ask() : this.explain()));
    if (objection) {
      const scene = pictureOf(board, linksOf(drill.pipes), { ...objection, draws: [] }, "why");
      this.show({ ...words, text: objection.text }, scene, again);
      return;
    }
    const text =
      kind === "cuts"
        ? "That runs into a pipe that is already right, and no two pipes share a square."
        : `The board’s one solution does not go that way, for a reason that takes many steps. ${drill.move.where}`;
    this.show({ ...words, text }, { ...this.picture("where"), marks: [{ kind: "wrong", link }] }, again);
  }

  private praise(): void {
    const { desk, technique, attempt, tally } = this;
    const last = this.at === this.drills.length - 1;
    if (!this.isDrill) tally.record("lesson", technique.id);
    if (last) tally.record("drills", technique.id);
    if (!this.isDrill) tally.slips = 0;
    this.keepPlace(last ? undefined : this.at + 1);
    desk.show({
      state: last ? "finished" : "done",
      title: last ? (tally.perfect ? "Mastered, without a slip!" : "Lesson complete!") : "Right!",
      tone: "good",
      text: this.isDrill ? technique.idea : `${technique.idea} Now find it yourself, on other boards.`,
      scene: { paths: attempt.game.snapshot.paths },
      controls: last
        ? onward(technique.id)
        : [primary(this.isDrill ? "Next drill" : "Practise", () => this.begin(this.at + 1))],
    });
    celebrate(desk.view);
  }

  private begin(drill: number): void {
    this.at = drill;
    this.attempt = new Attempt(this.drills[drill]);
    this.desk.turnTo(this.at, `Drill ${this.at} of ${this.drills.length - 1}`);
    this.ask();
  }
}
