/** The choices for one square of a reading. */

import type { Draft } from "../../editor/draft.ts";
import { toggleWall } from "../../editor/edits.ts";
import type { Cell, Link } from "../../puzzle/board.ts";
import { dotName, inkOn } from "../../puzzle/palette.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { type Content, contentAt, hasWall, withContent } from "./corrections.ts";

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

/** Calls `done` with the draft as it should now be, and the squares that the user has spoken of. */
export function fixer(
  draft: Draft,
  cell: Cell,
  done: (draft: Draft, settled: readonly Cell[]) => void,
): HTMLElement {
  const [row, column] = cell;
  const current = contentAt(draft, cell);
  const choose = (content: Content) => () => done(withContent(draft, cell, content), [cell]);

  const spare = draft.slots.findLastIndex(({ cells }) => cells.length) + 1;
  const dots = draft.slots.slice(0, spare + 1).map(({ label, colour, cells }, slot) => {
    const name = cells.length ? `Dot ${dotName(label, colour)}` : `New dot ${label}`;
    const face = h("span", null, label);
    face.style.background = colour;
    face.style.color = inkOn(colour);
    const props = { type: "button", class: `picture-dot ${cells.length === 2 ? "" : "open"}` };
    return h(
      "button",
      { ...props, "aria-label": name, "aria-pressed": current === slot, onclick: choose(slot) },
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
    const inside = link[1].every((at, axis) => at >= 0 && at < (axis ? draft.width : draft.height));
    const name = `Wall ${side}`;
    const props = {
      type: "button",
      class: `button square picture-wall ${side}`,
      title: name,
      "aria-label": name,
    };
    const onclick = () => done(toggleWall(draft, link), link);
    return h("button", { ...props, "aria-pressed": hasWall(draft, link), disabled: !inside, onclick });
  });

  const title = `Row ${row + 1}, column ${column + 1}`;
  const close = iconButton("close", "Leave this square as it is", () => done(draft, []));
  return h(
    "div",
    { class: "picture-fixer", role: "group", "aria-label": title, tabindex: -1 },
    h("div", { class: "row" }, h("strong", { class: "grow" }, title), close),
    h("div", { class: "picture-dots" }, ...dots),
    h("div", { class: "picture-kinds" }, ...kinds),
    h("div", { class: "row" }, h("span", { class: "caption grow" }, "Walls"), ...walls),
  );
}
