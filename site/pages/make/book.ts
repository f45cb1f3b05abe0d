/** The book: its boards, how it is to look, and its pages. */

import { download } from "../../dialogs/files/exports.ts";
import { sourceOf } from "../../dialogs/files/source.ts";
import {
  addToBook,
  type Book,
  canUndoRemoval,
  changeBook,
  loadBook,
  onBookChange,
  removeCodes,
  undoRemoval,
} from "../../editor/book.ts";
import { counted, sizeName } from "../../game/words.ts";
import { decode } from "../../puzzle/code.ts";
import { readPage } from "../../runtime/read.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { announce, toast, toastError } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";
import { binding } from "./binding.ts";
import { type Made, openOrder } from "./order.ts";
import { Proofs } from "./proofs.ts";

const MOST_FROM_A_FILE = 1000;

class BookPage {
  readonly element: HTMLElement;
  readonly proofs = new Proofs((reasons) => this.markUnfit(reasons));
  private readonly binding = binding((part) => this.change(() => part));
  private readonly count = h("h2", { class: "grow" });
  private readonly list = h("ol", { class: "make-tiles" });
  private readonly empty = h(
    "p",
    { class: "muted" },
    "Generate puzzles, add a file of them, or add your own from the studio.",
  );
  private readonly picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => this.picked(),
  });
  private readonly whole = h(
    "div",
    { class: "row" },
    iconButton("download", "Save the boards as a file", () => this.save()),
    iconButton("trash", "Empty the book", () => this.remove(loadBook().codes)),
  );
  private readonly undo = iconButton("undo", "Undo", () => this.putBack());
  private tiles = new Map<string, HTMLElement>();

  constructor(private readonly signal: AbortSignal) {
    const back = h("a", { class: "button", href: hrefOf("make") }, icon("edit"), "Studio");
    const adding = [
      button({ label: "Generate puzzles", icon: "plus", onClick: () => this.order() }),
      button({ label: "Add a file", icon: "open", onClick: () => this.picker.click() }),
    ];
    this.element = h(
      "div",
      { class: "page stack make-book" },
      h("header", { class: "row" }, h("h1", { class: "grow" }, "Your book"), back),
      h("div", { class: "row make-adding" }, ...adding, this.picker),
      h("section", { class: "card stack" }, this.binding.element, this.proofs.element, this.proofs.print),
      h("div", { class: "row make-count" }, this.count, this.whole, this.undo),
      this.empty,
      this.list,
    );
  }

  show(): void {
    const book = loadBook();
    const { codes } = book;
    this.binding.set(book);
    this.count.textContent = codes.length ? counted(codes.length, "board") : "No boards yet";
    this.empty.hidden = codes.length > 0;
    this.whole.hidden = codes.length === 0;
    this.undo.ariaDisabled = String(!canUndoRemoval());
    this.tiles = new Map(codes.map((code) => [code, this.tiles.get(code) ?? this.tile(code)]));
    setChildren(this.list, ...this.tiles.values());
    this.proofs.show(book);
  }

  private change(change: (book: Book) => Partial<Book>): void {
    changeBook(change);
    this.show();
  }

  private tile(code: string): HTMLElement {
    const board = decode(code);
    const name = `${sizeName(board)}, ${counted(board.pairs.length, "pair")}`;
    const picture = thumbnail({ board, letters: "none" }, { label: "Open the board" });
    return h(
      "li",
      { class: "make-tile" },
      h("a", { href: hrefOf("make", code) }, picture),
      h(
        "span",
        { class: "row" },
        h("small", { class: "grow" }, sizeName(board)),
        iconButton("close", `Remove ${name}`, () => this.remove([code])),
      ),
    );
  }

  private markUnfit(reasons: Map<string, string>): void {
    for (const [code, tile] of this.tiles) tile.classList.toggle("is-unfit", reasons.has(code));
  }

  private remove(gone: readonly string[]): void {
    removeCodes(gone);
    this.show();
    toast(`${counted(gone.length, "board")} taken out.`);
  }

  private putBack(): void {
    if (canUndoRemoval()) announce(`${counted(undoRemoval(), "board")} put back.`);
    this.show();
  }

  private save(): void {
    const lines = loadBook().codes.map((code) => `${JSON.stringify(decode(code))}\n`);
    download(new File(lines, "flowlink-book.jsonl", { type: "application/json" }));
  }

  private order(): void {
    const take = (board: Made) => addToBook([board]) > 0;
    openOrder({ take }).then(() => this.signal.aborted || this.show());
  }

  private async picked(): Promise<void> {
    const files = [...(this.picker.files ?? [])];
    this.picker.value = "";
    for (const file of files) await this.add(file).catch(toastError);
  }

  private async add(file: File): Promise<void> {
    const { entries, more } = await readPage(await sourceOf(file), {
      count: MOST_FROM_A_FILE,
      signal: this.signal,
    });
    const added = addToBook(entries.flatMap(({ board }) => board ?? []));
    this.show();
    const bad = entries.filter(({ board }) => !board);
    const words = [
      `${counted(added, "new board")} from ${file.name}.`,
      more && `Only its first ${MOST_FROM_A_FILE} were read.`,
      bad.length > 0 && `${bad.length} could not be read. ${bad[0].id}: ${bad[0].error}`,
      ...new Set(entries.flatMap(({ notes }) => notes).slice(0, 2)),
    ].filter(Boolean);
    toast(words.join(" "), { sticky: words.length > 1 });
  }
}

export function showBook(root: HTMLElement, signal: AbortSignal): void {
  const page = new BookPage(signal);
  root.append(page.element);
  signal.addEventListener(
    "abort",
    onBookChange(() => page.show()),
  );
  signal.addEventListener("abort", () => page.proofs.stop());
  page.show();
}
