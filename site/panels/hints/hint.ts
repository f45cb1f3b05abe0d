/** The hint panel: where to look, then why, then the move. It also answers "check my pipes". */

import { fromPaths, isJoined, puzzleOf } from "../../game/pipes.ts";
import type { Help } from "../../game/tally.ts";
import { type Link, linkKey, linksOf, linksWithout, type Path } from "../../puzzle/board.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import type { BoardView } from "../../view/view.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { type Bookmark, leaveBookmark, takeBookmark } from "./bookmark.ts";
import { Card, primary, type Tone } from "./card.ts";
import { chooseColour } from "./colours.ts";
import { type Check, type Hint, hasReason, type Move, type Position } from "./moves.ts";
import { mistakes, type Page, pagesOf } from "./pages.ts";
import { clearBoard, present } from "./present.ts";

export interface HintOptions {
  readonly view: BoardView;
  readonly position: () => Position;
  /** The player accepts the move: all the pipes after it, and the crosses that it rubs out. */
  readonly apply: (pipes: readonly Path[], unmark: readonly Link[]) => void;
  /**
   * A hint was given, or a mistake shown. The same help has the same `key` whenever it is asked for again.
   * One that is only about crosses has no `help`.
   */
  readonly onHint?: (key: string, help?: Help) => void;
  /** Leads from a board with no solution to its repairs. */
  readonly repair?: () => void;
  /** The panel was showing, and is now hidden. */
  readonly onClose?: () => void;
}

const STAGES = ["where", "why", "move"] as const;
/** With more pages left than this, a button leads straight to the move. */
const SKIPPED = 3;

const TONES: Record<Check["kind"], Tone> = {
  right: "good",
  wrong: "bad",
  solved: "good",
  impossible: "bad",
  unknown: "warn",
};

const keyOf = (kind: string, links: readonly Link[]) =>
  [kind, ...links.map((link) => linkKey(...link)).sort()].join(" ");

function stageDots(stage: Page["stage"]): HTMLElement {
  const reached = STAGES.indexOf(stage);
  const dots = STAGES.map((_, index) => h("i", { class: index <= reached && "reached" }));
  const label = say("hint-stage", { number: reached + 1, count: STAGES.length });
  return h("span", { class: "hint-dots", role: "img", "aria-label": label }, ...dots);
}

function onward(next: Page | undefined, page: Page, hint: Hint): string {
  if (!next) return hint.kind === "wrong" ? "hint-take-it-back" : "hint-draw-it";
  if (next.stage === "move") return "hint-show-me";
  return page.stage === "where" ? "hint-why" : "hint-go-on";
}

function lessonLink({ technique, title }: Move, onclick: () => void): HTMLElement {
  const props = { class: "button hint-lesser", href: hrefOf("learn", technique), onclick };
  return h(
    "a",
    { ...props, "aria-label": say("hint-lesson-on", { title }) },
    icon("guide"),
    h("span", null, say("hint-lesson")),
  );
}

function openPairs({ board, pipes }: Position): number[] {
  const puzzle = puzzleOf(board);
  const drawn = fromPaths(puzzle, pipes);
  return [...board.pairs.keys()].filter((pair) => !isJoined(puzzle, drawn, pair));
}

/** Whether the player has begun to draw a move by hand, and done nothing else. */
function isPartWay(before: Position, now: Position, { on }: Move): boolean {
  const [was, is] = [linksOf(before.pipes), linksOf(now.pipes)];
  const begun = linksWithout(was, is).length === 0 && linksWithout(is, [...was, ...on]).length === 0;
  return begun && linksWithout(on, is).length > 0;
}

export class HintPanel {
  private readonly card = new Card(say("hint-name"), say("hint-close"), () => this.close());
  /** Hidden until it has something to say. */
  readonly element = this.card.element;
  private showing: Bookmark | null = null;
  /** What the hint button does while a hint is showing. */
  private advance: (() => void) | null = null;
  private applying = false;

  constructor(private readonly options: HintOptions) {
    this.element.hidden = true;
  }

  /** Asks for a hint or, if one is showing, goes on to its next stage. */
  hint(): void {
    if (this.advance) this.advance();
    else if (!this.resume()) this.askHint();
  }

  /** Opens the hint that was left for a lesson, if it still holds. */
  resume(): boolean {
    const bookmark = takeBookmark(this.options.position());
    if (bookmark?.hint.coach) this.show(bookmark, bookmark.hint.coach);
    return bookmark !== null;
  }

