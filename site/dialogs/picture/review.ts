/** The reading over the picture, to be checked and corrected. */

import { boardOf, type Draft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Board, Cell, Path } from "../../puzzle/board.ts";
import { dotName } from "../../puzzle/palette.ts";
import { solve } from "../../runtime/solve.ts";
import { button } from "../../ui/controls.ts";
import { h, setChildren, svg } from "../../ui/dom.ts";
import { frameOf } from "../../view/painter.ts";
import { BoardView, type Mark } from "../../view/view.ts";
import { type Count, draftOfReading, pipeFor, type Reading, strays } from "./corrections.ts";
import { fixer } from "./fixer.ts";
import { crop } from "./pixels.ts";
import type { Step } from "./step.ts";

export interface Outcome {
  readonly board: Board;
  /** The pipe drawn for each pair, from one of its dots; empty if there is none. */
  readonly paths: readonly Path[];
  /** What the user asked for. */
  readonly next: "hint" | "solve" | "edit";
}

interface Exits {
  readonly accept: (outcome: Outcome) => void;
  readonly adjust: () => void;
  readonly signal: AbortSignal;
}

const CHECK_SECONDS = 3;
const COUNTS: Record<Count | "checking", string> = {
  one: "It has exactly one solution, as a level should.",
  none: "It has no solution, so something may be misread.",
  several: "It has more than one solution, so a dot or a wall may be missing.",
  unknown: "The solver could not confirm it in time.",
  checking: "Checking…",
};

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function summary(
  draft: Draft,
  paths: readonly Path[],
  doubted: number,
  count: Count | "checking",
): [tone: string, headline: string, text: string] {
  const board = boardOf(draft);
  const [stray, ...others] = strays(draft);
  if (stray) {
    const dots = 1 + others.filter(({ label }) => label === stray.label).length;
    const name = dotName(stray.label, stray.colour);
    return dots === 1
      ? ["bad", `${name} has no partner.`, "Tap the square where it belongs."]
      : ["bad", `${name} has ${dots} dots.`, "Tap the one that is wrong."];
  }
  if (!board.pairs.length) return ["bad", "There are no dots.", "Tap a square to add one."];
  const drawn = paths.filter((path) => path.length).length;
  const headline = `${board.width}×${board.height}, ${counted(board.pairs.length, "pair")}`;
  const doubts = doubted ? ` Check the ${counted(doubted, "square")} marked “?”.` : "";
  const tone = count === "checking" ? "" : count === "one" && !doubts ? "good" : "warn";
  return [tone, `${headline}${drawn ? `, ${counted(drawn, "pipe")} drawn` : ""}.`, COUNTS[count] + doubts];
}

async function countSolutions(board: Board, signal: AbortSignal): Promise<Count> {
  const { status, unique } = await solve(board, { timeout: CHECK_SECONDS, signal });
  return status === "impossible" ? "none" : unique === null ? "unknown" : unique ? "one" : "several";
}

export function review(pixels: ImageData, reading: Reading, { accept, adjust, signal }: Exits): Step {
  let draft = draftOfReading(reading);
  let { doubts } = reading;
  const paths = () => boardOf(draft).pairs.map((pair) => pipeFor(draft, reading.paths, pair));
  let count: Count | "checking" = reading.count;
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  const view = new BoardView({ label: "The board as read", onTap: select });
  const notice = h("p", { role: "status" });
  const tools = h("div");
  const exit = (next: Outcome["next"]) => () => accept({ board: boardOf(draft), paths: paths(), next });
  const actions = [
    button({ label: "Edit", icon: "edit", onClick: exit("edit") }),
    button({ label: "Solve", icon: "solve", onClick: exit("solve") }),
    button({ label: "Hint", icon: "hint", kind: "primary", onClick: exit("hint") }),
  ];
  const advice = h(
    "div",
    { class: "row" },
    h("p", { class: "muted small grow" }, "Tap any square that is wrong."),
    button({ label: "Adjust grid", icon: "grid", kind: "quiet", onClick: adjust }),
  );

  function mark(selected?: Cell): void {
    const marks: Mark[] = [
      ...doubts.map((cell) => ({ kind: "evidence", cell, text: "?" }) as const),
      ...strays(draft).map(({ cell }) => ({ kind: "wrong", cell }) as const),
    ];
    view.show({ marks: selected ? [...marks, { kind: "focus", cell: selected }] : marks });
    notice.hidden = selected !== undefined;
  }

  function describe(): void {
    const [tone, headline, text] = summary(draft, paths(), doubts.length, count);
    notice.className = `notice ${tone}`;
    setChildren(notice, h("strong", null, headline), " ", text);
    for (const action of actions) action.disabled = tone === "bad";
  }

  function draw(): void {
    view.show({ board: boardOf(draft), paths: paths(), lone: strays(draft) });
    const d = draft.holes.map(([row, column]) => `M${column + 0.38} ${row + 0.38}l.24 .24m0-.24l-.24 .24`);
    setChildren(view.overlay, d.length > 0 && svg("path", { class: "picture-holes", d: d.join("") }));
    setChildren(tools, advice);
    mark();
    describe();
  }

  async function recount(): Promise<void> {
    checking.abort();
    const mine = new AbortController();
    checking = mine;
    count = "checking";
    const board = boardOf(draft);
    if (strays(draft).length || !board.pairs.length) return;
    const found = await countSolutions(board, mine.signal).catch(() => "unknown" as const);
    if (mine.signal.aborted) return;
    count = found;
    describe();
  }

  function select(cell: Cell): void {
    const choices = fixer(draft, cell, (changed, settled) => {
      doubts = doubts.filter((doubt) => !hasCell(settled, doubt));
      if (changed !== draft) {
        draft = changed;
        void recount();
      }
      draw();
      view.focus();
    });
    setChildren(tools, choices);
    mark(cell);
    choices.focus();
  }

  draw();
  const grid = { corners: reading.corners, columns: draft.width, rows: draft.height };
  view.element.querySelector(".board-sheet")?.prepend(crop(pixels, grid, frameOf(view.geometry)));
  const board = h("div", { class: "picture-stage picture-review" }, view.element);
  return {
    title: "Is this your level?",
    body: [board, h("div", { class: "picture-panel" }, notice, tools)],
    actions,
  };
}
