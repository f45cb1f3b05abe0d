/** A game inside somebody else's page: no menus and no Python. Only the way through a pack is stored. */

import type { PackRun } from "../game/pack.ts";
import { progress } from "../game/progress.ts";
import { Session } from "../game/session.ts";
import { GameScreen } from "../panels/game/screen.ts";
import { inPack } from "../panels/pack/play.ts";
import type { Board, Solution } from "../puzzle/board.ts";
import { h } from "../ui/dom.ts";
import { turns } from "./turns.ts";

export interface Win {
  /** One a pair, in pair order. */
  readonly paths: Solution;
  readonly moves: number;
  readonly perfect: boolean;
  readonly ms: number;
  /** In a pack: the board's number from 1, how many are solved, and how many there are. */
  readonly pack?: { readonly number: number; readonly solved: number; readonly total: number };
}

function winOf({ game, perfect, ms }: Session): Win {
  return { paths: game.snapshot.paths, moves: game.moves, perfect, ms };
}

export function mountGame(
  host: HTMLElement,
  board: Board,
  signal: AbortSignal,
  onWin: (win: Win) => void,
): void {
  const session = new Session(board);
  host.replaceChildren(new GameScreen(session, { signal, onWin: () => onWin(winOf(session)) }).element);
}

export function mountPack(
  host: HTMLElement,
  run: PackRun,
  visit: AbortSignal,
  onWin: (win: Win) => void,
): void {
  const go = turns(visit, (at, signal) => {
    const session = new Session(run.boards[at], { progress, key: run.keys[at] });
    const { title, place, options, follow } = inPack(run, at, go);
    const head = h("div", { class: "row game-title" }, h("h1", { class: "grow" }, title), place);
    const report = () => {
      options.onWin();
      onWin({ ...winOf(session), pack: { number: at + 1, solved: run.solved, total: run.boards.length } });
    };
    const screen = new GameScreen(session, { ...options, signal, around: { head }, onWin: report });
    const hadFocus = host.contains(document.activeElement);
    follow(screen);
    progress.watch(() => session.refresh() && screen.refresh(), signal);
    host.replaceChildren(screen.element);
    if (hadFocus) screen.view.focus();
  });
  go(run.resumeAt);
}
