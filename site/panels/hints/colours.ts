/** Choosing the colour that a hint should be about. */

import type { Board } from "../../puzzle/board.ts";
import { colourOf, inkOn, labelOf, pairName } from "../../puzzle/palette.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { shortLabel } from "../../view/ground.ts";
import { say } from "../../words/say.ts";

export function chooseColour(board: Board, pairs: readonly number[], then: (pair: number) => void): void {
  const dots = pairs.map((pair) => {
    const onclick = () => {
      dialog.close();
      then(pair);
    };
    const props = { type: "button", class: "hint-colour", "aria-label": pairName(board, pair), onclick };
    const dot = h("button", props, shortLabel(labelOf(board, pair)));
    dot.style.backgroundColor = colourOf(board, pair);
    dot.style.color = inkOn(colourOf(board, pair));
    return dot;
  });
  const dialog = openDialog({
    title: say("hint-which-colour"),
    body: h("div", { class: "hint-colours" }, ...dots),
  });
}
