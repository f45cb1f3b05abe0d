/** A hint to carry back to the game: the new stretch on the whole board, and its directions. */

import { fromPaths, isJoined, puzzleOf } from "../../game/pipes.ts";
import { primary } from "../../panels/hints/card.ts";
import { chooseColour } from "../../panels/hints/colours.ts";
import { hasReason } from "../../panels/hints/moves.ts";
import { graphOf } from "../../puzzle/graph.ts";
import { type HintAmount, STUCK_CHOICES, stuckSettings } from "../../runtime/preferences.ts";
import { button } from "../../ui/controls.ts";
import { command } from "../../ui/dialog.ts";
import type { Figure, Sign, Stretch } from "../../view/scene.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { amountButton } from "./amounts.ts";
import type { Desk } from "./desk.ts";
import { showEnding } from "./endings.ts";
import { showReasons } from "./reasons.ts";
import type { Advice } from "./replies.ts";
import { countHelp } from "./tally.ts";

interface Wish {
  readonly amount: HintAmount;
  readonly pair?: number;
}

/** Nothing is dimmed: the player finds their place in the game by the pipes around it. */
function figureOf(desk: Desk, starts: readonly Stretch[], draws: readonly Stretch[]): Figure {
  const signs = starts.map(({ cells, pair }): Sign => ({ mark: "ring", name: "end", cell: cells[0], pair }));
  return { signs, draws, recoloured: [], lit: graphOf(desk.board).cells };
}

function openPairs({ board, place }: Desk): number[] {
  const puzzle = puzzleOf(board);
  const drawn = fromPaths(puzzle, place.pipes);
  return [...board.pairs.keys()].filter((pair) => !isJoined(puzzle, drawn, pair));
}

function amounts(desk: Desk, wish: Wish): HTMLElement {
  const choose = (amount: HintAmount) => {
    stuckSettings.change({ hint: amount });
    desk.change({ kind: "hint", ...wish, amount });
  };
  const pick = () =>
    chooseColour(desk.board, openPairs(desk), (pair) => desk.change({ kind: "hint", ...wish, pair }));
  return amountButton("hint", STUCK_CHOICES.hint, wish.amount, choose, [
    command("help-colour", "dot", pick),
    command("help-solution", "solve", () => desk.goOn({ kind: "solution" })),
  ]);
}

function offer(desk: Desk, advice: Advice, wish: Wish, next: HTMLElement): void {
  const amount = wish.amount === "look" ? "stretch" : wish.amount;
  const end = () => desk.change({ kind: "hint", ...wish, amount });
  const leave = () => desk.change({ kind: "hint", ...wish });
  const onClick = () => showReasons(desk, { moves: advice.moves, leave, last: ["help-the-move", end] });
  const why = advice.moves.some(hasReason) ? [button({ label: say("hint-why"), onClick })] : [];
  desk.card.offer(...desk.backButton(), amounts(desk, wish), ...why, next);
}

function showWhere(desk: Desk, advice: Advice, wish: Wish): void {
  const [main] = advice.directions;
  desk.paint("look", { paths: desk.place.pipes, figure: figureOf(desk, [main], []) });
  desk.card.say({ title: message("hint-where"), text: main.look, aside: [desk.chip(main.pair)] });
  const reveal = () => desk.change({ kind: "hint", ...wish, amount: "stretch" });
  offer(desk, advice, wish, primary("hint-show-me", reveal));
}

function showStretch(desk: Desk, advice: Advice, wish: Wish): void {
  const { directions, held, moves } = advice;
  desk.paint("directions", { paths: held, figure: figureOf(desk, directions, directions) });
  desk.card.say({
    title: message("help-draw-this"),
    text: sentences(...directions.map(({ text }) => text)),
    note: moves.every(hasReason) ? undefined : message("help-no-reason"),
    aside: [...new Set(directions.map(({ pair }) => pair))].map((pair) => desk.chip(pair)),
  });
  offer(
    desk,
    advice,
    wish,
    primary("help-next", () => desk.goOn({ kind: "hint" }, held)),
  );
}

export function showHint(desk: Desk, { amount = stuckSettings.value.hint, pair }: Partial<Wish>): void {
  const until = amount === "pipe" ? "pipe" : "drawable";
  desk.ask<Advice>(say("hint-name"), "stuck.hint", { until, pair }, (advice) => {
    const { kind, directions, moves, held } = advice;
    if (kind === "wrong") return desk.change({ kind: "triage" });
    if (kind !== "step" && kind !== "reveal") return showEnding(desk, kind, advice.why);
    const [from, to] = directions[0].cells;
    countHelp(desk.level.board, [from, to], moves, "hint");
    const advised = amount === "look" ? desk.place.pipes : held;
    desk.note({ ...desk.level, advised });
    desk.view.bringIntoView(from);
    (amount === "look" ? showWhere : showStretch)(desk, advice, { amount, pair });
  });
}
