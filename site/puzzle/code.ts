/** Share codes: version 1 for a grid, 2 for polygons, 3 for a pack. All are frozen (docs/formats.md), and Python has the same codec. */

import { say } from "../words/say.ts";
import type { Board, Cell, Link, Polygon } from "./board.ts";

/** Boards in order, under a title. A file of many, the book, a link and an embed are all played as one. */
export interface Pack {
  /** It may be empty. */
  readonly title: string;
  /** The boards' share codes. */
  readonly codes: readonly string[];
}

const [OF_GRID, OF_POLYGONS, OF_PACK] = ["fl1-", "fl2-", "fl3-"];
const HALF_A_LETTER = /\p{Cs}/gu;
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

/**
 * Cells, or links, sorted and then written as steps from one to the next.
 * A pack gives `down`, the step to the cell below. As 0, it takes two bits, like the step to the right.
 */
function setBits(items: number[][], down = 0): string {
  const span = (step: number) => (down ? number(step === down ? 0 : step, 1) : number(step, 2));
  for (const item of items) item.sort((a, b) => a - b);
  items.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const steps = items.map(([first, second], at) => {
    const step = number(first - (at ? items[at - 1][0] : 0), 1);
    return second === undefined ? step : step + span(second - first);
  });
  return number(items.length, 0) + steps.join("");
}

/** Its length, less the least that it can have, and then its code points. */
function textBits(text: string, least: number, order: number): string {
  const codes = Array.from(text, (character) => number(character.codePointAt(0) ?? 0, 6));
  return number(codes.length - least, order) + codes.join("");
}

const flag = (value: unknown) => (value ? "1" : "0");
const labelBits = (label: string) => textBits(label, 1, 0);
const colourBits = (colour: string) => binary(Number.parseInt(colour.slice(1), 16), 24);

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

/** All but the pairs' labels and colours. */
function puzzleBits(board: Board, packed = false): string {
  const { width, height, polygons, pairs } = board;
  const index = ([row, column]: Cell) => row * width + column;
  const fill = flag(board.fill !== false);
  const grid = number(GRIDS.indexOf(board.hex ?? undefined), 0);
  return [
    ...(polygons ? [polygonBits(polygons), fill] : [number(width, 3), number(height, 3), fill, grid]),
    number(pairs.length, 3),
    ...pairs.flat().map((cell) => binary(index(cell), cellBits(width, height))),
    ...[board.holes, board.bridges].map((cells = []) => setBits(cells.map((cell) => [index(cell)]))),
    ...[board.walls, board.warps].map((links = []) =>
      setBits(
        links.map((link) => link.map(index)),
        packed ? width : 0,
      ),
    ),
  ].join("");
}

function sealed(prefix: string, parts: readonly string[]): string {
  const body = parts.join("").replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]);
  return prefix + body + checkDigits(body);
}

/** The code of a board. It keeps everything but the id. */
export function encode(board: Board): string {
  const { labels = [], colours = [] } = board;
  const names = [
    flag(labels.length),
    ...labels.map(labelBits),
    flag(colours.length),
    ...colours.map(colourBits),
  ];
  return sealed(board.polygons ? OF_POLYGONS : OF_GRID, [puzzleBits(board), ...names]);
}

/** The code of one or more boards in order. A pair's label and colour are spelled once for all of them. */
export function encodePack({ title, codes }: Pack): string {
  const parts = [textBits(title.replace(HALF_A_LETTER, "\ufffd"), 0, 3), number(codes.length - 1, 3)];
  const names = new Map<string, number>();
  for (const board of codes.map(decode)) {
    const { labels, colours } = board;
    parts.push(flag(board.polygons), puzzleBits(board, true), flag(labels), flag(colours));
    for (const pair of (labels ?? colours ?? []).keys()) {
      const name = [labels ? labelBits(labels[pair]) : "", colours ? colourBits(colours[pair]) : ""];
      const known = names.get(name.join());
      parts.push(known === undefined ? number(names.size, 2) + name.join("") : number(known, 2));
      names.set(name.join(), known ?? names.size);
    }
  }
  return sealed(OF_PACK, parts);
}

function damaged(): never {
  throw new Error(say("board-damaged-link"));
}

class Bits {
  private readonly bits: string;
  private at = 0;
  private readonly names: (readonly [label: string, colour: string])[] = [];

  constructor(code: string, form: RegExp) {
    const body = code.slice(OF_GRID.length, -2);
    if (!form.test(code) || code.slice(-2) !== checkDigits(body)) damaged();
    this.bits = body.replace(/./g, (character) => binary(DIGITS.indexOf(character), 6));
  }

