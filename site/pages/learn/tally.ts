/** How a lesson went, what is kept of it, and which comes next. */

import { localDay } from "../../game/days.ts";
import { fingerprint, progress } from "../../game/progress.ts";
import { meet, type Outcome } from "../../game/skills.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import type { Board } from "../../puzzle/board.ts";
import { button } from "../../ui/controls.ts";
import { hrefOf, redirect } from "../../ui/route.ts";
import { say } from "../../words/say.ts";

export const BASICS = {
  id: "basics",
  get title() {
    return say("learn-basics-title");
  },
  get idea() {
    return say("learn-basics-idea");
  },
};

export const COURSE = [BASICS, ...TECHNIQUES];

export type Standing = "begun" | "done" | "mastered";

export function standingOf(id: string): Standing | undefined {
  const { results } = progress;
  const drills = results[`drills/${id}`];
  if (drills) return drills.perfect ? "mastered" : "done";
  return `lesson/${id}` in results ? "begun" : undefined;
}

export const isFinished = (id: string): boolean => `drills/${id}` in progress.results;

export class Tally {
  slips = 0;
  helps = 0;
  private readonly began = Date.now();

  get perfect(): boolean {
    return this.slips + this.helps === 0;
  }

  /** As a result among the games', so that it merges and travels as they do. */
  record(part: "lesson" | "drills", id: string): void {
    const at = Date.now();
    const effort = { ms: Math.max(0, at - this.began), moves: this.slips, hints: this.helps, peeked: false };
    progress.saveResult(`${part}/${id}`, { at, day: localDay(), ...effort, perfect: this.perfect });
  }
}

/** A drill counts once a day, and by the worst of that day. True if this is that once. */
export function countDrill(board: Board, technique: string, outcome: Outcome): boolean {
  return meet(fingerprint(board), `${technique} ${localDay()}`, technique, outcome);
}

/** The buttons under a finished lesson. One lesson replaces another, so that Back leads out of them all. */
export function onward(id: string): HTMLElement[] {
  const next = COURSE[COURSE.findIndex((lesson) => lesson.id === id) + 1];
  const goTo = (label: string, href: string, kind?: "primary") =>
    button({ label, kind, onClick: () => redirect(href) });
  const play = (kind?: "primary") =>
    goTo(say("learn-play"), hrefOf("daily", null, { track: "gentle" }), kind);
  return [
    id === BASICS.id ? play() : goTo(say("learn-practise"), hrefOf("practice", id)),
    next ? goTo(say("learn-next-lesson"), hrefOf("learn", next.id), "primary") : play("primary"),
  ];
}
