/** What a game leaves for its review and for the player's skills, and the button that leads there. */

import { logOf, turningPoints } from "../../game/log.ts";
import { GameTally, type Help } from "../../game/tally.ts";
import { hardestFirst, type Needs } from "../../game/techniques.ts";
import type { GameScreen } from "../../panels/game/screen.ts";
import { countQuietly } from "../../panels/hints/judge.ts";
import type { Board } from "../../puzzle/board.ts";
import { call } from "../../runtime/python.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { navigate } from "../../ui/route.ts";
import { say } from "../../words/say.ts";

/** For a board that is not in the library. Nobody waits for the answer. */
export function askNeeds(board: Board, signal?: AbortSignal): Promise<Needs> {
  return call<Needs>("hints.needs", { board }, { signal, background: true });
}

function summary(key: string, needs?: Needs): string {
  const log = logOf(key);
  const count = log ? turningPoints(log).length : 0;
  if (count > 0) return say("play-review-points", { count });
  const techniques = needs ? hardestFirst(needs).map(({ title }) => title) : [];
  return say("play-review-list", { techniques });
}

/** Its `element` is for the toolbar, and shows only after a win. */
export function review(screen: GameScreen, key: string) {
  const { session } = screen;
  const tally = new GameTally(key, session);
  const detail = h("small", { class: "clipped" });
  const element = h(
    "button",
    { class: "button game-review", onclick: () => navigate("review", key) },
    h("span", { class: "caption grow" }, h("b", { class: "clipped" }, say("play-review")), detail),
    icon("right"),
  );
  let needs: Needs | undefined;
  let wonHere = false;
  const settle = () => {
    if (!session.won) return;
    detail.textContent = summary(key, needs);
    if (needs) tally.won(needs, wonHere);
  };
  screen.watch(() => {
    tally.changed();
    settle();
  });
  return {
    element,
    onHelp: (help: Help) => tally.helped(help),
    onNeeds(found: Needs) {
      needs = found;
      settle();
    },
    onWin() {
      wonHere = true;
      settle();
      countQuietly();
    },
  };
}
