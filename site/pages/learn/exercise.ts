/** One position on the desk until its move is drawn: the question, help by degrees, and answers to wrong tries. */

import type { Outcome as Fared } from "../../game/skills.ts";
import { primary } from "../../panels/hints/card.ts";
import type { Hint } from "../../panels/hints/moves.ts";
import { reasonPages } from "../../panels/hints/pages.ts";
import { movePicture, wherePicture } from "../../panels/hints/picture.ts";
import { type Link, linksOf, linksWithout } from "../../puzzle/board.ts";
import { button, iconButton } from "../../ui/controls.ts";
import type { Mark } from "../../view/scene.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { Attempt, type Outcome } from "./attempt.ts";
import type { Desk, Page } from "./desk.ts";
import type { Drill, Objection } from "./drills.ts";

type Words = Omit<Page, "scene" | "task" | "controls">;

export interface ExerciseOptions {
  /** It is explained before it is played, so its reason is not help. */
  readonly guided?: boolean;
  /** What to look for, in place of a ring on the spot. */
  readonly unmarked?: Message;
  /** Told of each help and each wrong try, and of a move that was found with neither. */
  readonly onOutcome?: (outcome: Fared) => void;
  /** The player asked to be shown the move. */
  readonly onAnswer?: () => void;
  readonly onDone: (unaided: boolean) => void;
}

export class Exercise {
  readonly attempt: Attempt;
  private unmarked?: Message;
  private unaided = true;

  constructor(
    private readonly desk: Desk,
    drill: Drill,
    private readonly options: ExerciseOptions,
  ) {
    this.unmarked = options.unmarked;
    this.attempt = new Attempt(drill);
  }

  get where() {
    return wherePicture(this.attempt.board, this.attempt.move);
  }

  /** A page on which the board can be played. */
  show(words: Words, scene: Page["scene"], ...controls: HTMLElement[]): void {
    const { attempt } = this;
    const task: Page["task"] = {
      game: () => attempt.game,
      commit: (pipes) => this.judge(attempt.try(pipes, this.unmarked !== undefined)),
    };
    this.desk.show({ ...words, scene: { board: attempt.board, ...scene }, task, controls });
  }

  ask(title = say("learn-your-move"), ...lead: Message[]): void {
    if (this.unmarked) {
      const where = button({ label: say("learn-where"), icon: "hint", onClick: () => this.ring() });
      this.show({ state: "find", title, text: sentences(...lead, this.unmarked) }, {}, where);
    } else {
      const text = sentences(...lead, this.attempt.move.where, message("learn-ask"));
      this.show({ state: "where", title, text }, this.where, this.whyButton());
    }
  }

  explain(page = 0, again = false): void {
    const pages = this.pagesOf(this.attempt.move.steps);
    const { text, key, spoken, scene, subject } = pages[page];
    const last = page === pages.length - 1;
    if (!this.options.guided && page === 0 && !again) this.falter("hint");
    const onClick = () => {
      this.options.onAnswer?.();
      this.showMove(say("learn-draw-this"));
    };
    const back = page > 0 ? [iconButton("left", say("hint-back"), () => this.explain(page - 1, true))] : [];
    const next = last
      ? button({ label: say("learn-show-me"), icon: "eye", onClick })
      : primary("hint-go-on", () => this.explain(page + 1));
    const step = { title: message("learn-look-here"), number: page + 1, count: pages.length };
    const title = last ? say("learn-now-draw") : say("hint-step", step);
    this.show({ state: "why", title, text, key, spoken, subject }, scene, ...back, next);
  }

  private falter(outcome: "hint" | "mistake"): void {
    this.unaided = false;
    this.options.onOutcome?.(outcome);
  }

  private ring(): void {
    this.falter("hint");
    this.unmarked = undefined;
    this.ask();
  }

  /** A reason's pages, over the drill's own pipes. */
  private pagesOf(steps: Objection["steps"]) {
    const { board, drill, move } = this.attempt;
    return reasonPages({ board, pipes: drill.pipes }, { ...move, title: message("learn-name"), steps });
  }

  private whyButton(): HTMLElement {
    return button({ label: say("learn-why"), icon: "hint", onClick: () => this.explain() });
  }

  private showMove(title: string, tone: Words["tone"] = ""): void {
    const { board, drawn, move } = this.attempt;
    const { action, spoken, note } = move;
    // What is left to draw is dashed, so that the player's own strokes show.
    const figure = { ...movePicture(board, drawn, move).figure, draws: [], recoloured: [] };
    const marks = move.draws.flatMap(({ cells, pair }) =>
      linksWithout(linksOf([cells]), drawn).map((link): Mark => ({ kind: "maybe", link, pair })),
    );
    this.show(
      { state: "move", title, tone, text: action, spoken, note },
      { figure, marks },
      this.whyButton(),
    );
  }

  private judge(outcome: Outcome): void {
    const other = message("learn-not-this-move");
    if (outcome.kind === "done") this.finish();
    else if (outcome.kind === "begun") this.showMove(say("learn-follow-through"), "good");
    else if (outcome.kind === "elsewhere") this.ask(say("learn-right-too"), other);
    else if (outcome.kind === "unjudged") this.ask(say("learn-try-again"), message("learn-unjudged"));
    else if ("link" in outcome) this.object(outcome);
  }

  private finish(): void {
    if (this.unaided) this.options.onOutcome?.("found");
    this.options.onDone(this.unaided);
  }

  private object({ kind, link, objection }: Extract<Outcome, { link: unknown }>): void {
    this.falter("mistake");
    const { drill, move } = this.attempt;
    if (objection) this.showObjection(objection.steps);
    else if (kind === "cuts") this.showWrong(link, message("learn-cuts"));
    else if (drill.dealt) this.showWrong(link, message("learn-not-that-way"), this.whyNotButton(link));
    else this.showWrong(link, sentences(message("learn-no-short-reason"), move.where));
  }

  private get wrong() {
    return { state: "wrong", title: say("learn-not-quite"), tone: "warn" } as const;
  }

  private againButton(): HTMLElement {
    return primary("learn-try-again", () => (this.options.guided ? this.explain() : this.ask()));
  }

  private showWrong(link: Link, text: Message, ...lesser: HTMLElement[]): void {
    const scene = { ...(!this.unmarked && this.where), marks: [{ kind: "wrong", link } as const] };
    this.show({ ...this.wrong, text }, scene, ...lesser, this.againButton());
  }

  private whyNotButton(link: Link): HTMLElement {
    const { board, drill } = this.attempt;
    const onClick = () =>
      this.desk.ask<Hint>("hints.hint", { board, pipes: [...drill.pipes, link] }, ({ coach }) =>
        coach ? this.showObjection(coach.steps) : this.ask(),
      );
    return button({ label: say("learn-why-not"), onClick });
  }

  private showObjection(steps: Objection["steps"], page = 0): void {
    const pages = this.pagesOf(steps);
    const { text, key, scene, subject } = pages[page];
    const goOn = () => this.showObjection(steps, page + 1);
    const next = pages[page + 1] ? primary("hint-go-on", goOn) : this.againButton();
    this.show({ ...this.wrong, text, key, subject }, scene, next);
  }
}
