/** Dropping or pasting a board anywhere on a page. */

import "./files.css";
import { toastError } from "../ui/toast.ts";
import type { Opened } from "./read.ts";

/** A file if there is one, and otherwise the text. */
export function carriedBy(data: DataTransfer | null): File | string | null {
  const text = data?.getData("text/plain") || data?.getData("text/uri-list") || "";
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (text.includes("\t")) return text;
  return data?.files[0] ?? (text.trim() ? text : null);
}

/** Gives `target` the class `dropping` while something is dragged over it, and reports what is dropped. */
export function acceptDrops(
  target: HTMLElement,
  onDrop: (carried: File | string) => void,
  signal: AbortSignal,
  ignores: (event: Event) => boolean = () => false,
): void {
  let timer = 0;
  const calm = () => target.classList.remove("dropping");
  const over = (event: DragEvent) => {
    if (event.defaultPrevented) return;
    // Left alone, a dropped file would replace the page.
    event.preventDefault();
    if (ignores(event)) return;
    target.classList.add("dropping");
    // `dragleave` fires for every child, and not at all when a drag is cancelled.
    clearTimeout(timer);
    timer = window.setTimeout(calm, 400);
  };
  const drop = (event: DragEvent) => {
    const carried = !event.defaultPrevented && !ignores(event) && carriedBy(event.dataTransfer);
    event.preventDefault();
    calm();
    if (carried) onDrop(carried);
  };
  target.addEventListener("dragover", over, { signal });
  target.addEventListener("drop", drop, { signal });
}

export function watchDropAndPaste(onOpen: (opened: Opened) => void, signal: AbortSignal): void {
  const open = async (carried: File | string) => {
    try {
      const opened = await (await import("./open.ts")).openBoard(carried);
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
  acceptDrops(document.documentElement, open, signal, ignores);
  document.addEventListener("paste", paste, { signal });
}
