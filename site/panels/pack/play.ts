/** What a game gains as one board of a pack, on the site and in an embed alike. */

import { Game } from "../../game/game.ts";
import type { PackRun } from "../../game/pack.ts";
import { progress } from "../../game/progress.ts";
import { isOpen } from "../../game/records.ts";
import { packName } from "../../game/words.ts";
import { button } from "../../ui/controls.ts";
import { type Child, h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { say } from "../../words/say.ts";
import { confetti } from "../game/confetti.ts";
import type { GameScreen } from "../game/screen.ts";
import { markOf } from "../marks.ts";
import { openContents } from "./contents.ts";

/** `go` opens another board of the pack, and `actions` go under the list of them. */
export function inPack(run: PackRun, at: number, go: (at: number) => void, actions?: () => Child[]) {
  const total = run.boards.length;

  function browse(): void {
    const { games, results } = progress;
    const listed = run.boards.map((board, index) => {
      const [game, result] = [games[run.keys[index]], results[run.keys[index]]];
      return { board, paths: game && new Game(board, game).snapshot.paths, mark: markOf(result, game) };
    });
    const about = say("pack-solved", { solved: run.solved, total });
    openContents({
      title: packName(run.title),
      about,
      listed,
      current: at,
      onChoose: go,
      actions: actions?.(),
    });
  }

  function onward(): HTMLElement {
    const next = run.after(at);
    if (next === undefined) return button({ label: say("pack-see"), kind: "primary", onClick: browse });
    const label = say(next > at ? "play-next" : "pack-next-skipped");
    return button({ label, kind: "primary", onClick: () => go(next) });
  }

  const props = {
    class: "button pack-place",
    title: say("pack-browse"),
    "aria-haspopup": "dialog",
    onclick: browse,
  };
  return {
    title: h("span", { class: "clipped pack-title" }, packName(run.title)),
    /** "3 of 10", which opens the list. */
    place: h("button", props, say("pack-place", { number: at + 1, total }), icon("down")),
    onward,
    options: {
      afterWin: () => [onward()],
      onWin: () => run.endsAt(at) && confetti(),
      finale() {
        const perfect = run.results.filter((result) => result?.perfect).length;
        return run.endsAt(at)
          ? (["pack-complete", say("pack-tally", { total, perfect })] as const)
          : undefined;
      },
    },
    /** The pack is kept from the first move on, not for being looked at. */
    follow(screen: GameScreen): void {
      let kept = false;
      screen.watch(() => {
        if (kept || !(screen.session.won || isOpen(progress.games[run.keys[at]]))) return;
        kept = true;
        run.remember();
      });
    },
  };
}
