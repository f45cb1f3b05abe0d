/** Whether a board is surely valid. Stricter than Python where that is simpler, since Python owns every error. */

import { type Board, type Cell, type Link, linkKey, MAX_SIDE, sameCell } from "./board.ts";
import { figure, figureOf } from "./figures.ts";
import { layoutOf, sideTouching } from "./layout.ts";

const LABEL = /^.{1,64}$/u;
const COLOUR = /^#[0-9a-f]{6}$/;
const OUR_KEY =
  /^(id|width|height|fill|pairs|holes|walls|bridges|warps|hex|polygons|labels|colours|paths|meta|expect)$/;
const TITLE_KEY = /^(name|title|author|source|level|pack|difficulty|tier|score|effort|seed)$/;

/** Only Python knows whether another field may change the board. */
export const isHarmless = (key: string, value: unknown) =>
  OUR_KEY.test(key) || !value || (TITLE_KEY.test(key) && typeof value !== "object");

export const within = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const distinct = (keys: readonly unknown[]) => new Set(keys).size === keys.length;
const isTwo = (value: unknown) => Array.isArray(value) && value.length === 2;
const isCell = ({ width, height }: Board, cell: Cell) =>
  isTwo(cell) && within(cell[0], 0, height - 1) && within(cell[1], 0, width - 1);

/** Whether all that these lists hold are cells of the board, and no cell is there twice. */
function areApart(board: Board, lists: readonly (readonly Cell[])[]): boolean {
  const taken: boolean[] = new Array(board.width * board.height);
  for (let list = 0; list < lists.length; list++) {
    for (let at = 0; at < lists[list].length; at++) {
      const cell = lists[list][at];
      if (!isCell(board, cell)) return false;
      const place = cell[0] * board.width + cell[1];
      if (taken[place]) return false;
      taken[place] = true;
    }
  }
  return true;
}

/** Only Python knows whether polygons overlap, so of those only our own figures pass. */
function isOurFigure(board: Board): boolean {
  const { width, height, hex, polygons, bridges, warps } = board;
  const name = figureOf(board);
  const isOurs = name && JSON.stringify({ width, height, polygons }) === JSON.stringify(figure(name, width));
  return isOurs === true && !hex && !bridges?.length && !warps?.length;
}

function hasValidCells(board: Board): boolean {
  if (board.polygons !== undefined) return isOurFigure(board);
  const isKnown = board.hex == null || board.hex === "even-q" || board.hex === "odd-q";
  return isKnown && within(board.width, 1, MAX_SIDE) && within(board.height, 1, MAX_SIDE);
}

/** Holes, bridges, walls and warps, of a board whose pairs are valid. */
function hasValidParts(board: Board): boolean {
  const { pairs, holes = [], bridges = [], walls = [], warps = [] } = board;
  const isLink = (link: Link) =>
    isTwo(link) && link.every((cell) => isCell(board, cell)) && !sameCell(...link);
  const keysOf = (links: readonly Link[]) => links.map((link) => linkKey(...link));
  const onBridge = (cell: Cell) => bridges.some((bridge) => sameCell(bridge, cell));
  const layout = layoutOf(board);
  return (
    [holes, bridges].every(Array.isArray) &&
    areApart(board, [holes, bridges, ...pairs]) &&
    [walls, warps].every((links) => links.every(isLink) && distinct(keysOf(links))) &&
    walls.every((wall) => sideTouching(layout, wall) || keysOf(warps).includes(linkKey(...wall))) &&
    warps.every((warp) => layout.warpLane(warp) !== undefined || !warp.some(onBridge))
  );
}

function hasValidNames({ pairs, labels, colours }: Board): boolean {
  const isNaming = (names: readonly string[] | undefined, form: RegExp) =>
    names === undefined ||
    (names.length === pairs.length && names.every((name) => typeof name === "string" && form.test(name)));
  return isNaming(labels, LABEL) && distinct(labels ?? []) && isNaming(colours, COLOUR);
}

/** May throw on a value of the wrong type. Most boards have only pairs, and pay for no other check. */
export function isValid(board: Board): boolean {
  const { fill, pairs, holes, bridges, walls, warps, labels, colours } = board;
  const isBare = holes === undefined && bridges === undefined && walls === undefined && warps === undefined;
  return (
    (fill === undefined || typeof fill === "boolean") &&
    hasValidCells(board) &&
    pairs.length > 0 &&
    pairs.every(isTwo) &&
    areApart(board, pairs) &&
    (isBare || hasValidParts(board)) &&
    ((labels === undefined && colours === undefined) || hasValidNames(board))
  );
}
