/** The solver page's state: which of the tools, a result or Explain has the surface. */

import type { Draft } from "../../editor/draft.ts";
import type { Editor } from "../../editor/editor.ts";
import type { Problem } from "../../editor/problem.ts";
import type { Position } from "../../panels/hints/moves.ts";
import type { Board } from "../../puzzle/board.ts";
import { numbered } from "../../puzzle/palette.ts";
import { LiveCheck } from "../../surface/live.ts";
import { Surface } from "../../surface/surface.ts";
import { editorControls } from "../../surface/tools.ts";
import { toggle } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { announce, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { looksMistyped, Result } from "./result.ts";
import type { Entrance } from "./reveal.ts";
import { checkFillOff } from "./rule.ts";
import { loadSettings, type Settings, saveSettings } from "./settings.ts";
import { VerdictLine } from "./verdict.ts";

type Mode = "edit" | "reading" | "result" | "explain";

const TOOLS = ["dot", "hole", "wall", "bridge", "warp"] as const;
const LIVE_SECONDS = 5;

export class Workbench {
  readonly surface: Surface;
  readonly editor: Editor;
  settings = loadSettings();
  mode: Mode = "edit";
  result: Result | null = null;
  /** Called when the mode, the draft or the verdict has changed. */
  onChange: () => void = () => {};
  private readonly line = new VerdictLine();
  private readonly live: LiveCheck;
  private readonly spoilers = toggle({
    label: say("solve-no-spoilers"),
    value: false,
    onChange: (noSpoilers) => this.changeSettings({ noSpoilers }),
  });
  private readonly controls: ReturnType<typeof editorControls>;
  private readonly body = h("div", { class: "solver-body" });

  /** It shows nothing until `edit` or `read` is called. */
  constructor(signal: AbortSignal) {
    this.surface = new Surface({
      signal,
      draws: () => false,
      // A board that turned out to have no solution is edited straight away.
      mends: () => this.result?.searching === false && !this.result.solution,
      onTap: (cell, point) => this.result?.tap(cell, point) === true,
      carries: () => Boolean(this.result?.verdict && looksMistyped(this.result.verdict)),
      onCarried: () => this.solve(),
      onEdit: () => this.edit(),
      onProblem: (problem) => this.edit(problem),
    });
    this.live = new LiveCheck({
      className: "solver-live",
      seconds: LIVE_SECONDS,
      signal,
      waiting: say("solve-live-waiting"),
      further: checkFillOff,
    });
    this.editor = this.surface.editor;
    this.controls = editorControls(this.editor, TOOLS, this.spoilers.element);
    this.surface.card.append(this.line.element, this.body);
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    saveSettings(change);
    this.refresh();
  }

  edit(problem?: Problem, remedy?: HTMLElement): void {
    const { surface, controls, body, line } = this;
    surface.edit();
    this.mode = "edit";
    this.result = null;
    if (!body.contains(controls.element)) body.replaceChildren(this.live.element, controls.element);
    if (problem) line.invalid(say(problem.message), remedy);
    else line.prompt(say(this.editor.prompt));
    if (problem?.cells.length) {
      surface.view.show({ marks: problem.cells.map((cell) => ({ kind: "wrong", cell })) });
      surface.view.bringIntoView(problem.cells[0]);
    }
    this.refresh();
  }

  /** Waits for a board from outside. Returns a signal that aborts if the user moves on. */
  read(): AbortSignal {
    const signal = this.enter("reading");
    // Most links are read before the next frame, and the board that they replace is then never drawn.
    requestAnimationFrame(() => signal.aborted || this.surface.draw());
    this.line.busy(say("solve-reading-board"), "");
    this.refresh();
    return signal;
  }

  solve(entrance: Entrance = this.settings.noSpoilers ? "hidden" : "gradual"): void {
    if (!this.surface.ready()) return;
    const signal = this.enter("result");
    const { named, line, settings, editor } = this;
    const { board, view } = this.surface;
    const retry = (mend: (draft: Draft) => Draft) => {
      editor.apply(mend(editor.draft));
      this.solve();
    };
    const onSettled = () => this.refresh();
    view.show({ paths: [] });
    this.result = new Result({ board, named, view, line, settings, entrance, signal, onSettled, retry });
    this.body.append(this.result.element);
    this.refresh();
  }

  cancel(): void {
    if (this.result?.cancel()) return;
    this.edit();
    this.line.prompt(say("solve-cancelled-unknown"));
    announce(say("solve-cancelled"));
  }

  /** Gives the panel and the board to Explain, until it closes or the mode ends. */
  async explain(): Promise<void> {
    const { surface } = this;
    const module = await import("../../panels/hints/explain.ts").catch(toastError);
    if (!module || surface.use.signal.aborted || !surface.ready()) return;
    const signal = this.enter("explain");
    this.line.prompt("");
    surface.draw();
    const onClose = () => signal.aborted || this.edit();
    const panel = module.explainPanel({ view: surface.view, position: this.position, onClose });
    surface.slot.append(panel.element);
    signal.addEventListener("abort", () => panel.close());
    this.refresh();
  }

  /** The board with its pairs named as they are drawn, which is how words should name them. */
  private get named(): Board {
    return this.settings.letters === "numbers" ? numbered(this.surface.board) : this.surface.board;
  }

  private get position(): Position {
    return { board: this.named, pipes: this.editor.draft.pipes, marks: [] };
  }

  private enter(mode: Mode): AbortSignal {
    const signal = this.surface.borrow();
    this.mode = mode;
    this.result = null;
    this.surface.view.show({ letters: this.settings.letters });
    this.body.replaceChildren();
    return signal;
  }

  private refresh(): void {
    const { settings, mode } = this;
    // The chessboard check's message is about light and dark squares, so they are shown with it.
    const counted = this.result?.verdict?.reason === "parity";
    // The editor's palette is in colour.
    const letters = mode === "edit" && settings.letters === "numbers" ? "dots" : settings.letters;
    this.surface.view.show({ letters, shading: settings.shading || counted });
    this.live.check(mode === "edit" && settings.live ? this.editor.draft : null);
    this.spoilers.set(settings.noSpoilers);
    if (mode === "edit") this.controls.update();
    this.onChange();
  }
}
