/**
 * The second half of a double tap never lands on what replaced the control or the dialog that took the first.
 * A control that stays where it is, such as Undo or a stepper's plus, takes every tap however quick.
 */

import { h, topDialog } from "./dom.ts";

const DOUBLE_TAP_MS = 400;
const CONTROLS = "button, a[href], label, summary";

/** Whether the second tap has found something other than the first did. */
type IsNew = (target: EventTarget | null) => boolean;

/**
 * Controls are told apart by what they say, since a page may relabel a button or redraw the same one. Those of a
 * list that closes up, and so hands its labels on, add what they act on as `data-subject`.
 */
function controlName(target: EventTarget | null): string | null {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  return control && [control.ariaLabel ?? control.textContent, control.dataset.subject].join();
}

/** Null for a tap on a page's board or its background, which replaces nothing. */
function firstTap({ target }: MouseEvent): IsNew | null {
  const [name, dialog] = [controlName(target), topDialog()];
  if (name === null && !dialog) return null;
  return (second) => topDialog() !== dialog || (name !== null && controlName(second) !== name);
}

/**
 * Not every browser counts a finger's taps, and a board acts before any click. So once the control has gone, a patch
 * of nothing covers its place for as long as a double tap can take.
 */
function shieldWhenReplaced(isNew: IsNew, { clientX, clientY }: MouseEvent): void {
  const style = { left: `${clientX}px`, top: `${clientY}px` };
  const shield = h("div", { class: "tap-shield", popover: "manual", style });
  const changes = new MutationObserver(() => {
    const there = document.elementFromPoint(clientX, clientY);
    if (there?.matches(".tap-shield") || !isNew(there)) return;
    (topDialog() ?? document.body).append(shield);
    shield.showPopover?.();
    changes.takeRecords();
  });
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
  setTimeout(() => {
    changes.disconnect();
    shield.remove();
  }, DOUBLE_TAP_MS);
}

export function guardAgainstDoubleTaps(): void {
  let press: PointerEvent | undefined;
  let isNew: IsNew | null = null;
  let stray = false;

  function onPointerDown(event: PointerEvent): void {
    press = event;
    stray = false;
  }

  /** A mouse's clicks are counted only here, when a board already has the pointer. So that is taken back. */
  function onMouseDown(event: MouseEvent): void {
    if (press?.pointerType !== "mouse") return;
    if (event.detail === 1) isNew = firstTap(event);
    else stray = isNew?.(press.target) ?? false;
    if (!stray) return;
    event.preventDefault();
    press.target?.dispatchEvent(new PointerEvent("pointercancel", press));
  }

  function onClick(event: MouseEvent): void {
    const fromKeyboard = event.detail === 0;
    if (fromKeyboard) return;
    if (stray) {
      event.preventDefault();
      event.stopPropagation();
    } else if (press?.pointerType !== "mouse") {
      const tapped = firstTap(event);
      if (tapped) shieldWhenReplaced(tapped, event);
    }
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
