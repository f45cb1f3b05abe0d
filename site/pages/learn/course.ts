/** The list of lessons, with how far the player has got. */

import { progress } from "../../game/progress.ts";
import { meetingStore } from "../../game/skills.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import { countQuietly } from "../../panels/hints/judge.ts";
import { graphOf } from "../../puzzle/graph.ts";
import { progressBar } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { miniature, type Scene } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { Attempt } from "./attempt.ts";
import { FIRST_BOARDS } from "./boards.ts";
import { drillsOf } from "./drills.ts";
import { strengths } from "./strengths.ts";
import { BASICS, COURSE, isFinished, type Standing, standingOf } from "./tally.ts";

const MARKS: Record<Standing, [IconName, string]> = {
  begun: ["edit", "badge"],
  done: ["check", "badge good"],
  mastered: ["star", "badge warn"],
};

function tile({ id, title, idea }: (typeof COURSE)[number], scene: Partial<Scene>): HTMLElement {
  const standing = standingOf(id);
  const mark = standing && MARKS[standing];
  return h(
    "a",
    { class: "card row course-lesson", href: hrefOf("learn", id), "data-standing": standing },
    miniature(scene, "course-board"),
    h("span", { class: "caption grow" }, title, h("small", null, idea)),
    mark
      ? h(
          "span",
          { class: mark[1], role: "img", "aria-label": say(`learn-standing-${standing}`) },
          icon(mark[0]),
        )
      : icon("right"),
  );
}

function sceneOf(technique: string): Partial<Scene> {
  const [drill] = drillsOf(technique);
  const { board, game } = new Attempt(drill);
  const [signs] = drill.move.steps.map(({ marks }) => marks).sort((a, b) => b.length - a.length);
  return {
    board,
    paths: [...game.snapshot.paths],
    figure: { signs, draws: [], recoloured: [], lit: graphOf(board).cells },
  };
}

const chapter = (title: string, ...tiles: HTMLElement[]) =>
  h("section", null, h("h2", { class: "eyebrow" }, title), h("div", { class: "course-lessons" }, ...tiles));

function header(): HTMLElement {
  const finished = COURSE.filter(({ id }) => isFinished(id)).length;
  const next = COURSE.find(({ id }) => !isFinished(id));
  return h(
    "header",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      h("h1", { class: "grow" }, say("learn-heading")),
      h("a", { class: "button", href: "#guide" }, icon("guide"), say("learn-guide")),
    ),
    h("p", { class: "muted" }, say("learn-about", { done: finished, count: COURSE.length })),
    progressBar(say("learn-progress"), finished / COURSE.length).element,
    next &&
      h(
        "a",
        { class: "button primary large", href: hrefOf("learn", next.id) },
        say(finished > 0 ? "learn-go-on-with" : "learn-start-with", { title: next.title }),
      ),
  );
}

/** `asked` is a lesson that does not exist. */
export function showCourse(root: HTMLElement, asked: string | null, signal: AbortSignal): void {
  const page = root.appendChild(h("div", { class: "page stack course" }));
  const [{ board, solutions }] = FIRST_BOARDS;

  function draw(): void {
    const chapters = [...new Set(TECHNIQUES.map(({ level }) => level))].map((level) => {
      const lessons = TECHNIQUES.filter((technique) => technique.level === level);
      return chapter(
        say(`learn-chapter-${level}`),
        ...lessons.map((lesson) => tile(lesson, sceneOf(lesson.id))),
      );
    });
    setChildren(
      page,
      asked &&
        h("p", { class: "notice warn", role: "alert" }, say("learn-unknown", { name: asked.slice(0, 40) })),
      header(),
      strengths(),
      chapter(say("learn-rules"), tile(BASICS, { board, paths: solutions[0] })),
      ...chapters,
    );
  }

  progress.watch(draw, signal);
  meetingStore.onChange(draw, signal);
  draw();
  countQuietly();
}
