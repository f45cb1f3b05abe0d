/** The reading over the picture, to be checked and corrected. */

import { boardOf, type Draft } from "../../editor/draft.ts";
import { sizeOf } from "../../game/words.ts";
import type { Board, Cell } from "../../puzzle/board.ts";
import { dotOf } from "../../puzzle/palette.ts";
import type { Next } from "../../runtime/read.ts";
import { solve } from "../../runtime/solve.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h, setChildren, svg } from "../../ui/dom.ts";
import { frameOf } from "../../view/painter.ts";
import { BoardView, type Mark } from "../../view/view.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { pipesOn, strays } from "./corrections.ts";
import { fixer } from "./fixer.ts";
import { cutter, pairItems } from "./pairs.ts";
import { crop } from "./pixels.ts";
import { type Count, gridOf, isGrid } from "./reading.ts";
import { redrawing } from "./redraw.ts";
import type { Step } from "./step.ts";
import type { Work } from "./work.ts";

interface Exits {
  /** What the user may do with the board, the main choice last. */
  readonly offers: readonly Next[];
  readonly accept: (next: Next) => void;
  readonly adjust: () => void;
  /** Hears of each correction, and of each one undone. */
  readonly changed: () => void;
  /** Undo has gone back to another grid, which needs a review of its own. */
  readonly regridded: () => void;
  readonly signal: AbortSignal;
}

const CHECK_SECONDS = 3;

const offersFill = ({ reading, isAsRead }: Work) => Boolean(reading.needs_fill) && isAsRead;

/** What the reader has to say of the fill rule, in place of a count of solutions. */
function aboutFill(work: Work): Message | undefined {
  const { board, printed } = work.reading;
  if (offersFill(work)) return message("picture-count-if-filled");
  return work.isAsRead && !printed && board.fill === false ? message("picture-note-unfilled") : undefined;
}

function summary(work: Work, count: Count | "checking"): [tone: string, headline: Message, text: Message] {
  const { draft, doubts, reading, isAsRead } = work;
  const board = boardOf(draft);
  const squares = isGrid(board);
  const [stray, ...others] = strays(draft);
  if (stray) {
    const dots = 1 + others.filter(({ label }) => label === stray.label).length;
    const name = dotOf(stray.label, stray.colour);
    return dots === 1
      ? ["bad", message("picture-no-partner", { name }), message("picture-tap-partner", { squares })]
      : ["bad", message("picture-many-dots", { name, dots }), message("picture-tap-extra")];
  }
  const [pairs, pipes] = [board.pairs.length, pipesOn(draft).length];
  if (!pairs) return ["bad", message("picture-no-dots"), message("picture-tap-first", { squares })];
  const headline = message(pipes ? "picture-level-played" : "picture-level", {
    size: sizeOf(board),
    pairs,
    pipes,
  });
  const byDesign = count === "several" && reading.intact && isAsRead;
  const tone = count === "checking" ? "" : (count === "one" || byDesign) && !doubts.length ? "good" : "warn";
  const solutions = aboutFill(work) ?? message(`picture-count-${byDesign ? "by-design" : count}`);
  const check = message(squares ? "picture-check-squares" : "picture-check-cells", { count: doubts.length });
  return [tone, headline, doubts.length ? sentences(solutions, check) : solutions];
}

async function countSolutions(board: Board, signal: AbortSignal): Promise<Count> {
  const { status, unique } = await solve(board, { timeout: CHECK_SECONDS, signal });
  return status === "impossible" ? "none" : unique === null ? "unknown" : unique ? "one" : "several";
}

