/** A sign in small, for a key. It shares the figure's styles, so the two can't drift apart. */

import "./figure.css";
import { h, svg } from "../ui/dom.ts";
import { lettering, shapes } from "./ground.ts";
import { arrowhead, circle, cross, line } from "./outlines.ts";
import type { Sign } from "./scene.ts";

const MIDDLE = { x: 0, y: 0 };
const ACROSS = line({ x: -0.4, y: 0 }, { x: 0.4, y: 0 });
const TILE = "M-34 -34h68v68h-68z";
const GREY = "#9aa1c0";

const tinted = (className: string, d: string, stroke: string) => svg("path", { class: className, d, stroke });

function partsOf(sign: Sign): SVGElement[] {
  switch (sign.mark) {
    case "ring":
      return [tinted("ring", circle(MIDDLE, 0.3), "#ffffff")];
    case "area":
      return [shapes(`area is-${sign.tone}`, [TILE])];
    case "rim":
      return [shapes("rim", [ACROSS])];
    case "ghost":
      return [tinted("ghost-body", ACROSS, GREY), shapes(`ghost-core is-${sign.name}`, [ACROSS])];
    case "pipe":
      return [tinted("ghost-body", ACROSS, GREY), shapes("sure-core", [ACROSS])];
    case "outline":
      return [shapes("culprit", [ACROSS]), tinted("ghost-body", ACROSS, GREY)];
    case "line":
      return [tinted(sign.name === "route" ? "route" : "guide", ACROSS, "#ffffff")];
    case "faint":
      return [tinted("pipe-ignored", ACROSS, "#ffffff")];
    case "way":
      return [shapes("way", [arrowhead(MIDDLE, { x: 1, y: 0 })])];
    case "bar":
      return [shapes("bar", [cross(MIDDLE, 0.2)])];
    case "cross":
      return [shapes("wrong-disc", [circle(MIDDLE, 0.33)]), lettering("!", MIDDLE, 0.55)];
    case "missing-dot":
      return [shapes(sign.mark, [circle(MIDDLE, 0.33)])];
    case "label":
      return [shapes("label-disc", [circle(MIDDLE, 0.35)]), lettering("1", MIDDLE, 0.55, "#14162a")];
  }
}

export const swatchOf = (sign: Sign): HTMLElement =>
  h(
    "span",
    { class: "board-art swatch-of-sign" },
    svg("svg", { viewBox: "-45 -45 90 90" }, ...partsOf(sign)),
  );
