/** The pack being made: its title and boards, and the ways to play, share and print it. */

import { ask } from "../../dialogs/files/ask.ts";
import { download } from "../../dialogs/files/exports.ts";
import { sourceOf } from "../../dialogs/files/source.ts";
import { bringBack } from "../../dialogs/progress/copies.ts";
import { copyList } from "../../dialogs/progress/rows.ts";
import {
  addToPack,
  asOwn,
  canUndoRemoval,
  changePack,
  forgetRemovals,
  loadPack,
  movePuzzle,
  type OwnPack,
  onPackChange,
  ownPackStore,
  removeCodes,
  undoRemoval,
} from "../../editor/pack.ts";
import { sameRecord } from "../../game/records.ts";
import { decode, encodePack, type Pack } from "../../puzzle/code.ts";
import { readPack } from "../../runtime/pack.ts";
import { button, caption, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { filePicker } from "../../ui/picker.ts";
import { hrefOf, navigate } from "../../ui/route.ts";
import { announce, toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { binding, textField } from "./binding.ts";
import { type Made, openOrder } from "./order.ts";
import { Proofs } from "./proofs.ts";
import { type Findings, Tiles } from "./tiles.ts";

/** Makes this the pack being made. The one before is set aside, to be had back. Throws if that cannot be saved. */
export function takePack(pack: Pack): void {
  const [before, data] = [loadPack(), asOwn(pack)];
  if (sameRecord(before, data)) return;
  bringBack({ store: ownPackStore.name, version: ownPackStore.format.version, data });
  forgetRemovals();
  if (before.codes.length > 0) toast(say("pack-set-aside"));
}

class PackPage {
  readonly element: HTMLElement;
  private readonly proofs: Proofs;
  private readonly title = textField(say("pack-title"), say("pack-untitled"), (title) =>
    this.change({ title }),
  );
  private readonly binding = binding((part) => this.change(part));
  private readonly count = h("h2", { class: "grow" });
  private readonly tiles = new Tiles({
    move: (code, to) => this.move(code, to),
    remove: (code) => this.remove([code]),
  });
  private readonly empty = h("p", { class: "muted" }, say("pack-blank"));
  private readonly picker = filePicker({ multiple: true }, (file) => this.add(file));
  private readonly uses = [
    button({ label: say("play-start"), icon: "play", kind: "primary", onClick: () => this.play() }),
    button({ label: say("pack-share"), icon: "share", onClick: () => this.share().catch(toastError) }),
    button({ label: say("pack-book"), icon: "print", onClick: () => this.showBook() }),
  ];
  private readonly whole = h(
    "div",
    { class: "row" },
    iconButton("download", say("pack-save"), () => this.save()),
    iconButton("trash", say("pack-empty"), () => this.remove(loadPack().codes)),
  );
  private findings: Findings = new Map();
  private readonly sort = button({ label: say("pack-sort"), onClick: () => this.orderByEffort() });
  private readonly undo = iconButton("undo", say("edit-undo"), () => this.putBack());
  private readonly another = button({ label: say("pack-new"), icon: "plus", onClick: () => this.begin() });
  private readonly book = h("section", { class: "card stack make-print", tabindex: -1 });

  constructor(private readonly signal: AbortSignal) {
    this.proofs = new Proofs(signal, (findings) => this.grade(findings));
    const back = h("a", { class: "button", href: hrefOf("make") }, icon("edit"), say("pack-back"));
    const adding = [
      button({ label: say("studio-order-many"), icon: "plus", onClick: () => this.order() }),
      button({ label: say("pack-add-file"), icon: "open", onClick: () => this.picker.click() }),
    ];
    const { binding, proofs } = this;
    this.book.append(h("h2", null, say("pack-book-heading")), binding.element, proofs.element, proofs.print);
    this.element = h(
      "div",
      { class: "page stack make-book" },
      h("header", { class: "row" }, h("h1", { class: "grow" }, say("pack-heading")), back),
      h(
        "section",
        { class: "card stack make-head" },
        this.title.element,
        h("div", { class: "actions" }, ...this.uses),
      ),
      h("div", { class: "row make-adding" }, ...adding, this.sort, this.picker),
      h(
        "section",
        { class: "stack" },
        h("div", { class: "row make-count" }, this.count, this.whole, this.undo),
        this.empty,
        this.tiles.element,
      ),
      this.book,
      this.another,
      copyList(signal, ownPackStore.name, caption(say("pack-others"), say("pack-others-about"))),
    );
  }

  show(): void {
    const pack = loadPack();
    const { codes } = pack;
    this.title.set(pack.title);
    this.binding.set(pack);
    this.count.textContent = say("pack-count", { count: codes.length });
    this.empty.hidden = codes.length > 0;
    for (const part of [this.whole, this.another]) part.hidden = codes.length === 0;
    for (const use of this.uses) use.disabled = codes.length === 0;
    this.undo.ariaDisabled = String(!canUndoRemoval());
    this.tiles.show(codes);
    this.sort.hidden = codes.length < 2;
    this.grade(this.findings);
    this.proofs.show(pack);
  }

  private grade(findings: Findings): void {
    this.findings = findings;
    this.tiles.mark(findings);
    this.sort.disabled = !loadPack().codes.every((code) => findings.has(code));
  }

  /** Boards with no effort go last. Undo keeps what has been added or removed since. */
  private orderByEffort(): void {
    const before = loadPack().codes;
    const sortBy = (key: (code: string) => number) =>
      this.change({ codes: [...loadPack().codes].sort((a, b) => key(a) - key(b)) });
    sortBy((code) => this.findings.get(code)?.effort ?? Number.MAX_VALUE);
    const onClick = () => sortBy((code) => (before.includes(code) ? before.indexOf(code) : before.length));
    toast(say("pack-sorted"), { action: { label: say("edit-undo"), onClick }, signal: this.signal });
  }

  private change(part: Partial<OwnPack>): void {
    changePack(() => part);
    this.show();
  }

  private play(): void {
    navigate("play", encodePack(loadPack()));
  }

  private async share(): Promise<void> {
    (await import("../../dialogs/files/share.ts")).sharePack(loadPack());
  }

  private showBook(): void {
    this.book.focus({ preventScroll: true });
    this.book.scrollIntoView();
  }

  private begin(): void {
    try {
      takePack({ title: "", codes: [] });
      this.show();
      this.title.element.querySelector("input")?.focus();
    } catch (error) {
      toastError(error);
    }
  }

  private move(code: string, to: number): void {
    movePuzzle(code, to);
    this.show();
    const { codes } = loadPack();
    announce(say("pack-place", { number: codes.indexOf(code) + 1, total: codes.length }));
  }

  private remove(gone: readonly string[]): void {
    removeCodes(gone);
    this.show();
    toast(say("pack-removed", { count: gone.length }));
  }

  private putBack(): void {
    if (canUndoRemoval()) announce(say("pack-restored", { count: undoRemoval() }));
    this.show();
  }

  /** The file's name is the title of the pack that it opens as. */
  private save(): void {
    const { title, codes } = loadPack();
    const lines = codes.map((code) => `${JSON.stringify(decode(code))}\n`);
    download(new File(lines, `${title.trim() || "flowlink-book"}.jsonl`, { type: "application/json" }));
  }

  private order(): void {
    const take = (board: Made) => addToPack([board]) > 0;
    openOrder({ take }).then(() => this.signal.aborted || this.show());
  }

  private async add(file: File): Promise<void> {
    const { pack, boards, notes } = await readPack({ source: await sourceOf(file) }, this.signal, ask);
    const added = addToPack(boards.map(({ board }) => board));
    this.change({ title: loadPack().title || pack.title });
    toast([say("pack-read", { count: added, file: file.name }), ...notes].join(" "), {
      sticky: notes.length > 0,
    });
  }
}

export function showPack(root: HTMLElement, signal: AbortSignal): void {
  const page = new PackPage(signal);
  root.append(page.element);
  onPackChange(() => page.show(), signal);
  page.show();
}
