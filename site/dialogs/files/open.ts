/** The open dialog: a paste box, a drop zone and a file picker, in front of one reader. */

import "./files.css";
import { playAll } from "../../panels/onward.ts";
import type { Board } from "../../puzzle/board.ts";
import { readQuickly } from "../../puzzle/quick.ts";
import { messageOf } from "../../runtime/errors.ts";
import { InputError, preloadPython } from "../../runtime/python.ts";
import {
  type Among,
  DeclinedError,
  type Entry,
  type Guess,
  type Opened,
  type Page,
  type Purpose,
  readPage,
  type Source,
} from "../../runtime/read.ts";
import { button, progressBar, select } from "../../ui/controls.ts";
import { type Dialog, openDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { acceptDrops, carriedBy } from "../../ui/drop.ts";
import { icon } from "../../ui/icons.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { askAboutGuesses } from "./guesses.ts";
import { guessView, listing, notice, PAGE_SIZE, preview, scrollToLine } from "./listing.ts";
import { codeIn } from "./png.ts";
import { isPicture, LONGEST_SHOWN, sourceOf } from "./source.ts";

const TYPING_PAUSE_MS = 500;

const help = () => h("p", { class: "muted small" }, say("files-help"));

/** A picture that we made opens by its share code; any other is read from its pixels. */
export async function fromPicture(file: File, purpose?: Purpose): Promise<Opened | null> {
  const board = readQuickly(await codeIn(file));
  if (board) return { board, pipes: [], notes: [] };
  return (await import("../picture/index.ts")).readPicture(file, purpose);
}

/** What was typed and never opened. It is back in the box the next time. */
let unopened = "";

class Opener {
  /** A board, or a picture that is still to be read. */
  chosen: Opened | File | null = null;
  readonly dialog: Dialog;
  private source: Source = "";
  private name = "";
  private fill: boolean | null = null;
  private total?: number;
  private reading = new AbortController();
  private repaint = () => {};
  /** Opens the guess that is on show. */
  private confirm?: () => void;
  private pause = 0;
  private readonly found = h("div", { class: "stack files-found" });
  private readonly fileName = h("small", null, say("files-or-drop"));
  private readonly box = h("textarea", {
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-label": say("files-box"),
    placeholder: `${say("files-paste")}\nR..R\nGB..\n..GB`,
    oninput: () => this.typed(),
  });
  private readonly open = button({
    label: say("files-open"),
    kind: "primary",
    onClick: () => (this.confirm ? this.confirm() : this.read(true)),
  });

  constructor() {
    const onChange = (fill: boolean | null) => {
      this.fill = fill;
      this.repaint();
    };
    const choices = [
      { value: null, label: say("files-own-rule") },
      { value: true, label: say("files-fill") },
      { value: false, label: say("files-no-fill") },
    ];
    const rule = select({ label: say("files-rule"), value: this.fill, choices, onChange });
    const body = [this.dropZone(), this.box, rule.element, this.found];
    const hasWork = () => this.showsTyping;
    this.dialog = openDialog({ title: say("files-open-title"), body, actions: [this.open], hasWork });
    this.open.disabled = true;
    this.show(help());
    const { element, signal } = this.dialog;
    acceptDrops(element, (carried) => this.take(carried), signal);
    element.addEventListener("paste", (event) => this.pasted(event));
    signal.addEventListener("abort", () => this.stop());
  }

  /** Reads a file or a text. With `atOnce`, a single good board needs no further tap. */
  async take(given: File | string, atOnce = false): Promise<void> {
    if (given instanceof File && isPicture(given)) return this.finish(given);
    this.stop();
    this.setFile(given instanceof File ? given.name : null);
    // Until it is read, and if it cannot be, nothing of the last input may open under its name.
    this.source = this.box.value = "";
    this.open.disabled = true;
    this.show(progressBar(say("files-reading")).element);
    const { signal } = this.reading;
    const source = await sourceOf(given).catch((error) => void (signal.aborted || this.fail(error)));
    if (source === undefined || signal.aborted) return;
    this.source = source;
    this.box.value = typeof source === "string" && source.length <= LONGEST_SHOWN ? source : "";
    await this.read(atOnce);
  }

  private setFile(name: string | null): void {
    this.name = name ?? say("files-pasted");
    this.fileName.textContent = name ?? say("files-or-drop");
  }

  private get showsTyping(): boolean {
    return unopened !== "" && this.box.value === unopened;
  }

  private dropZone(): HTMLElement {
    const picked = () => {
      const file = input.files?.[0];
      input.value = "";
      if (file) this.take(file);
    };
    const input = h("input", { type: "file", class: "cover", onchange: picked });
    const words = h("span", { class: "caption" }, say("files-pick"), this.fileName);
    return h("label", { class: "row files-zone" }, input, icon("open"), words);
  }

  private pasted(event: ClipboardEvent): void {
    const carried = carriedBy(event.clipboardData);
    const fitsBox = typeof carried === "string" && carried.length <= LONGEST_SHOWN;
    if (!carried || (fitsBox && (event.target as Element).matches("textarea, input[type=number]"))) return;
    event.preventDefault();
    this.take(carried);
  }

  private typed(): void {
    this.stop();
    this.source = unopened = this.box.value;
    this.setFile(null);
    this.open.disabled = !this.source.trim();
    if (this.open.disabled) this.show(help());
    else
      this.pause = window.setTimeout(() => this.read(false), readQuickly(this.source) ? 0 : TYPING_PAUSE_MS);
  }

  private stop(): void {
    clearTimeout(this.pause);
    this.reading.abort();
    this.reading = new AbortController();
    this.repaint = () => {};
    this.confirm = undefined;
  }

  private async read(atOnce: boolean): Promise<void> {
    this.stop();
    this.total = undefined;
    this.open.disabled = false;
    this.show(progressBar(say("files-reading")).element);
    const { signal } = this.reading;
    const onPage = (page: Page) => this.showPage(page, 0);
    try {
      const page = await readPage(this.source, { count: PAGE_SIZE, signal, onPage });
      if (signal.aborted) return;
      this.total = page.total;
      if (page.entries.length === 1) this.showEntry(page.entries[0], atOnce);
      else if (page.more) this.repaint();
      else onPage(page);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private showEntry(entry: Entry, atOnce: boolean): void {
    const { board } = entry;
    if (entry.guess) {
      this.showGuess(entry.guess, entry.error);
      return;
    }
    if (!board) throw new InputError(entry.error ?? "");
    this.repaint = () => this.show(...preview(this.ruled(board), entry.notes));
    if (atOnce) this.choose(entry);
    else this.repaint();
  }

  private showGuess(
    guess: Guess,
    why: string | null,
    among?: Among,
    picked = guess.isChosen ? guess.readings[0] : null,
  ): void {
    const onPick = (reading: Opened) => {
      this.showGuess(guess, why, among, reading);
      this.found.querySelector<HTMLElement>("h3")?.focus();
    };
    this.confirm = () =>
      picked && this.finish({ ...picked, board: this.ruled(picked.board), notes: [], among });
    this.open.disabled = !picked;
    scrollToLine(this.box, guess.line);
    const doubt = !guess.isChosen && notice(why ?? "", "warn");
    this.repaint = () => this.show(...guessView(guess, picked, this.fill, onPick), doubt);
    this.repaint();
    this.found.querySelector(".files-guess")?.scrollIntoView({ block: "nearest" });
  }

  private showPage(page: Page, start: number): void {
    const { signal } = this.reading;
    const onPlay = () => {
      const { source, name, fill } = this;
      const among = { source, name, fill, total: null, index: start };
      playAll(among, signal, askAboutGuesses).catch(
        (error) => signal.aborted || error instanceof DeclinedError || this.fail(error),
      );
    };
    const onTurn = (to: number) =>
      readPage(this.source, { start: to, count: PAGE_SIZE, signal }).then(
        (next) => this.showPage(next, to),
        (error) => signal.aborted || this.fail(error),
      );
    const onChoose = (entry: Entry) => {
      const { source, name, fill, total = null } = this;
      const among = { source, name, fill, total, index: start + page.entries.indexOf(entry) };
      if (entry.guess) this.showGuess(entry.guess, entry.error, among);
      else this.choose(entry, among);
    };
    this.open.disabled = true;
    this.repaint = () => {
      // The pager is made anew, and whoever was using it by keyboard keeps their place.
      const name = this.found.contains(document.activeElement) && document.activeElement?.ariaLabel;
      this.show(...listing(page, { start, total: this.total, onTurn, onChoose, onPlay }));
      if (name) this.found.querySelector<HTMLElement>(`[aria-label="${CSS.escape(name)}"]`)?.focus();
    };
    this.repaint();
    this.found.scrollIntoView({ block: "start" });
  }

  private ruled(board: Board): Board {
    return { ...board, fill: this.fill ?? board.fill };
  }

  private choose({ board, pipes, notes, error }: Entry, among?: Among): void {
    if (board) this.finish({ board: this.ruled(board), pipes, notes, among });
    else toast(error ?? "", { kind: "error" });
  }

  private finish(chosen: Opened | File): void {
    this.chosen = chosen;
    if (this.showsTyping && !(chosen instanceof File)) unopened = "";
    this.dialog.close();
  }

  private fail(error: unknown): void {
    this.show(notice(messageOf(error), "bad"));
  }

  private show(...children: Child[]): void {
    setChildren(this.found, ...children);
  }
}

/** Asks for a board. Given a `start`, it asks only if that holds several boards, or none. */
export async function openBoard(start?: string | File, purpose?: Purpose): Promise<Opened | null> {
  if (start instanceof File && isPicture(start)) return fromPicture(start, purpose);
  const source = start === undefined ? null : await sourceOf(start).catch(() => null);
  const board = typeof source === "string" && readQuickly(source);
  if (board) return { board, pipes: [], notes: [] };
  preloadPython();
  const opener = new Opener();
  if (start !== undefined) opener.take(start, true);
  else if (unopened) opener.take(unopened);
  await opener.dialog.closed;
  return opener.chosen instanceof File ? fromPicture(opener.chosen, purpose) : opener.chosen;
}
