/** The studio: the Solve page's board, with a setter's tools and a verdict after every edit. */

import { openRecent } from "../../dialogs/boards/gallery.ts";
import { openShapeDialog } from "../../dialogs/boards/shape.ts";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { addToBook, isInBook, loadBook, onBookChange } from "../../editor/book.ts";
import { boardOf, type Draft, dotCount, draftOf, loneDots, samePuzzle } from "../../editor/draft.ts";
import { Editor } from "../../editor/editor.ts";
import { clear } from "../../editor/edits.ts";
import { problemWith } from "../../editor/problem.ts";
import { loadHistory, saveHistory } from "../../editor/saved.ts";
import { sketchedBoard, traced } from "../../editor/sketch.ts";
import { Game } from "../../game/game.ts";
import { type Pipes, puzzleOf, toPaths } from "../../game/pipes.ts";
import { type Action, actionBar, commandCard, editorHead } from "../../panels/editor/bars.ts";
import { editorDrag } from "../../panels/editor/drag.ts";
import { editorKey, watchUndoKeys } from "../../panels/editor/keys.ts";
import { editorControls } from "../../panels/editor/tools.ts";
import { Hand } from "../../panels/game/hand.ts";
import type { Card } from "../../panels/hints/card.ts";
import type { Board } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { NO_PAIR } from "../../puzzle/palette.ts";
import type { Opened } from "../../runtime/read.ts";
import { button } from "../../ui/controls.ts";
import type { MenuItem } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf, navigate } from "../../ui/route.ts";
import { stage } from "../../ui/stage.ts";
import { announce, toast, toastError } from "../../ui/toast.ts";
import type { BoardView } from "../../view/view.ts";
import { findings } from "./findings.ts";
import { type Made, openOrder } from "./order.ts";
import { Standing } from "./standing.ts";
import { openUnique } from "./unique.ts";

const TOOLS = ["dot", "pipe", "hole", "wall", "bridge", "warp"] as const;

export class Studio {
  readonly elements: HTMLElement[];
  private readonly editor = new Editor(loadHistory());
  private readonly hand: Hand;
  private readonly view: BoardView;
  private readonly standing = new Standing(() => this.showControls());
  private readonly prompt = h("span", { class: "make-prompt" });
  private readonly controls = editorControls(this.editor, TOOLS);
  private readonly bookLink = h("a", { class: "button editor-door", href: hrefOf("make", "book") });
  private readonly head: ReturnType<typeof editorHead>;
  private readonly bar = actionBar(this.commands());
  private readonly slot = h("div");
  private card?: Card;
  private drawn?: Draft;
  private checked?: Draft;

  constructor(private readonly signal: AbortSignal) {
    const { editor } = this;
    this.hand = this.newHand();
    this.view = this.hand.view;
    const generate = button({ label: "Generate", onClick: () => this.order() });
    generate.classList.add("editor-door");
    this.head = editorHead(editor, () => openShapeDialog(editor), generate, this.bookLink);
    const line = h("p", { class: "make-line" }, this.standing.element, this.prompt);
    this.slot.append(h("section", { class: "card editor-card scrolls" }, line, this.controls.element));
    const parts = {
      head: this.head.element,
      board: this.view.element,
      slot: this.slot,
      bar: this.bar.element,
    };
    this.elements = [
      h("h1", { class: "visually-hidden" }, "Make a puzzle"),
      stage("editor studio", { ...parts, aside: commandCard(this.commands()) }),
    ];
    editor.onChange = () => this.edited();
    watchUndoKeys(editor, signal);
    watchDropAndPaste((opened) => this.take(opened), signal);
    signal.addEventListener(
      "abort",
      onBookChange(() => this.showControls()),
    );
    signal.addEventListener("abort", () => {
      this.standing.check(null);
      this.card?.cancel();
    });
    this.edited();
  }

  private get board(): Board {
    return boardOf(this.editor.draft);
  }

  private newHand(): Hand {
    const { editor } = this;
    const after = (pipes: Pipes) =>
      traced(editor.draft, toPaths(puzzleOf(sketchedBoard(editor.draft)), pipes));
    const game = () =>
      new Game(sketchedBoard(editor.draft), { paths: editor.draft.pipes, moves: 0, pair: NO_PAIR });
    return new Hand({
      game: () => (editor.tool === "pipe" && !this.card ? game() : null),
      preview: (pipes) => this.draw(pipes ? after(pipes) : editor.draft),
      commit: (pipes) => editor.apply(after(pipes)),
      onJoin() {},
      otherwise: {
        onTap: (cell, point) => {
          if (this.card) return;
          editor.tap(cell, point);
          announce(editor.prompt);
        },
        onKey: (event) => !this.card && editorKey(editor, this.view.cursor, event),
        drag: editorDrag(
          editor,
          () => this.view.geometry,
          () => !this.card,
        ),
      },
    });
  }

