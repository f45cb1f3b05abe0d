/** What the open dialog found: one board, an error, or a page of many boards. */

import { sizeOf } from "../../game/words.ts";
import type { Board } from "../../puzzle/board.ts";
import type { Entry, Guess, Opened, Page } from "../../runtime/read.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { thumbnail } from "../../view/view.ts";
import { message } from "../../words/message.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";

export const PAGE_SIZE = 12;

export function notice(text: string, tone: "warn" | "bad"): HTMLElement {
  return h("p", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : null }, text);
}

function summary(board: Board): string {
  return say("files-summary", { size: sizeOf(board), count: board.pairs.length });
}

export function picture(board: Board): HTMLElement {
  return h("div", { class: "fits-board files-picture" }, thumbnail({ board }));
}

export function preview(board: Board, notes: readonly string[]): HTMLElement[] {
  const rule = say(board.fill === false ? "files-no-fill" : "files-fill");
  const about = h("p", { class: "caption" }, h("strong", null, summary(board)), h("small", null, rule));
  return [
    h("div", { class: "files-preview" }, picture(board), about),
    ...notes.map((note) => notice(note, "warn")),
  ];
}

/** A guess is shown beside its own part of the text. */
export function scrollToLine(box: HTMLTextAreaElement, line: Guess["line"]): void {
  box.scrollTop = (box.scrollHeight * ((line ?? 1) - 1)) / box.value.split("\n").length;
}

/** A guess to confirm, beside the readings other than the one `picked`. With none picked, there is only the question. */
export function guessView(
  { readings }: Guess,
  picked: Opened | null,
  fill: boolean | null,
  onPick: (reading: Opened) => void,
): HTMLElement[] {
  const option = (reading: Opened, at: number) =>
    h(
      "button",
      { class: "files-tile", onclick: () => onPick(reading) },
      h(
        "span",
        { class: "fits-board files-picture", "aria-hidden": true },
        thumbnail({ board: reading.board }),
      ),
      h("strong", null, say("files-nth-reading", { number: at + 1 })),
      h("small", null, summary(reading.board)),
    );
  const shown = picked && { ...picked.board, fill: fill ?? picked.board.fill };
  const tiles = readings.flatMap((reading, at) => (reading === picked ? [] : option(reading, at)));
  const offer = h("p", { class: "muted small" }, say(shown ? "files-other-readings" : "files-pick-reading"));
  const question = shown ? [h("h3", { tabindex: -1 }, say("files-is-this")), ...preview(shown, [])] : [];
  const others = tiles.length ? [h("div", null, offer, h("div", { class: "files-readings" }, ...tiles))] : [];
  const notes = (picked?.notes ?? []).map((text) => notice(text, "warn"));
  return [h("div", { class: "files-guess" }, ...question, ...others), ...notes];
}

function tile(entry: Entry, onChoose: (entry: Entry) => void): HTMLElement {
  const { id, guess } = entry;
  const board = guess?.isChosen ? guess.readings[0].board : entry.board;
  const shown = board ? thumbnail({ board, letters: "none" }) : icon("warning");
  return h(
    "button",
    { class: board ? "files-tile" : "files-tile bad", onclick: () => onChoose(entry) },
    h("span", { class: "fits-board files-picture", "aria-hidden": true }, shown),
    h("strong", { class: "clipped" }, id),
    h("small", null, board ? summary(board) : say("files-not-a-board")),
  );
}

interface Paging {
  readonly start: number;
  readonly total?: number;
  readonly onPlay: () => void;
  readonly onTurn: (start: number) => void;
  readonly onChoose: (entry: Entry) => void;
}

function pager({ entries, more }: Page, { start, total, onTurn }: Paging): HTMLElement {
  const back = iconButton("left", say("files-earlier"), () => onTurn(Math.max(0, start - PAGE_SIZE)));
  const next = iconButton("right", say("files-later"), () => onTurn(start + PAGE_SIZE));
  back.disabled = start === 0;
  next.disabled = !more;
  const jump = () => onTurn(Math.max(0, Math.min(total ?? 1, Math.round(first.valueAsNumber) || 1) - 1));
  const first = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: total,
    value: start + 1,
    disabled: total === undefined,
    "aria-label": say("files-first"),
    onchange: jump,
  });
  const values = { last: start + entries.length, total: total ?? 0 };
  const range = rich(message(total === undefined ? "files-range-of-many" : "files-range", values), {
    first: () => first,
  });
  return h("div", { class: "row files-pager" }, back, ...range, next);
}

export function listing(page: Page, paging: Paging): HTMLElement[] {
  const tiles = page.entries.map((entry) => tile(entry, paging.onChoose));
  const whole = paging.start === 0 && !page.more;
  return [
    whole ? h("p", { class: "muted" }, say("files-choose", { count: tiles.length })) : pager(page, paging),
    h("div", { class: "files-tiles" }, ...tiles),
    button({ label: say("pack-play-all"), icon: "play", onClick: paging.onPlay }),
  ];
}
