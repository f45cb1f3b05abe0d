/** The dailies so far, month by month, with the player's streaks. */

import { addDays, dayInWords, daysOfMonth, localDay, monthStart, weekdayOf } from "../../game/days.ts";
import { FIRST_DAY, type Track } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { dailyKey, streaks } from "../../game/streaks.ts";
import { MARKS, type Mark, markName, markOf } from "../../panels/marks.ts";
import { iconButton } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { capitalised, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { figures } from "./times.ts";
import { dailyHref } from "./tracks.ts";

/** A day that has not come yet stays closed, unless the player was there before a flight west. */
export function isReleased(day: string, track: Track): boolean {
  return (
    day <= localDay() || dailyKey(day, track) in progress.games || dailyKey(day, track) in progress.results
  );
}

function month(first: string, track: Track, close: () => void): HTMLElement[] {
  const { results, games } = progress;
  const today = localDay();
  const days = daysOfMonth(first).map((day) => {
    const number = Number(day.slice(8));
    if (!isReleased(day, track) || (day < FIRST_DAY && day !== today))
      return h("span", { class: "calendar-day" }, number);
    const result = results[dailyKey(day, track)];
    const state = markOf(result, games[dailyKey(day, track)]);
    const late = result !== undefined && result.day > day;
    const date = dayInWords(day, { dateStyle: "full" });
    const props = {
      class: late ? "calendar-day late" : "calendar-day",
      href: dailyHref(day, track),
      "data-day": day,
      "data-state": state,
      "aria-label": state
        ? say(late ? "daily-day-late" : "daily-day", { date, mark: markName(state) })
        : date,
      "aria-current": day === today ? "date" : null,
      onclick: close,
    };
    return h("a", props, number, state && icon(MARKS[state]));
  });
  days[0].style.gridColumnStart = String(weekdayOf(first) + 1);
  const week = Array.from({ length: 7 }, (_, at) => addDays(first, at - weekdayOf(first)));
  const weekday = (day: string) =>
    h("span", { class: "calendar-weekday", "aria-hidden": true }, dayInWords(day, { weekday: "short" }));
  return [...week.map(weekday), ...days];
}

export function openCalendar(day: string, track: Track): void {
  let first = monthStart(day);
  const name = h("h3", { class: "grow", "aria-live": "polite" });
  const totals = h("dl", { class: "calendar-record" });
  const grid = h("div", { class: "calendar-grid" });
  const earlier = iconButton("left", say("daily-earlier"), () => turn(-1));
  const later = iconButton("right", say("daily-later"), () => turn(1));

  function turn(by: number): void {
    first = monthStart(first, by);
    name.textContent = dayInWords(first, { month: "long", year: "numeric" });
    const { current, best, solved } = streaks(progress, localDay(), track);
    totals.replaceChildren(
      ...figures({ "daily-current": current, "daily-longest": best, "daily-solved": solved }),
    );
    grid.replaceChildren(...month(first, track, () => dialog.close()));
    earlier.disabled = first <= FIRST_DAY;
    later.disabled = first >= monthStart(localDay());
  }

  const legend = Object.entries(MARKS).map(([state, name]) =>
    h("span", null, icon(name), say(capitalised(markName(state as Mark)))),
  );
  const rule = say(sentences(message("daily-rule"), message(`daily-about-${track}`)));
  const dialog = openDialog({
    title: say(`daily-calendar-${track}`),
    body: [
      totals,
      h("div", { class: "row calendar-month" }, earlier, name, later),
      grid,
      h("p", { class: "muted small calendar-legend" }, ...legend),
      h("p", { class: "muted small" }, rule),
    ],
  });
  progress.watch(() => turn(0), dialog.signal);
  turn(0);
}
