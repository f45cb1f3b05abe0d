/** Everything that a person has made, as a file: export and import. */

import { localDay } from "../../game/days.ts";
import { takeUpGameUnderWay } from "../../game/in-hand.ts";
import { TRACKS } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import { underWay } from "../../game/records.ts";
import { messageOf } from "../../runtime/errors.ts";
import { isIosTab } from "../../runtime/safekeeping.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { filePicker } from "../../ui/picker.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { download } from "../files/exports.ts";
import { exportFile, importFile } from "./file.ts";
import { copyList } from "./rows.ts";
import { openUnderWay } from "./under-way.ts";

const MAX_FILE_BYTES = 20_000_000;

function summary(): string {
  const keys = Object.keys(progress.results);
  const count = (...modes: string[]) => keys.filter((key) => modes.includes(key.split("/")[0])).length;
  const solved = message("progress-solved", {
    levels: count("journey"),
    dailies: count(...Object.values(TRACKS)),
    others: count("free", "board"),
  });
  const lessons = count("drills");
  return say(lessons ? sentences(solved, message("progress-lessons", { lessons })) : solved);
}

function save(): void {
  download(new File([exportFile()], `flowlink-progress-${localDay()}.json`, { type: "application/json" }));
}

async function outcomeOf(file: File): Promise<[tone: string, text: string]> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error(say("progress-file-large"));
    const text = await file.text();
    const before = progress.games;
    const { news, saved } = importFile(text);
    takeUpGameUnderWay(before);
    return [saved ? "good" : "warn", say(sentences(...news))];
  } catch (error) {
    return ["bad", say("progress-refused", { name: file.name, reason: messageOf(error) })];
  }
}

export function openProgress(): void {
  const solved = h("p", { class: "caption" });
  const onClick = () => dialog.closeAnd(openUnderWay);
  const list = button({ label: say("progress-games"), icon: "clock", onClick });
  const draw = () => {
    solved.textContent = summary();
    list.hidden = underWay(progress.games).length === 0;
  };
  const outcome = h("div", { role: "status" });
  const picker = filePicker({ accept: ".json,application/json" }, async (file) => {
    const [tone, text] = await outcomeOf(file);
    outcome.replaceChildren(h("p", { class: `notice ${tone}` }, text));
  });
  const about = h("p", { class: "muted" }, say(isIosTab() ? "progress-about-ios" : "progress-about"));
  const dialog = openDialog({
    title: say("progress-title"),
    body: [solved, outcome, list, about, picker],
    actions: [
      button({ label: say("progress-import"), icon: "open", onClick: () => picker.click() }),
      button({ label: say("progress-export"), icon: "download", kind: "primary", onClick: save }),
    ],
  });
  outcome.after(copyList(dialog.signal));
  progress.watch(draw, dialog.signal);
  draw();
}
