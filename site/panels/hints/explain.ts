/** Explain: every move from the player's position to the end, each with its picture. */

import { fromPaths, puzzleOf, toPaths } from "../../game/pipes.ts";
import { linksOf, linksWithout, type Path } from "../../puzzle/board.ts";
import { iconButton, slider } from "../../ui/controls.ts";
import type { BoardView } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { Card } from "./card.ts";
import type { Explanation, Move, Position } from "./moves.ts";
import { movePage, type Page, reasonPages } from "./pages.ts";
import { clearBoard, present } from "./present.ts";

export interface ExplainOptions {
  /** Its pipes and marks are the panel's until it closes, and puts the position's pipes back. */
  readonly view: BoardView;
  readonly position: Position;
  readonly onClose?: () => void;
}

/** A reason of one step shares its page with the move. */
function pagesOfMove(position: Position, move: Move): Page[] {
  const [reasons, drawing] = [reasonPages(position, move), movePage(position, move)];
  if (reasons.length > 1) return [...reasons, drawing];
  const { figure } = drawing.scene;
  const [key, signs] = [reasons[0].key, reasons[0].scene.figure.signs].map((some = []) =>
    some.filter(({ mark }) => mark !== "pipe"),
  );
  const lit = [...figure.lit, ...reasons[0].scene.figure.lit];
  return [{ ...reasons[0], key, scene: { ...drawing.scene, figure: { ...figure, signs, lit } } }];
}

class Walk {
  /** Its last place is the ending, after every move. */
  private readonly slider: HTMLInputElement;
  private readonly previous = iconButton("left", say("hint-previous-step"), () => this.step(-1));
  private readonly next = iconButton("right", say("hint-next-step"), () => this.step(1));
  private at = { move: 0, page: 0, pages: 1 };

  constructor(
    private readonly card: Card,
    private readonly options: ExplainOptions,
    private readonly explanation: Explanation,
  ) {
    const max = explanation.moves.length;
    this.slider = slider(say("hint-slider"), max, (move) => this.show(move, 0));
    this.next.classList.replace("quiet", "primary");
    card.offer(...(max ? [this.previous, this.slider, this.next] : []));
    this.show(0, 0);
  }

  private step(by: number): void {
    const { move, page, pages } = this.at;
    if (page + by >= 0 && page + by < pages) this.show(move, page + by);
    else this.show(move + by, by > 0 ? 0 : Infinity);
  }

  private pipesBefore(index: number): Path[] {
    const { start, moves } = this.explanation;
    const puzzle = puzzleOf(this.options.position.board);
    return toPaths(puzzle, fromPaths(puzzle, [...start, ...moves.slice(0, index).flatMap(({ on }) => on)]));
  }

  private show(index: number, wanted: number): void {
    const { view, position } = this.options;
    const { moves, start } = this.explanation;
    const move = moves.at(index);
    const pipes = this.pipesBefore(index);
    const pages = move ? pagesOfMove({ ...position, pipes }, move) : [];
    this.at = { move: index, page: Math.max(0, Math.min(wanted, pages.length - 1)), pages: pages.length };
    this.showControls();
    if (!move) {
      clearBoard(view, pipes);
      this.end();
      return;
    }
    const setAside = index === 0 && linksWithout(linksOf(position.pipes), linksOf(start)).length > 0;
    const page = { ...pages[this.at.page], ...(setAside && { note: say("hint-set-aside") }) };
    this.card.element.dataset.state = "step";
    view.show({ paths: pipes });
    present(this.card, view, { page, move, aside: `${index + 1} / ${moves.length}` });
  }

  private showControls(): void {
    const { slider, previous, next, at } = this;
    const count = this.explanation.moves.length;
    const focused = document.activeElement;
    slider.valueAsNumber = at.move;
    slider.ariaValueText = say(at.move < count ? "hint-slider-at" : "hint-slider-end", {
      number: at.move + 1,
      count,
    });
    previous.disabled = at.move === 0 && at.page === 0;
    next.disabled = at.move === count;
    if ([previous, next].some((one) => one === focused && one.disabled)) slider.focus();
  }

  private end(): void {
    const { coached, status, summary: text } = this.explanation;
    this.card.element.dataset.state = coached ? "complete" : "incomplete";
    if (coached) this.card.say({ title: say("hint-outcome-solved"), text, tone: "good" });
    else if (status === "impossible")
      this.card.say({ title: say("hint-outcome-impossible"), text, tone: "bad" });
    else this.card.say({ title: say("hint-incomplete"), text, tone: "warn" });
  }
}

export function explainPanel(options: ExplainOptions): { readonly element: HTMLElement; close(): void } {
  const { view, position } = options;
  const card = new Card(say("hint-explanation"), say("hint-close-explanation"), close);
  let open = true;

  function close(): void {
    if (!open) return;
    open = false;
    if (card.element.contains(document.activeElement)) view.focus();
    card.cancel();
    card.element.remove();
    clearBoard(view, position.pipes);
    options.onClose?.();
  }

  clearBoard(view, position.pipes);
  card.ask<Explanation>(
    say("hint-explain"),
    "hints.explain",
    position,
    (found) => new Walk(card, options, found),
  );
  return { element: card.element, close };
}
