/** Where cells lie and which of them touch: all that differs between squares, hexes and polygons. Python has its twin. */

import { message } from "../words/message.ts";
import { type Cell, type Link, type Polygon, type Shape, sameCell } from "./board.ts";
import type { Layout, Side } from "./layout-types.ts";
import { best, clamp, distance, length, type Point } from "./plane.ts";
import { polygonLayout } from "./polygons.ts";

export { clamp, distance, type Layout, type Point, type Side };

const [ACROSS, DOWN, FALLING] = [0, 1, 2];
const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_STEP = 1.5 * HEX_RADIUS;

const SQUARE = regular(0, 0.5, [
  ["right", ACROSS, "d", "arrowright"],
  ["down", DOWN, "s", "arrowdown"],
  ["left", ACROSS, "a", "arrowleft"],
  ["up", DOWN, "w", "arrowup"],
]);
/** The six letters lie on the keyboard as the six sides do. */
const HEX = regular(0.5, HEX_RADIUS / 2, [
  ["down-right", FALLING, "d", "arrowright"],
  ["down", DOWN, "s", "arrowdown"],
  ["down-left", ACROSS, "a", "arrowleft"],
  ["up-left", FALLING, "q", "arrowleft"],
  ["up", DOWN, "w", "arrowup"],
  ["up-right", ACROSS, "e", "arrowright"],
]);

/** A regular polygon whose first side is `turn` sides round from the right. */
function regular(turn: number, halfLength: number, sides: [string, number, ...string[]][]): Side[] {
  return sides.map(([way, lane, ...keys], index) => {
    const angle = ((index + turn) * Math.PI) / (sides.length / 2);
    const step = { x: Math.cos(angle), y: Math.sin(angle) };
    const end = (along: number) => ({ x: step.x / 2 - step.y * along, y: step.y / 2 + step.x * along });
    return {
      name: message(`side-${way}`),
      keys,
      lane,
      step,
      normal: step,
      line: [end(-halfLength), end(halfLength)],
    };
  });
}

/** What all layouts of rows and columns do alike. */
function lattice(centre: (cell: Cell) => Point): Pick<Layout, "place" | "centre" | "offCentre"> {
  return {
    place: ([row, column]) => message("name-place", { row: row + 1, column: column + 1 }),
    centre,
    offCentre: (cell, point) => distance(centre(cell), point),
  };
}

function squares({ width, height }: Shape): Layout {
  return {
    width,
    height,
    lanes: [SQUARE[1], SQUARE[0]],
    laneReach: 0.44,
    ...lattice(([row, column]) => ({ x: column + 0.5, y: row + 0.5 })),
    sides: () => SQUARE,
    across: (cell, { step }) => [(cell[0] + Math.round(step.y)) | 0, (cell[1] + Math.round(step.x)) | 0],
    nearestCell: ({ x, y }) => [Math.floor(y), Math.floor(x)],
    clamp: ({ x, y }) => ({ x: clamp(x, 0.5, width - 0.5), y: clamp(y, 0.5, height - 0.5) }),
    stepsApart: (a, b) => Math.abs(b[0] - a[0]) + Math.abs(b[1] - a[1]),
    warpLane: ([a, b]) => (a[1] === b[1] ? DOWN : a[0] === b[0] ? ACROSS : undefined),
    isLight: ([row, column]) => (row + column) % 2 === 0,
  };
}

function hexes({ width, height, hex }: Shape): Layout {
  /** The y of a column's first centre. */
  const top = (column: number) => ((column % 2 === 0) === (hex === "even-q") ? 1 : 0.5);
  const centre = ([row, column]: Cell) => ({ x: HEX_RADIUS + column * HEX_STEP, y: row + top(column) });
  const inColumn = (column: number, y: number): Cell => [Math.floor(y - top(column) + 0.5), column];

  function nearestCell(point: Point): Cell {
    const left = Math.floor((point.x - HEX_RADIUS) / HEX_STEP);
    const [a, b] = [inColumn(left, point.y), inColumn(left + 1, point.y)];
    return distance(centre(a), point) <= distance(centre(b), point) ? a : b;
  }

  return {
    width: (width - 1) * HEX_STEP + 2 * HEX_RADIUS,
    height: height + 0.5,
    lanes: [HEX[1], HEX[0], HEX[2]],
    laneReach: 0.42,
    ...lattice(centre),
    sides: () => HEX,
    across: ([row, column], { step }) => inColumn(column + Math.round(step.x), row + top(column) + step.y),
    nearestCell,
    clamp(point) {
      const x = clamp(point.x, HEX_RADIUS, centre([0, width - 1]).x);
      const first = top(nearestCell({ x, y: point.y })[1]);
      return { x, y: clamp(point.y, first, first + height - 1) };
    },
    stepsApart(a, b) {
      const columns = Math.abs(b[1] - a[1]);
      return columns + Math.max(0, Math.abs(b[0] + top(b[1]) - a[0] - top(a[1])) - columns / 2);
    },
    warpLane: ([a, b]) => (a[1] === b[1] ? DOWN : undefined),
    isLight: () => false,
  };
}

const laidOut = new WeakMap<readonly Polygon[], Layout>();

export function layoutOf(shape: Shape): Layout {
  const { polygons } = shape;
  if (!polygons) return (shape.hex ? hexes : squares)(shape);
  const layout = laidOut.get(polygons) ?? polygonLayout(polygons);
  laidOut.set(polygons, layout);
  return layout;
}

/** Known without making the layout. */
export const hasSquares = ({ hex, polygons }: Shape) => !hex && !polygons;

/** Equal for shapes that have the same layout. */
export const layoutKey = ({ width, height, hex, polygons }: Shape) =>
  `${width} ${height} ${hex ?? polygons?.join(" ") ?? ""}`;

/** The side of `from` that `to` touches, if any. Cells that meet in two places have one link, by the longer. */
export function sideTouching(layout: Layout, [from, to]: Link): Side | undefined {
  const shared = layout.sides(from).filter((side) => sameCell(layout.across(from, side), to));
  if (shared.length < 2) return shared[0];
  // Both cells must choose the same one, so a tie goes by where the sides are.
  return best(shared, ({ line, step }) => 1e6 * length(line) + 1e3 * step.x + step.y);
}
