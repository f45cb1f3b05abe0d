/** Dropping or pasting a board anywhere on a page. */

import "./files.css";
import type { Opened, Purpose } from "../../runtime/read.ts";
import { acceptDrops, carriedBy } from "../../ui/drop.ts";
import { toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";

export function watchDropAndPaste(
  onOpen: (opened: Opened) => void,
  signal: AbortSignal,
  purpose?: Purpose,
): void {
  const open = async (carried: File | string) => {
    try {
      const opened = await (await import("./open.ts")).openBoard(carried, purpose);
      if (opened && !signal.aborted) onOpen(opened);
    } catch (error) {
      toastError(error);
    }
  };
  const ignores = ({ target }: Event) =>
    document.querySelector("dialog[open]") !== null ||
    (target instanceof Element && target.matches("textarea, input[type=text], input[type=number]"));
  const paste = (event: ClipboardEvent) => {
    const carried = !ignores(event) && carriedBy(event.clipboardData);
    if (!carried) return;
    event.preventDefault();
    open(carried);
  };
  document.body.dataset.drop = say("files-drop");
  acceptDrops(document.documentElement, open, signal, ignores);
  document.addEventListener("paste", paste, { signal });
}
