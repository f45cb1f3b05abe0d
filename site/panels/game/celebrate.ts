/** The board swells, light runs along every pipe, and every dot sparks. It covers nothing and leaves nothing. */

import type { Dot, Path } from "../../puzzle/board.ts";
import { prefersReducedMotion, svg } from "../../ui/dom.ts";
import { circle, pipeLine, UNIT, units } from "../../view/outlines.ts";
import { dotsOf } from "../../view/scene.ts";
import type { BoardView } from "../../view/view.ts";

const SHINE_MS = 900;
const SWELL_MS = 600;
/** By then the sparks, which the style sheet times, are over too. */
const SHOW_MS = 1700;
const SPARKS = 96;

/** The pipes inherit one animation: to start one costs more than all else in the frame of a win. */
function shine(view: BoardView, paths: readonly Path[]): SVGElement {
  const lines = paths.map((path) => svg("path", { d: pipeLine(view.geometry, path), pathLength: 1 }));
  const light = svg("g", { class: "game-shine" }, ...lines);
  light.animate(
    { strokeDashoffset: [0.3, -1], strokeOpacity: [0.9, 0.9, 0.3] },
    { duration: SHINE_MS, easing: "ease-in-out", fill: "both" },
  );
  return light;
}

/** All the sparks of a dot are one shape, which grows from it. */
function sparks({ geometry }: BoardView, { cell, colour }: Dot, count: number, late: boolean): SVGElement {
  const reach = 0.5 + Math.max(geometry.layout.width, geometry.layout.height) / 14;
  const turn = Math.random() * count;
  const discs = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (turn + index + Math.random())) / count;
    const far = reach * (0.7 + 0.6 * Math.random());
    return circle({ x: far * Math.cos(angle), y: far * Math.sin(angle) }, 0.09 * reach);
  });
  const { x, y } = geometry.centre(cell);
  const shape = svg("path", {
    class: late ? "game-sparks late" : "game-sparks",
    d: discs.join(""),
    fill: colour,
  });
  return svg("g", { transform: `translate(${units(x)} ${units(y)})` }, shape);
}

export function celebrate(view: BoardView): void {
  if (prefersReducedMotion()) return;
  const swell = { scale: [1, 0.975, 1.02, 1], offset: [0, 0.2, 0.55, 1] };
  view.element.animate(swell, { duration: SWELL_MS, easing: "ease-in-out" });
  const dots = dotsOf(view.scene);
  const each = Math.floor(SPARKS / dots.length);
  const bursts = each > 0 ? dots.map((dot, index) => sparks(view, dot, each, index % 2 === 1)) : [];
  const show = view.overlay.appendChild(
    svg("g", { transform: `scale(${1 / UNIT})` }, shine(view, view.scene.paths), ...bursts),
  );
  setTimeout(() => show.remove(), SHOW_MS);
}
