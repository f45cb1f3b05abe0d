/** `#stuck=INPUT`: help with a level that is being played in another app. `#stuck` is the latest such level. */

import "./stuck.css";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { begun, boardOf, draftOf } from "../../editor/draft.ts";
import { push } from "../../editor/history.ts";
import { loadHistory, saveHistory } from "../../editor/saved.ts";
import {
  entered,
  type Level,
  levelKey,
  levelStore,
  pictured,
  savedLevel,
  saveLevel,
} from "../../editor/stuck.ts";
import { takeOpened } from "../../game/handover.ts";
import { FOR_HINTS, goOn } from "../../panels/onward.ts";
import { encode } from "../../puzzle/code.ts";
import { preloadPython } from "../../runtime/python.ts";
import { type Opened, readInput } from "../../runtime/read.ts";
import { h } from "../../ui/dom.ts";
import { filePicker } from "../../ui/picker.ts";
import { hrefOf, type Route, redirect, replaceRoute } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { Screen } from "./screen.ts";

/** So that the Solve page has the level too, and Recent boards lists it. */
function lendToEditor({ board, trail: [{ pipes }] }: Level): void {
  const history = loadHistory();
  const { fill = true } = board;
  const isThere = levelKey(boardOf(history.present)) === levelKey(board);
  saveHistory(push(history, isThere ? { ...history.present, pipes, fill } : begun(draftOf(board, pipes))));
}

export async function mount(root: HTMLElement, { signal, value }: Route): Promise<void> {
  const picker = filePicker({ accept: "image/*" }, async (file) =>
    take(await (await import("../../dialogs/files/open.ts")).fromPicture(file, FOR_HINTS)),
  );
  const title = h("h1", { class: "visually-hidden" }, say("start-stuck"));
  let stay = new AbortController();

  function open(level: Level, review?: Opened["review"]): void {
    stay.abort();
    stay = new AbortController();
    saveLevel(level);
    replaceRoute("stuck", encode(level.board));
    const options = { signal: stay.signal, pick: () => picker.click(), review, reopen };
    root.replaceChildren(title, new Screen(level, options).element, picker);
  }

  function reopen(level: Level, review?: Opened["review"]): void {
    lendToEditor(level);
    open(level, review);
  }

  function take(opened: Opened | null): void {
    if (!opened || signal.aborted) return;
    const { board, pipes, notes, review, next = "hint" } = opened;
    if (next !== "hint") {
      goOn(opened);
      return;
    }
    reopen((review ? pictured : entered)(savedLevel(board), board, pipes), review);
    if (notes.length) toast(notes.join(" "));
  }

  signal.addEventListener("abort", () => stay.abort());
  watchDropAndPaste(take, signal, FOR_HINTS);
  preloadPython();
  const handed = takeOpened();
  if (handed) return take(handed);
  if (value === null) {
    const latest = levelStore.load()?.[0];
    return latest ? open(latest) : redirect(hrefOf("start"));
  }
  const linked = await readInput(value, signal);
  if (!linked) {
    const { openBoard } = await import("../../dialogs/files/open.ts");
    const answered = (opened: Opened | null) =>
      opened || signal.aborted ? take(opened) : redirect(hrefOf("start"));
    return void openBoard(value, FOR_HINTS).then(answered, toastError);
  }
  if (signal.aborted) return;
  const { board, pipes, notes } = linked;
  const known = savedLevel(board);
  open(known && !pipes.length ? known : entered(known, board, pipes));
  if (notes.length) toast(notes.join(" "));
}
