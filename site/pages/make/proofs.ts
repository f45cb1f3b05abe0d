/** The book as it will be printed: Python proves its boards and lays out its pages. */

import { printPages } from "../../dialogs/files/print.ts";
import type { Book } from "../../editor/book.ts";
import { counted } from "../../game/words.ts";
import { decode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { persist } from "../../runtime/retry.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";

interface Volume {
  /** Each is an SVG drawing. */
  readonly pages: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly unfit: readonly { readonly index: number; readonly reason: string }[];
  readonly warning: string | null;
}

type Progress = { readonly done: number; readonly total: number };

const SETTLE_MS = 300;

const drawingOf = (page: string) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement;

export class Proofs {
  readonly element = h("div", { class: "stack make-proofs" });
  readonly print = button({ label: "Print or save as PDF", icon: "print", kind: "primary" });
  private running = new AbortController();

  /** Told the reason against each board that is left out, by its code. */
  constructor(private readonly onUnfit: (reasons: Map<string, string>) => void) {}

  stop(): void {
    this.running.abort();
  }

  show(book: Book): void {
    this.stop();
    this.running = new AbortController();
    const { signal } = this.running;
    const bar = progressBar("Checking the boards");
    this.print.disabled = true;
    setChildren(this.element, book.codes.length > 0 && bar.element);
    const { codes, ...design } = book;
    const onProgress = ({ done, total }: Progress) => bar.set(done / total);
    const params = { boards: codes.map(decode), ...design };
    const layOut = async () =>
      this.present(await call<Volume, Progress>("book.pages", params, { signal, onProgress }), codes);
    const failed = (error: unknown) =>
      setChildren(this.element, h("p", { class: "notice bad", role: "alert" }, messageOf(error)));
    if (codes.length) setTimeout(() => persist(layOut, failed, signal), SETTLE_MS);
  }

  private present(volume: Volume, codes: Book["codes"]): void {
    const { pages, unfit, warning } = volume;
    const leftOut = unfit.map(({ index, reason }) => `Board ${index + 1} is left out. ${reason}`);
    const notices = [...leftOut, ...(warning ? [warning] : [])].map((text) =>
      h("p", { class: "notice warn" }, text),
    );
    // The front, the first two pages of puzzles, and the last of the solutions.
    const samples = pages.filter((_, at) => at < 3 || at === pages.length - 1).map(drawingOf);
    const summary = `${counted(codes.length - unfit.length, "puzzle")} on ${counted(pages.length, "page")}, easiest first.`;
    const tip = " For a print shop, save as PDF at a scale of 100%.";
    setChildren(
      this.element,
      ...notices,
      pages.length > 0 && h("div", { class: "make-pages", "aria-hidden": true }, ...samples),
      pages.length > 0 && h("p", { class: "muted small", role: "status" }, summary, tip),
    );
    this.print.disabled = pages.length === 0;
    this.print.onclick = () => printPages(pages.map(drawingOf), volume);
    this.onUnfit(new Map(unfit.map(({ index, reason }) => [codes[index], reason])));
  }
}
