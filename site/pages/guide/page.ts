/** `#guide`, and `#guide=<section>`: the field guide. */

import "./guide.css";
import { h } from "../../ui/dom.ts";
import { hrefOf, type Route, replaceRoute } from "../../ui/route.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { section } from "./prose.ts";
import { sections } from "./sections.ts";

export function mount(root: HTMLElement, { value, signal }: Route): void {
  const parts = Object.entries(sections(signal)).map(([id, tags]) => {
    const heading = h("h2", { tabindex: -1 }, say(`guide-${id}-title`));
    const element = section(`guide-${id}`, tags);
    element.dataset.section = id;
    element.prepend(heading);
    return { id, heading, element };
  });

  function goTo(id: string): void {
    const heading = parts.find((part) => part.id === id)?.heading;
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  const contents = parts.map(({ id, heading }) => {
    // Following the link would mount the page afresh, and wipe what has been drawn on its boards.
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      replaceRoute("guide", id);
      goTo(id);
    };
    return h("a", { href: hrefOf("guide", id), onclick }, heading.textContent);
  });
  const about = rich("guide-about", { a: (...label): HTMLElement => h("a", { href: "#learn" }, ...label) });
  root.append(
    h(
      "div",
      { class: "page guide" },
      h("header", null, h("h1", null, say("guide-title")), h("p", { class: "muted" }, ...about)),
      h("nav", { class: "guide-contents", "aria-label": say("guide-contents") }, ...contents),
      h("div", null, ...parts.map(({ element }) => element)),
    ),
  );
  if (value) goTo(value);
}
