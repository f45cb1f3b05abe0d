/** Progress as a file: export and import. */

import { download } from "../../dialogs/files/exports.ts";
import { ownBoards } from "../../editor/saved.ts";
import { localDay } from "../../game/days.ts";
import { TRACKS } from "../../game/library.ts";
import { MAX_FILE_BYTES } from "../../game/progress.ts";
import { underWay } from "../../game/records.ts";
import { counted } from "../../game/words.ts";
import { messageOf } from "../../runtime/errors.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { takeUpGameUnderWay } from "./dealer.ts";
import { progress } from "./saved.ts";
import { openUnderWay } from "./under-way.ts";

const ABOUT =
  "Progress is kept in this browser alone, and some browsers clear sites that have not been visited for a " +
  "while. Export a copy, with your own boards and settings, to keep it safe or to carry it to another device. An import adds " +
  "to what is here.";
const HOME_SCREEN =
  "Safari clears a site after seven days without a visit, unless it is on your Home Screen. Export first, then " +
  "tap Share and “Add to Home Screen”. It starts empty there, so import the file.";

const imports = new EventTarget();

/** Calls back after an import in this tab. */
export function watchImports(listener: () => void, signal: AbortSignal): void {
  imports.addEventListener("import", listener, { signal });
}

/** In a browser on an iPhone or iPad, not from its Home Screen. An iPad calls itself a Mac, but has touch. */
export function isIosTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const ios = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return ios && !("standalone" in navigator && navigator.standalone);
}

function summary(): string {
  const keys = Object.keys(progress.results);
  const count = (...modes: string[]) => keys.filter((key) => modes.includes(key.split("/")[0])).length;
  const [levels, dailies, others] = [
    count("journey"),
    count(...Object.values(TRACKS)),
    count("free", "board"),
  ];
  const lessons = count("drills") ? ` Lessons finished: ${count("drills")}.` : "";
  return `Solved: ${counted(levels, "Journey level")}, ${counted(dailies, "daily puzzle")} and ${counted(others, "other board")}.${lessons}`;
}

function exportFile(): void {
  download(
    new File([progress.exportFile(ownBoards)], `flowlink-progress-${localDay()}.json`, {
      type: "application/json",
    }),
  );
}

async function importFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error("It is far too large to be a Flowlink progress file.");
  const text = await file.text();
  const before = progress.games;
  const { results, games, settings, boards } = progress.importFile(text, ownBoards);
  if (games + settings > 0) takeUpGameUnderWay(before);
  imports.dispatchEvent(new Event("import"));
  const news = [
    results + games > 0 && `Merged in ${counted(results, "result")} and ${counted(games, "game")} under way.`,
    boards > 0 && `Added ${counted(boards, "board")} to Recent boards, on the Solve page.`,
    settings > 0 && "Its settings now apply.",
  ];
  return news.filter(Boolean).join(" ") || "Everything in that file was here already.";
}

export function openTransfer(): void {
  const solved = h("p", { class: "caption" });
  const list = button({
    label: "Games under way",
    icon: "clock",
    onClick() {
      dialog.close();
      openUnderWay();
    },
  });
  const draw = () => {
    solved.textContent = summary();
    list.hidden = underWay(progress.games).length === 0;
  };
  const outcome = h("div", { role: "status" });
  const say = (tone: string, text: string) =>
    outcome.replaceChildren(h("p", { class: `notice ${tone}` }, text));
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      say("good", await importFile(file));
    } catch (error) {
      say("bad", `“${file.name}” was not imported, and nothing has changed. ${messageOf(error)}`);
    }
    picker.value = "";
  });
  const dialog = openDialog({
    title: "Your progress",
    body: [solved, outcome, list, h("p", { class: "muted" }, isIosTab() ? HOME_SCREEN : ABOUT), picker],
    actions: [
      button({ label: "Import", icon: "open", onClick: () => picker.click() }),
      button({ label: "Export", icon: "download", kind: "primary", onClick: exportFile }),
    ],
  });
  progress.watch(draw, dialog.signal);
  draw();
}
