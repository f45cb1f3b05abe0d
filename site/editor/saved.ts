/** The board being edited, its latest undo steps and the recent boards, kept across reloads. */

import { type Cell, MAX_SIDE, type Polygon } from "../puzzle/board.ts";
import { area, ringOf } from "../puzzle/plane.ts";
import { Flaw, openStore } from "../runtime/storage.ts";
import { begun, type Draft, FIRST_DRAFT, isBlank, type Slot, samePuzzle, sameWork } from "./draft.ts";
import { type History, historyOf } from "./history.ts";
import { noted, type Recent } from "./recent.ts";

const SAVED_STEPS = 20;
/** Storage is small and shared with the games, so a huge board keeps fewer steps: but always one. */
const SAVED_CHARACTERS = 200_000;

function hasSoundExtras({ aside, bookmark, slots }: Draft): boolean {
  const isCell = (cell: Cell) => cell.length === 2 && cell.every(Number.isInteger);
  const lists = aside
    ? [aside.holes, aside.bridges, ...aside.dots, ...aside.walls, ...aside.warps, ...aside.pipes]
    : [];
  return (
    lists.every((cells) => cells.every(isCell)) &&
    (!aside || aside.dots.length <= slots.length) &&
    (!bookmark || (typeof bookmark.name === "string" && Number.isInteger(bookmark.index)))
  );
}

function hasSoundShape({ width, height, hex, polygons, bridges, warps }: Draft): boolean {
  if (!polygons)
    return (
      [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) &&
      [null, "even-q", "odd-q"].includes(hex)
    );
  const isPolygon = (corners: Polygon) => corners.flat().every(Number.isInteger) && area(ringOf(corners)) > 0;
  const isList = width > 0 && width === polygons.length && height === 1;
  return isList && hex === null && bridges.length + warps.length === 0 && polygons.every(isPolygon);
}

export function isDraft(draft: Draft): boolean {
  const { width, height, fill, holes, bridges, walls, warps, slots, pipes } = draft;
  const below = (value: number, limit: number) => Number.isInteger(value) && value >= 0 && value < limit;
  const cells = (list: readonly Cell[]) =>
    list.every(([row, column]) => below(row, height) && below(column, width));
  const slot = ({ label, colour, cells: dots }: Slot) =>
    typeof label === "string" && /^#[0-9a-f]{6}$/.test(colour) && dots.length <= 2 && cells(dots);
  return (
    hasSoundShape(draft) &&
    typeof fill === "boolean" &&
    [holes, bridges, ...walls, ...warps, ...pipes].every(cells) &&
    [...walls, ...warps].every((link) => link.length === 2) &&
    slots.every(slot) &&
    slots.at(-1)?.cells.length === 0 &&
    hasSoundExtras(draft)
  );
}

/** Version 1 lacks only what is optional: `polygons`, `aside`, `origin` and `bookmark`. */
export function parseHistory(data: unknown): History {
  const { past, present, linked } = data as History;
  if (![...past, present].every(isDraft)) throw new Flaw();
  return { past, present, future: [], linked: linked === true };
}

function parseRecent(data: unknown): Recent[] {
  const list = data as Recent[];
  if (
    !Array.isArray(list) ||
    !list.every((entry) => entry?.draft && isDraft(entry.draft) && Number.isFinite(entry.time))
  )
    throw new Flaw();
  return list;
}

/** The undo steps that are worth their room. Following hints is not editing, so a run of them is one step. */
function latest({ past, present }: History): Draft[] {
  const onlyPipesDiffer = (a: Draft | undefined, b: Draft) => a && sameWork(a, b) && samePuzzle(a, b);
  const midRun = (at: number) =>
    onlyPipesDiffer(past[at - 1], past[at]) && onlyPipesDiffer(past[at + 1] ?? present, past[at]);
  const size = JSON.stringify(past.at(-1) ?? "").length;
  const most = Math.max(1, Math.min(SAVED_STEPS, Math.floor(SAVED_CHARACTERS / size)));
  const steps: Draft[] = [];
  for (let at = past.length - 1; at >= 0 && steps.length < most; at--)
    if (!midRun(at)) steps.unshift(past[at]);
  return steps;
}

/** Version 1 did not note where one board ends and the next begins, so any step may be such a place. */
function withOrigins(history: History): History {
  const withOrigin = (draft: Draft) => (draft.origin === undefined ? begun(draft) : draft);
  return { ...history, past: history.past.map(withOrigin), present: withOrigin(history.present) };
}

/** For a browser that has no list yet: the board on show, and the user's own from before a link. */
function recentOf({ past, present, linked }: History): Recent[] {
  const drafts = [present, ...(linked ? past.slice(-1) : [])].filter((draft) => !isBlank(draft));
  return drafts.map((draft) => ({ draft, made: !linked || draft !== present, time: Date.now() }));
}

const historyStore = openStore("editor", { version: 2, parse: parseHistory });
const recentStore = openStore("recent-boards", { version: 1, parse: parseRecent });

let current: History | undefined;

/** This tab's history, whole, if it has one; else what was saved. */
export function loadHistory(): History {
  current ??= withOrigins(historyStore.load() ?? historyOf(FIRST_DRAFT));
  return current;
}

export function loadRecent(): Recent[] {
  return recentStore.load() ?? recentOf(loadHistory());
}

/** Tabs overwrite each other's history, and never each other's recent boards. */
export function saveHistory(history: History): void {
  const before = loadHistory();
  if (history === before) return;
  recentStore.save(noted(loadRecent(), before.present, history.present, Date.now()));
  current = history;
  historyStore.save({ ...history, past: latest(history), future: [] });
}

/** The stores as the progress file reads and writes them. */
export const carriedRecent = { ...recentStore, load: loadRecent };
export const carriedHistory = {
  ...historyStore,
  replace(history: History): boolean {
    current = undefined;
    return historyStore.replace(history);
  },
};
