/** A fingertip that follows a path on the board, again and again. */

import type { Path } from "../../puzzle/board.ts";
import { prefersReducedMotion, svg } from "../../ui/dom.ts";
import type { BoardView } from "../../view/view.ts";

const SECONDS_A_SQUARE = 0.4;

/** An empty path takes the finger away. */
export function pointAlong(view: BoardView, path: Path): void {
  view.overlay.replaceChildren();
  if (path.length === 0) return;
  const points = path.map((cell) => view.geometry.centre(cell));
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  view.overlay.append(svg("path", { class: "lesson-trail", d }));
  if (prefersReducedMotion()) return;
  // It rests on each dot, as a finger does.
  const motion = svg("animateMotion", {
    path: d,
    dur: `${(path.length + 2) * SECONDS_A_SQUARE}s`,
    repeatCount: "indefinite",
    calcMode: "linear",
    keyPoints: "0;0;1;1",
    keyTimes: "0;0.15;0.85;1",
  });
  view.overlay.append(svg("circle", { class: "lesson-finger", r: 0.2 }, motion));
}
