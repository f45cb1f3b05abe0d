/** `#review=KEY`: a won game's turning points, each with the idea that applied and a chance to find it now. */

import "./learn.css";
import { drawingIn, type Log, logOf, type Moment, turningPoints } from "../../game/log.ts";
import { skills, toPractise } from "../../game/skills.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { primary } from "../../panels/hints/card.ts";
import { mistakes } from "../../panels/hints/pages.ts";
import type { Board } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { navigate, type Route } from "../../ui/route.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { Desk, leave } from "./desk.ts";
import type { Drill } from "./drills.ts";
import { Exercise } from "./exercise.ts";

interface Turn extends Pick<Drill, "pipes" | "solution" | "move" | "objections"> {
  readonly technique: string;
}

const isTaught = (technique: string) => TECHNIQUES.some(({ id }) => id === technique);
const titleOf = (technique: string) => message(`technique-title-${technique}`);

function ideaOf(technique: string): Message {
  if (!isTaught(technique)) return message("review-no-idea");
  return message("review-idea", { title: titleOf(technique), idea: message(`technique-idea-${technique}`) });
}

class Review {
  readonly desk: Desk;
  private readonly board: Board;
  private readonly moments: readonly Moment[];
  /** Of the turning points so far. */
  private readonly ideas: Set<string>;

  constructor(
    private readonly log: Log,
    signal: AbortSignal,
  ) {
    const { at = 0, ideas = [] } = history.state?.review ?? {};
    this.board = decode(log.code);
    this.moments = turningPoints(log);
    this.ideas = new Set(ideas);
    this.desk = new Desk(say("review-title"), 0, "review", signal);
    this.open(at);
  }

  private open(at: number): void {
    const { desk, board, moments } = this;
    // With the tab's history, so that a reload or Back returns here.
    history.replaceState({ ...history.state, review: { at, ideas: [...this.ideas] } }, "");
    if (at >= moments.length) {
      this.conclude();
      return;
    }
    const { kind, pipes, pair } = moments[at];
    const scene = { board, paths: drawingIn(this.log, moments[at]) };
    desk.turnTo(at, say("review-point", { number: at + 1, count: moments.length }));
    desk.show({ state: "waiting", title: "", text: "", scene, controls: [] });
    desk.ask<Turn | null>("hints.turn", { board, pipes, pair }, (turn) => {
      // On a board with several solutions, leaving the player's own may have been no mistake.
      if (turn && (kind === "hint" || turn.objections.length > 0)) this.replay(at, turn);
      else this.open(at + 1);
    });
  }

  private replay(at: number, turn: Turn): void {
    const { desk, board, log } = this;
    const { kind, links } = this.moments[at];
    const what = kind === "wrong" ? "wrong" : turn.objections.length > 0 ? "shown" : "hint";
    const wrong = kind === "wrong" && turn.solution ? links : turn.objections.map(({ link }) => link);
    const onDone = (unaided: boolean) => this.praise(at, exercise, turn.technique, unaided);
    const exercise: Exercise = new Exercise(desk, { ...turn, code: log.code, dealt: true }, { onDone });
    if (isTaught(turn.technique)) this.ideas.add(turn.technique);
    desk.show({
      state: "moment",
      title: say(`review-moment-${what}`),
      tone: what === "hint" ? "" : "bad",
      text: ideaOf(turn.technique),
      scene: { board, paths: drawingIn(log, this.moments[at]), marks: mistakes(wrong, []) },
      controls: [
        button({ label: say("review-skip"), onClick: () => this.open(at + 1) }),
        primary("review-find", () => exercise.ask()),
      ],
    });
    desk.view.bringIntoView(turn.move.focus);
  }

  private praise(at: number, { attempt }: Exercise, technique: string, unaided: boolean): void {
    this.desk.show({
      state: "done",
      title: say(unaided ? "review-found" : "learn-that-is-it"),
      tone: unaided ? "good" : "",
      text: ideaOf(technique),
      scene: { paths: attempt.game.snapshot.paths },
      controls: [primary("learn-next", () => this.open(at + 1))],
    });
    if (unaided) celebrate(this.desk.view);
  }

  private conclude(): void {
    const { desk, board, log, ideas, moments } = this;
    const needs = (log.needs ?? []).filter(isTaught).toReversed();
    const own = skills().filter(({ technique }) => ideas.has(technique.id));
    const next = own.length > 0 ? toPractise(own).technique.id : needs.at(0);
    const isClean = moments.length === 0 && log.whole;
    const said = [
      ideas.size > 0 && message("review-ideas", { techniques: [...ideas].map(titleOf) }),
      moments.length === 0 && message(isClean ? "review-clean" : "review-unrecorded"),
      needs.length > 0 && message("review-needed", { techniques: needs.map(titleOf) }),
    ];
    const practise = () => navigate("practice", next);
    desk.turnTo(moments.length, say("review-name"));
    desk.show({
      state: "finished",
      title: say(isClean ? "review-clean-title" : "review-end"),
      tone: isClean ? "good" : "",
      text: sentences(...said.filter((one) => one !== false)),
      scene: { board, paths: drawingIn(log) },
      controls: [button({ label: say("learn-done"), onClick: leave }), primary("learn-practise", practise)],
    });
  }
}

export function mount(root: HTMLElement, { value, signal }: Route): void {
  const log = logOf(value ?? "");
  const none = () =>
    h(
      "div",
      { class: "page stack" },
      h("h1", null, say("review-title")),
      h("p", { class: "notice warn", role: "alert" }, say("review-none")),
      h("a", { class: "button", href: "#play" }, say("learn-play")),
    );
  root.append(log?.won ? new Review(log, signal).desk.element : none());
}
