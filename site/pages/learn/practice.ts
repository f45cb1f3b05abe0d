/** `#practice=TECHNIQUE`: positions without end, which grow with success. With no name, what needs it most. */

import "./learn.css";
import { climb, heightOf, LADDER } from "../../game/ladder.ts";
import { type Outcome, type Skill, skills, toPractise } from "../../game/skills.ts";
import { sizeOf } from "../../game/words.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { primary } from "../../panels/hints/card.ts";
import { call } from "../../runtime/python.ts";
import { button } from "../../ui/controls.ts";
import { hrefOf, navigate, type Route, redirect, replaceRoute } from "../../ui/route.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { Desk } from "./desk.ts";
import { type Drill, drillsOf } from "./drills.ts";
import { Exercise } from "./exercise.ts";
import { type Dealt, Stock } from "./stock.ts";
import { countDrill } from "./tally.ts";

const STAGES = [...new Set(LADDER.map(({ stage }) => stage))];
/** The board is on screen and under the finger before Python starts to load. */
const AHEAD_AFTER_MS = 300;

interface Position extends Pick<Drill, "code" | "pipes" | "solution"> {
  readonly moves: readonly Drill["move"][];
  readonly alone: boolean;
}

async function make(technique: string, size: number, signal: AbortSignal): Promise<Dealt | null> {
  await new Promise((resolve) => setTimeout(resolve, AHEAD_AFTER_MS));
  const order = { technique, size, seed: crypto.getRandomValues(new Uint32Array(2)).join("-") };
  const found = await call<Position | null>("generator.position", order, { signal, background: true });
  if (!found) return null;
  const { moves, alone, ...position } = found;
  const [move, ...others] = moves;
  return { technique, alone, drill: { ...position, move, others, objections: [], dealt: true } };
}

function stockOf({ technique: { id }, counts }: Skill, signal: AbortSignal): Stock {
  const stored = drillsOf(id).map((drill) => ({ technique: id, drill, alone: !drill.at }));
  // The habits and whatever else the player has met, but a bridge would give itself away.
  const others = skills()
    .filter(({ technique, standing }) => technique.level <= 1 || standing !== "unseen")
    .map(({ technique }) => technique.id)
    .filter((other) => other !== id && other !== "bridge");
  const turn = 1 + counts.right + counts.hints + counts.mistakes;
  return new Stock(id, { make: (technique, size) => make(technique, size, signal), stored, others }, turn);
}

class Practice {
  readonly desk: Desk;
  private readonly id: string;
  private readonly stock: Stock;

  constructor(skill: Skill, signal: AbortSignal) {
    this.id = skill.technique.id;
    this.desk = new Desk(skill.technique.title, STAGES.length, "practice", signal);
    this.stock = stockOf(skill, signal);
    this.deal();
  }

  private deal(): void {
    const { desk, id } = this;
    const rung = heightOf(id);
    const { technique, drill, alone } = this.stock.deal(rung);
    const stage = alone ? LADDER[rung].stage : "ringed";
    const title = message(`technique-title-${technique}`);
    const unmarked = {
      ringed: undefined,
      unmarked: sentences(message(`technique-idea-${technique}`), message("practice-find")),
      mixed: message("practice-find-any"),
    }[stage];
    const onOutcome = (outcome: Outcome) => {
      // Only the first go of a day at a position moves the player on the ladder.
      if (countDrill(exercise.attempt.board, technique, outcome)) climb(id, outcome === "found" ? 1 : -1);
    };
    const onDone = (unaided: boolean) => this.praise(exercise, technique, unaided);
    const exercise: Exercise = new Exercise(desk, drill, { unmarked, onOutcome, onDone });
    const size = sizeOf(exercise.attempt.board);
    desk.turnTo(STAGES.indexOf(LADDER[rung].stage), say(`practice-stage-${stage}`, { size }));
    desk.retitle(say(stage === "mixed" ? message("practice-mixed") : title));
    exercise.ask();
  }

  private praise({ attempt }: Exercise, technique: string, unaided: boolean): void {
    const { desk } = this;
    const idea = message(`technique-idea-${technique}`);
    const lesson = button({ label: say("learn-name"), onClick: () => navigate("learn", technique) });
    desk.retitle(say(`technique-title-${technique}`));
    desk.show({
      state: "done",
      title: say(unaided ? "learn-right" : "learn-that-is-it"),
      tone: unaided ? "good" : "",
      text: unaided ? idea : sentences(idea, message("practice-not-passed")),
      scene: { paths: attempt.game.snapshot.paths },
      controls: [lesson, primary("learn-next", () => this.deal())],
    });
    if (unaided) celebrate(desk.view);
  }
}

export function mount(root: HTMLElement, { value, signal }: Route): void {
  const skill = value ? skills().find(({ technique }) => technique.id === value) : toPractise();
  if (skill) {
    replaceRoute("practice", skill.technique.id);
    root.append(new Practice(skill, signal).desk.element);
  } else redirect(hrefOf("learn", value));
}
