/** After a win: the techniques that the board needed, each with a way to its lesson. */

import { progress } from "../../game/progress.ts";
import { hardestFirst, type Needs, type Technique } from "../../game/techniques.ts";
import type { Board } from "../../puzzle/board.ts";
import { call } from "../../runtime/python.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { say } from "../../words/say.ts";

/** For a board that is not in the library. Nobody waits for the answer. */
export function askNeeds(board: Board, signal?: AbortSignal): Promise<Needs> {
  return call<Needs>("hints.needs", { board }, { signal, background: true });
}

function row({ id, title, idea }: Technique): HTMLElement {
  const learned = `drills/${id}` in progress.results;
  return h(
    "a",
    { class: "menu-item", href: hrefOf("learn", id) },
    h("span", { class: "caption grow" }, title, h("small", null, idea)),
    h("span", { class: learned ? "badge good" : "badge" }, say(learned ? "play-learned" : "play-lesson")),
  );
}

function openReview(needs: Needs): void {
  const about = say(needs.coached ? "play-needed-all" : "play-needed-part");
  openDialog({
    title: say("play-needed-title"),
    body: [
      h("p", { class: "muted small" }, about),
      h("div", { class: "menu review" }, ...hardestFirst(needs).map(row)),
    ],
  });
}

/** A button for the toolbar, which stays hidden until it is told what the board needs. */
export function review(): { readonly element: HTMLElement; show(needs: Needs): void } {
  const element = h("button", { class: "button game-review", hidden: true });
  return {
    element,
    show(needs) {
      const titles = hardestFirst(needs).map(({ title }) => title);
      const list = say("play-needed-list", { techniques: titles });
      const words = [
        h("b", { class: "clipped" }, say("play-needed")),
        h("small", { class: "clipped" }, list),
      ];
      element.replaceChildren(h("span", { class: "caption grow" }, ...words), icon("right"));
      element.hidden = titles.length === 0;
      element.onclick = () => openReview(needs);
    },
  };
}
