/** A clean sheet of boards, with any solutions on pages of their own at the end. */

import "./files.css";
import type { Board, Solution } from "../../puzzle/board.ts";
import { layoutOf } from "../../puzzle/layout.ts";
import { h } from "../../ui/dom.ts";
import { thumbnail } from "../../view/view.ts";

export interface Printed {
  readonly board: Board;
  readonly title?: string;
  readonly solution?: Solution | null;
}

/** Squares get too small to draw in on a quarter of a page beyond this. */
const LARGEST_SHARING = 18;

function figure({ board, title }: Printed, paths?: Solution): HTMLElement {
  const rule = board.fill === false ? "Squares may stay empty." : "Fill every square.";
  return h(
    "figure",
    null,
    h("figcaption", null, h("strong", null, title), !paths && h("span", null, `Join each pair. ${rule}`)),
    h("div", { class: "files-picture" }, thumbnail({ board, paths: paths ?? [] }, { paper: true })),
  );
}

/** Pages of `columns` by `rows` figures. */
function pages(figures: HTMLElement[], columns: number, rows: number, heading?: string): HTMLElement[] {
  const each = columns * rows;
  return Array.from({ length: Math.ceil(figures.length / each) }, (_, page) => {
    const grid = h("div", { class: "print-grid" }, ...figures.slice(page * each, (page + 1) * each));
    grid.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    return h("section", { class: "print-page" }, heading && h("h2", null, heading), grid);
  });
}

export async function printBoards(given: readonly Printed[]): Promise<void> {
  const numbered = (at: number) => (given.length > 1 ? `Puzzle ${at + 1}` : "Flowlink");
  const items = given.map((item, at) => ({ ...item, title: item.title ?? numbered(at) }));
  const large = items
    .map(({ board }) => layoutOf(board))
    .some(({ width, height }) => Math.max(width, height) > LARGEST_SHARING);
  const across = large || items.length === 1 ? 1 : 2;
  const solutions = items.flatMap((item) => (item.solution ? [figure(item, item.solution)] : []));
  const narrow = Math.min(large ? 2 : 3, Math.ceil(Math.sqrt(solutions.length))) || 1;
  const sheet = h(
    "div",
    { class: "print-sheet" },
    ...pages(
      items.map((item) => figure(item)),
      across,
      across,
    ),
    ...pages(solutions, narrow, narrow === 3 ? 4 : narrow, solutions.length > 1 ? "Solutions" : "Solution"),
  );
  document.querySelector(".print-sheet")?.remove();
  document.body.append(sheet);
  // Phones return from `print`, and even report `afterprint`, before they have laid out the pages.
  const done = new AbortController();
  const clear = () => {
    sheet.remove();
    done.abort();
  };
  await new Promise(requestAnimationFrame);
  print();
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, clear, { signal: done.signal });
}
