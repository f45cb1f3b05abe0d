/** Choosing the colour that a hint should be about. */

import type { Board } from "../../puzzle/board.ts";
import { colourOf, dotStyle, labelOf, pairName } from "../../puzzle/palette.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { shortLabel } from "../../view/ground.ts";
import { say } from "../../words/say.ts";

export function chooseColour(board: Board, pairs: readonly number[], then: (pair: number) => void): void {
  const dots = pairs.map((pair) => {
    const onclick = () => dialog.closeAnd(() => then(pair));
    const props = { class: "hint-colour", style: dotStyle(colourOf(board, pair)), onclick };
    return h("button", { ...props, "aria-label": pairName(board, pair) }, shortLabel(labelOf(board, pair)));
  });
  const dialog = openDialog({
    title: say("hint-which-colour"),
    body: h("div", { class: "hint-colours" }, ...dots),
  });
}
