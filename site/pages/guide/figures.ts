/** The guide's live figures: boards to draw on, to compare, and to solve. */

import { Game } from "../../game/game.ts";
import { joinedCount, toPaths } from "../../game/pipes.ts";
import { celebrate } from "../../panels/game/celebrate.ts";
import { Hand } from "../../panels/game/hand.ts";
import { gapsOf } from "../../panels/game/notes.ts";
import type { Board, Engine, Path, Verdict } from "../../puzzle/board.ts";
import type { Example } from "../../puzzle/shorthand.ts";
import { messageOf } from "../../runtime/errors.ts";
import { solveEagerly } from "../../runtime/solve.ts";
import { button, segmented } from "../../ui/controls.ts";
import { type Child, h } from "../../ui/dom.ts";
import { BoardView, type Scene } from "../../view/view.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";

const caption = () => h("p", { class: "guide-caption", "aria-live": "polite" });

function figure(view: BoardView, ...beside: Child[]): HTMLElement {
  return h(
    "figure",
    { class: "card guide-figure" },
    view.element,
    h("div", { class: "guide-beside" }, ...beside),
  );
}

function tabs<T extends { readonly label: string }>(
  label: string,
  items: readonly T[],
  show: (item: T) => void,
): Child {
  show(items[0]);
  const choices = items.map((value) => ({ value, label: value.label }));
  return segmented({ label, value: items[0], choices, onChange: show }).element;
}

/** A choice of boards to draw on, by the ends of their messages' ids. */
export function playable(label: string, examples: Readonly<Record<string, Example>>): HTMLElement {
  const exercises = Object.entries(examples).map(([id, example]) => ({
    id,
    label: say(`guide-name-${id}`),
    ...example,
  }));
  const status = caption();
  let [exercise] = exercises;
  let game = new Game(exercise.board);
  const hand = new Hand({
    label,
    game: () => game,
    preview: (pipes) => view.show({ paths: toPaths(game.puzzle, pipes ?? game.pipes) }),
    onJoin: (pair) => view.pulse(pair),
    commit(pipes, pair) {
      if (!game.play(pipes, pair)) return;
      show();
      if (game.status === "won") celebrate(view);
    },
  });
  const { view } = hand;

  function show(): void {
    const { puzzle, pipes } = game;
    view.show({ board: puzzle.board, paths: game.snapshot.paths, marks: gapsOf(game) });
    const [joined, pairs] = [joinedCount(puzzle, pipes), puzzle.board.pairs.length];
    status.dataset.status = game.status;
    status.textContent = {
      won: say("guide-won"),
      gaps: say("guide-gaps"),
      playing: joined > 0 ? say("guide-joined", { joined, pairs }) : say(`guide-caption-${exercise.id}`),
    }[game.status];
  }

  function start(next: typeof exercise, paths: readonly Path[] = []): void {
    hand.cancel();
    exercise = next;
    game = new Game(exercise.board, { paths, moves: 0, pair: -1 });
    show();
    for (const pair of paths.keys()) view.reveal(pair, 600);
  }

  const clear = button({ label: say("guide-clear"), icon: "restart", onClick: () => start(exercise) });
  const answer = button({
    label: say("guide-show-me"),
    icon: "eye",
    onClick: () => start(exercise, exercise.solutions[0]),
  });
  return figure(view, tabs(label, exercises, start), status, h("div", { class: "actions" }, clear, answer));
}

export interface Slide {
  readonly label: string;
  readonly text: string;
  readonly scene: Partial<Scene>;
}

function picture(label: string) {
  const view = new BoardView({ label, interactive: false });
  const text = caption();
  const show = (slide: Omit<Slide, "label">) => {
    view.show({ paths: [], marks: [], ...slide.scene });
    text.textContent = slide.text;
  };
  return { view, text, show };
}

/** Pictures to compare. */
export function slides(label: string, items: readonly Slide[]): HTMLElement {
  const { view, text, show } = picture(label);
  return figure(view, tabs(label, items, show), text);
}

type Shown = Omit<Slide, "label">;

/** A picture on which the real solver can be run. Showing anything else stops it. */
function solving(label: string, page: AbortSignal) {
  const { view, text, show } = picture(label);
  let run = new AbortController();
  page.addEventListener("abort", () => run.abort());

  function choose(shown: Shown): void {
    run.abort();
    show(shown);
  }

  async function start(board: Board, engine: Engine, told: (verdict: Verdict) => Message): Promise<void> {
    choose({ text: say("guide-solving"), scene: { board } });
    run = new AbortController();
    const { signal } = run;
    const report = (words: Message, paths?: readonly Path[] | null) => {
      if (!signal.aborted) show({ text: say(words), scene: { board, paths: paths ?? [] } });
    };
    const tell = (verdict: Verdict) => report(told(verdict), verdict.paths);
    await solveEagerly(board, { engine, signal }, tell).catch((error) => report(sentences(messageOf(error))));
  }

  return { view, text, choose, start };
}

/** Moments of a search, and a button that runs its engine on the first one's board. */
export function walk(label: string, items: readonly Slide[], engine: Engine, page: AbortSignal): HTMLElement {
  const { view, text, choose, start } = solving(label, page);
  const told = ({ unique, steps, message: words }: Verdict) =>
    unique
      ? message("guide-ran", { spent: message(`compare-spent-${engine}`, { steps, figure: steps }) })
      : words;
  const onClick = () => start(items[0].scene.board as Board, engine, told);
  return figure(view, tabs(label, items, choose), text, button({ label: say("guide-run"), onClick }));
}

/** Boards that the real solver decides when asked. */
export function solvable(label: string, examples: readonly Example[], page: AbortSignal): HTMLElement {
  const items = examples.map(({ board }, at) => ({ board, label: say("guide-board", { number: at + 1 }) }));
  const { view, text, choose, start } = solving(label, page);
  let [{ board }] = items;
  const chosen = (item: { board: Board }) => {
    board = item.board;
    choose({ text: say("guide-expect"), scene: { board } });
  };
  const onClick = () => start(board, "auto", (verdict) => verdict.message);
  const solve = button({ label: say("guide-solve"), kind: "primary", onClick });
  return figure(view, tabs(label, items, chosen), text, solve);
}
