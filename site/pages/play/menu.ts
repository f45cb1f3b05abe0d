/** The game's menu, and its settings. */

import { openProgress } from "../../dialogs/progress/dialog.ts";
import { openUnderWay } from "../../dialogs/progress/under-way.ts";
import { handOver } from "../../game/handover.ts";
import type { GameScreen } from "../../panels/game/screen.ts";
import { goOn } from "../../panels/onward.ts";
import { encode } from "../../puzzle/code.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { caption, segmented, toggle } from "../../ui/controls.ts";
import { confirmDialog, type MenuItem, openDialog } from "../../ui/dialog.ts";
import { navigate } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { changeSettings, settings } from "./saved.ts";

const SLOW_MS = 400;
const LETTERS = ["none", "dots", "pipes", "numbers"] as const;

async function showSolution(screen: GameScreen, signal: AbortSignal): Promise<void> {
  const [title, text] = [say("play-solution-title"), say("play-solution-text")];
  if (!(await confirmDialog({ title, text, confirm: say("play-solution") }))) return;
  let dismiss = () => {};
  const slow = setTimeout(() => {
    dismiss = toast(say("play-solution-slow"), { sticky: true });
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
  const choices = LETTERS.map((value) => ({ value, label: say(`play-letters-${value}`) }));
  openDialog({
    title: say("play-settings-title"),
    body: [
      caption(say("play-letters-title"), say("play-letters-hint")),
      segmented({
        label: say("play-letters-title"),
        value: letters,
        choices,
        onChange: (letters) => changeSettings({ letters }),
      }).element,
      toggle({ label: say("play-timer"), value: timer, onChange: (timer) => changeSettings({ timer }) })
        .element,
      "vibrate" in navigator &&
        toggle({
          label: say("play-vibrate"),
          hint: say("play-vibrate-hint"),
          value: vibrate,
          onChange: (vibrate) => changeSettings({ vibrate }),
        }).element,
    ],
  });
}

/** With the pipes that it has so far. */
function openInSolver({ session }: GameScreen): void {
  const code = encode(session.board);
  handOver(code, session.game.snapshot.paths);
  navigate("edit", code);
}

async function playAnother(): Promise<void> {
  const opened = await (await import("../../dialogs/files/open.ts")).openBoard(undefined, { toPlay: true });
  if (opened) goOn(opened);
}

function item(label: string, icon: MenuItem["icon"], action: () => unknown, hint?: string): MenuItem {
  const onClick = () => Promise.resolve().then(action).catch(toastError);
  return { label: say(label), icon, onClick, hint: hint && say(hint) };
}

export function gameMenu(screen: GameScreen, signal: AbortSignal): MenuItem[] {
  const share = async () => (await import("../../dialogs/files/share.ts")).shareBoard(screen.session.board);
  return [
    { ...item("play-solution", "eye", () => showSolution(screen, signal)), disabled: screen.locked },
    item("play-solver", "solve", () => openInSolver(screen)),
    item("play-share", "share", share),
    item("progress-games", "clock", openUnderWay, "play-games-hint"),
    item("play-another", "open", playAnother, "play-another-hint"),
    item("play-book", "print", () => navigate("make", "book"), "play-book-hint"),
    item("play-settings-title", "settings", openSettings, "play-settings-hint"),
    item("progress-title", "download", openProgress, "play-progress-hint"),
    item("play-guide", "guide", () => navigate("guide", "playing")),
  ];
}
