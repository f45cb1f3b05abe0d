/** The three dailies of a day: their names and addresses, and the choice between them. */

import { dayInWords, localDay } from "../../game/days.ts";
import { dailyBoard, TRACK_NAMES, type Track, trackParams, variantOf } from "../../game/library.ts";
import { dailyKey } from "../../game/streaks.ts";
import { capital, sizeName } from "../../game/words.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";
import { MARKS, markOf } from "./marks.ts";
import { progress } from "./saved.ts";
import { openTimes } from "./times.ts";

export const ABOUT: Record<Track, string> = {
  gentle: "These are small, and take a minute or two.",
  classic: "These are gentlest on Monday and hardest on Sunday.",
  variant: "Bridges, walls, warps, holes and hexes take turns.",
};

export const dailyName = (track: Track): string =>
  track === "classic" ? "Daily" : `${capital(track)} daily`;

export function dailyHref(day: string, track: Track): string {
  return hrefOf("daily", day === localDay() ? null : day, trackParams(track));
}

async function row(day: string, track: Track, current: boolean, close: () => void): Promise<HTMLElement> {
  const board = await dailyBoard(day, track);
  const key = dailyKey(day, track);
  const state = markOf(progress.results[key], progress.games[key]);
  const kind = `${sizeName(board)} ${track === "variant" ? `with ${variantOf(board)}` : board.tier}`;
  return h(
    "a",
    { class: "menu-item", href: dailyHref(day, track), "aria-current": current, onclick: close },
    h("span", { class: "track-board", "aria-hidden": true }, thumbnail({ board, letters: "none" })),
    h("span", { class: "caption" }, capital(track), h("small", null, kind)),
    state &&
      h("span", { class: state === "begun" ? "badge" : "badge good" }, icon(MARKS[state]), capital(state)),
  );
}

async function openTracks(day: string, current: Track, openCalendar: () => void): Promise<void> {
  const list = h("div", { class: "menu tracks" });
  const close = () => dialog.close();
  const instead = (open: () => void) => () => {
    close();
    open();
  };
  const dialog = openDialog({
    title: day === localDay() ? "Today’s puzzles" : dayInWords(day, { dateStyle: "long" }),
    body: list,
    actions: [
      button({ label: "Calendar", icon: "daily", onClick: instead(openCalendar) }),
      button({ label: "Your times", icon: "chart", onClick: instead(() => openTimes(current)) }),
    ],
  });
  list.append(...(await Promise.all(TRACK_NAMES.map((track) => row(day, track, track === current, close)))));
}

export function trackButton(day: string, track: Track, openCalendar: () => void): HTMLElement {
  const props = {
    type: "button",
    class: "button daily-track",
    "aria-label": `${capital(track)}: choose a daily`,
    onclick: () => openTracks(day, track, openCalendar).catch(toastError),
  };
  return h("button", props, capital(track), icon("down"));
}
