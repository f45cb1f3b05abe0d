/** The three dailies of a day: their names and addresses, and the choice between them. */

import { dayInWords, localDay } from "../../game/days.ts";
import { dailyBoard, TRACK_NAMES, type Track, trackParams, variantOf } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { dailyKey } from "../../game/streaks.ts";
import { isFlattered } from "../../game/techniques.ts";
import { kindOf, sizeOf, tierOf } from "../../game/words.ts";
import { MARKS, markName, markOf } from "../../panels/marks.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { button, caption } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { miniature } from "../../view/view.ts";
import { capitalised, type Message, message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { openTimes } from "./times.ts";

const trackName = (track: Track): Message => message(`daily-track-${track}`);

export function dailyHref(day: string, track: Track): string {
  return hrefOf("daily", day === localDay() ? null : day, trackParams(track));
}

async function row(day: string, track: Track, current: boolean, close: () => void): Promise<HTMLElement> {
  const board = await dailyBoard(day, track);
  const key = dailyKey(day, track);
  const state = markOf(progress.results[key], progress.games[key]);
  const facts = { size: sizeOf(board), kind: kindOf(variantOf(board)), tier: tierOf(board.tier) };
  const named = message(track === "variant" ? "daily-size-and-kind" : "daily-size-and-tier", facts);
  const kind = track !== "variant" && isFlattered(board) ? message("daily-basic", { board: named }) : named;
  const withPar = message("daily-with-par", { board: kind, par: clockTime(board.par) });
  const about = say(playSettings.value.timer ? withPar : kind);
  const tone = state === "begun" ? "badge" : "badge good";
  return h(
    "a",
    { class: "menu-item", href: dailyHref(day, track), "aria-current": current, onclick: close },
    miniature({ board }, "track-board"),
    caption(say(trackName(track)), about),
    state && h("span", { class: tone }, icon(MARKS[state]), say(capitalised(markName(state)))),
  );
}

async function openTracks(day: string, current: Track, openCalendar: () => void): Promise<void> {
  const list = h("div", { class: "menu tracks" });
  const close = () => dialog.close();
  const instead = (open: () => void) => () => dialog.closeAnd(open);
  const dialog = openDialog({
    title: day === localDay() ? say("daily-todays") : dayInWords(day, { dateStyle: "long" }),
    body: [list, playSettings.value.timer && h("p", { class: "muted small" }, say("daily-par-about"))],
    actions: [
      button({ label: say("daily-calendar"), icon: "daily", onClick: instead(openCalendar) }),
      button({ label: say("daily-times"), icon: "chart", onClick: instead(() => openTimes(current)) }),
    ],
  });
  list.append(...(await Promise.all(TRACK_NAMES.map((track) => row(day, track, track === current, close)))));
}

export function trackButton(day: string, track: Track, openCalendar: () => void): HTMLElement {
  const props = {
    class: "button daily-track",
    "aria-label": say("daily-choose", { track: trackName(track) }),
    onclick: () => openTracks(day, track, openCalendar).catch(toastError),
  };
  return h("button", props, say(trackName(track)), icon("down"));
}
