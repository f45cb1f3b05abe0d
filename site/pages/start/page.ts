/** `#start`, and a first visit with no link: three ways in. It waits for nothing. */

import "./start.css";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { dayInWords, localDay } from "../../game/days.ts";
import { toSolver } from "../../panels/onward.ts";
import { boardFrom, cellsFrom } from "../../puzzle/shorthand.ts";
import { preloadPython } from "../../runtime/python.ts";
import type { Opened } from "../../runtime/read.ts";
import { command, openMenu } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { filePicker } from "../../ui/picker.ts";
import type { Route } from "../../ui/route.ts";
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

function bringLevel(picker: HTMLInputElement): void {
  const paste = async () => toSolver(await (await import("../../dialogs/files/open.ts")).openBoard());
  preloadPython();
  openMenu(say("start-bring"), [
    command("start-screenshot", "picture", () => picker.click(), "start-screenshot-hint"),
    command("start-tap", "edit", () => toSolver(EMPTY), "start-tap-hint"),
    command("start-open", "open", paste, "start-open-hint"),
  ]);
}

async function readPicked(file: File): Promise<void> {
  toSolver(await (await import("../../dialogs/picture/index.ts")).readPicture(file));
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
  watchDropAndPaste(toSolver, signal);
}
