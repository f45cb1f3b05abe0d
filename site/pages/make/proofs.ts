/** The book as it will be printed: Python proves its boards and lays out its pages. */

import { offerPages } from "../../dialogs/files/print.ts";
import type { OwnPack } from "../../editor/pack.ts";
import { decode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { Rerun } from "../../runtime/retry.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { type Message, message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { type Finding, type Findings, spareName } from "./tiles.ts";

interface Volume {
  /** Each is an SVG drawing. */
  readonly pages: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly findings: readonly Finding[];
  readonly warnings: readonly Message[];
}

type Progress = { readonly done: number; readonly total: number };

const SETTLE_MS = 300;

const drawingOf = (page: string) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement;

export class Proofs {
  readonly element = h("div", { class: "stack make-proofs" });
  readonly print = button({
    label: say("studio-book-print"),
    icon: "print",
    kind: "primary",
    onClick: () => print(),
  });
  private offer = new AbortController();
  private readonly work: Rerun;

  constructor(
    signal: AbortSignal,
    private readonly onFindings: (findings: Findings) => void,
  ) {
    this.work = new Rerun(signal, SETTLE_MS);
    signal.addEventListener("abort", () => this.offer.abort());
  }

  show(book: OwnPack): void {
    this.work.stop();
    this.offer.abort();
    this.offer = new AbortController();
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
    const { pages, findings, warnings } = volume;
    const reasons = findings.flatMap(({ reason }) => reason ?? []);
    const leftOut = reasons.map((why, at) =>
      message("studio-book-left-out", { number: spareName(at + 1), why }),
    );
    const notices = [...leftOut, ...warnings].map((text) => h("p", { class: "notice warn" }, say(text)));
    // The title, the two pages after it, and one from the middle.
    const samples = pages.filter((_, at) => at < 3 || at === Math.max(3, pages.length >> 1)).map(drawingOf);
    const summary = say("studio-book-summary", {
      puzzles: codes.length - reasons.length,
      pages: pages.length,
    });
    setChildren(
      this.element,
      ...notices,
      pages.length > 0 && h("div", { class: "make-pages", "aria-hidden": true }, ...samples),
      pages.length > 0 && h("p", { class: "muted small", role: "status" }, summary),
    );
    this.print.disabled = pages.length === 0;
    if (pages.length > 0) offerPages(() => pages.map(drawingOf), volume, this.offer.signal);
    this.onFindings(new Map(codes.map((code, at) => [code, findings[at]])));
  }
}
