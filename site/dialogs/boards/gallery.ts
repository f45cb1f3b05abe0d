/** The dialogs in which a board is chosen by its picture: the examples, and the recent boards. */

import "./gallery.css";
import { boardOf, type Draft, draftOf, loneDots } from "../../editor/draft.ts";
import { kindOf, type Recent } from "../../editor/recent.ts";
import { loadRecent } from "../../editor/saved.ts";
import { sizeName, sizeOf } from "../../game/words.ts";
import { caption } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { miniature } from "../../view/view.ts";
import { capitalised, message } from "../../words/message.ts";
import { language, say } from "../../words/say.ts";
import { EXAMPLES } from "./examples.ts";

interface Card {
  readonly draft: Draft;
  readonly name: string;
  readonly detail: string;
}

type Choose = (draft: Draft) => void;

function openGallery(title: string, cards: readonly Card[], choose: Choose): void {
  const buttons = cards.map(({ draft, name, detail }) => {
    const picture = miniature({ board: boardOf(draft), lone: loneDots(draft), paths: draft.pipes });
    const onclick = () => dialog.closeAnd(() => choose(draft));
    return h("button", { onclick }, picture, caption(name, detail));
  });
  const body = cards.length
    ? h("div", { class: "board-gallery" }, ...buttons)
    : h("p", { class: "muted" }, say("gallery-none"));
  const dialog = openDialog({ title, body });
}

export function openExamples(choose: Choose): void {
  const cards = EXAMPLES.map(({ name, board }) => ({
    name: say(capitalised(message(name))),
    draft: draftOf(board),
    detail: sizeName(board),
  }));
  openGallery(say("gallery-examples"), cards, choose);
}

function cardOf(entry: Recent): Card {
  const date = new Date(entry.time);
  const today = date.toDateString() === new Date().toDateString();
  const detail = date.toLocaleString(language(), today ? { timeStyle: "short" } : { dateStyle: "medium" });
  return {
    draft: entry.draft,
    name: say(`gallery-recent-${kindOf(entry)}`, { size: sizeOf(entry.draft) }),
    detail,
  };
}

export function openRecent(choose: Choose): void {
  openGallery(say("gallery-recents"), loadRecent().map(cardOf), choose);
}
