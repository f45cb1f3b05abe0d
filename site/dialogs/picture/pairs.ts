/** Printed numbers are paired without being recognised, so the user checks them side by side. */

import "./pairs.css";
import type { Draft, Slot } from "../../editor/draft.ts";
import { hasCell } from "../../editor/edits.ts";
import type { Cell } from "../../puzzle/board.ts";
import { dotStyle } from "../../puzzle/palette.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { crop } from "./pixels.ts";
import type { Grid } from "./quad.ts";

/** How much of a square its line takes at each side. */
const LINE = 0.06;

/** A square as the picture shows it. */
export type CutOut = (cell: Cell) => HTMLElement;

export function cutter(pixels: ImageData, grid: Grid): CutOut {
  const side = 1 - 2 * LINE;
  return ([row, column]) =>
    crop(pixels, grid, { x: column + LINE, y: row + LINE, width: side, height: side });
}

const tag = ({ label, colour }: Slot) => h("span", { class: "picture-tag", style: dotStyle(colour) }, label);

/** The most urgent first. */
const STATES = ["stray", "doubtful", "sure"] as const;

interface Listing {
  readonly cutOut: CutOut;
  readonly doubts: readonly Cell[];
  readonly selected?: Cell;
  readonly select: (cell: Cell) => void;
}

/** An item for each pair, with its squares as buttons. */
export function pairItems({ slots }: Draft, { cutOut, doubts, selected, select }: Listing): HTMLElement[] {
  const stateOf = ({ cells }: Slot): (typeof STATES)[number] =>
    cells.length !== 2 ? "stray" : cells.some((cell) => hasCell(doubts, cell)) ? "doubtful" : "sure";
  const square = (slot: Slot, cell: Cell) => {
    const values = {
      label: slot.label,
      row: cell[0] + 1,
      column: cell[1] + 1,
      doubtful: hasCell(doubts, cell),
    };
    const props = {
      "aria-label": say("picture-number", values),
      "aria-pressed": String(selected !== undefined && hasCell([selected], cell)),
      onclick: () => select(cell),
    };
    return h("button", props, cutOut(cell));
  };
  const item = (slot: Slot) =>
    h("li", { class: stateOf(slot) }, ...slot.cells.map((cell) => square(slot, cell)), tag(slot));
  return STATES.flatMap((state) =>
    slots.filter((slot) => slot.cells.length && stateOf(slot) === state).map(item),
  );
}
