/** The choices for one cell of a reading: what it holds, its pipe and its walls. */

import { boardOf, type Draft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Cell, Link } from "../../puzzle/board.ts";
import { Geometry } from "../../puzzle/geometry.ts";
import { layoutOf, type Point, type Side } from "../../puzzle/layout.ts";
import { dotOf, dotStyle } from "../../puzzle/palette.ts";
import { times } from "../../puzzle/plane.ts";
import { button, iconButton, segmented } from "../../ui/controls.ts";
import { type Child, h, setChildren, svg } from "../../ui/dom.ts";
import { line, units } from "../../view/outlines.ts";
import { capitalised } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import {
  type Content,
  contentAt,
  hasWall,
  pipesOn,
  withContent,
  withoutPipeAt,
  withStep,
  withWall,
} from "./corrections.ts";
import type { CutOut } from "./pairs.ts";
import { isGrid } from "./reading.ts";

/** Takes the draft as it should now be, and the squares that are no longer in doubt. */
type Done = (draft: Draft, settled?: readonly Cell[]) => void;
type Part = (draft: Draft, cell: Cell, done: Done, cutOut?: CutOut) => Child[];

const KINDS = ["empty", "hole", "bridge"] as const;

/** How far round from the top a side lies, from 0 to 1. */
const bearing = ({ step }: Side) => (Math.atan2(step.x, -step.y) / (2 * Math.PI) + 1.02) % 1;

/** The sides that a cell shares with others, clockwise from the top. */
function sidesOf(draft: Draft, cell: Cell): [side: Side, beyond: Cell][] {
  const geometry = new Geometry(boardOf(draft));
  const { layout } = geometry;
  const sides = layout.sides(cell).filter((side) => geometry.contains(layout.across(cell, side)));
  return sides.sort((a, b) => bearing(a) - bearing(b)).map((side) => [side, layout.across(cell, side)]);
}

/** A cell's outline, and a line in it that is measured from its centre. */
function sketch(draft: Draft, cell: Cell, stroke: readonly Point[]): SVGElement {
  const outline = layoutOf(boardOf(draft))
    .sides(cell)
    .flatMap((side) => side.line);
  const reach = units(Math.max(...outline.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])));
  return svg(
    "svg",
    { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true },
    svg("path", { d: `${line(...outline)}z` }),
    svg("path", { d: line(...stroke) }),
  );
}

/** With no action it is disabled. */
function sideButton(face: SVGElement, name: string, onclick?: () => void, pressed?: boolean) {
  const props = { class: "button square picture-side", title: name, "aria-pressed": pressed };
  return h("button", { ...props, "aria-label": name, disabled: !onclick, onclick }, face);
}

const captioned = (text: string, buttons: Child[]) =>
  h("div", { class: "row picture-sides" }, h("span", { class: "caption grow" }, text), ...buttons);

const contents: Part = (draft, cell, done, cutOut) => {
  const current = contentAt(draft, cell);
  const choose = (content: Content) => () => done(withContent(draft, cell, content), [cell]);
  const spare = draft.slots.findLastIndex(({ cells }) => cells.length) + 1;
  const dots = draft.slots.slice(0, spare + 1).map(({ label, colour, cells }, slot) => {
    const shown = cutOut ? (cells.length ? cutOut(cells[0]) : "+") : label;
    const face = h("span", { class: "disc", style: dotStyle(colour) }, shown);
    const name = cells.length
      ? say("picture-dot-known", { name: dotOf(label, colour) })
      : say("picture-dot-new", { label });
    const props = { class: "picture-dot", "data-dots": cells.length, "aria-label": name };
    return h("button", { ...props, "aria-pressed": current === slot, onclick: choose(slot) }, face);
  });
  const kinds = KINDS.filter((kind) => kind !== "bridge" || !draft.polygons).map((kind) =>
    button({ label: say(`picture-holds-${kind}`), pressed: current === kind, onClick: choose(kind) }),
  );
  return [h("div", { class: "picture-dots" }, ...dots), h("div", { class: "picture-kinds" }, ...kinds)];
};

const pipe: Part = (draft, cell, done) => {
  const ways = sidesOf(draft, cell).map(([side, beyond]) => {
    const drawn = withStep(draft, [beyond, cell]);
    const face = sketch(draft, cell, [times(side.step, 0.5), { x: 0, y: 0 }]);
    return sideButton(
      face,
      say("picture-pipe-from", { side: side.name }),
      drawn ? () => done(drawn) : undefined,
    );
  });
  const disabled = !hasCell(pipesOn(draft).flat(), cell);
  const erase = button({
    label: say("picture-no-pipe"),
    disabled,
    onClick: () => done(withoutPipeAt(draft, cell)),
  });
  return [captioned(say("picture-pipe-sides"), ways), erase];
};

const walls: Part = (draft, cell, done) => {
  const sides = sidesOf(draft, cell).map(([side, beyond]) => {
    const link: Link = [cell, beyond];
    const toggle = () => done(withWall(draft, link, !hasWall(draft, link)), link);
    const name = say("picture-wall-at", { side: side.name });
    return sideButton(sketch(draft, cell, side.line), name, toggle, hasWall(draft, link));
  });
  return [captioned(say("picture-wall-sides"), sides)];
};

/** With `cutOut`, a pair is offered as the picture shows it. */
export function fixer(draft: Draft, cell: Cell, done: Done, cutOut?: CutOut): HTMLElement {
  const board = boardOf(draft);
  const squares = isGrid(board);
  const parts = [
    { value: contents, label: say("picture-tab-cell", { squares }) },
    { value: pipe, label: say("picture-tab-pipe") },
    { value: walls, label: say("picture-tab-walls") },
  ];
  const choices = h("div", { class: "picture-choices" });
  const show = (part: Part) => setChildren(choices, ...part(draft, cell, done, cutOut));
  const tabs = segmented({ label: say("picture-tabs"), value: contents, choices: parts, onChange: show });
  const close = iconButton("close", say("picture-leave", { squares }), () => done(draft));
  const title = say(capitalised(layoutOf(board).place(cell)));
  show(contents);
  return h(
    "div",
    { class: "picture-fixer", role: "group", "aria-label": title, tabindex: -1 },
    h("div", { class: "row" }, tabs.element, close),
    choices,
  );
}
