/** The list of lessons, with how far the player has got. */

import { progress } from "../../game/progress.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import { graphOf } from "../../puzzle/graph.ts";
import { progressBar } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { type Scene, thumbnail } from "../../view/view.ts";
import { Attempt, type Drill } from "./attempt.ts";
import { FIRST_BOARDS } from "./boards.ts";
import { BASICS, COURSE, isFinished, type Standing, standingOf } from "./tally.ts";

/** By a technique's level. */
const CHAPTERS = ["At a glance", "Good habits", "Patterns", "When all else fails"];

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
    { class: "card course-lesson", href: hrefOf("learn", id), "data-standing": standing },
    h("span", { class: "course-board", "aria-hidden": true }, thumbnail({ ...scene, letters: "none" })),
    h("span", { class: "caption grow" }, title, h("small", null, idea)),
    mark ? h("span", { class: mark[1], role: "img", "aria-label": standing }, icon(mark[0])) : icon("right"),
  );
}

function sceneOf(drill: Drill): Partial<Scene> {
  const { board, game } = new Attempt(drill);
  return {
    board,
    paths: [...game.snapshot.paths],
    figure: { signs: drill.move.picture, draws: [], recoloured: [], lit: graphOf(board).cells },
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
      h("h1", { class: "grow" }, "Learn"),
      h("a", { class: "button", href: "#guide" }, icon("guide"), "Field guide"),
    ),
    h(
      "p",
      { class: "muted" },
      `How experts solve without guessing. ${finished} of ${COURSE.length} lessons done.`,
    ),
    progressBar("Lessons done", finished / COURSE.length).element,
    next &&
      h(
        "a",
        { class: "button primary large", href: hrefOf("learn", next.id) },
        `${finished > 0 ? "Next" : "Start"}: ${next.title}`,
      ),
  );
}

/** `asked` is a lesson that does not exist. */
export function showCourse(
  root: HTMLElement,
  drills: Record<string, Drill[]>,
  asked: string | null,
  signal: AbortSignal,
): void {
  const page = root.appendChild(h("div", { class: "page course" }));
  const [{ board, solutions }] = FIRST_BOARDS;

  function draw(): void {
    const chapters = CHAPTERS.map((title, level) => {
      const lessons = TECHNIQUES.filter((technique) => technique.level === level);
      return chapter(title, ...lessons.map((lesson) => tile(lesson, sceneOf(drills[lesson.id][0]))));
    });
    setChildren(
      page,
      asked && h("p", { class: "notice warn", role: "alert" }, `There is no lesson “${asked.slice(0, 40)}”.`),
      header(),
      chapter("The rules", tile(BASICS, { board, paths: solutions[0] })),
      ...chapters,
    );
  }

  progress.watch(draw, signal);
  draw();
}
