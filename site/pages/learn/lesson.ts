/** One technique: the idea, a board on which it is explained and played, and then drills. */

import type { Outcome } from "../../game/skills.ts";
import type { Technique } from "../../game/techniques.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { primary } from "../../panels/hints/card.ts";
import type { Mark } from "../../view/scene.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { U_TURN } from "./boards.ts";
import { Desk } from "./desk.ts";
import { type Drill, drillsOf } from "./drills.ts";
import { Exercise } from "./exercise.ts";
import { countDrill, onward, Tally } from "./tally.ts";

export class Lesson {
  readonly desk: Desk;
  private readonly tally = new Tally();
  private readonly drills: readonly Drill[];
  /** The drills that are still to come. One whose answer was asked for joins them again. */
  private owed: number[];

  constructor(private readonly technique: Technique) {
    this.drills = drillsOf(technique.id);
    this.desk = new Desk(technique.title, this.drills.length);
    const { drill = 0, owed, slips, helps } = history.state?.lesson ?? {};
    const resumes = drill > 0 && drill < this.drills.length;
    this.owed = (resumes && owed) || [...this.drills.keys()].slice(resumes ? drill + 1 : 1);
    if (resumes) {
      Object.assign(this.tally, { slips, helps });
      this.begin(drill);
    } else {
      const onDone = () => this.praise(0, guided);
      const guided: Exercise = new Exercise(this.desk, this.drills[0], { guided: true, onDone });
      this.desk.turnTo(0, say("learn-name"));
      this.introduce(guided, 0);
    }
  }

  /** With the tab's history, so that a reload or Back returns to the drill. */
  private keepPlace(drill?: number): void {
    const { slips, helps } = this.tally;
    history.replaceState({ ...history.state, lesson: { drill, owed: this.owed, slips, helps } }, "");
  }

  private introduce(guided: Exercise, page: number): void {
    const { id } = this.technique;
    const paths = id === "no-u-turn" && U_TURN.solutions[page];
    const next = primary("learn-next", () => (paths ? this.introduce(guided, page + 1) : guided.explain()));
    if (paths) {
      const marks = U_TURN.bulge.map((cell): Mark => ({ kind: "evidence", cell }));
      const words = { title: say(`learn-u-turn-title-${page}`), text: say(`learn-u-turn-text-${page}`) };
      const scene = { board: U_TURN.board, paths, marks };
      this.desk.show({ ...words, state: "idea", scene, controls: [next] });
    } else {
      const words = { title: say("learn-the-idea"), text: say(`learn-idea-${id}`) };
      guided.show({ ...words, state: "idea" }, guided.where, next);
    }
  }

  private begin(at: number): void {
    const onOutcome = (outcome: Outcome) => {
      if (outcome === "hint") this.tally.helps++;
      if (outcome === "mistake") this.tally.slips++;
      countDrill(exercise.attempt.board, this.technique.id, outcome);
      this.keepPlace(at);
    };
    const onAnswer = () => {
      if (!this.owed.includes(at)) this.owed.push(at);
      this.keepPlace(at);
    };
    const onDone = () => this.praise(at, exercise);
    const exercise: Exercise = new Exercise(this.desk, this.drills[at], { onOutcome, onAnswer, onDone });
    this.desk.turnTo(at, say("learn-drill", { number: at, count: this.drills.length - 1 }));
    exercise.ask();
  }

  private praise(at: number, { attempt }: Exercise): void {
    const { desk, technique, tally } = this;
    const passed = !this.owed.includes(at);
    const next = this.owed.shift();
    if (at === 0) tally.record("lesson", technique.id);
    if (next === undefined) tally.record("drills", technique.id);
    this.keepPlace(next);
    const after = at === 0 ? [message("learn-find-it")] : passed ? [] : [message("learn-comes-again")];
    const ending = tally.perfect ? "learn-mastered" : "learn-complete";
    desk.show({
      state: next === undefined ? "finished" : "done",
      title: say(next === undefined ? ending : passed ? "learn-right" : "learn-that-is-it"),
      tone: passed ? "good" : "",
      text: sentences(message(`technique-idea-${technique.id}`), ...after),
      scene: { paths: attempt.game.snapshot.paths },
      controls:
        next === undefined
          ? onward(technique.id)
          : [primary(at === 0 ? "learn-practise" : "learn-next-drill", () => this.begin(next))],
    });
    if (passed) celebrate(desk.view);
  }
}
