/** All the boards of a pack, to choose one. */

import "./pack.css";
import { sizeOf } from "../../game/words.ts";
import type { Board, Path } from "../../puzzle/board.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { miniature } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { MARKS, type Mark, markName } from "../marks.ts";

export interface Listed {
  readonly board: Board;
  readonly paths?: readonly Path[];
  readonly mark?: Mark | null;
  /** If it is not its place in the list. */
  readonly number?: number;
}

interface Contents {
  readonly title: string;
  readonly about?: string;
  readonly listed: readonly Listed[];
  readonly current: number;
  readonly onChoose: (at: number) => void;
  readonly actions?: readonly Child[];
}

/** A pack may hold a thousand boards, so each is drawn as it comes into view, until `signal`. */
export function packTiles(
  listed: readonly Listed[],
  current: number,
  onChoose: (at: number) => void,
  signal: AbortSignal,
): HTMLElement {
  const tiles = listed.map(({ board, mark, number: own }, at) => {
    const facts = { number: own ?? at + 1, size: sizeOf(board) };
    const props = {
      class: "pack-entry",
      "data-mark": mark,
      "aria-current": at === current,
      "aria-label": mark
        ? say("pack-entry-marked", { ...facts, mark: markName(mark) })
        : say("pack-entry", facts),
      onclick: () => onChoose(at),
    };
    return h("button", props, h("span", { class: "row" }, facts.number, mark && icon(MARKS[mark])));
  });
  const undrawn = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter(({ isIntersecting }) => isIntersecting)) {
      const { board, paths = [] } = listed[tiles.indexOf(target as HTMLButtonElement)];
      target.prepend(miniature({ board, paths }, "fits-board pack-picture"));
      undrawn.unobserve(target);
    }
  });
  signal.addEventListener("abort", () => undrawn.disconnect());
  for (const tile of tiles) undrawn.observe(tile);
  return h("div", { class: "pack-entries" }, ...tiles);
}

export function openContents({ title, about, listed, current, onChoose, actions }: Contents): void {
  const holder = h("div");
  const dialog = openDialog({ title, body: [about && h("p", { class: "muted" }, about), holder], actions });
  dialog.element.classList.add("pack-contents");
  const tiles = packTiles(listed, current, (at) => dialog.closeAnd(() => onChoose(at)), dialog.signal);
  holder.replaceWith(tiles);
  tiles.children[current].scrollIntoView({ block: "nearest" });
}
