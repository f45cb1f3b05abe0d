/** The board being edited, and its latest undo steps, kept across reloads. */

import { type Cell, MAX_SIDE } from "../puzzle/board.ts";
import { openStore } from "../runtime/storage.ts";
import { type Draft, FIRST_DRAFT, isBlank, type Slot, sameDraft } from "./draft.ts";
import { type History, historyOf } from "./history.ts";

const SAVED_STEPS = 20;
/** Storage is small and shared with the games, so a huge board keeps fewer steps: but always one. */
const SAVED_CHARACTERS = 200_000;

function isDraft(draft: Draft): boolean {
  const { width, height, hex, fill, holes, bridges, walls, warps, slots, pipes } = draft;
  const below = (value: number, limit: number) => Number.isInteger(value) && value >= 0 && value < limit;
  const cells = (list: readonly Cell[]) =>
    list.every(([row, column]) => below(row, height) && below(column, width));
  const slot = ({ label, colour, cells: dots }: Slot) =>
    typeof label === "string" && /^#[0-9a-f]{6}$/.test(colour) && dots.length <= 2 && cells(dots);
  return (
    [width, height].every((side) => below(side - 1, MAX_SIDE)) &&
    [null, "even-q", "odd-q"].includes(hex) &&
    typeof fill === "boolean" &&
    [holes, bridges, ...walls, ...warps, ...pipes].every(cells) &&
    [...walls, ...warps].every((link) => link.length === 2) &&
    slots.every(slot) &&
    slots.at(-1)?.cells.length === 0
  );
}

export function parseHistory(data: unknown): History {
  const { past, present, linked } = data as History;
  if (![...past, present].every(isDraft)) throw new Error("Not a saved board.");
  return { past, present, future: [], linked: linked === true };
}

function latest(past: readonly Draft[]): Draft[] {
  const size = JSON.stringify(past.at(-1) ?? "").length;
  return past.slice(-Math.max(1, Math.min(SAVED_STEPS, Math.floor(SAVED_CHARACTERS / size))));
}

const store = openStore("editor", { version: 1, parse: parseHistory });

let current: History | undefined;
/** The board that another tab saved. It is kept as an undo step for the next visit, not overwritten. */
let foreign: Draft | undefined;

/** This tab's history, whole, if it has one; else what was saved. */
export function loadHistory(): History {
  current ??= store.load() ?? historyOf(FIRST_DRAFT);
  return current;
}

export function saveHistory(history: History): void {
  const before = loadHistory();
  if (history === before) return;
  current = history;
  store.update((stored) => {
    if (stored && !sameDraft(stored.present, before.present)) {
      const own = stored.linked ? stored.past.at(-1) : stored.present;
      if (own && !isBlank(own)) foreign = own;
    }
    return { ...history, past: [...(foreign ? [foreign] : []), ...latest(history.past)], future: [] };
  });
}
