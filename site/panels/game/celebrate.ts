/** The board swells, light runs along every pipe, and every dot sparks. It covers nothing and leaves nothing. */

import type { Path } from "../../puzzle/board.ts";
import { colourOf } from "../../puzzle/palette.ts";
import { prefersReducedMotion, svg } from "../../ui/dom.ts";
import { pipeLine, UNIT } from "../../view/outlines.ts";
import type { BoardView } from "../../view/view.ts";

const SHINE_MS = 900;
const SPARK_MS = 800;
const SWELL_MS = 600;
const SPARKS = 96;

function shine(view: BoardView, path: Path): SVGElement {
  const d = pipeLine(view.geometry, path);
  const light = svg("path", { class: "game-shine", d, pathLength: 1, transform: `scale(${1 / UNIT})` });
  light.animate(
    { strokeDashoffset: [0.3, -1], opacity: [0.9, 0.9, 0.3] },
    { duration: SHINE_MS, easing: "ease-in-out", fill: "both" },
  );
  return light;
}

function sparks(view: BoardView, pair: number, count: number): SVGElement[] {
  const { board } = view.scene;
  const { layout } = view.geometry;
  const reach = 0.5 + Math.max(layout.width, layout.height) / 14;
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = view.geometry.centre(board.pairs[pair][index % 2]);
    const angle = (2 * Math.PI * (index + Math.random())) / count;
    const far = reach * (0.7 + 0.6 * Math.random());
    const spark = svg("circle", { cx: x, cy: y, r: 0.07 * reach, fill: colourOf(board, pair) });
    const transform = ["none", `translate(${far * Math.cos(angle)}px, ${far * Math.sin(angle)}px)`];
    spark.animate(
      { transform, opacity: [0, 1, 1, 0] },
      { duration: SPARK_MS, delay: (index % 2) * 300, easing: "ease-out", fill: "both" },
    );
    return spark;
  });
}

export function celebrate(view: BoardView): void {
  const { board, paths } = view.scene;
  if (prefersReducedMotion()) return;
  const swell = { scale: [1, 0.975, 1.02, 1], offset: [0, 0.2, 0.55, 1] };
  view.element.animate(swell, { duration: SWELL_MS, easing: "ease-in-out" });
  const each = Math.floor(SPARKS / board.pairs.length);
  const parts = [
    ...paths.map((path) => shine(view, path)),
    ...board.pairs.flatMap((_, pair) => sparks(view, pair, each)),
  ];
  const show = view.overlay.appendChild(svg("g", null, ...parts));
  setTimeout(() => show.remove(), SHINE_MS + SPARK_MS);
}
