/** `#start`, and a first visit with no link: three ways in. It waits for nothing. */

import "./start.css";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { levelStore } from "../../editor/stuck.ts";
import { dayInWords, localDay } from "../../game/days.ts";
import { FOR_HINTS, toSolver } from "../../panels/onward.ts";
import { boardFrom, cellsFrom } from "../../puzzle/shorthand.ts";
import { STUCK_CHOICES, stuckSettings } from "../../runtime/preferences.ts";
import { preloadPython } from "../../runtime/python.ts";
import type { Opened } from "../../runtime/read.ts";
import { select } from "../../ui/controls.ts";
import { command, openMenu } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { filePicker } from "../../ui/picker.ts";
import { navigate, type Route } from "../../ui/route.ts";
import { miniature } from "../../view/view.ts";
import { say } from "../../words/say.ts";

const EMPTY: Opened = { board: { width: 5, height: 5, pairs: [] }, pipes: [], notes: [] };

/** `name` is part of its messages' ids. */
function face(name: string, rows: string, ...pipes: string[]): Element[] {
  const date = dayInWords(localDay(), { weekday: "long", day: "numeric", month: "long" });
  const [title, text] = [say(`start-${name}`), say(`start-${name}-text`, { date })];
  return [
    miniature({ board: boardFrom(rows), paths: pipes.map(cellsFrom) }, "door-board"),
    h("span", { class: "door-words" }, h("b", null, title), h("span", null, text)),
    icon("right"),
  ];
}

/** It is asked here, since by the time that the mistakes are shown it is too late to want less. */
function amountChoice(): HTMLElement {
  return select({
    label: say("start-mistakes"),
    value: stuckSettings.value.mistakes,
    choices: STUCK_CHOICES.mistakes.map((value) => ({ value, label: say(`help-amount-mistakes-${value}`) })),
    onChange: (mistakes) => stuckSettings.change({ mistakes }),
  }).element;
}

function bringLevel(picker: HTMLInputElement): void {
  const paste = async () =>
    toSolver(await (await import("../../dialogs/files/open.ts")).openBoard(undefined, FOR_HINTS));
  const resume = levelStore.load()?.length ? [command("start-resume", "hint", () => navigate("stuck"))] : [];
  const ways = [
    command("start-screenshot", "picture", () => picker.click(), "start-screenshot-hint"),
    command("start-tap", "edit", () => toSolver(EMPTY), "start-tap-hint"),
    command("start-open", "open", paste, "start-open-hint"),
  ];
  preloadPython();
  openMenu(say("start-bring"), [...ways, ...resume], amountChoice());
}

async function readPicked(file: File): Promise<void> {
  const opened = await (await import("../../dialogs/files/open.ts")).fromPicture(file, FOR_HINTS);
  toSolver(opened && { next: "hint", ...opened });
}

export function mount(root: HTMLElement, { signal }: Route): void {
  const picker = filePicker({ accept: "image/*" }, readPicked);
  const stuck = face(
    "stuck",
    "..AB. ...C. ...D. .C.B. .A..D",
    "02 01 00 10 20 30 40 41",
    "03 04 14 24",
    "13 12",
  );
  const daily = face("daily", "A.C.A B...B ..C.. ..... .....");
  const learn = face("learn", "... AB. B.A", "10 00 01 02 12 22", "11 21 20");
  const ways = [
    h("button", { class: "card row door-way", onclick: () => bringLevel(picker) }, ...stuck),
    h("a", { class: "card row door-way", href: "#daily" }, ...daily),
    h("a", { class: "card row door-way", href: "#learn=basics" }, ...learn),
  ];
  const tagline = h("p", null, say("start-tagline"));
  const kinds = h("p", { class: "muted small" }, say("start-kinds"));
  const header = h("header", null, h("h1", null, say("start-name")), tagline, kinds);
  root.append(h("div", { class: "door" }, header, h("div", { class: "door-ways" }, ...ways)), picker);
  watchDropAndPaste(toSolver, signal, FOR_HINTS);
}
