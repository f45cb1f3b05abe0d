/** A game's Check and Hint buttons, and the card in which they answer. */

import type { Help } from "../../game/tally.ts";
import { linksWithout } from "../../puzzle/board.ts";
import { hasBookmark } from "../hints/bookmark.ts";
import { HintPanel } from "../hints/hint.ts";
import type { Position } from "../hints/moves.ts";
import { toSolver } from "../onward.ts";
import { tool } from "./notebook.ts";
import type { GameScreen } from "./screen.ts";

function positionOf({ session: { game }, view }: GameScreen): Position {
  return { board: view.named, pipes: game.snapshot.paths, marks: game.crosses };
}

export function addHints(screen: GameScreen, signal: AbortSignal, onHelp: (help: Help) => void): void {
  const { session, view, notebook } = screen;
  const panel = new HintPanel({
    view,
    position: () => positionOf(screen),
    apply(pipes, unmark) {
      screen.playPaths(pipes);
      screen.cross(linksWithout(session.game.crosses, unmark));
    },
    repair: () =>
      toSolver({ board: session.board, pipes: session.game.snapshot.paths, notes: [], next: "hint" }),
    onHint(key, help) {
      session.countHelp("hint", key);
      if (help) onHelp(help);
    },
    onClose: () => screen.refresh(),
  });
  // The card and the notes share one place, and a tool of the notes must never be on unseen.
  const ask = (question: "check" | "hint") => {
    notebook.setOpen(false);
    panel[question]();
  };
  const check = tool("check", () => ask("check"));
  const hint = tool("hint", () => ask("hint"));
  notebook.opener.addEventListener("click", () => panel.close());
  screen.toolbar.append(check, hint);
  screen.slot.append(panel.element);
  view.element.addEventListener("keydown", (event) => {
    if (event.key === "h" && !event.ctrlKey && !event.metaKey && !event.altKey) hint.click();
  });
  signal.addEventListener("abort", () => panel.close());
  screen.watch(() => {
    if (screen.locked) panel.close();
    else panel.changed();
    check.disabled = hint.disabled = screen.locked;
  });
  // A close-up needs the board's size, which it has once it is on the page.
  if (hasBookmark(view.named)) requestAnimationFrame(() => signal.aborted || panel.resume());
}
