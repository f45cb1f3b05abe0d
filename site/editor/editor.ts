/** The editor without its DOM: the draft's history, the tool in hand, and what a tap does. */

import { type Cell, type Link, sameCell } from "../puzzle/board.ts";
import { Geometry, type Point, type Side } from "../puzzle/geometry.ts";
import { sideTouching } from "../puzzle/layout.ts";
import { dotOf } from "../puzzle/palette.ts";
import { type Message, message } from "../words/message.ts";
import { begun, type Draft, loneDots, nextOpenSlot, slotAt } from "./draft.ts";
import * as edits from "./edits.ts";
import { follow, type History, push, redo, undo } from "./history.ts";

export type Tool = "dot" | "pipe" | "hole" | "wall" | "bridge" | "warp";

/** A tap further than this from a cell's centre means its side. */
const SIDE_ZONE = 0.24;

export class Editor {
  tool: Tool = "dot";
  /** The palette's colour in hand. */
  slot = 0;
  /** The first of the two cells of a wall or warp. */
  pending: Cell | null = null;
  /** Why the last tap did nothing. */
  refusal: Message | null = null;
  /** Called after every change. */
  onChange: () => void = () => {};

  constructor(public history: History) {
    this.slot = this.openSlot();
  }

  get draft(): Draft {
    return this.history.present;
  }

  /** What to do next, in a line. */
  get prompt(): Message {
    if (this.refusal) return this.refusal;
    if (this.pending) return message(`edit-pending-${this.tool}`);
    if (this.lacksTool) return message(`edit-lacks-${this.tool}`);
    const { label, colour, cells } = this.draft.slots[this.slot];
    return message(`edit-prompt-${this.tool}`, { name: dotOf(label, colour), placed: cells.length });
  }

  private get lacksTool(): boolean {
    return this.draft.polygons !== undefined && (this.tool === "bridge" || this.tool === "warp");
  }

  choose(tool: Tool, slot = this.slot): void {
    this.tool = tool;
    this.settle(this.history, slot);
  }

  /** Makes a change one undo step. Changes made from the same `base` replace each other, as a drag's do. */
  apply(draft: Draft, base = this.history): void {
    this.settle(push(base, draft));
  }

  /** Puts another board in the place of this one, as one undo step. */
  open(draft: Draft): void {
    this.apply(begun(draft));
  }

  openLink(draft: Draft): void {
    this.settle(follow(this.history, begun(draft)));
  }

  undo(): void {
    this.settle(undo(this.history));
  }

  redo(): void {
    this.settle(redo(this.history));
  }

  /** `point` says where in the cell; the keyboard has none. */
  tap(cell: Cell, point?: Point): void {
    if (this.lacksTool || this.tool === "pipe") return;
    if (this.tool === "dot") this.tapDot(cell);
    else if (this.tool === "hole" || this.tool === "bridge") this.tapSquare(this.tool, cell);
    else this.tapLink(cell, point);
  }

  /** Puts a dot of the colour with this letter in a cell. False if there is no such colour. */
  type(letter: string, cell: Cell): boolean {
    const labels = this.draft.slots.map((slot) => slot.label);
    const slot = [letter, letter.toUpperCase()].map((label) => labels.indexOf(label)).find((at) => at >= 0);
    if (slot === undefined) return false;
    this.tool = "dot";
    this.place(edits.removeDot(this.draft, cell), slot, cell);
    return true;
  }

  /** A colour that waits for its partner, else the first that is unused. */
  private openSlot(): number {
    const [lone] = loneDots(this.draft);
    return lone ? slotAt(this.draft, lone.cell) : nextOpenSlot(this.draft);
  }

  private settle(history: History, slot?: number): void {
    const same = history === this.history;
    this.history = history;
    this.slot = slot ?? (same ? this.slot : this.openSlot());
    this.pending = this.refusal = null;
    this.onChange();
  }

  private refuse(id: string): void {
    this.pending = null;
    this.refusal = message(id);
    this.onChange();
  }

  private tapDot(cell: Cell): void {
    const owner = slotAt(this.draft, cell);
    if (owner < 0) this.place(this.draft, this.slot, cell);
    else this.settle(push(this.history, edits.removeDot(this.draft, cell)), owner);
  }

  private tapSquare(tool: "hole" | "bridge", cell: Cell): void {
    const obstacle = edits.inTheWay(this.draft, tool, cell);
    if (obstacle) this.refuse(`edit-blocked-${tool}-by-${obstacle}`);
    else this.apply((tool === "hole" ? edits.toggleHole : edits.toggleBridge)(this.draft, cell));
  }

  private place(draft: Draft, slot: number, cell: Cell): void {
    if (!edits.isFree(draft, cell)) {
      this.refuse(`edit-blocked-dot-by-${edits.hasCell(draft.holes, cell) ? "hole" : "bridge"}`);
      return;
    }
    const next = edits.placeDot(draft, slot, cell);
    this.settle(push(this.history, next), nextOpenSlot(next, slot));
  }

  private tapLink(cell: Cell, point?: Point): void {
    const geometry = new Geometry(this.draft);
    const { pending } = this;
    const side = point && sideTapped(geometry, cell, point);
    const beyond = side === undefined ? null : (this.tool === "wall" ? wallTo : warpTo)(geometry, cell, side);
    if (!geometry.has(cell) && !beyond) this.refuse("edit-is-hole");
    else if (pending && sameCell(pending, cell)) this.settle(this.history);
    else if (pending) this.join(geometry, [pending, cell]);
    else if (beyond) this.join(geometry, [cell, beyond]);
    else {
      this.pending = cell;
      this.refusal = null;
      this.onChange();
    }
  }

  private join(geometry: Geometry, link: Link): void {
    const adjacent = sideTouching(geometry.layout, link);
    if (this.tool === "wall") {
      if (adjacent) this.apply(edits.toggleWall(this.draft, link));
      else this.refuse("edit-wall-apart");
    } else if (adjacent) this.refuse("edit-warp-touching");
    else if (!edits.warpFits(this.draft, link)) this.refuse("edit-warp-askew");
    else this.apply(edits.toggleWarp(this.draft, link));
  }
}

function sideTapped(geometry: Geometry, cell: Cell, point: Point): Side | undefined {
  const [side] = geometry.sidesFacing(point, cell);
  return geometry.offset(cell, side, point).out > SIDE_ZONE ? side : undefined;
}

function wallTo(geometry: Geometry, cell: Cell, side: Side): Cell | null {
  const other = geometry.layout.across(cell, side);
  return geometry.contains(other) ? other : null;
}

/** The other end of the warp at a side, or for an outer side, the far end of the cell's row or column. */
function warpTo(geometry: Geometry, cell: Cell, side: Side): Cell | null {
  const gate = geometry.gates.find((gate) => gate.side === side && sameCell(gate.cell, cell));
  if (gate) return gate.to;
  const outside = geometry.layout.across(cell, side);
  if (!geometry.has(cell) || geometry.has(outside)) return null;
  const columns = cell[1] - outside[1];
  const rows = columns ? 0 : cell[0] - outside[0];
  let far: Cell | null = null;
  for (let next = cell; geometry.contains(next); next = [next[0] + rows, next[1] + columns]) {
    if (next !== cell && geometry.has(next)) far = next;
  }
  return far;
}
