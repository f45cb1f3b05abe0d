/** `#daily[=YYYY-MM-DD][&track=T][&beat=SECONDS]`: a puzzle of a day, by the player's own clock. */

import "./daily.css";
import { dayInWords, isDay, latestDay, localDay, minutesToMidnight } from "../../game/days.ts";
import { type Daily, dailyBoard, TRACK_NAMES, trackParams } from "../../game/library.ts";
import { type Challenge, challengeIn } from "../../game/par.ts";
import { progress } from "../../game/progress.ts";
import type { Result } from "../../game/records.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { dailyKey, isInRun, streaks } from "../../game/streaks.ts";
import type { GameScreen } from "../../panels/game/screen.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { navigate, type Route, replaceRoute, setWayBack } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { aimOf } from "./aim.ts";
import { isReleased, openCalendar } from "./calendar.ts";
import { linkButton, noGame, showGame } from "./page.ts";
import { dailyHref, trackButton } from "./tracks.ts";

/** A timer set for midnight would miss a change of time zone and a sleeping device, so the date is polled. */
const POLL_MS = 1000;

function eyebrow(day: string, won: boolean): string {
  if (day !== localDay()) return say("daily-of-year", { year: dayInWords(day, { year: "numeric" }) });
  if (!won) return say("daily-today");
  const minutes = minutesToMidnight();
  // A phone has room for one unit.
  return say("daily-countdown", { hours: minutes < 60 ? 0 : Math.round(minutes / 60), minutes });
}

function shareButton(daily: Daily, result: Result, kind: "primary" | "quiet") {
  // Fetched now, since a browser lets the clipboard be written only just after the tap.
  const sending = import("./sending.ts");
  const onClick = () => sending.then(({ openResult }) => openResult(daily, result)).catch(toastError);
  return button({ label: say("daily-share"), icon: "share", kind, onClick });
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
  // A time belongs to one date, which may have come for the friend and not yet for the player.
  const challenge = value ? challengeIn(params) : undefined;
  if (!isDay(day) || !(isReleased(day, track) || (challenge && day <= latestDay()))) {
    const why = isDay(day)
      ? say("daily-opens", { date: dayInWords(day, { dateStyle: "full" }) })
      : say("daily-not-a-date", { asked: String(value).slice(0, 40), example: today });
    root.append(
      noGame(say("daily-not-yet"), why, linkButton(say("daily-play-today"), dailyHref(today, track), true)),
    );
    return;
  }
  const board = await dailyBoard(day, track);
  if (!signal.aborted) showDaily(root, { day, track, board }, today, signal, challenge);
}

/** Until the first move: after that the clock's label has the time. */
function tellOf({ ms, hints }: Challenge, screen: GameScreen, signal: AbortSignal): void {
  const { session } = screen;
  if (session.result || session.underWay) return;
  const dismiss = toast(say("daily-beat", { theirs: clockTime(ms), hints }), { sticky: true, signal });
  screen.watch(() => (session.underWay || session.won) && dismiss());
}

/** `today` is the date on which the page was asked for. */
function showDaily(
  root: HTMLElement,
  daily: Daily,
  today: string,
  signal: AbortSignal,
  challenge?: Challenge,
): void {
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

  screen.setAim(aimOf(board.par, challenge));
  if (challenge) tellOf(challenge, screen, signal);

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
    const following = day === today && !challenge;
    today = localDay();
    // The streak goes by what is saved, and a first drag may not have ended yet.
    if (screen.session.underWay) screen.session.save();
    showStreak();
    if (following && screen.session.underWay) offerNewDay(daily, signal);
    else if (following) navigate("daily", null, trackParams(track));
  }

  if (!challenge) setWayBack(() => dailyHref(day, track));
  const polling = setInterval(watchDate, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
  progress.watch(showStreak, signal);
  screen.watch(showStreak);
  watchDate();
}
