/** The game's menu, and its settings. */

import { openProgress } from "../../dialogs/progress/dialog.ts";
import { openUnderWay } from "../../dialogs/progress/under-way.ts";
import type { GameScreen } from "../../panels/game/screen.ts";
import { goOn, openWithPipes } from "../../panels/onward.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { caption, segmented, toggle } from "../../ui/controls.ts";
import { command, confirmDialog, type MenuItem, openDialog } from "../../ui/dialog.ts";
import { navigate } from "../../ui/route.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";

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
  const { timer, letters, sounds, vibrate } = playSettings.value;
  const choices = LETTERS.map((value) => ({ value, label: say(`play-letters-${value}`) }));
  openDialog({
    title: say("play-settings-title"),
    body: [
      caption(say("play-letters-title"), say("play-letters-hint")),
      segmented({
        label: say("play-letters-title"),
        value: letters,
        choices,
        onChange: (letters) => playSettings.change({ letters }),
      }).element,
      toggle({ label: say("play-timer"), value: timer, onChange: (timer) => playSettings.change({ timer }) })
        .element,
      toggle({
        label: say("play-sounds"),
        hint: say("play-sounds-hint"),
        value: sounds,
        onChange: (sounds) => playSettings.change({ sounds }),
      }).element,
      "vibrate" in navigator &&
        toggle({
          label: say("play-vibrate"),
          hint: say("play-vibrate-hint"),
          value: vibrate,
          onChange: (vibrate) => playSettings.change({ vibrate }),
        }).element,
    ],
  });
}

/** With the pipes that it has so far. */
function openInSolver({ session }: GameScreen): void {
  openWithPipes("edit", session.board, session.game.snapshot.paths);
}

async function playAnother(): Promise<void> {
  const opened = await (await import("../../dialogs/files/open.ts")).openBoard(undefined, { toPlay: true });
  if (opened) goOn(opened);
}

export function gameMenu(screen: GameScreen, signal: AbortSignal): MenuItem[] {
  const share = async () => (await import("../../dialogs/files/share.ts")).shareBoard(screen.session.board);
  return [
    { ...command("play-solution", "eye", () => showSolution(screen, signal)), disabled: screen.locked },
    command("play-solver", "solve", () => openInSolver(screen)),
    command("play-share", "share", share),
    command("progress-games", "clock", openUnderWay, "play-games-hint"),
    command("play-another", "open", playAnother, "play-another-hint"),
    command("play-book", "print", () => navigate("make", "book"), "play-book-hint"),
    command("play-settings-title", "settings", openSettings, "play-settings-hint"),
    command("progress-title", "download", openProgress, "play-progress-hint"),
    command("play-guide", "guide", () => navigate("guide", "playing")),
  ];
}
