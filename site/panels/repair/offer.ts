/** "Did you mean": the slips that would explain a board with no solution, or with several. */

import "./repair.css";
import { hasCell } from "../../editor/edits.ts";
import type { Board, Cell } from "../../puzzle/board.ts";
import { Geometry, type Point } from "../../puzzle/geometry.ts";
import { sideTouching } from "../../puzzle/layout.ts";
import { call } from "../../runtime/python.ts";
import { Rerun } from "../../runtime/retry.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h, setChildren } from "../../ui/dom.ts";
import type { Drag } from "../../view/gestures.ts";
import type { Mark } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { type DotMove, dotDrag } from "./drag.ts";

export interface Change {
  readonly moves: readonly DotMove[];
  /** The dots of a forgotten pair, or none. */
  readonly added: readonly Cell[];
}

/** It is proven to leave one solution. */
interface Repair extends Change {
  readonly message: string;
}

type Report = { readonly repairs?: readonly Repair[] };

interface OfferOptions {
  /** A few real levels have several solutions, so such a board may be right as it is. */
  readonly solvable: boolean;
  readonly signal: AbortSignal;
  readonly mark: (marks: readonly Mark[]) => void;
  /** Gets a repair, or the move of a dot that the user dragged. */
  readonly accept: (change: Change) => void;
}

const SEARCH_SECONDS = 10;
/** A tap this near to a number, in squares, is meant for it. */
const ON_NUMBER = 0.3;

function squaresOf({ moves, added }: Change): readonly Cell[] {
  if (moves.length === 1) return [moves[0].from, moves[0].to];
  return [...moves.map(({ to }) => to), ...added];
}

/** Whether one dot moves to a square that it touches. */
function isStep({ layout }: Geometry, { moves }: Change): boolean {
  return moves.length === 1 && Boolean(sideTouching(layout, [moves[0].from, moves[0].to]));
}

function marksOf(geometry: Geometry, repair: Change, text: string | undefined, named: boolean): Mark[] {
  const kind = named ? "focus" : "evidence";
  if (!isStep(geometry, repair)) return squaresOf(repair).map((cell) => ({ kind, cell, text }));
  // Several dots may be able to step into one square, so the number goes on the step.
  const [{ pair, from, to }] = repair.moves;
  return [
    { kind, cell: from },
    { kind, cell: to },
    { kind: "maybe", link: [from, to], pair, text },
  ];
}

/** Whether a point is on the number of a moved dot, which lies between two squares. */
function isOnStep(geometry: Geometry, repair: Repair, { x, y }: Point): boolean {
  if (!isStep(geometry, repair)) return false;
  const [from, to] = squaresOf(repair).map((cell) => geometry.centre(cell));
  return Math.hypot(x - (from.x + to.x) / 2, y - (from.y + to.y) / 2) < ON_NUMBER;
}

/** All the repairs are marked on the board, since only the user's level can say which is meant. One is named. */
export class RepairOffer {
  readonly element = h("div", { class: "solver-offer" });
  /** For a view that has no editor of its own to carry a dot. */
  readonly drag: Drag;
  private readonly geometry: Geometry;
  private readonly dots: readonly Cell[];
  private readonly tip = h("p", { class: "muted small" }, say("solve-repair-compare"));
  private readonly question = h("p", { class: "grow" });
  private readonly other = button({
    label: say("solve-repair-other"),
    onClick: () => this.stepAmong(this.repairs),
  });
  private repairs: readonly Repair[] = [];
  private index = 0;
  private readonly search: Rerun;

  constructor(
    board: Board,
    private readonly options: OfferOptions,
  ) {
    this.geometry = new Geometry(board);
    this.dots = board.pairs.flat();
    this.drag = dotDrag(board, this.geometry, {
      preview: (move) => this.preview(move),
      drop: (move) => options.accept({ moves: [move], added: [] }),
      tap: (cell, point) => this.tap(cell, point),
    });
    this.note("solve-repair-looking");
    const search = async (signal: AbortSignal) => {
      const onProgress = ({ repairs }: Report) => repairs && !signal.aborted && this.found(repairs);
      const params = { board, timeout: SEARCH_SECONDS };
      const repairs = await call<Repair[], Report>("repair.suggest", params, { signal, onProgress });
      if (repairs.length) onProgress({ repairs });
      else this.note("solve-repair-none");
    };
    this.search = new Rerun(options.signal);
    // The verdict stands without a suggestion, and a failure to load has its own notice.
    this.search.start(search, () => this.found(this.repairs));
  }

  /**
   * Names the repair whose number or empty square is tapped, or the next of those that share it. False if none.
   * Only the button beside its name takes a repair, and a dot is the user's to tap.
   */
  tap(cell: Cell, point: Point): boolean {
    const { repairs } = this;
    const numbered = repairs.filter((repair) => repairs.length > 1 && isOnStep(this.geometry, repair, point));
    const marked = repairs.filter((repair) => !hasCell(this.dots, cell) && hasCell(squaresOf(repair), cell));
    const here = numbered.length ? numbered : marked;
    if (here.length) this.stepAmong(here, here.length > 1);
    return here.length > 0;
  }

  private note(id: string): void {
    setChildren(this.element, h("p", { class: "muted small" }, say(id)));
  }

  private preview(move: DotMove | null): void {
    if (move) this.options.mark(marksOf(this.geometry, { moves: [move], added: [] }, undefined, true));
    else if (this.repairs.length) this.present();
    else this.options.mark([]);
  }

  /** The list only grows at its end, so a repair keeps its number. */
  private found(repairs: readonly Repair[]): void {
    if (!repairs.length) this.element.replaceChildren();
    else if (!this.repairs.length) this.layOut();
    this.repairs = repairs;
    if (repairs.length) this.present();
  }

  private layOut(): void {
    const accept = () => this.options.accept(this.repairs[this.index]);
    const fix = button({ label: say("solve-repair-accept"), kind: "primary", onClick: accept });
    const keep =
      this.options.solvable && iconButton("close", say("solve-repair-decline"), () => this.decline());
    setChildren(
      this.element,
      this.tip,
      h("div", { class: "notice row solver-repair" }, this.question, this.other, fix, keep),
    );
  }

  private decline(): void {
    this.search.stop();
    this.repairs = [];
    this.element.remove();
    this.options.mark([]);
  }

  private stepAmong(some: readonly Repair[], shared = false): void {
    this.tip.textContent = say(shared ? "solve-repair-shared" : "solve-repair-compare");
    const next = some[(some.indexOf(this.repairs[this.index]) + 1) % some.length];
    this.index = this.repairs.indexOf(next);
    this.present();
  }

  private present(): void {
    const { geometry, repairs, index } = this;
    const numberOf = (at: number) => (repairs.length > 1 ? String(at + 1) : undefined);
    const question = repairs[index].message;
    this.question.textContent =
      repairs.length > 1 ? say("solve-repair-numbered", { number: index + 1, question }) : question;
    this.other.hidden = repairs.length < 2;
    // The named one goes last, on top of any that share a square with it.
    const others = repairs.flatMap((repair, at) =>
      at === index ? [] : marksOf(geometry, repair, numberOf(at), false),
    );
    this.options.mark([...others, ...marksOf(geometry, repairs[index], numberOf(index), true)]);
  }
}
