/** The reading over the picture, to be checked and corrected. */

import { boardOf, type Draft } from "../../editor/draft.ts";
import { counted, sizeName } from "../../game/words.ts";
import type { Board, Cell } from "../../puzzle/board.ts";
import { dotName } from "../../puzzle/palette.ts";
import type { Next, Opened } from "../../runtime/read.ts";
import { solve } from "../../runtime/solve.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h, setChildren, svg } from "../../ui/dom.ts";
import { frameOf } from "../../view/painter.ts";
import { BoardView, type Mark } from "../../view/view.ts";
import { pipesOn, strays } from "./corrections.ts";
import { fixer } from "./fixer.ts";
import { cutter, pairItems } from "./pairs.ts";
import { crop } from "./pixels.ts";
import { type Count, cellWord, gridOf, isGrid } from "./reading.ts";
import { tracing } from "./redraw.ts";
import type { Step } from "./step.ts";
import type { Work } from "./work.ts";

interface Exits {
  /** What the user may do with the board, the main choice last. */
  readonly offers: readonly Next[];
  readonly accept: (opened: Opened) => void;
  readonly adjust: () => void;
  /** Hears of each correction, and of each one undone. */
  readonly changed: () => void;
  readonly signal: AbortSignal;
}

const CHECK_SECONDS = 3;
const COUNTS: Record<Count | "checking", string> = {
  one: "It has exactly one solution.",
  none: "It has no solution, so something may be misread.",
  several: "It has more than one solution. Few levels do: is a dot or a wall missing?",
  unknown: "The solver could not confirm it in time.",
  checking: "Checking…",
};
const LABELS: Record<Next, string> = { edit: "Edit", solve: "Solve", hint: "Hint", play: "Play" };

function summary(
  { draft, doubts, reading, corrected }: Work,
  count: Count | "checking",
): [tone: string, headline: string, text: string] {
  const board = boardOf(draft);
  const cell = cellWord(board);
  const [stray, ...others] = strays(draft);
  if (stray) {
    const dots = 1 + others.filter(({ label }) => label === stray.label).length;
    const name = dotName(stray.label, stray.colour);
    return dots === 1
      ? ["bad", `${name} has no partner.`, `Tap the ${cell} where it belongs.`]
      : ["bad", `${name} has ${dots} dots.`, "Tap the one that is wrong."];
  }
  if (!board.pairs.length) return ["bad", "There are no dots.", `Tap a ${cell} to add one.`];
  const drawn = pipesOn(draft).length;
  const headline = `${sizeName(board)}, ${counted(board.pairs.length, "pair")}`;
  const check = doubts.length ? ` Check the ${counted(doubts.length, cell)} marked “?”.` : "";
  const byDesign = count === "several" && reading.intact && !corrected;
  const tone = count === "checking" ? "" : (count === "one" || byDesign) && !check ? "good" : "warn";
  const solutions = byDesign ? "It has more than one solution." : COUNTS[count];
  return [tone, `${headline}${drawn ? `, ${counted(drawn, "pipe")} drawn` : ""}.`, solutions + check];
}

async function countSolutions(board: Board, signal: AbortSignal): Promise<Count> {
  const { status, unique } = await solve(board, { timeout: CHECK_SECONDS, signal });
  return status === "impossible" ? "none" : unique === null ? "unknown" : unique ? "one" : "several";
}

export function review(pixels: ImageData, work: Work, exits: Exits): Step {
  const { offers, accept, adjust, changed, signal } = exits;
  let count: Count | "checking" = work.reading.count;
  /** The board that `count` is about. */
  let checked = work.corrected ? "" : JSON.stringify(boardOf(work.draft));
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  const drag = tracing({
    draft: () => work.draft,
    geometry: () => view.geometry,
    preview: (paths) => view.show({ paths }),
    commit: correct,
    tap: select,
  });
  const view: BoardView = new BoardView({ label: "The board as read", onTap: select, drag });
  const notice = h("p", { role: "status" });
  const tray = h("div", { class: "picture-tray" });
  const actions = offers.map((next) =>
    button({
      label: LABELS[next],
      icon: next,
      kind: next === offers.at(-1) ? "primary" : undefined,
      onClick: () => accept({ board: boardOf(work.draft), pipes: pipesOn(work.draft), notes: [], next }),
    }),
  );
  const undo = iconButton("undo", "Undo", () => {
    work.undo();
    changed();
    draw();
  });
  const cutOut = work.reading.printed ? cutter(pixels, gridOf(work.reading)) : undefined;
  const pairs = h("ul", {
    class: "picture-pairs",
    "aria-label": "The pairs as read",
    tabindex: -1,
    hidden: true,
  });
  const compare = button({ label: "Pairs", icon: "eye", kind: "quiet", onClick: swapViews });
  compare.setAttribute("aria-pressed", "false");
  const advice = h(
    "div",
    { class: "row picture-advice" },
    cutOut
      ? h("div", { class: "grow" }, compare)
      : h(
          "p",
          { class: "muted small grow" },
          `Tap a wrong ${cellWord(work.reading.board)}, or redraw a pipe.`,
        ),
    undo,
    isGrid(work.reading.board) &&
      button({ label: "Adjust grid", icon: "grid", kind: "quiet", onClick: adjust }),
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
    setChildren(notice, h("strong", null, headline), " ", text);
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
  view.element
    .querySelector(".board-sheet")
    ?.prepend(crop(pixels, gridOf(work.reading), frameOf(view.geometry)));
  const stage = h("div", { class: "picture-review" }, view.element, cutOut && pairs);
  stage.classList.toggle("printed", work.reading.printed);
  return { title: "Is this your level?", stage, body: [notice, advice], tray, actions, retreat };
}