export function review(pixels: ImageData, work: Work, exits: Exits): Step {
  const { offers, accept, adjust, changed, regridded, signal } = exits;
  const { reading } = work;
  const squares = isGrid(reading.board);
  let count: Count | "checking" = reading.count;
  /** The board that `count` is about. */
  let checked = work.isAsRead ? JSON.stringify(boardOf(work.draft)) : "";
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  const drag = redrawing({
    draft: () => work.draft,
    geometry: () => view.geometry,
    preview: (paths) => view.show({ paths }),
    commit: correct,
    tap: select,
  });
  const view: BoardView = new BoardView({ label: say("picture-board"), onTap: select, drag });
  const notice = h("p", { role: "status" });
  const tray = h("div", { class: "picture-tray" });
  const actions = offers.map((next) =>
    button({
      label: say(`picture-next-${next}`),
      icon: next,
      kind: next === offers.at(-1) ? "primary" : undefined,
      onClick: () => accept(next),
    }),
  );
  const undo = iconButton("undo", say("picture-undo"), () => {
    work.undo();
    changed();
    if (work.reading === reading) draw();
    else regridded();
  });
  const fill = button({
    label: say("picture-use-fill"),
    onClick: () => correct({ ...work.draft, fill: true }),
  });
  const cutOut = reading.printed ? cutter(pixels, gridOf(reading)) : undefined;
  const pairs = h("ul", {
    class: "picture-pairs",
    "aria-label": say("picture-pair-list"),
    tabindex: -1,
    hidden: true,
  });
  const compare = button({
    label: say("picture-show-pairs"),
    icon: "eye",
    kind: "quiet",
    onClick: swapViews,
  });
  compare.setAttribute("aria-pressed", "false");
  const advice = h(
    "div",
    { class: "row picture-advice" },
    cutOut
      ? h("div", { class: "grow" }, compare)
      : h("p", { class: "muted small grow" }, say("picture-how", { squares })),
    undo,
    squares && button({ label: say("picture-adjust"), icon: "grid", kind: "quiet", onClick: adjust }),
  );

  function mark(selected?: Cell): void {
    const marks: Mark[] = [
      ...work.doubts.map((cell) => ({ kind: "evidence", cell, text: "?" }) as const),
      ...strays(work.draft).map(({ cell }) => ({ kind: "wrong", cell }) as const),
    ];
    view.show({ marks: selected ? [...marks, { kind: "focus", cell: selected }] : marks });
    if (cutOut && !pairs.hidden)
      setChildren(pairs, ...pairItems(work.draft, { cutOut, doubts: work.doubts, selected, select }));
  }

  function swapViews(): void {
    pairs.hidden = !pairs.hidden;
    view.element.style.visibility = pairs.hidden ? "" : "hidden";
    compare.setAttribute("aria-pressed", String(!pairs.hidden));
    mark();
  }

  function describe(): void {
    const [tone, headline, text] = summary(work, count);
    notice.className = `notice ${tone}`;
    setChildren(notice, h("strong", null, say(headline)), " ", say(text), offersFill(work) && fill);
    for (const action of actions) action.disabled = tone === "bad";
  }

  function draw(): void {
    const { draft } = work;
    view.show({ board: boardOf(draft), paths: pipesOn(draft), lone: strays(draft) });
    const d = draft.holes
      .map((hole) => view.geometry.centre(hole))
      .map(({ x, y }) => `M${x - 0.12} ${y - 0.12}l.24 .24m0-.24l-.24 .24`);
    setChildren(view.overlay, d.length > 0 && svg("path", { class: "picture-holes", d: d.join("") }));
    setChildren(tray);
    undo.disabled = !work.corrected;
    void recount();
    mark();
    describe();
  }

  async function recount(): Promise<void> {
    const board = boardOf(work.draft);
    if (checked === JSON.stringify(board) && count !== "checking" && !strays(work.draft).length) return;
    checking.abort();
    const mine = new AbortController();
    [checking, checked, count] = [mine, JSON.stringify(board), "checking"];
    if (strays(work.draft).length || !board.pairs.length) return;
    const found = await countSolutions(board, mine.signal).catch(() => "unknown" as const);
    if (mine.signal.aborted) return;
    count = found;
    describe();
  }

  function correct(draft: Draft, settled?: readonly Cell[]): void {
    work.correct(draft, settled);
    changed();
    draw();
    if (pairs.hidden) view.focus();
    else pairs.focus();
  }

  function select(cell: Cell): void {
    const choices = fixer(work.draft, cell, correct, cutOut);
    setChildren(tray, choices);
    view.setCursor(cell);
    mark(cell);
    choices.focus();
    choices.querySelector('[data-dots="1"]')?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  function retreat(): boolean {
    const fixing = tray.hasChildNodes();
    if (fixing) correct(work.draft);
    return fixing;
  }

  draw();
  view.element.querySelector(".board-sheet")?.prepend(crop(pixels, gridOf(reading), frameOf(view.geometry)));
  const stage = h("div", { class: "fits-board picture-review" }, view.element, cutOut && pairs);
  stage.classList.toggle("printed", reading.printed);
  return { title: say("picture-title-review"), stage, body: [notice, advice], tray, actions, retreat };
}
