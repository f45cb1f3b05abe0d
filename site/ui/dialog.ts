/** Modal dialogs: a sheet from the bottom on a phone, a centred card elsewhere. */

import { say } from "../words/say.ts";
import { button, caption, iconButton } from "./controls.ts";
import { type Child, h, uniqueId } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";
import { toastError } from "./toast.ts";

export interface DialogOptions {
  readonly title: string;
  readonly body: Child | readonly Child[];
  /** Buttons that stay in view under the body; the main one last. */
  readonly actions?: readonly Child[];
  readonly wide?: boolean;
  /** While it is true, a tap outside does nothing, and the browser asks before it leaves the site. */
  readonly hasWork?: () => boolean;
}

export interface Dialog {
  readonly element: HTMLDialogElement;
  close(): void;
  /** Closes it, and then acts on what was chosen. */
  closeAnd(action: () => void): void;
  /** Aborted however the dialog closes: by `close`, Escape, Back, the backdrop or leaving the page. */
  readonly signal: AbortSignal;
  readonly closed: Promise<void>;
}

export function openDialog({ title, body, actions, wide, hasWork }: DialogOptions): Dialog {
  const id = uniqueId();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const closed = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
  const close = () => {
    element.close();
    element.remove();
    lifetime.abort();
  };
  const closeAnd = (action: () => void) => {
    close();
    action();
  };
  const element = h(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-labelledby": id, onclose: close },
    h("div", { class: "dialog-head" }, h("h2", { id }, title), iconButton("close", say("ui-close"), close)),
    h("div", { class: "stack dialog-body", tabindex: 0, autofocus: true }, ...[body].flat()),
    actions && h("div", { class: "actions dialog-actions" }, ...actions),
  );
  // A drag that starts inside and ends on the backdrop also makes a click there.
  let pressedOutside = false;
  element.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === element && !hasWork?.();
  });
  element.addEventListener("click", (event) => pressedOutside && event.target === element && close());
  addEventListener("hashchange", close, { signal });
  if (hasWork) addEventListener("beforeunload", (event) => hasWork() && event.preventDefault(), { signal });
  const wanted = element.querySelector<HTMLElement>(".dialog-body [autofocus]");
  document.body.append(element);
  element.showModal();
  wanted?.focus();
  return { element, close, closeAnd, signal, closed };
}

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The label of the button that says yes. */
  readonly confirm: string;
  readonly danger?: boolean;
}

export async function confirmDialog({ title, text, confirm, danger }: Question): Promise<boolean> {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    body: h("p", null, text),
    actions: [
      button({ label: say("ui-cancel"), onClick: () => dialog.close() }),
      button({ label: confirm, kind: danger ? "danger" : "primary", onClick: agree }),
    ],
  });
  await dialog.closed;
  return agreed;
}

export interface MenuItem {
  readonly label: string;
  readonly icon: IconName;
  readonly hint?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** An item from the ids of its label and its hint. A failure of what it runs is told. */
export function command(label: string, icon: IconName, run: () => unknown, hint?: string): MenuItem {
  const onClick = async () => run();
  return { label: say(label), icon, hint: hint && say(hint), onClick: () => onClick().catch(toastError) };
}

/** A row of a `.menu`. */
export function menuItem({ label, hint, disabled, onClick, icon: name }: MenuItem): HTMLButtonElement {
  return h(
    "button",
    { class: "menu-item", disabled, onclick: () => onClick() },
    icon(name),
    caption(label, hint),
  );
}

/** A list of actions. Choosing one closes it. */
export function openMenu(title: string, items: readonly MenuItem[], foot?: HTMLElement): void {
  const rows = items.map((item) => menuItem({ ...item, onClick: () => dialog.closeAnd(item.onClick) }));
  const dialog = openDialog({ title, body: [h("div", { class: "menu" }, ...rows), foot] });
}
