/** The dialog of example boards. */

import "./gallery.css";
import type { Board } from "../../puzzle/board.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { thumbnail } from "../../view/view.ts";
import { EXAMPLES } from "./examples.ts";

export function openExamples(choose: (board: Board) => void): void {
  const cards = EXAMPLES.map(({ name, board }) => {
    const picture = thumbnail({ board, letters: "none" });
    picture.setAttribute("aria-hidden", "true");
    const onclick = () => {
      dialog.close();
      choose(board);
    };
    const caption = h("span", { class: "caption" }, name, h("small", null, `${board.width}×${board.height}`));
    return h("button", { type: "button", onclick }, picture, caption);
  });
  const dialog = openDialog({ title: "Examples", body: h("div", { class: "solver-gallery" }, ...cards) });
}
