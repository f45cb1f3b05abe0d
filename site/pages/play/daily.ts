/** `#daily` and `#daily=YYYY-MM-DD`: the puzzle of a day, by the player's own clock. */

import "./daily.css";
import { dayInWords, isDay, localDay, minutesToMidnight } from "../../game/days.ts";
import { dailyBoard, type RatedBoard } from "../../game/library.ts";
import { isHelped, type Result } from "../../game/records.ts";
import type { Session } from "../../game/session.ts";
import { dailyKey, onTime, streaks } from "../../game/streaks.ts";
import { capital, counted, effortInWords, sizeName } from "../../game/words.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf, navigate, type Route, replaceRoute } from "../../ui/route.ts";
import { toast } from "../../ui/toast.ts";
import { isReleased, openCalendar } from "./calendar.ts";
import { linkButton, noGame, showGame } from "./page.ts";
import { progress, settings } from "./saved.ts";

/** A timer set for midnight would miss a change of time zone and a sleeping device, so the date is polled. */
const POLL_MS = 1000;

/** It says how the first win went, and nothing about where any pipe runs. */
function shareText(day: string, board: RatedBoard, result: Result): string {
  const { current } = streaks(progress, localDay());
  const href = hrefOf("daily", day === localDay() ? null : day);
  const perfect = result.moves === board.pairs.length && !isHelped(result);
  const lines = [
    `Flowlink Daily, ${dayInWords(day, { dateStyle: "medium" })}`,
    `${sizeName(board)} ${capital(board.tier)} · ${perfect ? "⭐ Perfect" : "✅ Solved"}`,
    effortInWords(result, settings().timer),
    day === localDay() && current > 1 && `🔥 ${current} days in a row`,
    location.protocol.startsWith("http") && `${location.origin}${location.pathname}${href}`,
  ];
  return lines.filter(Boolean).join("\n");
}

async function share(text: string): Promise<void> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const refused = await navigator.share({ text }).catch((error: Error) => error.name !== "AbortError");
    if (!refused) return;
  }
  await copyText(text, "Result copied. It gives nothing away.");
}

function eyebrow(day: string, won: boolean): string {
  if (day !== localDay()) return `Daily · ${day.slice(0, 4)}`;
  if (!won) return "Today’s puzzle";
  const minutes = minutesToMidnight();
  return `Next in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
}

function shareButton(day: string, board: RatedBoard, result: Result, kind: "primary" | "quiet") {
  return button({ label: "Share", icon: "share", kind, onClick: () => share(shareText(day, board, result)) });
}

function afterWin(day: string, board: RatedBoard, { result }: Session) {
  const onward =
    day === localDay() ? linkButton("Next: free play", "#play") : linkButton("Next: today’s", "#daily");
  return [onward, result && shareButton(day, board, result, "primary")];
}

/** A game in hand is never taken away: it stays, under its own date, and the new one is offered. */
function offerNewDay(day: string, signal: AbortSignal): void {
  replaceRoute("daily", day);
  const action = { label: "Play it", onClick: () => navigate("daily") };
  const dismiss = toast("The date has changed, and so has the daily puzzle.", { action, sticky: true });
  signal.addEventListener("abort", dismiss);
}

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  let today = localDay();
  const day = value || today;
  if (!isDay(day) || !isReleased(day)) {
    const why = isDay(day)
      ? `It opens on ${dayInWords(day, { dateStyle: "full" })}.`
      : `“${value?.slice(0, 40)}” is not a date such as ${today}.`;
    root.append(noGame("No puzzle here yet", why, linkButton("Play today’s", "#daily", true)));
    return;
  }
  const board = await dailyBoard(day);
  if (signal.aborted) return;
  const count = h("span");
  const streak = h(
    "button",
    { type: "button", class: "button daily-streak", onclick: () => openCalendar(day) },
    icon("flame"),
    count,
  );
  const screen = showGame(root, signal, {
    board,
    key: dailyKey(day),
    rating: board,
    eyebrow: "",
    title: dayInWords(day, { weekday: "long", day: "numeric", month: "short" }),
    buttons: [streak, iconButton("daily", "Calendar", () => openCalendar(day))],
    afterWin: (session) => afterWin(day, board, session),
    besideEarlierWin: (result) => shareButton(day, board, result, "quiet"),
  });

  function showStreak(): void {
    const { current } = streaks(progress, today);
    count.textContent = String(current);
    streak.setAttribute("aria-label", `Streak: ${counted(current, "day")}`);
    streak.classList.toggle("lit", onTime(progress.results, today));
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
    if (following && screen.session.underWay) offerNewDay(day, signal);
    else if (following) navigate("daily");
  }

  const polling = setInterval(watchDate, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
  progress.watch(showStreak, signal);
  screen.watch(showStreak);
  watchDate();
}
