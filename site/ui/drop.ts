/** What is dropped or pasted. */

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
