/** `#play=PACK&board=N`: one board of a pack. Without a number, the one that the player has got to. */

import { headStart } from "../../game/handover.ts";
import { placeParams, runOf } from "../../game/pack.ts";
import { sizeOf } from "../../game/words.ts";
import { inPack } from "../../panels/pack/play.ts";
import type { Path } from "../../puzzle/board.ts";
import type { OpenedPack } from "../../runtime/pack.ts";
import { button } from "../../ui/controls.ts";
import { navigate, type Route, replaceRoute } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { showGame } from "./page.ts";

/** `handed` are pipes that followed the board from another page. */
export function playPack(
  root: HTMLElement,
  { pack, boards }: OpenedPack,
  handed: readonly Path[] | undefined,
  { params, signal }: Route,
): void {
  const run = runOf(pack);
  const asked = Number(params.get("board")) - 1;
  const at = asked in boards ? asked : run.resumeAt;
  // A reload, and Back, find this very board.
  replaceRoute("play", run.code, placeParams(at));
  const share = async () => (await import("../../dialogs/files/share.ts")).sharePack(pack);
  const { title, place, onward, options, follow } = inPack(
    run,
    at,
    (to) => navigate("play", run.code, placeParams(to)),
    () => [
      button({ label: say("pack-edit"), icon: "print", onClick: () => navigate("make", run.code) }),
      button({ label: say("pack-share"), icon: "share", onClick: () => share().catch(toastError) }),
    ],
  );
  const board = run.boards[at];
  const screen = showGame(root, signal, {
    ...options,
    board,
    key: run.keys[at],
    // Its tile and its book grade it by effort, in the same four words, and the two can be opposite.
    unrated: true,
    eyebrow: say("play-linked-title", { size: sizeOf(board), count: board.pairs.length }),
    title,
    buttons: [place],
    besideEarlierWin: onward,
  });
  follow(screen);
  const { won, underWay } = screen.session;
  const pipes = won || underWay ? [] : headStart(board, handed ?? boards[at].pipes);
  if (pipes.length > 0) screen.playPaths(pipes);
}
