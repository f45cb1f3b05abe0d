/** `#daily[=YYYY-MM-DD][&track=T]`: a puzzle of a day, by the player's own clock. */

import "./daily.css";
import { dayInWords, isDay, localDay, minutesToMidnight } from "../../game/days.ts";
import { dailyBoard, type RatedBoard, TRACK_NAMES, type Track, trackParams } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { isHelped, type Result } from "../../game/records.ts";
import { dailyKey, isInRun, streaks } from "../../game/streaks.ts";
import { effortInWords, sizeOf, tierOf } from "../../game/words.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { navigate, type Route, replaceRoute, setWayBack } from "../../ui/route.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { isReleased, openCalendar } from "./calendar.ts";
import { linkButton, noGame, showGame } from "./page.ts";
import { dailyHref, trackButton } from "./tracks.ts";

/** A timer set for midnight would miss a change of time zone and a sleeping device, so the date is polled. */
const POLL_MS = 1000;

interface Daily {
  readonly day: string;
  readonly track: Track;
  readonly board: RatedBoard;
}

/** It says how the first win went, and nothing about where any pipe runs. */
function shareText({ day, track, board }: Daily, result: Result): string {
  const { current } = streaks(progress, localDay(), track);
  const href = dailyHref(day, track);
  const perfect = result.moves === board.pairs.length && !isHelped(result);
  const extendsRun = day === localDay() && isInRun(progress.results, day, track) && current > 1;
  const lines = [
    say("daily-share-title", { track, date: dayInWords(day, { dateStyle: "medium" }) }),
    say(perfect ? "daily-share-perfect" : "daily-share-solved", {
      size: sizeOf(board),
      tier: tierOf(board.tier),
    }),
    effortInWords(result, playSettings.value.timer),
    extendsRun && say("daily-share-run", { count: current }),
    location.protocol.startsWith("http") && `${location.origin}${location.pathname}${href}`,
  ];
  return lines.filter(Boolean).join("\n");
}

async function share(text: string): Promise<void> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const refused = await navigator.share({ text }).catch((error: Error) => error.name !== "AbortError");
    if (!refused) return;
  }
  await copyText(text, say("daily-share-copied"));
}

function eyebrow(day: string, won: boolean): string {
  if (day !== localDay()) return say("daily-of-year", { year: dayInWords(day, { year: "numeric" }) });
  if (!won) return say("daily-today");
  const minutes = minutesToMidnight();
  return say("daily-countdown", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

function shareButton(daily: Daily, result: Result, kind: "primary" | "quiet") {
  return button({
    label: say("daily-share"),
    icon: "share",
    kind,
    onClick: () => share(shareText(daily, result)),
  });
}

/** Today's puzzle of the same track, then today's others, then free play. */
function onward({ day, track }: Daily): HTMLElement {
  if (day !== localDay()) return linkButton(say("daily-next-today"), dailyHref(localDay(), track));
  const next = TRACK_NAMES.find((other) => !(dailyKey(day, other) in progress.results));
  return linkButton(say(`daily-next-${next ?? "free"}`), next ? dailyHref(day, next) : "#play");
}

/** A game in hand is never taken away: it stays, under its own date, and the new one is offered. */
function offerNewDay({ day, track }: Daily, signal: AbortSignal): void {
  replaceRoute("daily", day, trackParams(track));
  const action = { label: say("daily-play-it"), onClick: () => navigate("daily", null, trackParams(track)) };
  toast(say("daily-changed"), { action, sticky: true, signal });
}

export async function mount(root: HTMLElement, { value, params, signal }: Route): Promise<void> {
  const today = localDay();
  const day = value || today;
  const asked = params.get("track") || "classic";
  const track = TRACK_NAMES.find((name) => name === asked);
  if (!track) {
    const why = say("daily-no-track-why", { asked: asked.slice(0, 40), tracks: TRACK_NAMES });
    root.append(noGame(say("daily-no-track"), why, linkButton(say("daily-play-today"), "#daily", true)));
    return;
  }
  if (!isDay(day) || !isReleased(day, track)) {
    const why = isDay(day)
      ? say("daily-opens", { date: dayInWords(day, { dateStyle: "full" }) })
      : say("daily-not-a-date", { asked: String(value).slice(0, 40), example: today });
    root.append(
      noGame(say("daily-not-yet"), why, linkButton(say("daily-play-today"), dailyHref(today, track), true)),
    );
    return;
  }
  const board = await dailyBoard(day, track);
  if (!signal.aborted) showDaily(root, { day, track, board }, today, signal);
}

/** `today` is the date on which the page was asked for. */
function showDaily(root: HTMLElement, daily: Daily, today: string, signal: AbortSignal): void {
  const { day, track, board } = daily;
  const count = h("span");
  const streak = h(
    "button",
    { class: "button daily-streak", onclick: () => openCalendar(day, track) },
    icon("flame"),
    count,
  );
  const screen = showGame(root, signal, {
    board,
    key: dailyKey(day, track),
    rating: board,
    eyebrow: "",
    title: dayInWords(day, { weekday: "short", day: "numeric", month: "short" }),
    buttons: [trackButton(day, track, () => openCalendar(day, track)), streak],
    afterWin: ({ result }) => [onward(daily), result && shareButton(daily, result, "primary")],
    besideEarlierWin: (result) => shareButton(daily, result, "quiet"),
  });

  function showStreak(): void {
    const { current } = streaks(progress, today, track);
    count.textContent = String(current);
    streak.setAttribute("aria-label", say("daily-streak-label", { count: current }));
    streak.classList.toggle("lit", isInRun(progress.results, today, track));
  }

  function watchDate(): void {
    const label = root.querySelector(".game-title .eyebrow") as HTMLElement;
    const text = eyebrow(day, screen.session.won);
    if (label.textContent !== text) label.textContent = text;
    if (today === localDay()) return;
    const following = day === today;
    today = localDay();
    // The streak goes by what is saved, and a first drag may not have ended yet.
    if (screen.session.underWay) screen.session.save();
    showStreak();
    if (following && screen.session.underWay) offerNewDay(daily, signal);
    else if (following) navigate("daily", null, trackParams(track));
  }

  setWayBack(() => dailyHref(day, track));
  const polling = setInterval(watchDate, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
  progress.watch(showStreak, signal);
  screen.watch(showStreak);
  watchDate();
}
