/** A game inside somebody else's page: no menus, no Python and nothing stored. */

import { Session } from "../game/session.ts";
import { GameScreen } from "../panels/game/screen.ts";
import type { Board, Solution } from "../puzzle/board.ts";

export interface Win {
  /** One a pair, in pair order. */
  readonly paths: Solution;
  readonly moves: number;
  readonly perfect: boolean;
  readonly ms: number;
}

export function mountGame(
  host: HTMLElement,
  board: Board,
  signal: AbortSignal,
  onWin: (win: Win) => void,
): void {
  const session = new Session(board);
  const report = () => {
    const { game, perfect, ms } = session;
    onWin({ paths: game.snapshot.paths, moves: game.moves, perfect, ms });
  };
  const screen = new GameScreen(session, { signal, onWin: report });
  host.replaceChildren(screen.element);
}
