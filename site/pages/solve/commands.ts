/** Getting boards in and out. Each dialog's code is loaded when it is first wanted. */

import { keepFile } from "../../dialogs/files/kept.ts";
import { type Bookmark, draftOf, isBlank } from "../../editor/draft.ts";
import { clear } from "../../editor/edits.ts";
import { handOver } from "../../game/handover.ts";
import { encode } from "../../puzzle/code.ts";
import { preloadPython } from "../../runtime/python.ts";
import type { Among, Opened } from "../../runtime/read.ts";
import type { MenuItem } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { navigate } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { openSettings, searchOptions } from "./settings.ts";
import type { Workbench } from "./workbench.ts";

function bookmarkOf({ source, ...place }: Among): Bookmark {
  return { ...place, file: keepFile(source, place.name) };
}

export class Commands {
  readonly picker = h("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
    onchange: () => this.picked(),
  });
  private readonly bench: Workbench;
  private readonly signal: AbortSignal;

  constructor(bench: Workbench, signal: AbortSignal) {
    this.bench = bench;
    this.signal = signal;
  }

  items(): MenuItem[] {
    const { bench } = this;
    const item = (label: string, icon: MenuItem["icon"], hint: string, run: () => unknown): MenuItem => ({
      label,
      icon,
      hint,
      onClick: () => Promise.resolve(run()).catch(toastError),
    });
    const whole = (run: () => unknown) => () => bench.ready() && run();
    return [
      item("Open", "open", "Paste a grid or a link, or choose a file", () => this.open()),
      item("Recent boards", "clock", "Pick up where you left off", () => this.recent()),
      item("Examples", "star", "A board of each kind", () => this.examples()),
      item(
        "Share",
        "share",
        "Link, embed code, files and print",
        whole(() => this.share()),
      ),
      item(
        "Play this board",
        "play",
        "Draw the pipes yourself",
        whole(() => this.play()),
      ),
      item("Explain", "explain", "Walk through the logic, step by step", () => bench.explain()),
      item(
        "Compare",
        "chart",
        "Run every engine on this board",
        whole(() => this.compare()),
      ),
      item("Make puzzles", "edit", "Design one, make it unique, print a book", () => navigate("make")),
      item("Settings", "settings", "Engine, limits, shading and live checking", () => this.settings()),
      item("Clear", "trash", "Take away the pipes, or else everything", () => this.clear()),
    ];
  }

  /** Makes an opened board the draft, as one undo step, and does with it what was asked. */
  take({ board, pipes, notes, next, among }: Opened): void {
    if (this.signal.aborted) return;
    const draft = draftOf(board, pipes);
    this.bench.editor.open(among ? { ...draft, bookmark: bookmarkOf(among) } : draft);
    if (notes.length) toast(notes.join(" "));
    if (next === "hint") this.bench.hint();
    else if (next === "solve") this.bench.solve();
  }

  pickPicture(): void {
    preloadPython();
    this.picker.click();
  }

  async readPicture(file: File): Promise<void> {
    const { fromPicture } = await import("../../dialogs/files/open.ts");
    const read = await fromPicture(file);
    if (read) this.take(read);
  }

  /** A verdict in view is worked out again if the engine or its limits change. */
  settings(): void {
    const { bench } = this;
    const search = () => JSON.stringify(searchOptions(bench.settings));
    const before = search();
    openSettings(bench.settings, (change) => bench.changeSettings(change)).then(() => {
      if (bench.result && search() !== before && !this.signal.aborted)
        bench.solve(bench.result.forHint ? null : undefined);
    });
  }

  private picked(): void {
    const file = this.picker.files?.[0];
    this.picker.value = "";
    if (file) this.readPicture(file).catch(toastError);
  }

  /** `start` is a file to choose from, or a link's text that could not be read, to be corrected. */
  async open(start?: string | File): Promise<void> {
    const opened = await (await import("../../dialogs/files/open.ts")).openBoard(start);
    if (opened) this.take(opened);
  }

  async examples(): Promise<void> {
    const { openExamples } = await import("../../dialogs/boards/gallery.ts");
    openExamples((draft) => this.bench.editor.open(draft));
  }

  private async recent(): Promise<void> {
    const { openRecent } = await import("../../dialogs/boards/gallery.ts");
    openRecent((draft) => this.bench.editor.open(draft));
  }

  private async share(): Promise<void> {
    const { board, solution } = this.bench;
    (await import("../../dialogs/files/share.ts")).shareBoard(board, { solution });
  }

  private play(): void {
    const code = encode(this.bench.board);
    handOver(code, this.bench.editor.draft.pipes);
    navigate("play", code);
  }

  private async compare(): Promise<void> {
    const { board } = this.bench;
    (await import("../../dialogs/compare/compare.ts")).openCompare(board);
  }

  private clear(): void {
    const { editor } = this.bench;
    const { draft } = editor;
    if (isBlank(draft) && draft.fill) return;
    if (draft.pipes.length) editor.apply({ ...draft, pipes: [] });
    else editor.open(clear(draft));
    toast(
      draft.pipes.length
        ? "The pipes are cleared; the dots stay."
        : "The board is cleared. Undo brings it back.",
    );
  }
}
