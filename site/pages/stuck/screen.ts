/** The screen of one level: the row above its board, its menu, and which step has the card. */

import { corrected, entered, type Level, pictured, restarted, saveLevel } from "../../editor/stuck.ts";
import { openWithPipes, toSolver } from "../../panels/onward.ts";
import type { Board, Path } from "../../puzzle/board.ts";
import type { Opened } from "../../runtime/read.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { command, type MenuItem, menuItem, openMenu } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { stage } from "../../ui/stage.ts";
import { say } from "../../words/say.ts";
import { Desk } from "./desk.ts";
import { type Doubt, doubtAbout, showDoubt } from "./doubt.ts";
import { showDrawing, showSolution } from "./endings.ts";
import { showHint } from "./hint.ts";
import { showTriage } from "./triage.ts";

export interface ScreenOptions {
  readonly signal: AbortSignal;
  /** Opens the system's picker. */
  readonly pick: () => void;
  /** While the level's picture is at hand. */
  readonly review?: Opened["review"];
  /** Puts a screen for this level in the place of this one. */
  readonly reopen: (level: Level, review?: Opened["review"]) => void;
}

export class Screen {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  /** Undefined until the board has been checked. */
  private doubt?: Doubt | null;

  constructor(
    level: Level,
    private readonly options: ScreenOptions,
  ) {
    const { signal } = options;
    this.desk = new Desk(level, () => this.show());
    const items = this.menu();
    const tools = items.map((item) => menuItem({ ...item, hint: undefined }));
    const aside = h("div", { class: "card", role: "group", "aria-label": say("help-menu") }, ...tools);
    const { view, slot } = this.desk;
    this.element = stage("stuck", { head: this.head(items), board: view.element, slot, aside });
    signal.addEventListener("abort", () => this.desk.clear());
    this.show();
    doubtAbout(level.board, signal).then((doubt) => {
      this.doubt = doubt;
      if (!signal.aborted) this.show();
    });
  }

  private show(): void {
    const { desk, doubt } = this;
    const { step } = desk.place;
    const signal = desk.clear();
    if (step.kind === "drawing") showDrawing(desk, () => this.takeDrawing());
    else if (doubt === undefined) desk.card.say({ title: say("help-checking"), text: say("hint-thinking") });
    else if (doubt === "none" || (doubt && !desk.level.trusted)) {
      const mended = (board: Board, pipes: readonly Path[]) => this.replace(board, pipes);
      showDoubt(desk, doubt, { signal, mended, correct: () => this.correct() });
    } else if (step.kind === "triage") showTriage(desk);
    else if (step.kind === "hint") showHint(desk, step);
    else showSolution(desk, signal);
  }

  private head(items: readonly MenuItem[]): HTMLElement {
    const { pick, review } = this.options;
    const label = say(review ? "help-misread" : "help-edit");
    const correct = button({ label, kind: "quiet", onClick: () => this.correct() });
    const picture = button({ label: say("help-new-screenshot"), icon: "picture", onClick: pick });
    const more = iconButton("more", say("edit-more"), () => openMenu(say("help-menu"), items));
    picture.classList.add("stuck-picture");
    more.classList.add("opens-aside");
    return h("div", { class: "stuck-head" }, correct, picture, more);
  }

  private menu(): MenuItem[] {
    const { desk } = this;
    const turnTo = (kind: "drawing" | "solution") => () =>
      desk.place.step.kind === kind || desk.goOn({ kind });
    return [
      command("help-draw", "pipe", turnTo("drawing"), "help-draw-hint"),
      command("help-edit-board", "edit", () => this.edit(), "help-edit-board-hint"),
      command("help-solution", "solve", turnTo("solution")),
      command("help-play", "play", () => openWithPipes("play", desk.level.board, desk.place.pipes)),
    ];
  }

  private takeDrawing(): void {
    const { level, place } = this.desk;
    this.options.reopen(restarted(level, place.pipes), this.options.review);
  }

  private edit(): void {
    toSolver({ board: this.desk.level.board, pipes: this.desk.place.pipes, notes: [] });
  }

  /** Over its picture if that is at hand, since only the picture can say what is right. */
  private async correct(): Promise<void> {
    const { review, signal } = this.options;
    if (!review) return this.edit();
    const opened = await review();
    if (!opened || signal.aborted) return;
    if (opened.next === "hint") this.replace(opened.board, opened.pipes);
    else toSolver(opened);
  }

  private replace(board: Board, pipes: readonly Path[]): void {
    const level = corrected(this.desk.level, board, pipes, this.options.review ? pictured : entered);
    saveLevel(level, this.desk.level.board);
    this.options.reopen(level, this.options.review);
  }
}
