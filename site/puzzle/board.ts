/** A board in Flowlink's JSON, and the types that the site shares with Python. */

import type { Message } from "../words/message.ts";

/** `[row, column]`, from 0. */
export type Cell = readonly [number, number];
export type Link = readonly [Cell, Cell];
export type Path = readonly Cell[];
/** One path a pair, in pair order. */
export type Solution = readonly Path[];
/** Which columns sit half a cell lower. */
export type Hex = "even-q" | "odd-q";
/** Corners as `[x, y]` in whole numbers, clockwise, with y growing downwards. */
export type Polygon = readonly (readonly [number, number])[];

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly holes?: readonly Cell[];
  readonly walls?: readonly Link[];
  readonly bridges?: readonly Cell[];
  readonly warps?: readonly Link[];
  readonly hex?: Hex | null;
  /** Number `n` is the cell `[0, n]`, so the width is their count and the height is 1. Never empty. */
  readonly polygons?: readonly Polygon[];
}

export interface Board extends Shape {
  readonly id?: string;
  readonly pairs: readonly Link[];
  /** Absent means true. */
  readonly fill?: boolean;
  readonly labels?: readonly string[];
  readonly colours?: readonly string[];
}

export interface Dot {
  readonly cell: Cell;
  readonly label: string;
  readonly colour: string;
}

export type Engine = "auto" | "core" | "pysat" | "cdcl" | "astar" | "grow";
export type Tier = "easy" | "medium" | "hard" | "expert";

/** A host page gets one whose `Text` is worded. */
export interface Verdict<Text = Message> {
  readonly status: "solved" | "impossible" | "timeout";
  readonly unique: boolean | null;
  readonly paths: Solution | null;
  readonly second: Solution | null;
  readonly engine: string;
  readonly message: Text;
  readonly ms: number;
  readonly load_ms: number;
  readonly steps: number;
  /** What proves an impossible board so. */
  readonly reason: "parity" | "search" | null;
  /** What ended the search before it had an answer or a proof. */
  readonly limit: "time" | "steps" | "memory" | null;
  readonly failures: readonly Text[];
  /** Whether `paths` cover every square, as with fill they must. */
  readonly fills: boolean | null;
}

export const MAX_SIDE = 100;

/** `"row,column"`: a cell's key in maps, and its `data-cell`. */
export function cellKey([row, column]: Cell): string {
  return `${row},${column}`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The same for both spellings of a link. */
export function linkKey(a: Cell, b: Cell): string {
  const forward = a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  return forward ? `${cellKey(a)}-${cellKey(b)}` : `${cellKey(b)}-${cellKey(a)}`;
}

export const bothWays = (link: Link): Link[] => [link, [link[1], link[0]]];

export function linksOf(paths: readonly Path[]): Link[] {
  return paths.flatMap((path) => path.slice(1).map((cell, index): Link => [path[index], cell]));
}

const sameLink = (a: Link, b: Link) =>
  sameCell(a[0], b[0]) ? sameCell(a[1], b[1]) : sameCell(a[0], b[1]) && sameCell(a[1], b[0]);

/** The same for both spellings of a link, and for few other links. It is many times quicker than `linkKey`. */
const middleOf = (link: Link) => (link[0][0] + link[1][0]) * 2 * MAX_SIDE + link[0][1] + link[1][1];

/** The links that are not among `others`, however either is spelled. */
export function linksWithout(links: readonly Link[], others: readonly Link[]): Link[] {
  if (links.length === 0 || others.length === 0) return [...links];
  const byMiddle = new Map<number, Link[]>();
  for (const other of others) {
    const middle = middleOf(other);
    if (!byMiddle.get(middle)?.push(other)) byMiddle.set(middle, [other]);
  }
  return links.filter((link) => !byMiddle.get(middleOf(link))?.some((other) => sameLink(link, other)));
}
