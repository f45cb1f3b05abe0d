/** Share codes: version 1 for grids, 2 for polygons. Both are frozen (docs/formats.md), and Python has the same codec. */

import { say } from "../words/say.ts";
import type { Board, Cell, Link, Polygon } from "./board.ts";

const [OF_GRID, OF_POLYGONS] = ["fl1-", "fl2-"];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const GRIDS = [undefined, "even-q", "odd-q"] as const;

const binary = (value: number, length: number) => value.toString(2).padStart(length, "0");
const cellBits = (width: number, height: number) => (width * height - 1).toString(2).length;

function checkDigits(body: string): string {
  let total = 1;
  for (const character of body) total = (total * 67 + DIGITS.indexOf(character)) % 3833;
  return DIGITS[Math.floor(total / 62)] + DIGITS[total % 62];
}

/** An exponential Golomb code. */
function number(value: number, order: number): string {
  const bits = (value + (1 << order)).toString(2);
  return "0".repeat(bits.length - 1 - order) + bits;
}

/** Cells, or links, sorted and then written as steps from one to the next. */
function setBits(items: number[][]): string {
  for (const item of items) item.sort((a, b) => a - b);
  items.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const steps = items.map(([first, second], at) => {
    const step = number(first - (at ? items[at - 1][0] : 0), 1);
    return second === undefined ? step : step + number(second - first, 2);
  });
  return number(items.length, 0) + steps.join("");
}

function labelBits(label: string): string {
  const codes = Array.from(label, (character) => number(character.codePointAt(0) ?? 0, 6));
  return number(codes.length - 1, 0) + codes.join("");
}

/** A corner is spelled once, as a step from the one before, and then named by how lately it came. */
function polygonBits(polygons: readonly Polygon[]): string {
  const spans = polygons
    .map((corners) => corners.map(([x]) => x))
    .map((xs) => Math.max(...xs) - Math.min(...xs));
  const order = Math.max(...spans).toString(2).length;
  const signed = (step: number) => number(2 * Math.abs(step) - Number(step < 0), order);
  const seen = new Map<string, number>();
  let last: Polygon[number] = [0, 0];
  const spell = (corner: Polygon[number]) => {
    const [known, before] = [seen.get(corner.join()), last];
    last = corner;
    if (known !== undefined) return `1${number(seen.size - 1 - known, 2)}`;
    seen.set(corner.join(), seen.size);
    return `0${signed(corner[0] - before[0])}${signed(corner[1] - before[1])}`;
  };
  const each = polygons.map((corners) => number(corners.length - 3, 1) + corners.map(spell).join(""));
  return number(polygons.length, 3) + number(order, 3) + each.join("");
}

/** The code of a board. It keeps everything but the id. */
export function encode(board: Board): string {
  const { width, height, polygons, pairs, labels = [], colours = [] } = board;
  const index = ([row, column]: Cell) => row * width + column;
  const fill = board.fill === false ? "0" : "1";
  const grid = number(GRIDS.indexOf(board.hex ?? undefined), 0);
  const bits = [
    ...(polygons ? [polygonBits(polygons), fill] : [number(width, 3), number(height, 3), fill, grid]),
    number(pairs.length, 3),
    ...pairs.flat().map((cell) => binary(index(cell), cellBits(width, height))),
    ...[board.holes, board.bridges].map((cells = []) => setBits(cells.map((cell) => [index(cell)]))),
    ...[board.walls, board.warps].map((links = []) => setBits(links.map((link) => link.map(index)))),
    labels.length ? "1" : "0",
    ...labels.map(labelBits),
    colours.length ? "1" : "0",
    ...colours.map((colour) => binary(Number.parseInt(colour.slice(1), 16), 24)),
  ].join("");
  const body = bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
  return (polygons ? OF_POLYGONS : OF_GRID) + body + checkDigits(body);
}

function damaged(): never {
  throw new Error(say("board-damaged-link"));
}

/** The board of a code of ours. Throws if it is damaged. A stranger's code goes through `readQuickly`. */
export function decode(code: string): Board {
  const body = code.slice(OF_GRID.length, -2);
  if (!/^fl[12]-[\w-]{3,}$/.test(code) || code.slice(-2) !== checkDigits(body)) damaged();
  const bits = body.replace(/./g, (character) => binary(DIGITS.indexOf(character), 6));
  let at = 0;
  const take = (count: number) => {
    at += count;
    return at > bits.length || count > 30 ? damaged() : Number.parseInt(bits.slice(at - count, at), 2);
  };
  const next = (order: number) => {
    let zeros = 0;
    while (!take(1)) zeros++;
    at--;
    return take(zeros + 1 + order) - (1 << order);
  };
  const many = <T>(length: number, read: () => T) =>
    length > bits.length ? damaged() : Array.from({ length }, read);
  const cell = (index: number): Cell => [Math.floor(index / width), index % width];
  const set = <T>(item: (first: number) => T) => {
    let first = 0;
    return many(next(0), () => {
      first += next(1);
      return item(first);
    });
  };
  const link = (first: number): Link => [cell(first), cell(first + next(2))];
  const dot = () => cell(take(cellBits(width, height)));
  const label = () => String.fromCodePoint(...many(next(0) + 1, () => next(6)));
  const readPolygons = (count: number, order: number): Polygon[] => {
    const seen: Polygon[number][] = [];
    let last: Polygon[number] = [0, 0];
    const signed = (value = next(order)) => (value % 2 ? -(value + 1) / 2 : value / 2);
    const corner = () => {
      const known = take(1);
      last = known ? (seen.at(-1 - next(2)) ?? damaged()) : [last[0] + signed(), last[1] + signed()];
      if (!known) seen.push(last);
      return last;
    };
    return many(count || damaged(), () => many(next(1) + 3, corner));
  };

  const polygons = code.startsWith(OF_POLYGONS) ? readPolygons(next(3), next(3)) : undefined;
  const [width, height] = polygons ? [polygons.length, 1] : [next(3), next(3)];
  const [fill, grid] = [take(1) === 1, polygons ? 0 : next(0)];
  if (grid >= GRIDS.length) damaged();
  const pairs = many(next(3), (): Link => [dot(), dot()]);
  const extras = {
    holes: set(cell),
    bridges: set(cell),
    walls: set(link),
    warps: set(link),
    hex: GRIDS[grid],
    labels: take(1) ? pairs.map(label) : [],
    colours: take(1) ? pairs.map(() => `#${take(24).toString(16).padStart(6, "0")}`) : [],
    polygons,
  };
  const given = Object.entries(extras).filter(([, value]) => value?.length);
  return { width, height, fill, pairs, ...Object.fromEntries(given) };
}
