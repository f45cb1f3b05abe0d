/** From a picture to a board, by way of a dialog. The picture stays in this page and its worker. */

import "./picture.css";
import { call, InputError, onPythonState, preloadPython, pythonState } from "../../runtime/python.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { firstGuess, markCorners } from "./corners.ts";
import type { Reading } from "./corrections.ts";
import { canvasOf, decode } from "./pixels.ts";
import type { Grid } from "./quad.ts";
import { type Outcome, review } from "./review.ts";
import type { Step } from "./step.ts";

export type { Outcome };

interface Refusal {
  readonly cause: string;
  readonly message: string;
}

/** Marking a square grid would not help with these. */
const OTHER_SHAPES = ["hexes", "cubes"];

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function preview(pixels: ImageData): HTMLElement {
  const sheet = h(
    "div",
    { class: "picture-sheet", role: "img", "aria-label": "Your picture" },
    canvasOf(pixels),
  );
  sheet.style.setProperty("--ratio", String(pixels.width / pixels.height));
  return h("div", { class: "picture-stage" }, sheet);
}

class PictureDialog {
  outcome: Outcome | null = null;
  readonly dialog = openDialog({ title: "Reading the picture", body: [], actions: [], wide: true });
  /** Ends whatever the step on show has running. */
  private step = new AbortController();

  constructor() {
    this.dialog.element.classList.add("picture");
    this.dialog.signal.addEventListener("abort", () => this.step.abort());
  }

  async open(file: Blob): Promise<void> {
    let pixels: ImageData;
    this.show(() => ({ title: "Reading the picture", body: [progressBar("Opening").element], actions: [] }));
    try {
      pixels = await decode(file);
    } catch (error) {
      return this.refuse(messageOf(error));
    }
    if (!this.dialog.signal.aborted) await this.read(pixels);
  }

  private show(make: (signal: AbortSignal) => Step): AbortSignal {
    this.step.abort();
    this.step = new AbortController();
    const { title, body, actions } = make(this.step.signal);
    const [heading, main, foot] = ["h2", ".dialog-body", ".dialog-actions"].map(
      (part) => this.dialog.element.querySelector(part) as HTMLElement,
    );
    heading.textContent = title;
    setChildren(main, ...body);
    setChildren(foot, ...actions);
    main.focus();
    return this.step.signal;
  }

  private waiting(pixels: ImageData, signal: AbortSignal): Step {
    const text = h("p", { role: "status" });
    const bar = progressBar("Reading");
    const update = () => {
      const { phase, fraction } = pythonState();
      text.textContent = phase === "ready" ? "Finding the board…" : "Loading the reader…";
      bar.set(phase === "ready" ? null : fraction);
    };
    update();
    signal.addEventListener("abort", onPythonState(update));
    const promise = h("p", { class: "muted small" }, "The picture never leaves this device.");
    return {
      title: "Reading the picture",
      body: [preview(pixels), h("div", { class: "picture-panel" }, text, bar.element, promise)],
      actions: [button({ label: "Cancel", onClick: () => this.dialog.close() })],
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
      if (grid && error instanceof InputError) return this.mark(pixels, grid, error.message);
      const retry = button({ label: "Try again", icon: "restart", onClick: () => this.read(pixels, grid) });
      return this.refuse(messageOf(error), pixels, retry);
    }
    if ("board" in answer) return this.review(pixels, answer);
    if (grid) return this.mark(pixels, grid, answer.message);
    const byHand = button({ label: "Mark the board", icon: "grid", onClick: () => this.mark(pixels) });
    this.refuse(answer.message, pixels, OTHER_SHAPES.includes(answer.cause) ? undefined : byHand);
  }

  private review(pixels: ImageData, reading: Reading): void {
    const grid = { corners: reading.corners, columns: reading.board.width, rows: reading.board.height };
    const accept = (outcome: Outcome) => {
      this.outcome = outcome;
      this.dialog.close();
    };
    this.show((signal) => review(pixels, reading, { accept, adjust: () => this.mark(pixels, grid), signal }));
  }

  private mark(pixels: ImageData, grid = firstGuess(pixels), problem?: string): void {
    this.show(() => markCorners(pixels, grid, (marked) => this.read(pixels, marked), problem));
  }

  private refuse(message: string, pixels?: ImageData, remedy?: HTMLElement): void {
    const onchange = () => input.files?.[0] && this.open(input.files[0]);
    const input: HTMLInputElement = h("input", { type: "file", accept: "image/*", hidden: true, onchange });
    const another = button({
      label: "Another picture",
      icon: "picture",
      kind: "primary",
      onClick: () => input.click(),
    });
    const notice = h("p", { class: "notice bad", role: "alert" }, message);
    this.show(() => ({
      title: "This picture can't be read",
      body: [pixels && preview(pixels), h("div", { class: "picture-panel" }, notice, input)],
      actions: [remedy, another],
    }));
  }
}

/** Reads a picture and lets the user check the result. Null if they close the dialog instead. */
export async function readPicture(file: Blob): Promise<Outcome | null> {
  preloadPython();
  const reader = new PictureDialog();
  void reader.open(file);
  await reader.dialog.closed;
  return reader.outcome;
}
