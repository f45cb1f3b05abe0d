/** The solver page's state: the board, and which of the editor, a result, hints or Explain has the panel. */

import { boardOf, type Draft, loneDots, samePuzzle } from "../../editor/draft.ts";
import { Editor } from "../../editor/editor.ts";
import { rearrange } from "../../editor/edits.ts";
import { type Problem, problemWith } from "../../editor/problem.ts";
import { loadHistory, saveHistory } from "../../editor/saved.ts";
import { Game } from "../../game/game.ts";
import { type Pipes, puzzleOf, samePipes, toPaths } from "../../game/pipes.ts";
import { editorDrag } from "../../panels/editor/drag.ts";
import { editorKey } from "../../panels/editor/keys.ts";
import { editorControls } from "../../panels/editor/tools.ts";
import { Hand } from "../../panels/game/hand.ts";
import type { HintPanel } from "../../panels/hints/hint.ts";
import type { Position } from "../../panels/hints/moves.ts";
import type { Board, Cell, Path, Solution, Verdict } from "../../puzzle/board.ts";
import { NO_PAIR } from "../../puzzle/palette.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { toggle } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { announce, toastError } from "../../ui/toast.ts";
import type { BoardView, Mark, Point } from "../../view/view.ts";
import { LiveCheck } from "./live.ts";
import type { Repair } from "./repair.ts";
import { looksMistyped, Result } from "./result.ts";
import type { Entrance } from "./reveal.ts";
import { loadSettings, type Settings, saveSettings, searchOptions } from "./settings.ts";
import { VerdictLine } from "./verdict.ts";

export type Mode = "edit" | "reading" | "result" | "hint" | "explain";

const TOOLS = ["dot", "hole", "wall", "bridge", "warp"] as const;

export class Workbench {
  readonly editor = new Editor(loadHistory());
  readonly view: BoardView;
  /** The verdict and whatever the mode has to show. */
  readonly panel = h("div");
  settings = loadSettings();
  mode: Mode = "edit";
  result: Result | null = null;
  /** Called when the mode, the draft or the verdict has changed. */
  onChange: () => void = () => {};
  private readonly line = new VerdictLine();
  private readonly live = new LiveCheck();
  private readonly spoilers = toggle({
    label: "No spoilers",
    value: false,
    onChange: (noSpoilers) => this.changeSettings({ noSpoilers }),
  });
  private readonly controls = editorControls(this.editor, TOOLS, this.spoilers.element);
  private readonly body = h("div", { class: "solver-body" });
  private readonly card = h("section", { class: "card editor-card scrolls" }, this.line.element, this.body);
  /** Aborted when the mode ends. */
  private stay = new AbortController();
  private drawn?: Draft;
  private readonly hand: Hand;
  /** In the hint mode, where the user draws as in a game. */
  private hints?: HintPanel;
  /** The draft whose user wants hints although it has several solutions. */
  private trusted?: Draft;

  /** It shows nothing until `edit` or `read` is called. */
  constructor(signal: AbortSignal) {
    const { editor } = this;
    this.hand = new Hand({
      game: () => (this.mode === "hint" ? this.game : null),
      preview: (pipes) => this.view.show({ paths: pipes ? this.pathsOf(pipes) : editor.draft.pipes }),
      commit: (pipes) =>
        samePipes(this.game.puzzle, pipes, this.game.pipes) || this.draw(this.pathsOf(pipes)),
      onJoin: (pair) => this.view.pulse(pair),
      otherwise: {
        onTap: (cell, point) => this.tap(cell, point),
        onKey: (event) => this.editable && editorKey(editor, this.view.cursor, event),
        drag: editorDrag(
          editor,
          () => this.view.geometry,
          () => this.mode === "edit",
        ),
      },
    });
    this.view = this.hand.view;
    editor.onChange = () => this.edited();
    signal.addEventListener("abort", () => {
      this.stay.abort();
      this.live.check(null);
    });
    this.panel.append(this.card);
  }

  /** The draft's whole pairs. */
  get board(): Board {
    return this.view.scene.board;
  }

  get solution(): Solution | undefined {
    return this.result?.solution;
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    saveSettings(change);
    this.refresh();
  }

  edit(problem?: Problem): void {
    const { editor, controls, live } = this;
    this.drawDraft();
    if (this.mode !== "edit" || !this.body.firstChild) this.enter("edit", live.element, controls.element);
    const pending: Mark[] = editor.pending ? [{ kind: "focus", cell: editor.pending }] : [];
    const marks = problem?.cells.map((cell): Mark => ({ kind: "wrong", cell })) ?? pending;
    this.view.show({ paths: editor.draft.pipes, marks });
    if (problem) this.line.invalid(problem.message);
    else this.line.prompt(editor.prompt);
    if (problem?.cells.length) this.view.bringIntoView(problem.cells[0]);
    this.refresh();
  }

  /** Waits for a board from outside. Returns a signal that aborts if the user moves on. */
  read(): AbortSignal {
    const signal = this.enter("reading");
    // Most links are read before the next frame, and the board that they replace is then never drawn.
    requestAnimationFrame(() => signal.aborted || this.drawDraft());
    this.line.busy("Reading the board…", "");
    this.refresh();
    return signal;
  }

  /** Whether the draft is a board; if not, says what it lacks. */
  ready(): boolean {
    const problem = problemWith(this.editor.draft);
    if (problem) this.edit(problem);
    return !problem;
  }

