/** `#journey` is the map, and `#journey=N` a level. */

import { JOURNEY_LENGTH, journeyBoard, journeyBoards, variantOf } from "../../game/library.ts";
import { sizeName, variantName } from "../../game/words.ts";
import { button } from "../../ui/controls.ts";
import { navigate, type Route } from "../../ui/route.ts";
import { chapterOf, levelHref, levelKey, nextLevel, showMap } from "./map.ts";
import { linkButton, noGame, showGame } from "./page.ts";
import { progress } from "./saved.ts";

function onward(level: number): HTMLElement {
  const next = level < JOURNEY_LENGTH ? level + 1 : nextLevel(progress.results, 1);
  if (next === undefined) return linkButton("You have finished the Journey!", "#journey", true);
  return linkButton(
    chapterOf(next) > chapterOf(level) ? "Next chapter" : "Next level",
    levelHref(next),
    true,
  );
}

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  if (!value) {
    const boards = await journeyBoards();
    if (!signal.aborted) showMap(root, boards, signal);
    return;
  }
  const level = Number(value);
  if (!Number.isInteger(level) || level < 1 || level > JOURNEY_LENGTH) {
    const why = `Levels run from 1 to ${JOURNEY_LENGTH}, and “${value.slice(0, 40)}” is not one of them.`;
    root.append(noGame("No such level", why, linkButton("See the map", "#journey", true)));
    return;
  }
  const board = await journeyBoard(level);
  if (signal.aborted) return;
  showGame(root, signal, {
    board,
    key: levelKey(level),
    rating: board,
    eyebrow: `Chapter ${chapterOf(level)} · ${sizeName(board)} ${variantName(variantOf(board))}`,
    title: `Level ${level}`,
    buttons: [button({ label: "Map", icon: "journey", onClick: () => navigate("journey") })],
    afterWin: () => [onward(level)],
  });
}