  take(count: number): number {
    this.at += count;
    if (this.at > this.bits.length || count > 30) damaged();
    return Number.parseInt(this.bits.slice(this.at - count, this.at), 2);
  }

  next(order: number): number {
    let zeros = 0;
    while (!this.take(1)) zeros++;
    this.at--;
    return this.take(zeros + 1 + order) - (1 << order);
  }

  many<T>(length: number, read: () => T): T[] {
    return length > this.bits.length ? damaged() : Array.from({ length }, read);
  }

  letters(count: number): string {
    return this.many(count, () => String.fromCodePoint(this.next(6))).join("");
  }

  readonly label = () => this.letters(this.next(0) + 1);
  readonly colour = () => `#${this.take(24).toString(16).padStart(6, "0")}`;

  private set<T>(item: (first: number) => T): T[] {
    let first = 0;
    return this.many(this.next(0), () => {
      first += this.next(1);
      return item(first);
    });
  }

  private polygons(): Polygon[] {
    const [count, order] = [this.next(3), this.next(3)];
    const seen: Polygon[number][] = [];
    let last: Polygon[number] = [0, 0];
    const signed = (value = this.next(order)) => (value % 2 ? -(value + 1) / 2 : value / 2);
    const corner = () => {
      const known = this.take(1);
      last = known ? (seen.at(-1 - this.next(2)) ?? damaged()) : [last[0] + signed(), last[1] + signed()];
      if (!known) seen.push(last);
      return last;
    };
    return this.many(count || damaged(), () => this.many(this.next(1) + 3, corner));
  }

  /** `names` reads the labels and colours, which come last. */
  board(
    ofPolygons: boolean,
    names: (pairs: number) => Pick<Board, "labels" | "colours">,
    packed = false,
  ): Board {
    const polygons = ofPolygons ? this.polygons() : undefined;
    const [width, height] = polygons ? [polygons.length, 1] : [this.next(3), this.next(3)];
    const [fill, grid] = [this.take(1) === 1, polygons ? 0 : this.next(0)];
    if (grid >= GRIDS.length) damaged();
    const cell = (index: number): Cell => [Math.floor(index / width), index % width];
    const span = () => (packed ? this.next(1) || width : this.next(2));
    const link = (first: number): Link => [cell(first), cell(first + span())];
    const dot = () => cell(this.take(cellBits(width, height)));
    const pairs = this.many(this.next(3), (): Link => [dot(), dot()]);
    const extras = {
      holes: this.set(cell),
      bridges: this.set(cell),
      walls: this.set(link),
      warps: this.set(link),
      hex: GRIDS[grid],
      ...names(pairs.length),
      polygons,
    };
    const given = Object.entries(extras).filter(([, value]) => value?.length);
    return { width, height, fill, pairs, ...Object.fromEntries(given) };
  }

  packedBoard(): Board {
    const readNames = (pairs: number) => {
      const [labelled, coloured] = [this.take(1), this.take(1)];
      const names = this.many(labelled || coloured ? pairs : 0, () => {
        const at = this.next(2);
        if (at === this.names.length)
          this.names.push([labelled ? this.label() : "", coloured ? this.colour() : ""]);
        return this.names[at] ?? damaged();
      });
      return {
        labels: labelled ? names.map(([label]) => label) : [],
        colours: coloured ? names.map(([, colour]) => colour) : [],
      };
    };
    return this.board(this.take(1) === 1, readNames, true);
  }
}

/** The board of a code of ours. Throws if it is damaged. A stranger's code goes through `readQuickly`. */
export function decode(code: string): Board {
  const bits = new Bits(code, /^fl[12]-[\w-]{3,}$/);
  return bits.board(code.startsWith(OF_POLYGONS), (pairs) => ({
    labels: bits.many(bits.take(1) ? pairs : 0, bits.label),
    colours: bits.many(bits.take(1) ? pairs : 0, bits.colour),
  }));
}

/** Throws if it is damaged. A stranger's code goes through `readPack`, which checks each board. */
export function decodePack(code: string): { title: string; boards: Board[] } {
  const bits = new Bits(code, /^fl3-[\w-]{3,}$/);
  const title = bits.letters(bits.next(3));
  if (title.match(HALF_A_LETTER)) damaged();
  return { title, boards: bits.many(bits.next(3) + 1, () => bits.packedBoard()) };
}
