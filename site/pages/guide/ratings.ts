/** `#ratings`: how a score is measured. The formula is the one in py/flowlink/_make/rating/score.py. */

import "./ratings.css";
import { starterBoards, TIERS } from "../../game/library.ts";
import type { Tier } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { type Child, h } from "../../ui/dom.ts";
import { hrefOf, type Route } from "../../ui/route.ts";
import { thumbnail } from "../../view/view.ts";
import { list, p, table } from "./prose.ts";

const TIER_WIDTH = 25;
const SAMPLE = { width: 8, height: 8, variant: "plain" } as const;

function tierCard(tier: Tier, rank: number, signal: AbortSignal): HTMLElement {
  const scores = `${rank * TIER_WIDTH + 1}–${(rank + 1) * TIER_WIDTH}`;
  const sample = h("div", { class: "ratings-sample" });
  starterBoards({ ...SAMPLE, tier }).then(
    ([board]) => {
      if (signal.aborted) return;
      const picture = h("div", { "aria-hidden": true }, thumbnail({ board }));
      const which = h("span", { class: "visually-hidden" }, ` this ${tier} board`);
      const caption = h("span", null, `Scores ${board.score} · Play`, which);
      sample.append(h("a", { href: hrefOf("play", encode(board)) }, picture, caption));
    },
    // The page reads as well without its samples.
    () => sample.remove(),
  );
  const name = h("h3", null, tier, h("span", { class: "muted" }, scores));
  return h("li", { class: "card ratings-tier", "data-tier": tier }, name, sample);
}

function formula(): HTMLElement {
  const term = (sign: string, weight: number, name: string) =>
    h("span", null, ` ${sign} ${weight} × `, h("var", null, name));
  return h(
    "p",
    { class: "card ratings-formula" },
    h("span", null, h("var", null, "score"), " = 10"),
    term("+", 20, "confusion"),
    term("+", 30, "sparsity"),
    term("+", 2, "length"),
    term("−", 6, "size"),
  );
}

const section = (title: string, ...body: Child[]) =>
  h("section", { class: "stack" }, h("h2", null, title), ...body);

const wrongTurns = () =>
  section(
    "Counting wrong turns",
    p(
      "A *wrong turn* is a step off a pipe of the solution that a careful player cannot rule out at sight.",
      "Flowlink makes that player's quick checks, and counts the wrong turns that survive them, three times over.",
    ),
    list(
      "ol",
      "*At a glance.* A pipe with one way out takes it, no square is left stranded, two colours never meet, and no loop closes. Count the wrong turns left on every pipe.",
      "*On a look.* Add one more check: a pipe never runs alongside itself. Count again.",
      "*On the way.* Walk the solution pipe by pipe. Take the pipe with the fewest wrong turns, count them, draw it, and check again, until the board is done.",
    ),
    p(
      "Pipes that tie are drawn together, so turning, mirroring or recolouring a board never changes its score.",
      "A check that the board's solution does not obey is left out.",
    ),
  );

const blend = () =>
  section(
    "The formula",
    formula(),
    p(
      "The result is rounded down and held between 1 and 100. *Side* is the square root of the number of squares.",
    ),
    table(
      ["Term", "What it is"],
      [
        "confusion",
        "The wrong turns at a glance, plus those on a look, plus ten times those on the way, divided by the number of links between squares that the solution leaves unused.",
      ],
      ["sparsity", "Side divided by the number of pairs, at most 2. Fewer dots give fewer clues."],
      ["length", "The squares in the longest pipe divided by side, at most 5."],
      ["size", "Side, held between 5 and 18. A larger board must be more confusing to earn the same score."],
    ),
  );

const promise = () =>
  section(
    "What Flowlink's own boards promise",
    list(
      "ul",
      "*One solution,* proven, even if squares were allowed to stay empty.",
      "*A reason for every move.* The techniques behind the hints finish every board, and its badge names the hardest that it needs.",
      "*No guessing,* wherever the badge says so: the board needs no what-if that is too long to hold in your head.",
      "*An honest label.* A board made for hard that measures easy is called easy, and the search goes on.",
    ),
    p("The classic daily is always hard or expert: gentlest on Monday, and hardest on Sunday."),
  );

export function mount(root: HTMLElement, { signal }: Route): void {
  const about =
    "Every score is measured on the finished board, from 1 to 100, against boards of its size. A hard 6×6 is usually still quicker than a medium 14×14.";
  const cards = TIERS.map((tier, rank) => tierCard(tier, rank, signal));
  root.append(
    h(
      "div",
      { class: "page ratings" },
      h("header", null, h("h1", null, "How boards are rated"), h("p", { class: "muted" }, about)),
      section("Four tiers", h("ul", { class: "ratings-tiers" }, ...cards)),
      wrongTurns(),
      blend(),
      promise(),
    ),
  );
}
