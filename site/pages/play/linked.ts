/** `#play=<INPUT>`: any board or pack, from the editor, a file or a link. */

import { ask } from "../../dialogs/files/ask.ts";
import { handOver, headStart, takeOver } from "../../game/handover.ts";
import { fingerprint } from "../../game/progress.ts";
import { sizeOf } from "../../game/words.ts";
import { goOn } from "../../panels/onward.ts";
import { encode, encodePack } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { readPack } from "../../runtime/pack.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf, type Route, redirect } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { playPack } from "./pack.ts";
import { linkButton, noGame, showGame } from "./page.ts";

export async function playLinked(root: HTMLElement, input: string, route: Route): Promise<void> {
  const { signal } = route;
  const bar = progressBar(say("play-reading-bar")).element;
  root.append(h("div", { class: "page stack" }, h("h1", null, say("play-reading")), bar));
  const opened = await readPack({ source: input }, signal, ask).catch((error: Error) => error);
  if (signal.aborted) return;
  if (opened instanceof Error) {
    const correct = async () => {
      const fixed = await (await import("../../dialogs/files/open.ts")).openBoard(input, { toPlay: true });
      if (fixed) goOn(fixed);
    };
    const retry = button({ label: say("play-correct"), onClick: () => correct().catch(toastError) });
    const free = linkButton(say("play-free"), "#play", true);
    root.replaceChildren(noGame(say("play-unread"), messageOf(opened), free, retry));
    return;
  }
  for (const note of opened.notes) toast(note);
  if (opened.hasGuess) {
    // Neither a reload nor the next board is to ask again.
    const known = opened.isLone ? opened.pack.codes[0] : encodePack(opened.pack);
    if (opened.isLone) handOver(known, opened.boards[0].pipes);
    return redirect(hrefOf("play", known, Object.fromEntries(route.params)));
  }
  if (!opened.isLone) return playPack(root, opened, takeOver(input), route);
  const [{ board, pipes: given }] = opened.boards;
  const code = encode(board);
  const screen = showGame(root, signal, {
    board,
    key: `board/${fingerprint(board)}`,
    code,
    eyebrow: say("play-linked"),
    title: say("play-linked-title", { size: sizeOf(board), count: board.pairs.length }),
    afterWin: () => [
      linkButton(say("play-edit"), hrefOf("edit", code)),
      linkButton(say("play-next"), "#play", true),
    ],
  });
  // A link opens its board unsolved, though it may have been won before.
  if (screen.session.won) {
    screen.session.clear();
    screen.refresh();
  }
  const pipes = headStart(board, takeOver(input) ?? (screen.session.underWay ? [] : given));
  if (pipes.length > 0) screen.playPaths(pipes);
}
