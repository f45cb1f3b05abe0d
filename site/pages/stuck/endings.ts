/** The steps that ask nothing of the coach: the end of a level, its whole solution, and drawing by hand. */

import { primary } from "../../panels/hints/card.ts";
import { type Cell, type Solution, sameCell } from "../../puzzle/board.ts";
import { messageOf } from "../../runtime/errors.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { button } from "../../ui/controls.ts";
import { type Message, message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import type { Desk } from "./desk.ts";

export function showEnding(desk: Desk, kind: "solved" | "impossible" | "unknown", why: Message): void {
  const title = message(`hint-outcome-${kind}`);
  desk.paint(kind, { paths: desk.place.pipes });
  if (kind === "solved") desk.card.say({ title, text: why, note: message("help-another"), tone: "good" });
  else desk.card.say({ title, text: why, tone: kind === "impossible" ? "bad" : "warn" });
  const again = kind === "unknown" ? [primary("hint-try-again", () => desk.askAgain())] : [];
  desk.card.offer(...desk.backButton(), ...again);
}

/** A tap shows one pipe alone, which is easier to copy. */
function showPaths(desk: Desk, solution: Solution, alone = -1): void {
  const stretches = solution.map((cells, pair) => ({ cells, pair }));
  const faded = alone < 0 ? [] : stretches.filter(({ pair }) => pair !== alone);
  desk.paint("solution", { paths: alone < 0 ? solution : [solution[alone]], faded });
  const aside = alone < 0 ? [] : [desk.chip(alone)];
  desk.card.say({ title: message("help-solution"), text: message("help-solution-text"), aside });
  const next = () => showPaths(desk, solution, alone + 1 < solution.length ? alone + 1 : -1);
  desk.card.offer(...desk.backButton(), primary(alone < 0 ? "help-one-by-one" : "help-next-pipe", next));
  desk.onTap = (cell: Cell) => {
    const tapped = solution.findIndex((path) => path.some((own) => sameCell(own, cell)));
    showPaths(desk, solution, tapped === alone ? -1 : tapped);
  };
}

export async function showSolution(desk: Desk, signal: AbortSignal): Promise<void> {
  const title = message("help-solution");
  desk.card.say({ title, text: message("hint-thinking") });
  desk.card.offer(...desk.backButton());
  try {
    const solution = await solutionOf(desk.level.board, signal);
    if (signal.aborted) return;
    desk.note({ ...desk.level, advised: solution });
    showPaths(desk, solution);
  } catch (error) {
    if (!signal.aborted) desk.card.say({ title, text: messageOf(error), tone: "bad" });
  }
}

export function showDrawing(desk: Desk, check: () => void): void {
  desk.paint("drawing", { paths: desk.place.pipes });
  desk.card.say({ title: message("help-your-pipes"), text: message("help-your-pipes-text") });
  desk.card.offer(
    ...desk.backButton(),
    button({ label: say("help-check"), kind: "primary", onClick: check }),
  );
}
