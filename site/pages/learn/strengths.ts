/** The picture of a player's strengths, and the one button that practises what needs it most. */

import { MOST_MEETINGS, type Skill, skills, toPractise } from "../../game/skills.ts";
import { progressBar } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { say } from "../../words/say.ts";

const TONES = { unseen: "", weak: "bad", fair: "warn", strong: "good" };

function row({ technique: { id, title }, counts, strength, standing }: Skill): HTMLElement {
  const { element: bar } = progressBar(title, strength);
  bar.ariaHidden = "true";
  return h(
    "a",
    { class: `skill ${TONES[standing]}`, href: hrefOf("practice", id), "data-skill": id },
    h("span", { class: "grow" }, title),
    h("b", { class: "small" }, say(`practice-standing-${standing}`)),
    bar,
    h("small", { class: "muted" }, say("practice-counts", counts)),
  );
}

/** Weakest first. Nothing, for a player who has met no technique. */
export function strengths(): HTMLElement | null {
  const all = skills();
  if (all.every(({ seen }) => seen === 0)) return null;
  const met = all.filter(({ standing }) => standing !== "unseen").sort((a, b) => a.strength - b.strength);
  const { technique, standing } = toPractise(all);
  const label = say(standing === "weak" ? "practice-weakest" : "practice-unseen", { title: technique.title });
  return h(
    "section",
    null,
    h("h2", { class: "eyebrow" }, say("practice-strengths")),
    h(
      "div",
      { class: "card stack" },
      h("a", { class: "button primary course-practise", href: hrefOf("practice", technique.id) }, label),
      h("div", { class: "skills" }, ...met.map(row)),
      h("p", { class: "muted small" }, say("practice-about", { count: MOST_MEETINGS })),
    ),
  );
}
