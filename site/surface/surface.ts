/** The one editing surface: the saved draft, drawn on a board that taps, drags and keys change. */

import { boardOf, type Draft, draftOf, loneDots, samePuzzle } from "../editor/draft.ts";
import { Editor } from "../editor/editor.ts";
import { type Problem, problemWith } from "../editor/problem.ts";
import { loadHistory, saveHistory } from "../editor/saved.ts";
import { sketched, sketchedBoard } from "../editor/sketch.ts";
import { Game } from "../game/game.ts";
import { type Pipes, puzzleOf, samePipes, toPaths } from "../game/pipes.ts";
import { Hand } from "../panels/game/hand.ts";
import type { Board, Cell } from "../puzzle/board.ts";
import { NO_PAIR } from "../puzzle/palette.ts";
import type { Opened } from "../runtime/read.ts";
import { h } from "../ui/dom.ts";
import { announce, toast } from "../ui/toast.ts";
import type { Drag } from "../view/gestures.ts";
import type { BoardView, Point } from "../view/view.ts";
import { say } from "../words/say.ts";
import { editorDrag } from "./drag.ts";
import { editorKey, watchUndoKeys } from "./keys.ts";

/** What a page makes of the surface. */
export interface Use {
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  /** The pipes are a setter's sketch, whose ends are the dots, and not a player's progress. */
  readonly sketches?: boolean;
  /** Whether a drag draws pipes just now. */
  draws(): boolean;
  /** Whether a tap or a key places a dot although the tools are away. */
  mends?(): boolean;
  /** Whether a dot can be dragged although the tools are away. */
  carries?(): boolean;
  /** Such a dot has been dropped. The tools have had the board since it first moved. */
  onCarried?(): void;
  /** Sees a tap first, and returns true to keep it. */
  onTap?(cell: Cell, point: Point): boolean;
  /** The draft or the tool has changed, and is saved. */
  onEdit(before: Draft): void;
  /** A command needed a whole board. */
  onProblem(problem: Problem): void;
}

export class Surface {
  readonly editor = new Editor(loadHistory());
  readonly view: BoardView;
  /** For the page's words and the tools. */
  readonly card = h("section", { class: "card editor-card scrolls" });
  readonly slot = h("div", null, this.card);
  /** False while the page has the board for something else, such as a verdict or a hint. */
  editing = true;
  /** Shows a sketch as players will see its puzzle, until the pipe tool is next in hand. */
  hidesPipes = false;
  private readonly hand: Hand;
  private stay = new AbortController();
  private saved = this.editor.draft;
  private drawn?: Draft;

  /** It shows nothing until `edit` or `draw` is called. */
  constructor(readonly use: Use) {
    const { editor } = this;
    this.hand = new Hand({
      game: () => (use.draws() ? this.game : null),
      preview: (pipes) => this.draw(pipes ? this.drawnWith(pipes) : editor.draft),
      commit: (pipes) => {
        const { game } = this;
        if (!samePipes(game.puzzle, pipes, game.pipes)) editor.apply(this.drawnWith(pipes));
      },
      // A sketch's pairs are numbered otherwise than the view's.
      onJoin: (pair) => use.sketches || this.view.pulse(pair),
      otherwise: {
        onTap: (cell, point) => this.tap(cell, point),
        onKey: (event) => this.editable && editorKey(editor, this.view.cursor, event),
        drag: this.dragging(),
      },
    });
    this.view = this.hand.view;
    editor.onChange = () => this.edited();
    watchUndoKeys(editor, use.signal);
    use.signal.addEventListener("abort", () => this.stay.abort());
  }

  /** The draft's whole pairs. */
  get board(): Board {
    return boardOf(this.editor.draft);
  }

  /** Whether the draft is a board; if not, the page says what it lacks. */
  ready(): boolean {
    const problem = problemWith(this.editor.draft);
    if (problem) this.use.onProblem(problem);
    return !problem;
  }

  /** Makes an opened board the draft, as one undo step. */
  open({ board, pipes, notes }: Opened, extras?: Partial<Draft>): void {
    this.editor.open({ ...draftOf(board, pipes), ...extras });
    if (notes.length) toast(notes.join(" "));
  }

  /** Gives the board back to the tools. */
  edit(): void {
    if (!this.editing) this.enter(true);
    const { pending } = this.editor;
    this.draw();
    this.view.show({ marks: pending ? [{ kind: "focus", cell: pending }] : [] });
  }

  /** Takes the board from the tools, or from whatever had it last, until the signal aborts. */
  borrow(): AbortSignal {
    this.enter(false);
    return this.stay.signal;
  }

  draw(draft = this.editor.draft): void {
    if (this.editor.tool === "pipe") this.hidesPipes = false;
    const paths = this.hidesPipes ? [] : draft.pipes;
    if (this.drawn && samePuzzle(this.drawn, draft)) this.view.show({ paths });
    else this.view.show({ board: boardOf(draft), lone: loneDots(draft), paths, links: [], marks: [] });
    this.drawn = draft;
  }

  private dragging(): Drag {
    const { editor, use } = this;
    let borrowed = false;
    return editorDrag(editor, {
      geometry: () => this.view.geometry,
      tool: () => {
        borrowed = !this.editing;
        if (this.editing) return editor.tool;
        return use.carries?.() ? "dot" : null;
      },
      tap: (cell, point) => (borrowed ? this.tap(cell, point) : editor.tap(cell)),
      done: () => borrowed && use.onCarried?.(),
    });
  }

  private enter(editing: boolean): void {
    this.hand.cancel();
    this.stay.abort();
    this.stay = new AbortController();
    this.editing = editing;
    this.view.show({ marks: [], links: [] });
  }

  private get boardInHand(): Board {
    return this.use.sketches ? sketchedBoard(this.editor.draft) : this.board;
  }

  /** The draft as the hand sees it. Undo is the editor's. */
  private get game(): Game {
    return new Game(this.boardInHand, { paths: this.editor.draft.pipes, moves: 0, pair: NO_PAIR });
  }

  private drawnWith(pipes: Pipes): Draft {
    const paths = toPaths(puzzleOf(this.boardInHand), pipes);
    return this.use.sketches ? sketched(this.editor.draft, paths) : { ...this.editor.draft, pipes: paths };
  }

  private get editable(): boolean {
    return this.editing || this.use.mends?.() === true;
  }

  private tap(cell: Cell, point: Point): void {
    if (this.use.onTap?.(cell, point) || !this.editable) return;
    // The tools are out of sight, so the last one chosen must not act.
    if (!this.editing) this.editor.choose("dot");
    this.editor.tap(cell, point);
    this.view.pulse(cell);
    announce(say(this.editor.prompt));
  }

  private edited(): void {
    const before = this.saved;
    this.saved = this.editor.draft;
    saveHistory(this.editor.history);
    this.hand.cancel();
    this.use.onEdit(before);
  }
}
