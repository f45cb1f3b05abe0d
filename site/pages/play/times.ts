/** How long each daily took, the first time that it was solved. */

import { dayInWords } from "../../game/days.ts";
import { TRACK_NAMES, type Track } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { isHelped } from "../../game/records.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { dailyKey, solvedDays, unaidedTimes } from "../../game/streaks.ts";
import { effortInWords } from "../../game/words.ts";
import { segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

/** Each under the message whose id is its key. */
export function figures(named: Record<string, string | number>): HTMLElement[] {
  return Object.entries(named).map(([id, value]) =>
    h("div", { class: "game-counter" }, h("dt", null, say(id)), h("dd", null, value)),
  );
}

function history(track: Track): Child[] {
  const { results } = progress;
  const days = solvedDays(results, track).reverse();
  if (days.length === 0) return [h("p", { class: "muted" }, say("daily-times-none", { track }))];
  const wins = days.map((day) => results[dailyKey(day, track)]);
  const longest = Math.max(1, ...wins.map(({ ms }) => ms));
  const rows = wins.map((win, at) => {
    const props = { role: "img", "aria-label": effortInWords(win, false) };
    const bar = h("span", { class: isHelped(win) ? "times-bar helped" : "times-bar", ...props });
    bar.style.setProperty("--share", String(win.ms / longest));
    const date = dayInWords(days[at], { weekday: "short", day: "numeric", month: "short" });
    return h("li", null, h("time", { datetime: days[at] }, date), bar, h("b", null, clockTime(win.ms)));
  });
  const times = unaidedTimes(wins);
  const [best, typical] = times ? [times.best, times.median].map(clockTime) : ["–", "–"];
  const totals = { "daily-times-best": best, "daily-times-typical": typical, "daily-solved": days.length };
  return [
    h("dl", { class: "calendar-record" }, ...figures(totals)),
    h("ol", { class: "times-list" }, ...rows),
    h("p", { class: "muted small" }, say("daily-times-hollow")),
  ];
}

export function openTimes(track: Track): void {
  const shown = h("div", { class: "stack times" });
  const show = (chosen: Track) => setChildren(shown, ...history(chosen));
  const choices = TRACK_NAMES.map((value) => ({ value, label: say(`daily-track-${value}`) }));
  show(track);
  openDialog({
    title: say("daily-times"),
    body: [
      segmented({ label: say("daily-track-label"), value: track, choices, onChange: show }).element,
      shown,
    ],
  });
}
