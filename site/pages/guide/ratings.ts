/** `#ratings`: how a score is measured. The formula is the one in py/flowlink/_make/rating/score.py. */

import "./ratings.css";
import { starterBoards, TIERS } from "../../game/library.ts";
import { tierName } from "../../game/words.ts";
import type { Tier } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf, type Route } from "../../ui/route.ts";
import { thumbnail } from "../../view/view.ts";
import { message } from "../../words/message.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { section, type Tags } from "./prose.ts";

const TIER_WIDTH = 25;
const SAMPLE = { width: 8, height: 8, variant: "plain" } as const;

const TAGS: Tags = {
  unseen: (...words) => h("span", { class: "visually-hidden" }, ...words),
  formula: (...terms) => h("p", { class: "card ratings-formula" }, ...terms),
  term: (...parts) => h("span", null, ...parts),
};

function tierCard(tier: Tier, rank: number, signal: AbortSignal): HTMLElement {
  const scores = `${rank * TIER_WIDTH + 1}–${(rank + 1) * TIER_WIDTH}`;
  const sample = h("div", { class: "ratings-sample" });
  starterBoards({ ...SAMPLE, tier }).then(
    ([board]) => {
      if (signal.aborted) return;
      const picture = h("div", { "aria-hidden": true }, thumbnail({ board }));
      const words = message("scale-sample", { tier, score: board.score ?? 0 });
      const caption = h("span", null, ...rich(words, TAGS));
      sample.append(h("a", { href: hrefOf("play", encode(board)) }, picture, caption));
    },
    // The page reads as well without its samples.
    () => sample.remove(),
  );
  const name = h("h3", null, tierName(tier), h("span", { class: "muted" }, scores));
  return h("li", { class: "card ratings-tier", "data-tier": tier }, name, sample);
}

export function mount(root: HTMLElement, { signal }: Route): void {
  const cards = TIERS.map((tier, rank) => tierCard(tier, rank, signal));
  root.append(
    h(
      "div",
      { class: "page ratings" },
      h("header", null, h("h1", null, say("scale-title")), h("p", { class: "muted" }, say("scale-about"))),
      section("scale-tiers", { tiers: () => h("ul", { class: "ratings-tiers" }, ...cards) }),
      section("scale-wrong-turns"),
      section("scale-formula", TAGS),
      section("scale-promise"),
    ),
  );
}
