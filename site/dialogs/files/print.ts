/** Printing: some pages in place of the site. */

import "./print.css";
import type { Board, Solution } from "../../puzzle/board.ts";
import { h } from "../../ui/dom.ts";
import { thumbnail } from "../../view/view.ts";
import { say } from "../../words/say.ts";

/** With a `paper`, in points, the pages reach to its edges. */
export async function printPages(pages: Element[], paper?: { width: number; height: number }): Promise<void> {
  const sheet = h("div", { class: "print-sheet" }, ...pages);
  const rules = new CSSStyleSheet();
  const size = paper && `${paper.width}pt ${paper.height}pt`;
  if (size)
    rules.replaceSync(
      `@page { size: ${size}; margin: 0 } .print-sheet > svg { width: ${paper.width}pt; height: ${paper.height}pt }`,
    );
  document.querySelector(".print-sheet")?.remove();
  document.adoptedStyleSheets = [rules];
  document.body.append(sheet);
  // Phones return from `print`, and even report `afterprint`, before they have laid out the pages.
  const done = new AbortController();
  const clear = () => {
    sheet.remove();
    document.adoptedStyleSheets = [];
    done.abort();
  };
  await new Promise(requestAnimationFrame);
  print();
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, clear, { signal: done.signal });
}

/** One board, and its solution on a second page if one is given. */
export function printBoard(board: Board, solution: Solution | null): Promise<void> {
  const rule = say(board.fill === false ? "files-print-no-fill" : "files-print-fill");
  const page = (text: string, paths: Solution) =>
    h(
      "figure",
      { class: "print-page" },
      h("figcaption", null, h("strong", null, board.id ?? "Flowlink"), h("span", null, text)),
      h("div", null, thumbnail({ board, paths }, { paper: true })),
    );
  return printPages([page(rule, []), ...(solution ? [page(say("files-solution"), solution)] : [])]);
}