  /** The pipes show only under their own tool, so that the others show the puzzle as players will see it. */
  private draw(draft: Draft): void {
    const { view, editor } = this;
    if (!this.drawn || !samePuzzle(this.drawn, draft))
      view.show({ board: boardOf(draft), lone: loneDots(draft) });
    this.drawn = draft;
    view.show({
      paths: editor.tool === "pipe" ? draft.pipes : [],
      marks: editor.pending ? [{ kind: "focus", cell: editor.pending }] : [],
    });
  }

  private edited(): void {
    const { draft, history } = this.editor;
    saveHistory(history);
    this.card?.cancel();
    this.card?.element.remove();
    this.card = undefined;
    this.hand.cancel();
    this.draw(draft);
    if (!this.checked || !samePuzzle(this.checked, draft))
      this.standing.check(problemWith(draft) ? null : this.board);
    this.checked = draft;
    this.showControls();
  }

  private showControls(): void {
    const { length } = loadBook().codes;
    this.bookLink.textContent = length ? `Book · ${length}` : "Book";
    this.prompt.textContent = this.editor.prompt;
    this.head.update();
    this.controls.update();
    this.bar.show(this.actions(), !this.card);
  }

  private actions(): [Action | null, Action] {
    const { verdict } = this.standing;
    if (dotCount(this.editor.draft) === 0)
      return [null, { label: "Fill it with pairs", run: () => this.order(true) }];
    const label = verdict?.unique ? "Solution" : verdict?.status === "impossible" ? "Why not?" : "Solutions";
    const inspect: Action = { label, icon: "eye", run: this.ifWhole(() => this.inspect()) };
    if (!verdict?.unique)
      return [inspect, { label: "Make it unique", run: this.ifWhole(() => this.makeUnique()) }];
    if (isInBook(this.board))
      return [inspect, { label: "In the book", icon: "check", run: () => navigate("make", "book") }];
    const add = () => {
      addToBook([this.board]);
      this.showControls();
    };
    return [inspect, { label: "Add to the book", run: add }];
  }

  private commands(): MenuItem[] {
    const { editor } = this;
    const open = async () => this.take(await (await import("../../dialogs/files/open.ts")).openBoard());
    const share = async () => (await import("../../dialogs/files/share.ts")).shareBoard(this.board);
    const wipe = () => {
      editor.open(clear(editor.draft));
      toast("The board is cleared. Undo brings it back.");
    };
    return [
      {
        label: "Open",
        icon: "open",
        hint: "A grid, a link, a file or a picture",
        onClick: () => open().catch(toastError),
      },
      { label: "Recent boards", icon: "clock", onClick: () => openRecent((draft) => editor.open(draft)) },
      {
        label: "Play this board",
        icon: "play",
        onClick: this.ifWhole(() => navigate("play", encode(this.board))),
      },
      {
        label: "Share",
        icon: "share",
        hint: "Link, embed code, files and print",
        onClick: this.ifWhole(() => share().catch(toastError)),
      },
      { label: "Clear", icon: "trash", onClick: wipe },
    ];
  }

  private ifWhole(run: () => unknown): () => void {
    return () => {
      const problem = problemWith(this.editor.draft);
      if (problem) toast(problem.message);
      else run();
    };
  }

  take(opened: Opened | null): void {
    if (!opened || this.signal.aborted) return;
    this.editor.open(draftOf(opened.board, opened.pipes));
    if (opened.notes.length) toast(opened.notes.join(" "));
  }

  private order(ownShape = false): void {
    const take = (made: Made) => {
      this.editor.open(draftOf(made, made.paths));
      return true;
    };
    openOrder({ shape: this.board, take }, ownShape);
  }

  private makeUnique(): void {
    const { editor } = this;
    openUnique(this.board, this.editor.draft.pipes.length > 0, (made) =>
      editor.apply({ ...draftOf(made, made.paths), origin: editor.draft.origin }),
    );
  }

  private inspect(): void {
    this.edited();
    this.card = findings(this.view, () => this.edited());
    this.slot.append(this.card.element);
    this.showControls();
  }
}
