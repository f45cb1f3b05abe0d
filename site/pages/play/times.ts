/** How long each daily took, the first time that it was solved. */

import { dayInWords } from "../../game/days.ts";
import { TRACK_NAMES, type Track } from "../../game/library.ts";
import { isHelped } from "../../game/records.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { dailyKey, solvedDays, unaidedTimes } from "../../game/streaks.ts";
import { capital, effortInWords } from "../../game/words.ts";
import { segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { progress } from "./saved.ts";

export function figures(named: Record<string, string | number>): HTMLElement[] {
  return Object.entries(named).map(([label, value]) =>
    h("div", { class: "game-counter" }, h("dt", null, label), h("dd", null, value)),
  );
}

function history(track: Track): Child[] {
  const { results } = progress;
  const days = solvedDays(results, track).reverse();
  if (days.length === 0)
    return [h("p", { class: "muted" }, `Solve a ${track} daily, and its time is kept here.`)];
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
  return [
    h("dl", { class: "calendar-record" }, ...figures({ Best: best, Typical: typical, Solved: days.length })),
    h("ol", { class: "times-list" }, ...rows),
    h("p", { class: "muted small" }, "A hollow bar is a game with help, which sets no record."),
  ];
}

export function openTimes(track: Track): void {
  const shown = h("div", { class: "stack times" });
  const show = (chosen: Track) => setChildren(shown, ...history(chosen));
  const choices = TRACK_NAMES.map((value) => ({ value, label: capital(value) }));
  show(track);
  openDialog({
    title: "Your times",
    body: [segmented({ label: "Daily", value: track, choices, onChange: show }).element, shown],
  });
}
