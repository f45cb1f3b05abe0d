/** Passing messages, seen or only heard. */

import { messageOf } from "../runtime/errors.ts";
import { button, iconButton } from "./controls.ts";
import { h, topLayer } from "./dom.ts";

const READING_MS = 4000;
const MS_PER_CHARACTER = 40;
const MOST_TOASTS = 3;

/** A live region. */
function region(className: string): HTMLElement {
  const host = topLayer();
  const found = host.querySelector<HTMLElement>(`:scope > .${className}`);
  return found ?? host.appendChild(h("div", { class: className, "aria-live": "polite" }));
}

/** Screen readers only follow live regions that were there before their text. */
export function mountLiveRegions(): void {
  region("announcer");
  region("toasts");
}

/** Says something to screen readers. */
export function announce(text: string): void {
  region("announcer").replaceChildren(h("p", null, text));
}

export interface ToastOptions {
  readonly action?: { readonly label: string; readonly onClick: () => void };
  readonly kind?: "error";
  /** Stays until it is dismissed. */
  readonly sticky?: boolean;
}

/** Shows and announces a message. Returns a function that takes it away. */
export function toast(text: string, { action, kind, sticky }: ToastOptions = {}): () => void {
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
    sticky && iconButton("close", "Dismiss", dismiss),
  );
  const stack = region("toasts");
  for (const other of stack.querySelectorAll("p"))
    if (other.textContent === text) other.parentElement?.remove();
  if (stack.children.length >= MOST_TOASTS) stack.querySelector(".toast:not([data-sticky])")?.remove();
  stack.append(element);
  if (!sticky) setTimeout(dismiss, READING_MS * (action ? 2 : 1) + text.length * MS_PER_CHARACTER);
  return dismiss;
}

/** Shows what went wrong, unless it is only that the work was cancelled. */
export function toastError(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(messageOf(error), { kind: "error" });
}
