/** `#journey` is the map, and `#journey=N` a level. */

import { JOURNEY_LENGTH, journeyBoard, journeyBoards, variantOf } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { kindOf, sizeOf } from "../../game/words.ts";
import { button } from "../../ui/controls.ts";
import { navigate, type Route } from "../../ui/route.ts";
import { say } from "../../words/say.ts";
import { chapterOf, levelHref, levelKey, nextLevel, showMap } from "./map.ts";
import { linkButton, noGame, showGame } from "./page.ts";

function onward(level: number): HTMLElement {
  const next = level < JOURNEY_LENGTH ? level + 1 : nextLevel(progress.results, 1);
  if (next === undefined) return linkButton(say("journey-finished"), "#journey", true);
  const label = chapterOf(next) > chapterOf(level) ? "journey-next-chapter" : "journey-next-level";
  return linkButton(say(label), levelHref(next), true);
}

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  if (!value) {
    const boards = await journeyBoards();
    if (!signal.aborted) showMap(root, boards, signal);
    return;
  }
  const level = Number(value);
  if (!Number.isInteger(level) || level < 1 || level > JOURNEY_LENGTH) {
    const why = say("journey-no-level-why", { last: JOURNEY_LENGTH, asked: value.slice(0, 40) });
    root.append(noGame(say("journey-no-level"), why, linkButton(say("journey-see-map"), "#journey", true)));
    return;
  }
  const board = await journeyBoard(level);
  if (signal.aborted) return;
  const kind = kindOf(variantOf(board));
  showGame(root, signal, {
    board,
    key: levelKey(level),
    rating: board,
    eyebrow: say("journey-eyebrow", { chapter: chapterOf(level), size: sizeOf(board), kind }),
    title: say("journey-level", { level }),
    buttons: [button({ label: say("journey-map"), icon: "journey", onClick: () => navigate("journey") })],
    afterWin: () => [onward(level)],
  });
}
