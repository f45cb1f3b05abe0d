/** `#guide`, and `#guide=<section>`: the field guide. */

import "./guide.css";
import { h } from "../../ui/dom.ts";
import { hrefOf, type Route, redirect, replaceRoute } from "../../ui/route.ts";
import { HINTS, PLAYING, RULES } from "./playing.ts";
import { CHESSBOARD, ENTERING, RESULT, SOLVER } from "./solving.ts";

const SECTIONS = [RULES, PLAYING, HINTS, ENTERING, RESULT, SOLVER, CHESSBOARD];

/** Links to these sections open the lessons that cover them. */
const LESSONS = new Map([
  ["worked", "#learn=forced-run"],
  ["tips", "#learn"],
]);

export function mount(root: HTMLElement, { value, signal }: Route): void {
  const lesson = LESSONS.get(value ?? "");
  if (lesson) {
    redirect(lesson);
    return;
  }
  const headings = new Map(SECTIONS.map(({ id, title }) => [id, h("h2", { tabindex: -1 }, title)]));

  function goTo(id: string): void {
    headings.get(id)?.scrollIntoView();
    headings.get(id)?.focus({ preventScroll: true });
  }

  const contents = SECTIONS.map(({ id, title }) => {
    // Following the link would mount the page afresh, and wipe what has been drawn on its boards.
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      replaceRoute("guide", id);
      goTo(id);
    };
    return h("a", { href: hrefOf("guide", id), onclick }, title);
  });
  root.append(
    h(
      "div",
      { class: "guide" },
      h(
        "header",
        null,
        h("h1", null, "Field guide"),
        h(
          "p",
          { class: "muted" },
          "The rules, the controls and the solver. To get better at the puzzle, take ",
          h("a", { href: "#learn" }, "the lessons"),
          ".",
        ),
      ),
      h("nav", { class: "guide-contents", "aria-label": "Contents" }, ...contents),
      h(
        "div",
        null,
        ...SECTIONS.map(({ id, body }) =>
          h("section", { class: "stack", "data-section": id }, headings.get(id), ...body(signal)),
        ),
      ),
    ),
  );
  if (value) goTo(value);
}
