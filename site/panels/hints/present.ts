/** A page of a move, on the card and on the board. */

import type { Path } from "../../puzzle/board.ts";
import { type Child, h } from "../../ui/dom.ts";
import type { BoardView } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import type { Card } from "./card.ts";
import { isRuleOfThumb, type Move } from "./moves.ts";
import type { Page } from "./pages.ts";

interface Shown {
  readonly page: Page;
  readonly move: Move;
  /** The move takes back a mistake. */
  readonly wrong?: boolean;
  readonly aside: Child;
}

export function present(card: Card, view: BoardView, { page, move, wrong, aside }: Shown): void {
  const pointing = page.stage === "where";
  const label =
    !pointing && isRuleOfThumb(move) && h("span", { class: "badge warn" }, say("hint-rule-of-thumb"));
  const tone = wrong ? "bad" : pointing || move.proven ? "" : "warn";
  card.element.dataset.technique = move.technique;
  card.say({ ...page, tone, aside: [label, aside] });
  view.show(page.scene);
  view.closeUp(page.subject);
  if (pointing) view.bringIntoView(move.focus);
}

/** Leaves nothing on the board but these pipes. */
export function clearBoard(view: BoardView, paths: readonly Path[]): void {
  view.show({ paths, faded: [], marks: [], figure: null });
  view.closeUp([]);
}
