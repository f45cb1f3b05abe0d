/** The games that were begun and not finished, with a way back to each. */

import { begunPacks } from "../../game/pack.ts";
import { progress } from "../../game/progress.ts";
import { type SavedGame, underWay } from "../../game/records.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { copyList, gameRow, packRow } from "./rows.ts";

/** Each row draws its board, so a long list comes in parts. */
const ROWS_AT_A_TIME = 20;

/** The first release kept a linked game's pipes, but not its board. A pack's boards are kept with the pack. */
const needsItsLink = ([key, game]: [string, SavedGame]): boolean => /^(board|pack)\//.test(key) && !game.code;

function footnote(listed: number, unlisted: number): string {
  if (unlisted > 0) return say("progress-games-unlisted", { count: unlisted });
  return say(listed > 0 ? "progress-games-stay" : "progress-games-none");
}

export function openUnderWay(): void {
  const list = h("div", { class: "menu under-way" });
  const note = h("p", { class: "muted small" });
  let room = ROWS_AT_A_TIME;
  const more = button({
    label: say("progress-games-more"),
    onClick() {
      room += ROWS_AT_A_TIME;
      draw();
    },
  });

  async function draw(): Promise<void> {
    const packs = begunPacks().filter((run) => run.isUnderWay);
    const inPacks = new Set(packs.flatMap(({ keys }) => keys));
    const all = underWay(progress.games).filter(([key]) => !inPacks.has(key));
    const games = all.filter((entry) => !needsItsLink(entry));
    const rows = await Promise.all(games.slice(0, room).map(([key, game]) => gameRow(key, game)));
    setChildren(list, ...packs.map(packRow), ...rows);
    more.hidden = games.length <= room;
    note.textContent = footnote(packs.length + games.length, all.length - games.length);
  }

  more.hidden = true;
  const { signal } = openDialog({ title: say("progress-games"), body: [list, more, note] });
  note.after(copyList(signal, progress.gameStore.name));
  progress.watch(draw, signal);
  draw();
}
