/** `#make` is the studio, and `#make=book` the pack that its boards go into. `#make=INPUT` opens a board or a pack. */

import "./make.css";
import { ask } from "../../dialogs/files/ask.ts";
import { readPack } from "../../runtime/pack.ts";
import { preloadPython } from "../../runtime/python.ts";
import { hrefOf, type Route, redirect, replaceRoute } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { showPack, takePack } from "./pack.ts";
import { showStudio } from "./studio.ts";

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  preloadPython();
  if (value === "book") return showPack(root, signal);
  const commands = showStudio(root, signal);
  if (!value) return;
  try {
    const { pack, boards, isLone, notes } = await readPack({ source: value }, signal, ask);
    signal.throwIfAborted();
    if (isLone) commands.take({ ...boards[0], notes });
    else {
      takePack(pack);
      for (const note of notes) toast(note);
      return redirect(hrefOf("make", "book"));
    }
  } catch (error) {
    if (signal.aborted) return;
    toastError(error);
  }
  // A reload must not open the link again, over what has been done since.
  replaceRoute("make");
}
