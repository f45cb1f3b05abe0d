/** From a picture to a board, by way of a dialog. The picture stays in this page and its worker. */

import "./picture.css";
import { goOn } from "../../panels/onward.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call, InputError, onPythonState, preloadPython, pythonState } from "../../runtime/python.ts";
import type { Next, Opened, Purpose } from "../../runtime/read.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { filePicker } from "../../ui/picker.ts";
import { toast, toastError } from "../../ui/toast.ts";
import type { Message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { firstGuess, markCorners } from "./corners.ts";
import { decode, digestOf, sheetOf } from "./pixels.ts";
import { type Grid, sameGrid } from "./quad.ts";
import { gridOf, isBeyondDoubt, type Reading } from "./reading.ts";
import { review } from "./review.ts";
import { savedWork, saveWork } from "./saved.ts";
import type { Step } from "./step.ts";
import { Work } from "./work.ts";

interface Refusal {
  readonly cause: string;
  readonly message: Message;
}

const IN_SOLVER: readonly Next[] = ["edit", "solve", "hint"];

let withdrawOffer = () => {};

const preview = (pixels: ImageData) => sheetOf(pixels, { role: "img", "aria-label": say("picture-preview") });

class PictureDialog {
  outcome: Opened | null = null;
  /** The picture on show and its corrections, once it has been read. */
  current: { readonly pixels: ImageData; readonly work: Work } | undefined;
  readonly dialog = openDialog({
    title: say("picture-title-reading"),
    body: [],
    actions: [],
    wide: true,
    hasWork: () => this.marked || this.current?.work.corrected === true,
  });
  private readonly stage = h("div", { class: "picture-stage" });
  /** Ends whatever the step on show has running. */
  private step = new AbortController();
  private retreat: Step["retreat"];
  private marked = false;

  constructor(private readonly purpose: Purpose) {
    const { element, signal } = this.dialog;
    element.classList.add("picture");
    element.querySelector(".dialog-head")?.after(this.stage);
    element.addEventListener(
      "cancel",
      (event) => event.cancelable && this.retreat?.() && event.preventDefault(),
    );
    signal.addEventListener("abort", () => this.step.abort());
  }

  async open(file: Blob): Promise<void> {
    let pixels: ImageData;
    this.current = undefined;
    this.show(() => ({
      title: say("picture-title-reading"),
      body: [progressBar(say("picture-opening")).element],
      actions: [],
    }));
    try {
      pixels = await decode(file);
    } catch (error) {
      return this.refuse(messageOf(error));
    }
    if (this.dialog.signal.aborted) return;
    const earlier = savedWork(digestOf(pixels));
    if (earlier) this.review(pixels, earlier);
    else await this.read(pixels);
  }

  private show(make: (signal: AbortSignal) => Step): AbortSignal {
    this.step.abort();
    this.step = new AbortController();
    const { title, stage, body, tray, actions, retreat } = make(this.step.signal);
    this.retreat = retreat;
    const [heading, main, foot] = ["h2", ".dialog-body", ".dialog-actions"].map(
      (part) => this.dialog.element.querySelector(part) as HTMLElement,
    );
    heading.textContent = title;
    setChildren(this.stage, stage);
    setChildren(main, ...body);
    setChildren(foot, ...actions);
    this.dialog.element.querySelector(".picture-tray")?.remove();
    if (tray) foot.after(tray);
    main.focus();
    return this.step.signal;
  }

  private waiting(pixels: ImageData, signal: AbortSignal): Step {
    const text = h("p", { role: "status" });
    const bar = progressBar(say("picture-reading"));
    const update = () => {
      const { phase, fraction } = pythonState();
      text.textContent = phase === "ready" ? say("picture-finding") : say("picture-loading");
      bar.set(phase === "ready" ? null : fraction);
    };
    update();
    signal.addEventListener("abort", onPythonState(update));
    const promise = h("p", { class: "muted small" }, say("picture-private"));
    return {
      title: say("picture-title-reading"),
      stage: preview(pixels),
      body: [text, bar.element, promise],
      actions: [button({ label: say("picture-cancel"), onClick: () => this.dialog.close() })],
    };
  }

  private async read(pixels: ImageData, grid?: Grid): Promise<void> {
    const signal = this.show((signal) => this.waiting(pixels, signal));
    const { width, height } = pixels;
    const data = new Uint8Array(pixels.data.buffer);
    let answer: Reading | Refusal;
    try {
      answer = await call<Reading | Refusal>("picture.read", { width, height, grid }, { data, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (grid && error instanceof InputError) return this.mark(pixels, grid, messageOf(error));
      const retry = button({
        label: say("picture-retry"),
        icon: "restart",
        onClick: () => this.read(pixels, grid),
      });
      return this.refuse(messageOf(error), pixels, retry);
    }
    if ("board" in answer) {
      this.current?.work.regrid(answer);
      const work = this.current?.work ?? new Work(answer);
      const opened = work.opened("hint");
      if (!grid && isBeyondDoubt(answer) && this.purpose.wantsHints?.(opened))
        return this.accept(opened, pixels, work);
      return this.review(pixels, work);
    }
    if (grid) return this.mark(pixels, grid, say(answer.message));
    const label = answer.cause === "untraced" ? say("picture-mark-squares") : say("picture-mark-board");
    this.refuse(
      say(answer.message),
      pixels,
      button({ label, icon: "grid", onClick: () => this.mark(pixels) }),
    );
  }

  review(pixels: ImageData, work: Work): void {
    this.current = { pixels, work };
    const offers = this.purpose.toPlay ? [...IN_SOLVER, "play" as const] : IN_SOLVER;
    const accept = (next: Next) => this.accept(work.opened(next), pixels, work);
    const adjust = () => this.mark(pixels, gridOf(work.reading));
    const digest = digestOf(pixels);
    const changed = () => saveWork(digest, work);
    const regridded = () => this.review(pixels, work);
    if (work.corrected) changed();
    this.show((signal) => review(pixels, work, { offers, accept, adjust, changed, regridded, signal }));
  }

  private accept(opened: Opened, pixels: ImageData, work: Work): void {
    const review = () => converse(this.purpose, (again) => again.review(pixels, work));
    this.outcome = { ...opened, review };
    this.dialog.close();
  }

  private mark(pixels: ImageData, grid = firstGuess(pixels), problem?: string): void {
    const { current } = this;
    const back = current && (() => this.review(pixels, current.work));
    const done = (marked: Grid) =>
      back && sameGrid(marked, gridOf(current.work.reading)) ? back() : this.read(pixels, marked);
    this.marked = true;
    this.show(() => markCorners(pixels, grid, { done, back }, problem));
  }

  private refuse(message: string, pixels?: ImageData, remedy?: HTMLElement): void {
    const input = filePicker({ accept: "image/*" }, async (file) => this.open(file));
    const another = button({
      label: say("picture-another"),
      icon: "picture",
      kind: "primary",
      onClick: () => input.click(),
    });
    const notice = h("p", { class: "notice bad", role: "alert" }, message);
    this.show(() => ({
      title: say("picture-title-refused"),
      stage: pixels && preview(pixels),
      body: [notice, input],
      actions: [remedy, another],
    }));
  }
}

async function converse(purpose: Purpose, start: (reader: PictureDialog) => void): Promise<Opened | null> {
  withdrawOffer();
  const reader = new PictureDialog(purpose);
  start(reader);
  await reader.dialog.closed;
  const { current, outcome } = reader;
  if (outcome || !current?.work.corrected) return outcome;
  // By now the user may be on another page, so the board finds its own way on.
  const onClick = () =>
    converse(purpose, (again) => again.review(current.pixels, current.work))
      .then((opened) => opened && goOn(opened))
      .catch(toastError);
  withdrawOffer = toast(say("picture-kept"), {
    action: { label: say("picture-resume"), onClick },
  });
  return null;
}

/** Reads a picture and lets the user check the result. Null if they close the dialog instead. */
export function readPicture(file: Blob, purpose: Purpose = {}): Promise<Opened | null> {
  preloadPython();
  return converse(purpose, (reader) => reader.open(file));
}
