/** Passing messages, seen or only heard. */

import { messageOf } from "../runtime/errors.ts";
import { type Notice, showNotices } from "../runtime/notices.ts";
import { say } from "../words/say.ts";
import { button, iconButton } from "./controls.ts";
import { h, topDialog } from "./dom.ts";

const READING_MS = 4000;
const MS_PER_CHARACTER = 40;
const MOST_TOASTS = 3;

const announcer = h("div", { class: "announcer", "aria-live": "polite" });
const toasts = h("div", { class: "toasts", "aria-live": "polite" });

/** Both regions follow the user into a dialog and out again. On a stage, toasts take their room from the panel. */
function placeRegions(): void {
  const dialog = topDialog();
  const layer = dialog ?? document.body;
  if (announcer.parentNode !== layer) {
    announcer.replaceChildren();
    layer.append(announcer);
  }
  const host = dialog ?? document.querySelector(".stage-panel") ?? layer;
  if (toasts.parentNode === host) return;
  // Only a problem is worth room in a dialog that was opened over it.
  const covered = dialog !== undefined && toasts.isConnected;
  for (const each of toasts.children) each.toggleAttribute("hidden", covered && !each.matches(".error"));
  host.append(toasts);
}

/** Screen readers only follow live regions that were there before their text. The runtime's notices go there too. */
export function mountLiveRegions(): void {
  placeRegions();
  new MutationObserver(placeRegions).observe(document.body, { subtree: true, childList: true });
  showNotices((notice) => toast(notice.text, notice));
}

/** Says something to screen readers. */
export function announce(text: string): void {
  placeRegions();
  announcer.replaceChildren(h("p", null, text));
}

/** Shows and announces a message. Returns a function that takes it away. */
export function toast(text: string, { action, kind, sticky, signal }: Omit<Notice, "text"> = {}): () => void {
  const dismiss = () => element.remove();
  const act = () => {
    dismiss();
    action?.onClick();
  };
  const element = h(
    "div",
    { class: `toast ${kind ?? ""}`, "data-sticky": sticky },
    h("p", null, text),
    action && button({ label: action.label, kind: "quiet", onClick: act }),
    sticky && iconButton("close", say("ui-dismiss"), dismiss),
  );
  placeRegions();
  for (const other of toasts.querySelectorAll("p"))
    if (other.textContent === text) other.parentElement?.remove();
  const passing = [...toasts.querySelectorAll(".toast:not([data-sticky])")];
  if (toasts.children.length >= MOST_TOASTS) passing.at(-1)?.remove();
  toasts.prepend(element);
  if (!sticky) setTimeout(dismiss, READING_MS * (action ? 2 : 1) + text.length * MS_PER_CHARACTER);
  signal?.addEventListener("abort", dismiss);
  return dismiss;
}

/** Shows what went wrong, unless it is only that the work was cancelled. */
export function toastError(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(messageOf(error), { kind: "error" });
}
