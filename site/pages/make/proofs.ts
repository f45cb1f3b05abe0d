/** The book as it will be printed: Python proves its boards and lays out its pages. */

import { printPages } from "../../dialogs/files/print.ts";
import type { OwnPack } from "../../editor/pack.ts";
import { decode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { Rerun } from "../../runtime/retry.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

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
  readonly print = button({ label: say("studio-book-print"), icon: "print", kind: "primary" });
  private readonly work: Rerun;

  /** `onUnfit` is told the codes of the boards that are left out. */
  constructor(
    signal: AbortSignal,
    private readonly onUnfit: (codes: readonly string[]) => void,
  ) {
    this.work = new Rerun(signal, SETTLE_MS);
  }

  show(book: OwnPack): void {
    this.work.stop();
    const bar = progressBar(say("studio-book-checking"));
    this.print.disabled = true;
    setChildren(this.element, book.codes.length > 0 && bar.element);
    const { codes, ...design } = book;
    const onProgress = ({ done, total }: Progress) => bar.set(done / total);
    const params = { boards: codes.map(decode), ...design };
    const layOut = async (signal: AbortSignal) =>
      this.present(await call<Volume, Progress>("book.pages", params, { signal, onProgress }), codes);
    const failed = (error: unknown) =>
      setChildren(this.element, h("p", { class: "notice bad", role: "alert" }, messageOf(error)));
    if (codes.length) this.work.start(layOut, failed);
  }

  private present(volume: Volume, codes: OwnPack["codes"]): void {
    const { pages, unfit, warning } = volume;
    const leftOut = unfit.map(({ index, reason }) =>
      say("studio-book-left-out", { number: index + 1, why: reason }),
    );
    const notices = [...leftOut, ...(warning ? [warning] : [])].map((text) =>
      h("p", { class: "notice warn" }, text),
    );
    // The front, the first two pages of puzzles, and the last of the solutions.
    const samples = pages.filter((_, at) => at < 3 || at === pages.length - 1).map(drawingOf);
    const summary = say("studio-book-summary", { puzzles: codes.length - unfit.length, pages: pages.length });
    setChildren(
      this.element,
      ...notices,
      pages.length > 0 && h("div", { class: "make-pages", "aria-hidden": true }, ...samples),
      pages.length > 0 && h("p", { class: "muted small", role: "status" }, summary),
    );
    this.print.disabled = pages.length === 0;
    this.print.onclick = () => printPages(pages.map(drawingOf), volume);
    this.onUnfit(unfit.map(({ index }) => codes[index]));
  }
}
