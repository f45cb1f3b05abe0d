/** Progress as a file: export and import. */

import { download } from "../../dialogs/files/exports.ts";
import { localDay } from "../../game/days.ts";
import { MAX_FILE_BYTES } from "../../game/progress.ts";
import { counted } from "../../game/words.ts";
import { messageOf } from "../../runtime/errors.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { progress } from "./saved.ts";

function summary(): string {
  const keys = Object.keys(progress.results);
  const count = (...modes: string[]) => keys.filter((key) => modes.includes(key.split("/")[0])).length;
  const [levels, dailies, others] = [count("journey"), count("daily"), count("free", "board")];
  return `Solved: ${counted(levels, "Journey level")}, ${counted(dailies, "daily puzzle")} and ${counted(others, "other board")}.`;
}

function exportFile(): void {
  download(
    new File([progress.exportFile()], `flowlink-progress-${localDay()}.json`, { type: "application/json" }),
  );
}

async function importFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error("It is far too large to be a Flowlink progress file.");
  const { results, games } = progress.importFile(await file.text());
  if (results + games === 0) return "Everything in that file was here already.";
  return `Merged in ${counted(results, "result")} and ${counted(games, "saved game")}.`;
}

export function openTransfer(): void {
  const solved = h("p", { class: "caption" }, summary());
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
    solved.textContent = summary();
    picker.value = "";
  });
  const about =
    "Progress is kept in this browser alone, and some browsers clear sites that have not been visited for a " +
    "while. Export a copy to keep it safe or to carry it to another device. An import adds to what is here.";
  openDialog({
    title: "Your progress",
    body: [solved, h("p", { class: "muted" }, about), outcome, picker],
    actions: [
      button({ label: "Import", icon: "open", onClick: () => picker.click() }),
      button({ label: "Export", icon: "download", kind: "primary", onClick: exportFile }),
    ],
  });
}
