/** The board being edited. Unlike a board it may have no dots, or dots with no partner. */

import {
  type Board,
  type Cell,
  type Dot,
  type Hex,
  type Link,
  type Path,
  type Polygon,
  sameCell,
} from "../puzzle/board.ts";
import { colourName } from "../puzzle/colour-names.ts";
import { colourOf, defaultColour, defaultLabel, GAME_COLOURS, labelOf } from "../puzzle/palette.ts";
import type { Among } from "../runtime/read.ts";

/** A colour of the palette, with the dots that it has so far: none, one or two. */
export interface Slot {
  readonly label: string;
  readonly colour: string;
  readonly cells: readonly Cell[];
}

/** What a board has besides its dots. */
export type Features = Required<Pick<Board, "holes" | "bridges" | "walls" | "warps">>;

/** What the draft's size or grid has no room for. */
export interface Aside extends Features {
  /** For each slot. */
  readonly dots: readonly (readonly Cell[])[];
  readonly pipes: readonly Link[];
}

/** Where a board is in a file of many. */
export interface Bookmark extends Omit<Among, "source"> {
  /** The key under which the file is kept. */
  readonly file: string;
}

export interface Draft extends Features {
  readonly width: number;
  readonly height: number;
  readonly hex: Hex | null;
  readonly polygons?: readonly Polygon[];
  readonly fill: boolean;
  /** At least one always has no dots. */
  readonly slots: readonly Slot[];
  /** The player's progress, for hints. */
  readonly pipes: readonly Path[];
  readonly aside?: Aside;
  /** Drawn when a board is opened or cleared, and handed down by edits: it tells an edit from another board. */
  readonly origin?: number;
  readonly bookmark?: Bookmark;
}

export const MIN_SIDE = 3;
/** In RGB. No two of the game's colours are so near. */
const ALIKE = 60;

function firstUnused(make: (index: number) => string, used: readonly string[]): string {
  const taken = new Set(used);
  let index = 0;
  // Bounded, because thousands of pairs can use up every default colour.
  while (index < used.length && taken.has(make(index))) index++;
  return make(index);
}

/** Whether a colour seen in a picture would be taken for one of the game's. */
function passesFor(seen: string, colour: string): boolean {
  if (GAME_COLOURS.some(([, own]) => own === seen)) return seen === colour;
  const level = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const apart = Math.hypot(...[1, 3, 5].map((at) => level(seen, at) - level(colour, at)));
  return apart < ALIKE || colourName(seen)?.id === colourName(colour)?.id;
}

/** Adds empty slots: up to the game's sixteen, and one beyond the last in use. */
export function withSpareSlots(given: readonly Slot[]): Slot[] {
  const slots = [...given];
  const numbered = slots.length > 0 && slots.every((slot) => /^\d+$/.test(slot.label));
  const repeats = GAME_COLOURS.map(([, colour]) => colour).filter((colour) =>
    given.some((slot) => slot.cells.length && passesFor(slot.colour, colour)),
  );
  while (slots.length < GAME_COLOURS.length || slots.at(-1)?.cells.length) {
    const label = firstUnused(
      numbered ? (index) => String(index + 1) : defaultLabel,
      slots.map((slot) => slot.label),
    );
    const colour = firstUnused(defaultColour, [...repeats, ...slots.map((slot) => slot.colour)]);
    slots.push({ label, colour, cells: [] });
  }
  return slots;
}

export function draftOf(board: Board, pipes: readonly Path[] = []): Draft {
  const slots = board.pairs.map((cells, pair) => ({
    label: labelOf(board, pair),
    colour: colourOf(board, pair),
    cells,
  }));
  return {
    width: board.width,
    height: board.height,
    hex: board.hex ?? null,
    ...(board.polygons && { polygons: board.polygons }),
    fill: board.fill ?? true,
    holes: board.holes ?? [],
    bridges: board.bridges ?? [],
    walls: board.walls ?? [],
    warps: board.warps ?? [],
    slots: withSpareSlots(slots),
    pipes: pipes.filter((pipe) => pipe.length > 1),
  };
}

export const FIRST_DRAFT = draftOf({ width: 5, height: 5, pairs: [] });

/** The draft's whole pairs, as a board with no key that it does not need. */
export function boardOf(draft: Draft): Board {
  const { width, height, fill, hex, holes, walls, bridges, warps, polygons = [] } = draft;
  const whole = draft.slots.filter((slot) => slot.cells.length === 2);
  const unlessDefault = (values: string[], usual: (pair: number) => string) =>
    values.every((value, pair) => value === usual(pair)) ? [] : values;
  const labels = unlessDefault(
    whole.map((slot) => slot.label),
    defaultLabel,
  );
  const colours = unlessDefault(
    whole.map((slot) => slot.colour),
    defaultColour,
  );
  const lists = Object.entries({ holes, walls, bridges, warps, labels, colours, polygons });
  return {
    width,
    height,
    fill,
    pairs: whole.map(({ cells }) => [cells[0], cells[1]]),
    ...(hex && { hex }),
    ...Object.fromEntries(lists.filter(([, list]) => list.length)),
  };
}

export function loneDots({ slots }: Draft): Dot[] {
  return slots.flatMap(({ label, colour, cells }) =>
    cells.length === 1 ? [{ label, colour, cell: cells[0] }] : [],
  );
}

/** The slot that has a dot in a cell, or -1. */
export function slotAt({ slots }: Draft, cell: Cell): number {
  return slots.findIndex((slot) => slot.cells.some((dot) => sameCell(dot, cell)));
}

/** The first slot that still lacks a dot, looking on from `from`. */
export function nextOpenSlot({ slots }: Draft, from = 0): number {
  return slots.findIndex((slot, index) => index >= from && slot.cells.length < 2);
}

export function dotCount({ slots }: Draft): number {
  return slots.reduce((count, slot) => count + slot.cells.length, 0);
}

export function isBlank(draft: Draft): boolean {
  const { holes, walls, bridges, warps } = draft;
  return dotCount(draft) + holes.length + walls.length + bridges.length + warps.length === 0;
}

/** The draft as the start of a new piece of work. */
export function begun(draft: Draft): Draft {
  return { ...draft, origin: Math.random() };
}

/** Whether edits lead from one to the other. */
export function sameWork(a: Draft, b: Draft): boolean {
  return a.origin === b.origin;
}

const PUZZLE_KEYS = [
  "width",
  "height",
  "hex",
  "polygons",
  "fill",
  "holes",
  "bridges",
  "walls",
  "warps",
  "slots",
] as const;

const alike = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Whether they show the same board, whatever the player's pipes. */
export function samePuzzle(a: Draft, b: Draft): boolean {
  return PUZZLE_KEYS.every((key) => alike(a[key], b[key]));
}

export function sameDraft(a: Draft, b: Draft): boolean {
  return (
    samePuzzle(a, b) && alike(a.pipes, b.pipes) && alike(a.aside, b.aside) && alike(a.bookmark, b.bookmark)
  );
}
