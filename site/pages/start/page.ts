/** `#start`, and a first visit with no link: three ways in. It waits for nothing. */

import "./start.css";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { dayInWords, localDay } from "../../game/days.ts";
import { handToSolver } from "../../game/handover.ts";
import { boardFrom, cellsFrom } from "../../puzzle/shorthand.ts";
import { preloadPython } from "../../runtime/python.ts";
import type { Opened } from "../../runtime/read.ts";
import { openMenu } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { filePicker } from "../../ui/picker.ts";
import { navigate, type Route } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";
import { say } from "../../words/say.ts";

const EMPTY: Opened = { board: { width: 5, height: 5, pairs: [] }, pipes: [], notes: [] };

function picture(rows: string, ...pipes: string[]): HTMLElement {
  const scene = { board: boardFrom(rows), paths: pipes.map(cellsFrom), letters: "none" } as const;
  return h("span", { class: "door-board", "aria-hidden": true }, thumbnail(scene));
}

function face(board: HTMLElement, title: string, text: string): Element[] {
  return [
    board,
    h("span", { class: "door-words" }, h("b", null, title), h("span", null, text)),
    icon("right"),
  ];
}

function toSolver(opened: Opened | null | undefined): void {
  if (!opened) return;
  handToSolver(opened);
  navigate("solve");
}

function bringLevel(picker: HTMLInputElement): void {
  const paste = async () => toSolver(await (await import("../../dialogs/files/open.ts")).openBoard());
  preloadPython();
  openMenu(say("start-bring"), [
    {
      label: say("start-screenshot"),
      icon: "picture",
      hint: say("start-screenshot-hint"),
      onClick: () => picker.click(),
    },
    { label: say("start-tap"), icon: "edit", hint: say("start-tap-hint"), onClick: () => toSolver(EMPTY) },
    {
      label: say("start-open"),
      icon: "open",
      hint: say("start-open-hint"),
      onClick: () => paste().catch(toastError),
    },
  ]);
}

async function readPicked(file: File): Promise<void> {
  toSolver(await (await import("../../dialogs/picture/index.ts")).readPicture(file));
}

export function mount(root: HTMLElement, { signal }: Route): void {
  const picker = filePicker({ accept: "image/*" }, readPicked);
  const today = dayInWords(localDay(), { weekday: "long", day: "numeric", month: "long" });
  const ways = [
    h(
      "button",
      { type: "button", class: "door-way", onclick: () => bringLevel(picker) },
      ...face(
        picture("..AB. ...C. ...D. .C.B. .A..D", "02 01 00 10 20 30 40 41", "03 04 14 24", "13 12"),
        say("start-stuck"),
        say("start-stuck-text"),
      ),
    ),
    h(
      "a",
      { class: "door-way", href: "#daily" },
      ...face(
        picture("A.C.A B...B ..C.. ..... ....."),
        say("start-daily"),
        say("start-daily-text", { date: today }),
      ),
    ),
    h(
      "a",
      { class: "door-way", href: "#learn=basics" },
      ...face(
        picture("... AB. B.A", "10 00 01 02 12 22", "11 21 20"),
        say("start-learn"),
        say("start-learn-text"),
      ),
    ),
  ];
  const tagline = h("p", null, say("start-tagline"));
  const kinds = h("p", { class: "muted small" }, say("start-kinds"));
  const header = h("header", null, h("h1", null, say("start-name")), tagline, kinds);
  root.append(h("div", { class: "door" }, header, h("div", { class: "door-ways" }, ...ways)), picker);
  watchDropAndPaste(toSolver, signal);
}
