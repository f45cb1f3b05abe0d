/** Marks on cells and links. Each kind has its own shape or dash, so none depends on colour alone. */

import type { Link } from "../puzzle/board.ts";
import type { Geometry, Point } from "../puzzle/geometry.ts";
import { NO_PAIR } from "../puzzle/palette.ts";
import { svg } from "../ui/dom.ts";
import { figureParts, middles } from "./figure.ts";
import { lettering, rimOf, shapes } from "./ground.ts";
import { circle, cross, pipeLine, stroke, tiler } from "./outlines.ts";
import { type Mark, type Part, pipeColour, type Scene } from "./scene.ts";

function badge(text: string, point: Point): SVGElement[] {
  return [shapes("badge-disc", [circle(point, 0.26)]), lettering(text, point, 0.4)];
}

function crossBadge(point: Point): SVGElement[] {
  return [shapes("wrong-disc", [circle(point, 0.16)]), shapes("wrong-cross", [cross(point, 0.06)])];
}

/** Large enough to be seen on the whole of a large board. */
function eraseBadge(point: Point): SVGElement[] {
  return [shapes("wrong-disc", [circle(point, 0.25)]), shapes("erase-cross", [cross(point, 0.1)])];
}

/** Across the side by which a link leaves its first cell. */
function cutBar(geometry: Geometry, [from, to]: Link): SVGElement[] {
  const side = geometry.exit(from, to);
  const bars = side ? [stroke(geometry, from, side, [0.5, -0.3], [0.5, 0.3])] : [];
  return [shapes("cut-edge", bars), shapes("cut", bars)];
}

export function markParts(geometry: Geometry, { board, marks, notes, figure, faded }: Scene): Part {
  const tile = tiler(geometry, 0.9);
  const pictured = figure && figureParts(geometry, board, figure);
  const traces = faded.map(({ cells, pair }) => {
    const colour = rimOf(pipeColour(board, pair ?? NO_PAIR));
    return svg("path", {
      class: figure ? "pipe-ignored" : "pipe-faded",
      d: pipeLine(geometry, cells),
      stroke: colour,
    });
  });
  const under = [...traces, ...(pictured?.under ?? [])];
  const lines = [...(pictured?.lines ?? [])];
  const badges = [...(pictured?.badges ?? [])];

  function onLink({ kind, pair, text }: Mark, link: Link): void {
    const places = middles(geometry, link);
    if (kind === "cross") {
      const crosses = places.map((point) => cross(point, 0.11));
      badges.push(shapes("off-edge", crosses), shapes(kind, crosses));
    } else if (kind === "miscrossed") {
      badges.push(...places.flatMap(crossBadge));
    } else if (kind === "erase") {
      badges.push(...places.flatMap(eraseBadge));
    } else if (kind === "cut") {
      badges.push(...cutBar(geometry, link));
    } else if (kind === "trial") {
      lines.push(shapes("link-trial", [pipeLine(geometry, link)]));
    } else {
      const d = pipeLine(geometry, link);
      const colour = pair === undefined || pair === null ? null : pipeColour(board, pair);
      under.push(svg("path", { class: `link-glow is-${kind}`, d }));
      if (kind === "maybe")
        lines.push(svg("path", { class: "link-dash", d, stroke: colour ? rimOf(colour) : "#d5d9ee" }));
      if (kind === "wrong") badges.push(...places.flatMap(crossBadge));
    }
    if (text) badges.push(...badge(text, places[0]));
  }

  for (const mark of [...notes, ...marks]) {
    if ("link" in mark) {
      onLink(mark, mark.link);
      continue;
    }
    const centre = geometry.centre(mark.cell);
    const corner = { x: centre.x + 0.28, y: centre.y - 0.28 };
    under.push(
      shapes(`cell-mark is-${mark.kind}`, [mark.kind === "empty" ? circle(centre, 0.24) : tile(mark.cell)]),
    );
    if (mark.text) badges.push(...badge(mark.text, corner));
    else if (mark.kind === "wrong") badges.push(...crossBadge(corner));
  }
  return { under, lines, badges };
}