  check(): void {
    this.clear();
    this.card.ask<Check>(say("hint-check"), "hints.check", this.options.position(), (check) => {
      const wrong = [...check.wrong, ...check.wrongMarks];
      const shown = [
        check.wrong.length > 0 && message("hint-wrong-pipe"),
        check.wrongMarks.length > 0 && message("hint-wrong-cross"),
      ].filter((one) => one !== false);
      this.conclude(check.kind, shown.length > 0 ? sentences(...shown) : check.message, check.message);
      if (wrong.length === 0) return;
      this.options.onHint?.(keyOf("check", wrong), check.wrong[0] && { link: check.wrong[0], wrong: true });
      this.options.view.show({ marks: mistakes(check.wrong, check.wrongMarks) });
      this.options.view.bringIntoView(wrong[0][0]);
    });
  }

  /** For when the pipes have changed. That makes a hint stale, unless the player is drawing its move. */
  changed(): void {
    const { showing, options } = this;
    if (this.element.hidden || this.applying) return;
    if (showing?.hint.coach && isPartWay(showing.position, options.position(), showing.hint.coach)) return;
    this.close();
  }

  close(): void {
    if (this.element.hidden) return;
    if (this.element.contains(document.activeElement)) this.options.view.focus();
    this.clear();
    this.element.hidden = true;
    this.options.onClose?.();
  }

  /** Opens the card, with nothing asked and nothing on the board. */
  private clear(): void {
    this.card.cancel();
    this.showing = this.advance = null;
    this.element.hidden = false;
    clearBoard(this.options.view, this.options.position().pipes);
  }

  private askHint(pair?: number): void {
    const position = this.options.position();
    this.clear();
    this.card.ask<Hint>(say("hint-name"), "hints.hint", { ...position, pair }, (hint) => {
      if (!hint.coach) return this.conclude(hint.kind as Check["kind"], hint.why);
      const links = [...hint.coach.on, ...hint.off];
      const help = { link: links[0], wrong: hint.kind === "wrong", technique: hint.coach.technique, pair };
      this.options.onHint?.(keyOf(hint.kind, [...links, ...hint.unmark]), help.link && help);
      this.show({ position, hint, page: 0 }, hint.coach);
    });
  }

  private conclude(kind: Check["kind"], text: Message, spoken?: Message): void {
    const { repair } = this.options;
    const next: Partial<Record<Check["kind"], HTMLElement[]>> = {
      right: [primary("hint-give", () => this.askHint())],
      wrong: [primary("hint-fix", () => this.askHint())],
      impossible: repair && [primary("hint-find-slip", repair)],
    };
    const note = kind === "impossible" && repair ? say("hint-slip") : "";
    this.element.dataset.state = kind;
    this.card.say({ title: say(`hint-outcome-${kind}`), text, spoken, note, tone: TONES[kind] });
    this.card.offer(button({ label: say("hint-done"), onClick: () => this.close() }), ...(next[kind] ?? []));
  }

  private show(showing: Bookmark, move: Move): void {
    const { position, hint, page: at } = showing;
    const pages = pagesOf(position, hint, move);
    const [page, next] = [pages[at], pages.at(at + 1)];
    const turn = (by: number) => () => this.show({ ...showing, page: at + by }, move);
    const advance = next ? turn(1) : () => this.accept(hint);
    this.showing = showing;
    this.advance = advance;
    this.element.hidden = false;
    this.element.dataset.state = page.stage;
    this.options.view.show({ paths: this.options.position().pipes, faded: [] });
    present(this.card, this.options.view, {
      page,
      move,
      wrong: hint.kind === "wrong",
      aside: stageDots(page.stage),
    });
    const lesson = hasReason(move) ? [lessonLink(move, () => leaveBookmark(showing))] : [];
    const skip = button({ label: say("hint-skip"), onClick: turn(pages.length - 1 - at) });
    const more = pages.length - at > SKIPPED ? [skip] : lesson;
    const lesser =
      at === 0 ? this.colourButton(hint) : [iconButton("left", say("hint-back"), turn(-1)), ...more];
    this.card.offer(...lesser, primary(onward(next, page, hint), advance));
  }

  /** A mistake comes before any colour. */
  private colourButton({ kind }: Hint): HTMLElement[] {
    const position = this.options.position();
    const pairs = openPairs(position);
    if (kind === "wrong" || pairs.length < 2) return [];
    const onClick = () => chooseColour(position.board, pairs, (pair) => this.askHint(pair));
    return [button({ label: say("hint-pick-colour"), onClick })];
  }

  private accept({ pipes, unmark }: Hint): void {
    this.clear();
    this.applying = true;
    try {
      this.options.apply(pipes, unmark);
    } finally {
      this.applying = false;
    }
    this.close();
  }
}
