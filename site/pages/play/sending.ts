/** Sending a daily's first win to a friend: as a card, and as text with a link to the time to beat. */

import { dayInWords, localDay } from "../../game/days.ts";
import { type Daily, trackParams } from "../../game/library.ts";
import { challengeParams } from "../../game/par.ts";
import { progress } from "../../game/progress.ts";
import { isHelped, type Result } from "../../game/records.ts";
import { clockTime } from "../../game/stopwatch.ts";
import { isInRun, streaks } from "../../game/streaks.ts";
import { isFlattered } from "../../game/techniques.ts";
import { effortInWords, sizeOf, tierOf } from "../../game/words.ts";
import { colourOf } from "../../puzzle/palette.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { setAttributes } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { parInWords } from "./aim.ts";
import { type Card, drawCard } from "./card.ts";
import { dailyHref } from "./tracks.ts";

const isPerfect = ({ board }: Daily, result: Result) =>
  result.moves === board.pairs.length && !isHelped(result);

function cardOf(daily: Daily, result: Result): Card {
  const { day, track, board } = daily;
  const { timer } = playSettings.value;
  const { current } = streaks(progress, localDay(), track);
  const extendsRun = day === localDay() && isInRun(progress.results, day, track) && current > 1;
  const named = message("play-size-and-tier", { size: sizeOf(board), tier: tierOf(board.tier) });
  const outcome = say(isPerfect(daily, result) ? "screen-perfect" : "screen-solved");
  return {
    title: say("daily-share-title", { track, date: dayInWords(day, { dateStyle: "medium" }) }),
    board: say(isFlattered(board) ? message("daily-basic", { board: named }) : named),
    headline: timer ? clockTime(result.ms) : outcome,
    outcome: timer ? outcome : "",
    effort: effortInWords(result, false),
    par: timer ? parInWords(board.par, result) : "",
    run: extendsRun ? say("daily-share-run", { count: current }) : "",
    colours: board.pairs.map((_, pair) => colourOf(board, pair)),
    ofPar: timer ? result.ms / board.par : undefined,
  };
}

/** A time belongs to one board, so a link that carries one names its date. */
function linkLine({ day, track }: Daily, result: Result): string {
  const site = `${location.origin}${location.pathname}`;
  const challenge = playSettings.value.timer ? challengeParams(result) : {};
  if (!challenge.beat) return site + dailyHref(day, track);
  const link = site + hrefOf("daily", day, { ...trackParams(track), ...challenge });
  return say("daily-share-beat", { link });
}

function textOf(daily: Daily, result: Result, card: Card): string {
  const { board } = daily;
  const lines = [
    card.title,
    say(isPerfect(daily, result) ? "daily-share-perfect" : "daily-share-solved", {
      size: sizeOf(board),
      tier: tierOf(board.tier),
    }),
    effortInWords(result, playSettings.value.timer),
    card.par,
    card.run,
    location.protocol.startsWith("http") && linkLine(daily, result),
  ];
  return lines.filter(Boolean).join("\n");
}

export async function openResult(daily: Daily, result: Result): Promise<void> {
  const card = cardOf(daily, result);
  const text = textOf(daily, result, card);
  const canvas = drawCard(card);
  const words = [card.title, card.board, card.headline, card.outcome, card.effort, card.par, card.run];
  setAttributes(canvas, { class: "daily-card", role: "img", "aria-label": words.filter(Boolean).join("\n") });
  const picture = new Promise<File>((resolve) =>
    canvas.toBlob((png) =>
      resolve(new File([png as Blob], `flowlink-${daily.track}-${daily.day}.png`, { type: "image/png" })),
    ),
  );
  const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const copy = () => copyText(text, say("daily-share-copied"));
  const save = async () => (await import("../../dialogs/files/exports.ts")).download(await picture);
  const send = async () => {
    const both = { text, files: [await picture] };
    await navigator
      .share(navigator.canShare(both) ? both : { text })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  };
  openDialog({
    title: say("daily-result"),
    body: canvas,
    actions: [
      button({ label: say("daily-result-save"), onClick: () => save().catch(toastError) }),
      button({ label: say("daily-result-copy"), kind: hasSheet ? undefined : "primary", onClick: copy }),
      hasSheet && button({ label: say("daily-result-send"), kind: "primary", onClick: send }),
    ],
  });
  if (!hasSheet) await copy();
}
