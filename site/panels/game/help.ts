/** A game's Check and Hint buttons, and the card in which they answer. */

import { handToSolver } from "../../game/handover.ts";
import { linksWithout } from "../../puzzle/board.ts";
import { button } from "../../ui/controls.ts";
import type { IconName } from "../../ui/icons.ts";
import { navigate } from "../../ui/route.ts";
import { hasBookmark } from "../hints/bookmark.ts";
import { HintPanel } from "../hints/hint.ts";
import type { Position } from "../hints/moves.ts";
import type { GameScreen } from "./screen.ts";

function positionOf({ session: { game }, view }: GameScreen): Position {
  return { board: view.named, pipes: game.snapshot.paths, marks: game.crosses };
}

export function addHints(screen: GameScreen, signal: AbortSignal): void {
  const { session, view, notebook } = screen;
  const panel = new HintPanel({
    view,
    position: () => positionOf(screen),
    apply(pipes, unmark) {
      screen.playPaths(pipes);
      screen.cross(linksWithout(session.game.crosses, unmark));
    },
    repair() {
      handToSolver({ board: session.board, pipes: session.game.snapshot.paths, notes: [], next: "hint" });
      navigate("solve");
    },
    onHint: (key) => session.countHelp("hint", key),
    onClose: () => screen.refresh(),
  });
  // The card and the notes share one place, and a tool of the notes must never be on unseen.
  const tool = (label: string, icon: IconName, ask: () => void) => {
    const onClick = () => {
      notebook.setOpen(false);
      ask();
    };
    return button({ label, icon, kind: "tool", onClick });
  };
  const check = tool("Check", "check", () => panel.check());
  const hint = tool("Hint", "hint", () => panel.hint());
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
