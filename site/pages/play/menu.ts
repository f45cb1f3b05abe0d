/** The game's menu, and its settings. */

import { openProgress } from "../../dialogs/progress/dialog.ts";
import { openUnderWay } from "../../dialogs/progress/under-way.ts";
import { handOver } from "../../game/handover.ts";
import type { GameScreen } from "../../panels/game/screen.ts";
import { goOn } from "../../panels/onward.ts";
import type { Board, Path } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import type { PlaySettings } from "../../runtime/preferences.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { segmented, toggle } from "../../ui/controls.ts";
import { confirmDialog, type MenuItem, openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { navigate } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { changeSettings, settings } from "./saved.ts";

const SLOW_MS = 400;

async function showSolution(screen: GameScreen, signal: AbortSignal): Promise<void> {
  const text =
    "Your own pipes are kept and you can go back to them, but this board can no longer earn a star or extend a streak.";
  if (!(await confirmDialog({ title: "Show the solution?", text, confirm: "Show solution" }))) return;
  let dismiss = () => {};
  const slow = setTimeout(() => {
    dismiss = toast("Looking for the solution…", { sticky: true });
  }, SLOW_MS);
  try {
    const solution = await solutionOf(screen.session.board, signal);
    if (signal.aborted || screen.session.won) return;
    screen.session.countHelp("solution");
    screen.showSolution(solution);
  } finally {
    clearTimeout(slow);
    dismiss();
  }
}

function openSettings(): void {
  const { timer, letters, vibrate } = settings();
  const choices = [
    { value: "none", label: "None" },
    { value: "dots", label: "On dots" },
    { value: "pipes", label: "On pipes" },
    { value: "numbers", label: "Numbers" },
  ] as const;
  openDialog({
    title: "Settings",
    body: [
      h(
        "p",
        { class: "caption" },
        "Letters",
        h("small", null, "To tell pairs apart without colours. Numbers are black on white, as in print."),
      ),
      segmented<PlaySettings["letters"]>({
        label: "Letters",
        value: letters,
        choices,
        onChange: (letters) => changeSettings({ letters }),
      }).element,
      toggle({ label: "Show the timer", value: timer, onChange: (timer) => changeSettings({ timer }) })
        .element,
      "vibrate" in navigator &&
        toggle({
          label: "Vibrate",
          hint: "When a pair is joined",
          value: vibrate,
          onChange: (vibrate) => changeSettings({ vibrate }),
        }).element,
    ],
  });
}

/** Opens a board in the solver, with the pipes that it has so far. */
function openInSolver(board: Board, pipes: readonly Path[]): void {
  const code = encode(board);
  handOver(code, pipes);
  navigate("edit", code);
}

async function playAnother(): Promise<void> {
  const opened = await (await import("../../dialogs/files/open.ts")).openBoard(undefined, { toPlay: true });
  if (opened) goOn(opened);
}

export function gameMenu(screen: GameScreen, signal: AbortSignal): MenuItem[] {
  const { board } = screen.session;
  const item = (
    label: string,
    icon: MenuItem["icon"],
    action: () => unknown,
    more: Partial<MenuItem> = {},
  ): MenuItem => {
    const onClick = () => Promise.resolve().then(action).catch(toastError);
    return { label, icon, onClick, ...more };
  };
  return [
    item("Show solution", "eye", () => showSolution(screen, signal), { disabled: screen.locked }),
    item("Open in the solver", "solve", () => openInSolver(board, screen.session.game.snapshot.paths)),
    item("Share this board", "share", async () =>
      (await import("../../dialogs/files/share.ts")).shareBoard(board),
    ),
    item("Games under way", "clock", openUnderWay, { hint: "Go back to one that you left" }),
    item("Play another board", "open", playAnother, { hint: "From a file, a link or a screenshot" }),
    item("Print a book", "print", () => navigate("make", "book"), { hint: "Of new puzzles, or your own" }),
    item("Settings", "settings", openSettings, { hint: "Letters and timer" }),
    item("Your progress", "download", openProgress, { hint: "Export or import" }),
    item("How to play", "guide", () => navigate("guide", "playing")),
  ];
}
