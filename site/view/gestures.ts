/** Mouse, touch and pen, as one stream: a tap, a drag for the page, or a pan or pinch for the camera. */

import { distance, type Point } from "../puzzle/layout.ts";
import type { Camera } from "./camera.ts";
import { between } from "./outlines.ts";

/** One finger's drag, in board points, which go on beyond the board's edge. */
export interface Drag {
  /** True takes the gesture, even if it never moves. False leaves it to be a tap or a pan. */
  start(point: Point): boolean;
  /** The same for the right button, which is otherwise left to the browser. */
  startOther?(point: Point): boolean;
  move(point: Point): void;
  end(): void;
  /** A second finger came down, or the browser took the pointer away. */
  cancel(): void;
}

const RIGHT_BUTTON = 2;
const TAP_SLOP_PX = 10;
const WHEEL_PX_TO_DOUBLE = 240;
const WHEEL_LINE_PX = 30;

const clientOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

export function watchGestures(
  target: HTMLElement,
  camera: Camera,
  tap: (point: Point) => void,
  drag?: Drag,
): void {
  const fingers = new Map<number, Point>();
  let gesture: "tap" | "drag" | "pan" = "pan";
  let origin: Point = { x: 0, y: 0 };
  /** Kept through a drag, since measuring the board forces a layout. Only the wheel moves it meanwhile. */
  let project: ((client: Point) => Point) | undefined;
  /** Some systems ask for the menu only after the button is up. */
  let menuTaken = false;

  target.addEventListener("contextmenu", (event) => menuTaken && event.preventDefault());
  target.classList.toggle("takes-drags", drag !== undefined);
  target.addEventListener("pointerdown", (event) => {
    const other = event.button === RIGHT_BUTTON && drag?.startOther?.(camera.projection()(clientOf(event)));
    menuTaken = other === true;
    if (event.button > 1 && !other) return;
    // A primary pointer starts afresh, so a lift that was never reported cannot leave a phantom finger.
    if (event.isPrimary) fingers.clear();
    if (gesture === "drag" && !other) drag?.cancel();
    origin = clientOf(event);
    project = undefined;
    fingers.set(event.pointerId, origin);
    if (fingers.size > 1 || event.button === 1) gesture = "pan";
    else gesture = other || drag?.start(camera.projection()(origin)) ? "drag" : "tap";
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
  });

  target.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const now = clientOf(event);
    fingers.set(event.pointerId, now);
    if (gesture === "drag") {
      project ??= camera.projection();
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of samples.length ? samples : [event]) drag?.move(project(clientOf(sample)));
      return;
    }
    if (distance(origin, now) > TAP_SLOP_PX) gesture = "pan";
    if (gesture === "tap") return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const spread = distance(now, other) / Math.max(1, distance(before, other));
      camera.zoomBy(spread, between(before, other, 0.5));
    }
    camera.panBy((now.x - before.x) / fingers.size, (now.y - before.y) / fingers.size);
  });

  function lift(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const [ended, lifted] = [gesture, event.type === "pointerup"];
    gesture = "pan";
    if (ended === "drag") drag?.[lifted ? "end" : "cancel"]();
    else if (ended === "tap" && lifted) tap(camera.projection()(origin));
  }
  target.addEventListener("pointerup", lift);
  target.addEventListener("pointercancel", lift);

  function wheel(event: WheelEvent): void {
    project = undefined;
    // The plain wheel scrolls the page, unless a hand needs larger squares to work on.
    const needsZoom = drag !== undefined && camera.dense;
    if (!event.ctrlKey && !camera.zoomed && !needsZoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1);
    camera.zoomBy(2 ** (-pixels / WHEEL_PX_TO_DOUBLE), clientOf(event));
  }
  target.addEventListener("wheel", wheel, { passive: false });
}
