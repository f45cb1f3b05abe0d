/** The reasons for a mistake or a hint, a page at a time, over only the pipes that they rest on. */

import { primary } from "../../panels/hints/card.ts";
import { hasReason } from "../../panels/hints/moves.ts";
import { movePage, type Page, reasonPages } from "../../panels/hints/pages.ts";
import { present } from "../../panels/hints/present.ts";
import { iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import type { Sign } from "../../view/scene.ts";
import { message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import type { Desk } from "./desk.ts";
import type { Shown } from "./replies.ts";

export interface Walk {
  readonly moves: readonly Shown[];
  /** Goes back to the whole board. */
  readonly leave: () => void;
  /** The id of the last page's button, and what it does. */
  readonly last: readonly [id: string, run: () => void];
}

const IGNORED: Sign = { mark: "faint", name: "ignored", cells: [] };

/** An objection has only the pipes that cause its fault, so none of them is dimmed. */
function withPipesLit(page: Page, { draws, over }: Shown): Page {
  const { scene } = page;
  const figure = { ...scene.figure, lit: [...scene.figure.lit, ...over.flat()] };
  return draws.length ? page : { ...page, scene: { ...scene, figure } };
}

/** The last move has no page of its own: the whole board shows it. */
function pagesOf({ board }: Desk, moves: readonly Shown[]) {
  return moves.flatMap((move, at) => {
    const ground = { board, pipes: move.over };
    const drawing =
      at < moves.length - 1 && move.draws.length > 0
        ? [{ ...movePage(ground, move), text: message("help-settled") }]
        : [];
    return [...reasonPages(ground, move), ...drawing].map((page) => ({
      move,
      page: withPipesLit(page, move),
    }));
  });
}

function lessonLink(move: Shown): HTMLElement[] {
  if (!hasReason(move) || !move.draws.length) return [];
  const label = say("hint-lesson-on", { title: move.title });
  const props = { class: "button quiet square", href: hrefOf("learn", move.technique), title: label };
  return [h("a", { ...props, "aria-label": label }, icon("guide"))];
}

export function showReasons(desk: Desk, { moves, leave, last }: Walk): void {
  const pages = pagesOf(desk, moves);
  const { draws, pair } = moves[moves.length - 1];
  // A mistake is one argument, whatever moves it rests on.
  const wrong = draws.length === 0;
  const asideOf = (move: Shown) =>
    wrong
      ? pair !== null && desk.chip(pair)
      : moves.length > 1 && say("help-idea", { number: moves.indexOf(move) + 1, count: moves.length });
  const show = (at: number) => {
    const { move, page } = pages[at];
    const name = wrong ? message("help-why-wrong") : move.title;
    const title =
      pages.length > 1 ? message("hint-step", { title: name, number: at + 1, count: pages.length }) : name;
    const key = [...(page.key ?? []), ...(at === 0 && move.faded?.length ? [IGNORED] : [])];
    desk.card.element.dataset.state = "reason";
    desk.view.show({ paths: move.over, faded: move.faded, marks: [] });
    present(desk.card, desk.view, { page: { ...page, title, key }, move, wrong, aside: asideOf(move) });
    desk.card.offer(
      iconButton("left", say("hint-back"), at > 0 ? () => show(at - 1) : leave),
      ...lessonLink(move),
      at < pages.length - 1 ? primary("hint-go-on", () => show(at + 1)) : primary(...last),
    );
  };
  desk.onTap = undefined;
  desk.onClose = leave;
  show(0);
}