  /** With no `entrance` the user asked only for a hint: no solution is shown, and a repair leads on to one. */
  solve(entrance: Entrance | null = this.settings.noSpoilers ? "hidden" : "gradual"): void {
    if (!this.ready()) return;
    const signal = this.enter("result");
    const { board, view, line, settings } = this;
    const retry = (draft: Draft) => {
      this.editor.apply(draft);
      if (entrance) this.solve();
      else this.hint();
    };
    const onRepair = ({ moves, added }: Repair) => retry(rearrange(this.editor.draft, moves, added));
    const onFillOff = () => retry({ ...this.editor.draft, fill: false });
    view.show({ paths: [] });
    const onSettled = () => this.refresh();
    this.result = new Result({
      board,
      view,
      line,
      settings,
      entrance,
      signal,
      onSettled,
      onRepair,
      onFillOff,
    });
    this.body.append(this.result.element);
    this.refresh();
  }

  cancel(): void {
    if (this.result?.cancel()) return;
    this.edit();
    this.line.prompt("Cancelled. Nothing is known about this board yet.");
    announce("Cancelled.");
  }

  hint(): void {
    this.lend("hint", import("../../panels/hints/hint.ts"), ({ HintPanel }, onClose) => {
      this.hints = new HintPanel({
        view: this.view,
        position: () => this.position,
        apply: (pipes) => this.draw(pipes),
        keepGoing: true,
        onClose,
      });
      this.hints.hint();
      this.doubtBoard();
      return this.hints;
    });
  }

  hintAnyway(): void {
    this.trusted = this.editor.draft;
    this.hint();
  }

  explain(): void {
    this.lend("explain", import("../../panels/hints/explain.ts"), ({ explainPanel }, onClose) =>
      explainPanel({ view: this.view, position: this.position, onClose }),
    );
  }

  private get position(): Position {
    return { board: this.view.named, pipes: this.editor.draft.pipes, marks: [] };
  }

  /** The draft as the hand sees it. Undo is the editor's. */
  private get game(): Game {
    return new Game(this.board, { paths: this.editor.draft.pipes, moves: 0, pair: NO_PAIR });
  }

  private pathsOf(pipes: Pipes): Path[] {
    return toPaths(puzzleOf(this.board), pipes);
  }

  private draw(pipes: readonly Path[]): void {
    this.editor.apply({ ...this.editor.draft, pipes });
  }

  /** Hints on a mistyped board would lead its user astray, so its verdict and repairs take their place. */
  private doubtBoard(): void {
    if (this.trusted && samePuzzle(this.trusted, this.editor.draft)) return;
    const options = { ...searchOptions({ ...this.settings, engine: "auto" }), signal: this.stay.signal };
    const judge = (verdict: Verdict) => looksMistyped(verdict) && this.solve(null);
    // The hint reports its own failures.
    solveEagerly(this.board, { ...options, recall: true }, judge).catch(() => {});
  }

  /** Gives the panel and the board to a component, until it closes or the mode ends. */
  private async lend<Module>(
    mode: Mode,
    loading: Promise<Module>,
    open: (module: Module, onClose: () => void) => { element: HTMLElement; close(): void },
  ): Promise<void> {
    const module = await loading.catch(toastError);
    if (!module || !this.panel.isConnected || !this.ready()) return;
    const signal = this.enter(mode);
    this.line.prompt("");
    this.view.show({ paths: this.editor.draft.pipes });
    const component = open(module, () => signal.aborted || this.edit());
    this.card.hidden = true;
    this.panel.append(component.element);
    signal.addEventListener("abort", () => {
      component.close();
      component.element.remove();
      this.card.hidden = false;
    });
    this.refresh();
  }

  private enter(mode: Mode, ...content: HTMLElement[]): AbortSignal {
    this.hand.cancel();
    this.stay.abort();
    this.stay = new AbortController();
    this.mode = this.panel.dataset.mode = mode;
    this.result = null;
    this.view.show({ marks: [], links: [] });
    if (mode !== "edit") this.view.show({ letters: this.settings.letters });
    setChildren(this.body, ...content);
    return this.stay.signal;
  }

  private drawDraft(): void {
    const { draft } = this.editor;
    if (!this.drawn || !samePuzzle(this.drawn, draft)) {
      this.view.show({ board: boardOf(draft), lone: loneDots(draft), paths: [], links: [], marks: [] });
    }
    this.drawn = draft;
  }

  private edited(): void {
    const { draft, history } = this.editor;
    saveHistory(history);
    if (this.mode === "hint" && this.drawn && samePuzzle(this.drawn, draft)) {
      this.hand.cancel();
      this.view.show({ paths: draft.pipes });
      if (draft !== this.drawn) this.hints?.changed();
      this.drawn = draft;
      this.refresh();
    } else this.edit();
  }

  private refresh(): void {
    const { settings, mode } = this;
    // The chessboard check's message is about light and dark squares, so they are shown with it.
    const counted = this.result?.verdict?.reason === "parity";
    // The editor's palette is in colour.
    const letters = mode === "edit" && settings.letters === "numbers" ? "dots" : settings.letters;
    this.view.show({ letters, shading: settings.shading || counted });
    this.live.check(mode === "edit" && settings.live ? this.editor.draft : null);
    this.spoilers.set(settings.noSpoilers);
    if (mode === "edit") this.controls.update();
    this.onChange();
  }

  /** A board that turned out to have no solution is edited straight away. */
  private get editable(): boolean {
    return this.mode === "edit" || (this.result?.searching === false && !this.solution);
  }

  private tap(cell: Cell, point: Point): void {
    if (this.result?.tap(cell, point) || !this.editable) return;
    // Under a verdict the tools are out of sight, so the last one chosen must not act.
    if (this.mode !== "edit") this.editor.choose("dot");
    this.editor.tap(cell, point);
    this.view.pulse(cell);
    announce(this.editor.prompt);
  }
}
