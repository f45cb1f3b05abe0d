/** One technique: the idea, a board on which it is explained and played, and then drills. */

import type { Technique } from "../../game/techniques.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { primary } from "../../panels/hints/card.ts";
import { reasonPages } from "../../panels/hints/pages.ts";
import { movePicture, wherePicture } from "../../panels/hints/picture.ts";
import { linksOf, linksWithout } from "../../puzzle/board.ts";
import { button, iconButton } from "../../ui/controls.ts";
import type { Mark } from "../../view/scene.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { Attempt, type Outcome } from "./attempt.ts";
import { U_TURN } from "./boards.ts";
import { Desk, type Page } from "./desk.ts";
import { type Drill, drillsOf, type Objection } from "./drills.ts";
import { onward, Tally } from "./tally.ts";

type Words = Pick<Page, "state" | "title" | "text" | "key" | "tone" | "spoken" | "note">;

export class Lesson {
  readonly desk: Desk;
  private readonly tally = new Tally();
  private at = 0;
  private attempt: Attempt;
  private readonly drills: readonly Drill[];

  constructor(private readonly technique: Technique) {
    this.drills = drillsOf(technique.id);
    this.desk = new Desk(technique.title, this.drills.length);
    this.attempt = new Attempt(this.drills[0]);
    const { drill, slips, helps } = history.state?.lesson ?? {};
    if (this.drills[drill]) {
      Object.assign(this.tally, { slips, helps });
      this.begin(drill);
    } else {
      this.desk.turnTo(0, say("learn-name"));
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

  private get where() {
    return wherePicture(this.attempt.board, this.move);
  }

  /** A reason's pages, over the drill's own pipes. */
  private pagesOf(steps: Objection["steps"]) {
    const { board, drill } = this.attempt;
    return reasonPages({ board, pipes: drill.pipes }, { ...drill.move, title: message("learn-name"), steps });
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
    const { id } = this.technique;
    const paths = id === "no-u-turn" && U_TURN.solutions[page];
    const next = primary("learn-next", () => (paths ? this.introduce(page + 1) : this.explain()));
    if (paths) {
      const marks = U_TURN.bulge.map((cell): Mark => ({ kind: "evidence", cell }));
      const words = { title: say(`learn-u-turn-title-${page}`), text: say(`learn-u-turn-text-${page}`) };
      const scene = { board: U_TURN.board, paths, marks };
      this.desk.show({ ...words, state: "idea", scene, controls: [next] });
    } else {
      const words = { title: say("learn-the-idea"), text: say(`learn-idea-${id}`) };
      this.show({ ...words, state: "idea" }, this.where, next);
    }
  }

  private ask(title = say("learn-your-move"), ...lead: Message[]): void {
    const text = sentences(...lead, this.move.where, message("learn-ask"));
    this.show({ state: "where", title, text }, this.where, this.whyButton());
  }

  private whyButton(): HTMLElement {
    return button({ label: say("learn-why"), icon: "hint", onClick: () => this.explain() });
  }

  private explain(page = 0, again = false): void {
    const pages = this.pagesOf(this.move.steps);
    const { text, key, spoken, scene } = pages[page];
    const last = page === pages.length - 1;
    if (this.isDrill && page === 0 && !again) this.tally.helps++;
    const onClick = () => this.showMove(say("learn-draw-this"));
    const back = page > 0 ? [iconButton("left", say("hint-back"), () => this.explain(page - 1, true))] : [];
    const next = last
      ? button({ label: say("learn-show-me"), icon: "eye", onClick })
      : primary("hint-go-on", () => this.explain(page + 1));
    const step = { title: message("learn-look-here"), number: page + 1, count: pages.length };
    const title = last ? say("learn-now-draw") : say("hint-step", step);
    this.show({ state: "why", title, text, key, spoken }, scene, ...back, next);
  }

  private showMove(title: string, tone: Words["tone"] = ""): void {
    const { action, spoken, note } = this.move;
    // What is left to draw is dashed, so that the player's own strokes show.
    const { board, drawn } = this.attempt;
    const figure = { ...movePicture(board, drawn, this.move).figure, draws: [], recoloured: [] };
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
    else if (outcome.kind === "begun") this.showMove(say("learn-follow-through"), "good");
    else if (outcome.kind === "elsewhere") this.ask(say("learn-right-too"), message("learn-not-this-move"));
    else if ("link" in outcome) this.object(outcome);
  }

  private object({ kind, link, objection }: Extract<Outcome, { link: unknown }>): void {
    this.tally.slips++;
    const { drill } = this.attempt;
    const words = { state: "wrong", title: say("learn-not-quite"), tone: "warn" } as const;
    const again = primary("learn-try-again", () => (this.isDrill ? this.ask() : this.explain()));
    if (objection) {
      const pages = this.pagesOf(objection.steps);
      const turnTo = (page: number) => {
        const { text, key, scene } = pages[page];
        const next = pages[page + 1] ? primary("hint-go-on", () => turnTo(page + 1)) : again;
        this.show({ ...words, text, key }, scene, next);
      };
      turnTo(0);
      return;
    }
    const text = say(
      kind === "cuts" ? "learn-cuts" : sentences(message("learn-no-short-reason"), drill.move.where),
    );
    this.show({ ...words, text }, { ...this.where, marks: [{ kind: "wrong", link }] }, again);
  }

  private praise(): void {
    const { desk, technique, attempt, tally } = this;
    const last = this.at === this.drills.length - 1;
    const idea = message(`technique-idea-${technique.id}`);
    if (!this.isDrill) tally.record("lesson", technique.id);
    if (last) tally.record("drills", technique.id);
    if (!this.isDrill) tally.slips = 0;
    this.keepPlace(last ? undefined : this.at + 1);
    desk.show({
      state: last ? "finished" : "done",
      title: say(last ? (tally.perfect ? "learn-mastered" : "learn-complete") : "learn-right"),
      tone: "good",
      text: this.isDrill ? idea : sentences(idea, message("learn-find-it")),
      scene: { paths: attempt.game.snapshot.paths },
      controls: last
        ? onward(technique.id)
        : [primary(this.isDrill ? "learn-next-drill" : "learn-practise", () => this.begin(this.at + 1))],
    });
    celebrate(desk.view);
  }

  private begin(drill: number): void {
    this.at = drill;
    this.attempt = new Attempt(this.drills[drill]);
    this.desk.turnTo(this.at, say("learn-drill", { number: this.at, count: this.drills.length - 1 }));
    this.ask();
  }
}
