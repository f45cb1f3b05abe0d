/**
 * The second half of a double tap never lands on what replaced the control that took the first. A control that stays
 * where it is, such as Undo or a stepper's plus, takes every tap however quick.
 */

import { h, topLayer } from "./dom.ts";

const DOUBLE_TAP_MS = 400;
const CONTROLS = "button, a[href], label, summary";

/** Controls are told apart by what they say, since a page may relabel a button or redraw the same one. */
function controlName(target: EventTarget | null): string | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control && (control.ariaLabel ?? control.textContent);
}

/**
 * Not every browser counts a finger's taps, and a board acts before any click. So once the control has gone, a patch
 * of nothing covers its place for as long as a double tap can take.
 */
function shieldWhenReplaced(name: string, { clientX, clientY }: MouseEvent): void {
  const shield = h("div", { class: "tap-shield", popover: "manual" });
  shield.style.left = `${clientX}px`;
  shield.style.top = `${clientY}px`;
  const changes = new MutationObserver(() => {
    const there = document.elementFromPoint(clientX, clientY);
    if (there?.matches(".tap-shield") || controlName(there) === name) return;
    topLayer().append(shield);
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
  let byMouse = true;
  let pressed: string | null = null;

  function onPointerDown({ pointerType }: PointerEvent): void {
    byMouse = pointerType === "mouse";
  }

  function onClick(event: MouseEvent): void {
    const fromKeyboard = event.detail === 0;
    if (fromKeyboard) return;
    const name = controlName(event.target);
    if (!byMouse) {
      if (name !== null) shieldWhenReplaced(name, event);
    } else if (event.detail === 1) pressed = name;
    else if (pressed !== null && name !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
