/** The dialogs in which a board is chosen by its picture: the examples, and the recent boards. */

import "./gallery.css";
import { boardOf, type Draft, draftOf, loneDots } from "../../editor/draft.ts";
import { kindOf, type Recent } from "../../editor/recent.ts";
import { loadRecent } from "../../editor/saved.ts";
import { sizeName } from "../../game/words.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { thumbnail } from "../../view/view.ts";
import { EXAMPLES } from "./examples.ts";

interface Card {
  readonly draft: Draft;
  readonly name: string;
  readonly detail: string;
}

type Choose = (draft: Draft) => void;

const KIND_NAMES = { made: "Made", started: "Started", opened: "Opened" };

function openGallery(title: string, cards: readonly Card[], choose: Choose): void {
  const buttons = cards.map(({ draft, name, detail }) => {
    const picture = thumbnail({
      board: boardOf(draft),
      lone: loneDots(draft),
      paths: draft.pipes,
      letters: "none",
    });
    picture.setAttribute("aria-hidden", "true");
    const onclick = () => {
      dialog.close();
      choose(draft);
    };
    const caption = h("span", { class: "caption" }, name, h("small", null, detail));
    return h("button", { type: "button", onclick }, picture, caption);
  });
  const body = cards.length
    ? h("div", { class: "board-gallery" }, ...buttons)
    : h("p", { class: "muted" }, "Boards that you make or open will be kept here, with their pipes.");
  const dialog = openDialog({ title, body });
}

export function openExamples(choose: Choose): void {
  const drafts = EXAMPLES.map(({ name, board }) => ({ name, draft: draftOf(board) }));
  openGallery(
    "Examples",
    drafts.map((card) => ({ ...card, detail: sizeName(card.draft) })),
    choose,
  );
}

function cardOf(entry: Recent): Card {
  const date = new Date(entry.time);
  const today = date.toDateString() === new Date().toDateString();
  const detail = date.toLocaleString([], today ? { timeStyle: "short" } : { dateStyle: "medium" });
  return { draft: entry.draft, name: `${KIND_NAMES[kindOf(entry)]} ${sizeName(entry.draft)}`, detail };
}

export function openRecent(choose: Choose): void {
  openGallery("Recent boards", loadRecent().map(cardOf), choose);
}
