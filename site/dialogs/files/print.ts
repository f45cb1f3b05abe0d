/** Printing: some pages in place of the site. */

import "./print.css";
import type { Board, Solution } from "../../puzzle/board.ts";
import { h } from "../../ui/dom.ts";
import { thumbnail } from "../../view/view.ts";
import { say } from "../../words/say.ts";

/** In points. */
interface Paper {
  readonly width: number;
  readonly height: number;
}

/** With a `paper`, the pages reach to its edges. Returns a function that puts the site back. */
function layOut(pages: Element[], paper?: Paper): () => void {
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
  return () => {
    if (sheet.isConnected) document.adoptedStyleSheets = [];
    sheet.remove();
  };
}

/** Phones return from `print`, and even report `afterprint`, before they have laid out the pages. */
function afterPrinting(clear: () => void): void {
  const done = new AbortController();
  done.signal.addEventListener("abort", clear);
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => done.abort(), { signal: done.signal });
}

async function printPages(pages: Element[]): Promise<void> {
  const clear = layOut(pages);
  await new Promise(requestAnimationFrame);
  print();
  afterPrinting(clear);
}

/** Until the signal, any Print gives these pages. The tab takes their title, by which a browser names the PDF. */
export function offerPages(
  pages: () => Element[],
  book: Paper & { title: string },
  signal: AbortSignal,
): void {
  const before = document.title;
  document.title = book.title;
  const shown = document.title;
  let clear = () => {};
  const prepare = () => {
    clear = layOut(pages(), book);
    afterPrinting(clear);
  };
  addEventListener("beforeprint", prepare, { signal });
  signal.addEventListener("abort", () => {
    clear();
    if (document.title === shown) document.title = before;
  });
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
