/** A handle that moves its item within a list: by dragging, by the arrow keys, or from a menu. */

import { iconButton } from "../../ui/controls.ts";
import { command, openMenu } from "../../ui/dialog.ts";

/** In pixels: how far a press must go to be a drag, and how near the screen's edge it scrolls, and how fast. */
const [SLOP, EDGE, SPEED] = [8, 90, 12];

/** Past the end is the end. */
type Move = (to: number) => void;

const placeOf = (item: Element) => [...(item.parentElement?.children ?? [])].indexOf(item);

/** The item follows the pointer, and takes the place of the one that it is dropped on. */
function drag(
  item: HTMLElement,
  handle: HTMLElement,
  down: PointerEvent,
  onEnd: (over?: Element) => void,
): void {
  const held = new AbortController();
  const { signal } = held;
  let [pointer, began] = [down, false];
  let over: Element | undefined;
  const top = down.clientY + scrollY;

  function follow(): void {
    const { clientX: x, clientY: y } = pointer;
    item.style.translate = `${x - down.clientX}px ${y + scrollY - top}px`;
    over?.classList.remove("is-target");
    over = document.elementsFromPoint(x, y).find((it) => it !== item && it.parentNode === item.parentNode);
    over?.classList.add("is-target");
  }

  function scroll(): void {
    if (signal.aborted) return;
    const { clientY: y } = pointer;
    const list = item.parentElement?.getBoundingClientRect();
    if (y < EDGE && list && list.top < EDGE) scrollBy(0, -SPEED);
    if (y > innerHeight - EDGE && list && list.bottom > innerHeight - EDGE) scrollBy(0, SPEED);
    follow();
    requestAnimationFrame(scroll);
  }

  function move(event: PointerEvent): void {
    pointer = event;
    if (began) follow();
    else if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP) {
      began = true;
      item.classList.add("is-held");
      scroll();
    }
  }

  function end({ type }: Event): void {
    held.abort();
    item.style.translate = "";
    item.classList.remove("is-held");
    over?.classList.remove("is-target");
    if (began) onEnd(type === "pointerup" ? over : undefined);
  }

  handle.setPointerCapture(down.pointerId);
  handle.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"])
    document.addEventListener(type, end, { signal });
}

export function moveHandle(item: HTMLElement, move: Move): HTMLButtonElement {
  const [first, last] = [() => move(0), () => move(Infinity)];
  const [earlier, later] = [-1, 1].map((step) => () => move(placeOf(item) + step));
  const keys: Record<string, () => void> = {
    Home: first,
    ArrowLeft: earlier,
    ArrowUp: earlier,
    ArrowRight: later,
    ArrowDown: later,
    End: last,
  };
  let dragged = false;
  const handle = iconButton("move", "", ({ detail }) => {
    // A mouse's drag ends in a click.
    if (dragged && detail > 0) return;
    openMenu(handle.title, [
      command("pack-move-first", "undo", first),
      command("pack-move-earlier", "left", earlier),
      command("pack-move-later", "right", later),
      command("pack-move-last", "redo", last),
    ]);
  });
  handle.classList.add("make-handle");
  handle.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
    item.scrollIntoView({ block: "nearest" });
  });
  handle.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (!event.isPrimary || event.button !== 0) return;
    drag(item, handle, event, (over) => {
      dragged = true;
      if (over) move(placeOf(over));
    });
  });
  return handle;
}
