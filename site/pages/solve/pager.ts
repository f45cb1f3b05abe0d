/** Next and previous, for a board of a pack. A file is read a board at a time, since it may hold any number. */

import { ask } from "../../dialogs/files/ask.ts";
import { keptFile } from "../../dialogs/files/kept.ts";
import { sourceOf } from "../../dialogs/files/source.ts";
import { type Bookmark, type Draft, draftOf } from "../../editor/draft.ts";
import { loadRecent } from "../../editor/saved.ts";
import { pager, type Step } from "../../panels/pack/pager.ts";
import { confirmed, readPage } from "../../runtime/read.ts";
import type { Commands } from "../../surface/commands.ts";
import { announce, toast, toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import type { Workbench } from "./workbench.ts";

/** A board that was worked on comes back as it was left, unless its file is now read under another rule. */
function asLeft({ file, index, fill }: Bookmark): Draft | undefined {
  return loadRecent()
    .map(({ draft }) => draft)
    .find(({ bookmark: was }) => was?.file === file && was.index === index && was.fill === fill);
}

/** The nearest board that way, past any part of the file that is none. */
async function neighbour(from: Bookmark, step: Step, signal: AbortSignal): Promise<Draft> {
  const source = await sourceOf(await keptFile(from.file, from.name));
  for (let index = from.index + step; index >= 0; index += step) {
    const page = await readPage(source, { start: index, signal });
    if (!page.entries.length) break;
    const bookmark = { ...from, index, total: page.more ? from.total : index + 1 };
    const left = asLeft(bookmark);
    // A guess that was worked on has been confirmed before.
    if (left && page.entries[0].guess) return left;
    const [{ board, pipes, notes, error }] = await confirmed(page, { ...bookmark, source }, ask);
    if (notes.length) toast(notes.join(" "));
    if (board) {
      const ruled = { ...board, fill: from.fill ?? board.fill };
      return left ?? { ...draftOf(ruled, pipes), bookmark };
    }
    toast(say("solve-file-skipped", { number: index + 1, why: error ?? "" }));
  }
  throw new Error(say("solve-file-end"));
}

export function pagerBar(bench: Workbench, commands: Commands) {
  const { editor } = bench;

  async function turn(step: Step): Promise<void> {
    const { bookmark } = editor.draft;
    if (!bookmark) return;
    const signal = bench.read();
    try {
      const draft = await neighbour(bookmark, step, signal);
      if (signal.aborted) return;
      editor.open(draft);
      announce(element.textContent);
    } catch (error) {
      if (signal.aborted) return;
      bench.edit();
      toastError(error);
    }
  }

  async function browse(): Promise<void> {
    const { bookmark } = editor.draft;
    if (bookmark) await commands.open(await keptFile(bookmark.file, bookmark.name));
  }

  const { element, show } = pager(turn, () => browse().catch(toastError));
  return {
    element,
    update(): void {
      const { bookmark } = editor.draft;
      element.hidden = !bookmark;
      if (bookmark) show(bookmark);
    },
  };
}
