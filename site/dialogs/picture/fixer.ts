/** The choices for one square of a reading: what it holds, its pipe and its walls. */

import type { Draft } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Cell, Link } from "../../puzzle/board.ts";
import { dotName, inkOn } from "../../puzzle/palette.ts";
import { button, iconButton, segmented } from "../../ui/controls.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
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

/** Takes the draft as it should now be, and the squares that are no longer in doubt. */
type Done = (draft: Draft, settled?: readonly Cell[]) => void;
type Part = (draft: Draft, cell: Cell, done: Done, cutOut?: CutOut) => Child[];

const KINDS = [
  ["empty", "Empty"],
  ["hole", "Hole"],
  ["bridge", "Bridge"],
] as const;

function sidesOf([row, column]: Cell): [side: string, beyond: Cell][] {
  return [
    ["above", [row - 1, column]],
    ["left", [row, column - 1]],
    ["right", [row, column + 1]],
    ["below", [row + 1, column]],
  ];
}

/** A button that shows one side of a square. With no action it is disabled. */
function sideButton(look: string, name: string, onclick?: () => void): HTMLButtonElement {
  const props = { type: "button", class: `button square picture-side ${look}`, title: name };
  return h("button", { ...props, "aria-label": name, disabled: !onclick, onclick });
}

function pressed(element: HTMLElement, value: boolean): HTMLElement {
  element.setAttribute("aria-pressed", String(value));
  return element;
}

const captioned = (text: string, buttons: Child[]) =>
  h("div", { class: "row" }, h("span", { class: "caption grow" }, text), ...buttons);

const contents: Part = (draft, cell, done, cutOut) => {
  const current = contentAt(draft, cell);
  const choose = (content: Content) => () => done(withContent(draft, cell, content), [cell]);
  const spare = draft.slots.findLastIndex(({ cells }) => cells.length) + 1;
  const dots = draft.slots.slice(0, spare + 1).map(({ label, colour, cells }, slot) => {
    const face = h("span", null, cutOut ? (cells.length ? cutOut(cells[0]) : "+") : label);
    face.style.background = colour;
    face.style.color = inkOn(colour);
    const name = cells.length ? `Dot ${dotName(label, colour)}` : `New dot ${label}`;
    const props = { type: "button", class: "picture-dot", "data-dots": cells.length, "aria-label": name };
    return pressed(h("button", { ...props, onclick: choose(slot) }, face), current === slot);
  });
  const kinds = KINDS.map(([kind, label]) =>
    pressed(button({ label, onClick: choose(kind) }), current === kind),
  );
  return [h("div", { class: "picture-dots" }, ...dots), h("div", { class: "picture-kinds" }, ...kinds)];
};

const pipe: Part = (draft, cell, done) => {
  const ways = sidesOf(cell).map(([side, beyond]) => {
    const drawn = withStep(draft, [beyond, cell]);
    return sideButton(`pipe ${side}`, `Pipe from ${side}`, drawn ? () => done(drawn) : undefined);
  });
  const disabled = !hasCell(pipesOn(draft).flat(), cell);
  const erase = button({ label: "No pipe here", disabled, onClick: () => done(withoutPipeAt(draft, cell)) });
  return [captioned("Comes from", ways), erase];
};

const walls: Part = (draft, cell, done) => {
  const sides = sidesOf(cell).map(([side, beyond]) => {
    const link: Link = [cell, beyond];
    const inside = beyond.every((at, axis) => at >= 0 && at < (axis ? draft.width : draft.height));
    const toggle = () => done(withWall(draft, link, !hasWall(draft, link)), link);
    return pressed(
      sideButton(`wall ${side}`, `Wall ${side}`, inside ? toggle : undefined),
      hasWall(draft, link),
    );
  });
  return [captioned("Add or remove", sides)];
};

const PARTS = [
  { value: contents, label: "Square" },
  { value: pipe, label: "Pipe" },
  { value: walls, label: "Walls" },
];

/** With `cutOut`, a pair is offered as the picture shows it. */
export function fixer(draft: Draft, cell: Cell, done: Done, cutOut?: CutOut): HTMLElement {
  const choices = h("div", { class: "picture-choices" });
  const show = (part: Part) => setChildren(choices, ...part(draft, cell, done, cutOut));
  const tabs = segmented({ label: "What to correct", value: contents, choices: PARTS, onChange: show });
  const close = iconButton("close", "Leave this square as it is", () => done(draft));
  const title = `Row ${cell[0] + 1}, column ${cell[1] + 1}`;
  show(contents);
  return h(
    "div",
    { class: "picture-fixer", role: "group", "aria-label": title, tabindex: -1 },
    h("div", { class: "row" }, tabs.element, close),
    choices,
  );
}
