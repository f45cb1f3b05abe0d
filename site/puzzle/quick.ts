/**
 * Clean input, read without waiting for Python. Whatever is doubtful gives null and goes to Python, which
 * owns every error and note. When this answers, its board is the one that Python would give.
 */

import { type Board, type Cell, type Link, MAX_SIDE } from "./board.ts";
import { decode, decodePack, encode } from "./code.ts";
import { defaultColour, defaultLabel } from "./palette.ts";
import { isHarmless, isValid, within } from "./valid.ts";

const LONGEST = 200_000;
/** The usual letter of each of the game's colours. */
const COLOUR_LETTERS = "RGBYOCMmPWAgTbcp";

/** A trip through the share code sorts the board's sets and drops unknown keys. */
function normal(board: Board): Board | null {
  return isValid(board) ? decode(encode(board)) : null;
}

function fromJson(text: string): Board | null {
  const data = JSON.parse(text);
  if (data.paths?.length) return null;
  const board = Object.keys(data).every((key) => isHarmless(key, data[key])) ? normal(data) : null;
  if (!board || data.id === undefined) return board;
  return typeof data.id === "string" ? { id: data.id, ...board } : null;
}

/** Labels, and colours by their place in the palette. Defaults are left out, as Python leaves them. */
function named(board: Board, labels: string[], places: number[]): Board | null {
  const ownLabels = labels.some((label, pair) => label !== defaultLabel(pair));
  const ownColours = places.some((place, pair) => place !== pair);
  return normal({
    ...board,
    labels: ownLabels ? labels : undefined,
    colours: ownColours ? places.map(defaultColour) : undefined,
  });
}

function addDot<Key>(dots: Map<Key, Cell[]>, key: Key, index: number, width: number): void {
  dots.set(key, [...(dots.get(key) ?? []), [Math.floor(index / width), index % width]]);
}

function fromLetters(text: string): Board | null {
  const rows = text.split(/\r\n?|\n/);
  const width = rows[0].length;
  if (rows.length < 2 || rows.length > MAX_SIDE || rows.some((row) => row.length !== width)) return null;
  const dots = new Map<string, Cell[]>();
  for (const { 0: letter, index } of rows.join("").matchAll(/[^.]/g)) addDot(dots, letter, index, width);
  const labels = [...dots.keys()].sort();
  const alphabetical = labels.every((label, pair) => label <= "P" || label === defaultLabel(pair));
  const place = (label: string) => (alphabetical ? label.charCodeAt(0) - 65 : COLOUR_LETTERS.indexOf(label));
  labels.sort((a, b) => place(a) - place(b));
  if (!text.includes(".") || labels.some((label) => place(label) < 0)) return null;
  const pairs = labels.map((label) => dots.get(label) as unknown as Link);
  return named({ width, height: rows.length, pairs }, labels, labels.map(place));
}

function fromPuzzLink([, kind, columns, rows, body]: string[]): Board | null {
  const [width, height] = [Number(columns), Number(rows)];
  const dots = new Map<number, Cell[]>();
  let index = 0;
  for (const [token] of body.matchAll(/-..|./g)) {
    if (token >= "g") index += Number.parseInt(token, 36) - 15;
    else addDot(dots, Math.abs(Number.parseInt(token, 16)), index++, width);
  }
  const clues = [...dots.keys()].sort((a, b) => a - b);
  const fill = kind === "arukone";
  if (fill && !clues.every((clue) => within(clue, 1, 26))) return null;
  const pairs = clues.map((clue) => dots.get(clue) as unknown as Link);
  const labels = clues.map((clue) => (fill ? defaultLabel(clue - 1) : String(clue)));
  return named({ width, height, fill, pairs }, labels, [...clues.keys()]);
}

const PUZZ_LINK =
  /^https?:\/\/[\w./]+\?(numlin|arukone)\/(\d{1,3})\/(\d{1,3})\/((?:[\da-z]|-[\da-f]{2})+)\/?$/;
const SHARE_LINK =
  /^(?:(?:(?:https?|file):\/\/[\w./:%~-]+)?#(?:solve|play|edit)=)?(fl[123]-[\w-]+)(?:&board=\d+)?$/;

export function readQuickly(input: string): Board | null {
  if (input.length > LONGEST) return null;
  const text = input.trim();
  const [shared, puzzLink] = [SHARE_LINK.exec(text), PUZZ_LINK.exec(text)];
  try {
    if (shared) return normal(decode(shared[1]));
    if (puzzLink) return fromPuzzLink(puzzLink);
    if (text.startsWith("{")) return fromJson(text);
    return /^[A-Zbcgmp.\r\n]+$/.test(text) && /[A-Z]/.test(text) ? fromLetters(text) : null;
  } catch {
    return null;
  }
}

/** What a pack's code or link holds. Its `boards` are null if only Python can vouch for one of them. */
export function readPackQuickly(input: string): { title: string; boards: Board[] | null } | null {
  if (input.length > LONGEST) return null;
  try {
    const { title, boards } = decodePack(SHARE_LINK.exec(input.trim())?.[1] ?? "");
    const checked = boards.flatMap((board) => normal(board) ?? []);
    return { title, boards: checked.length === boards.length ? checked : null };
  } catch {
    return null;
  }
}
