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
import { navigate, type Route } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";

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
  openMenu("Bring your level", [
    {
      label: "From a screenshot",
      icon: "picture",
      hint: "It stays on this device",
      onClick: () => picker.click(),
    },
    { label: "Tap in the dots", icon: "edit", hint: "On an empty board", onClick: () => toSolver(EMPTY) },
    {
      label: "Paste or open",
      icon: "open",
      hint: "A grid, a link or a file",
      onClick: () => paste().catch(toastError),
    },
  ]);
}

async function readPicked(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  picker.value = "";
  if (file) toSolver(await (await import("../../dialogs/picture/index.ts")).readPicture(file));
}

export function mount(root: HTMLElement, { signal }: Route): void {
  const picker = h("input", { type: "file", accept: "image/*", hidden: true });
  picker.addEventListener("change", () => readPicked(picker).catch(toastError));
  const today = dayInWords(localDay(), { weekday: "long", day: "numeric", month: "long" });
  const ways = [
    h(
      "button",
      { type: "button", class: "door-way", onclick: () => bringLevel(picker) },
      ...face(
        picture("..AB. ...C. ...D. .C.B. .A..D", "02 01 00 10 20 30 40 41", "03 04 14 24", "13 12"),
        "Stuck on a level?",
        "Get a hint with its reason, or the whole answer.",
      ),
    ),
    h(
      "a",
      { class: "door-way", href: "#daily" },
      ...face(picture("A.C.A B...B ..C.. ..... ....."), "Today’s puzzle", `${today}. The same for everyone.`),
    ),
    h(
      "a",
      { class: "door-way", href: "#learn=basics" },
      ...face(
        picture("... AB. B.A", "10 00 01 02 12 22", "11 21 20"),
        "Learn to play",
        "The rules in a minute, then how experts think.",
      ),
    ),
  ];
  const tagline = h("p", null, "Join the dots. Fill the board.");
  const kinds = h("p", { class: "muted small" }, "For Flow Free and Numberlink puzzles");
  const header = h("header", null, h("h1", null, "Flowlink"), tagline, kinds);
  root.append(h("div", { class: "door" }, header, h("div", { class: "door-ways" }, ...ways)), picker);
  watchDropAndPaste(toSolver, signal);
}
