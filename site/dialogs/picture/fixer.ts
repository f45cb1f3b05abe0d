/** The choices for one square of a reading. */

import type { Cell, Link } from "../../puzzle/board.ts";
import { defaultLabel, dotName, inkOn } from "../../puzzle/palette.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { type Content, contentAt, hasWall, type Sketch, toggleWall, withContent } from "./sketch.ts";

const KINDS = [
  ["empty", "Empty"],
  ["hole", "Hole"],
  ["bridge", "Bridge"],
] as const;
const SIDES = [
  ["above", -1, 0],
  ["left", 0, -1],
  ["right", 0, 1],
  ["below", 1, 0],
] as const;

/** Calls `done` with the sketch as it should now be. */
export function fixer(sketch: Sketch, cell: Cell, done: (sketch: Sketch) => void): HTMLElement {
  const [row, column] = cell;
  const current = contentAt(sketch, cell);
  const choose = (content: Content) => () => done(withContent(sketch, cell, content));

  const dots = sketch.groups.map(({ colour, cells }, group) => {
    const label = defaultLabel(group);
    const name = cells.length ? `Dot ${dotName(label, colour)}` : `New dot ${label}`;
    const face = h("span", null, label);
    face.style.background = colour;
    face.style.color = inkOn(colour);
    const props = { type: "button", class: `picture-dot ${cells.length === 2 ? "" : "open"}` };
    return h(
      "button",
      { ...props, "aria-label": name, "aria-pressed": current === group, onclick: choose(group) },
      face,
    );
  });
  const kinds = KINDS.map(([kind, label]) => {
    const element = button({ label, onClick: choose(kind) });
    element.setAttribute("aria-pressed", String(current === kind));
    return element;
  });
  const walls = SIDES.map(([side, down, right]) => {
    const link: Link = [cell, [row + down, column + right]];
    const inside = link[1].every((at, axis) => at >= 0 && at < (axis ? sketch.width : sketch.height));
    const name = `Wall ${side}`;
    const props = {
      type: "button",
      class: `button square picture-wall ${side}`,
      title: name,
      "aria-label": name,
    };
    const onclick = () => done(toggleWall(sketch, link));
    return h("button", { ...props, "aria-pressed": hasWall(sketch, link), disabled: !inside, onclick });
  });

  const title = `Row ${row + 1}, column ${column + 1}`;
  const close = iconButton("close", "Leave this square as it is", () => done(sketch));
  return h(
    "div",
    { class: "picture-fixer", role: "group", "aria-label": title, tabindex: -1 },
    h("div", { class: "row" }, h("strong", { class: "grow" }, title), close),
    h("div", { class: "picture-dots" }, ...dots),
    h("div", { class: "picture-kinds" }, ...kinds),
    h("div", { class: "row" }, h("span", { class: "caption grow" }, "Walls"), ...walls),
  );
}
