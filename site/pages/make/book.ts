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
import { sizeName, sizeOf } from "../../game/words.ts";
import { decode } from "../../puzzle/code.ts";
import { readPage } from "../../runtime/read.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { filePicker } from "../../ui/picker.ts";
import { hrefOf } from "../../ui/route.ts";
import { announce, toast } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { binding } from "./binding.ts";
import { type Made, openOrder } from "./order.ts";
import { Proofs } from "./proofs.ts";

const MOST_FROM_A_FILE = 1000;

class BookPage {
  readonly element: HTMLElement;
  private readonly proofs: Proofs;
  private readonly binding = binding((part) => this.change(() => part));
  private readonly count = h("h2", { class: "grow" });
  private readonly list = h("ol", { class: "make-tiles" });
  private readonly empty = h("p", { class: "muted" }, say("studio-book-blank"));
  private readonly picker = filePicker({ multiple: true }, (file) => this.add(file));
  private readonly whole = h(
    "div",
    { class: "row" },
    iconButton("download", say("studio-book-save"), () => this.save()),
    iconButton("trash", say("studio-book-empty"), () => this.remove(loadBook().codes)),
  );
  private readonly undo = iconButton("undo", say("edit-undo"), () => this.putBack());
  private tiles = new Map<string, HTMLElement>();

  constructor(private readonly signal: AbortSignal) {
    this.proofs = new Proofs(signal, (unfit) => this.markUnfit(unfit));
    const back = h("a", { class: "button", href: hrefOf("make") }, icon("edit"), say("studio-book-back"));
    const adding = [
      button({ label: say("studio-order-many"), icon: "plus", onClick: () => this.order() }),
      button({ label: say("studio-book-add-file"), icon: "open", onClick: () => this.picker.click() }),
    ];
    this.element = h(
      "div",
      { class: "page stack make-book" },
      h("header", { class: "row" }, h("h1", { class: "grow" }, say("studio-book-heading")), back),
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
    this.count.textContent = say("studio-book-count", { count: codes.length });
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
    const remove = say("studio-book-remove", { size: sizeOf(board), pairs: board.pairs.length });
    const picture = thumbnail({ board, letters: "none" }, { label: say("studio-book-open") });
    return h(
      "li",
      { class: "make-tile" },
      h("a", { href: hrefOf("make", code) }, picture),
      h(
        "span",
        { class: "row" },
        h("small", { class: "grow" }, sizeName(board)),
        iconButton("close", remove, () => this.remove([code])),
      ),
    );
  }

  private markUnfit(unfit: readonly string[]): void {
    for (const [code, tile] of this.tiles) tile.classList.toggle("is-unfit", unfit.includes(code));
  }

  private remove(gone: readonly string[]): void {
    removeCodes(gone);
    this.show();
    toast(say("studio-book-removed", { count: gone.length }));
  }

  private putBack(): void {
    if (canUndoRemoval()) announce(say("studio-book-restored", { count: undoRemoval() }));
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

  private async add(file: File): Promise<void> {
    const { entries, more } = await readPage(await sourceOf(file), {
      count: MOST_FROM_A_FILE,
      signal: this.signal,
    });
    const added = addToBook(entries.flatMap(({ board }) => board ?? []));
    this.show();
    const bad = entries.filter(({ board }) => !board);
    const words = [
      say("studio-book-read", { count: added, file: file.name }),
      more && say("studio-book-read-first", { count: MOST_FROM_A_FILE }),
      bad.length > 0 &&
        say("studio-book-unread", { count: bad.length, id: bad[0].id, why: bad[0].error ?? "" }),
      ...new Set(entries.flatMap(({ notes }) => notes).slice(0, 2)),
    ].filter(Boolean);
    toast(words.join(" "), { sticky: words.length > 1 });
  }
}

export function showBook(root: HTMLElement, signal: AbortSignal): void {
  const page = new BookPage(signal);
  root.append(page.element);
  onBookChange(() => page.show(), signal);
  page.show();
}
