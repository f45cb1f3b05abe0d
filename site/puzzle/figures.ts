/** Our own boards of polygons, as `_board/figures.py` draws them for the generator. */

import type { Polygon, Shape } from "./board.ts";
import { best, type Point, plus, type Ring, ringOf, sum, tidied, times } from "./plane.ts";

export const FIGURES = ["cube", "stack", "rings", "mosaic"] as const;
export type Figure = (typeof FIGURES)[number];

/** Three edges from a cube's near corner. */
const [LEFT, RIGHT, DOWN] = ringOf([
  [-26, -15],
  [26, -15],
  [0, 30],
]);
const [HUB, RING_WIDTH, ARCS] = [140, 100, 48];
const SQUARE = ringOf([
  [0, 0],
  [52, 0],
  [52, 52],
  [0, 52],
]);
const HOUSE = ringOf([
  [0, 0],
  [52, 0],
  [52, 41],
  [26, 56],
  [0, 41],
]);
const HEXAGON = ringOf([
  [0, 0],
  [26, 15],
  [26, 45],
  [0, 60],
  [-26, 45],
  [-26, 15],
]);

const ORDERS = [2, 3, 4, 5, 6, 7, 8, 9, 10];

const upTo = (length: number) => [...Array(length).keys()];
const shifted = (ring: Ring, x: number, y: number) => ring.map((point) => plus(point, { x, y }));

function cube(order: number): Ring[] {
  const face = (u: Point, v: Point) => {
    const at = (a: number, b: number) => plus(times(u, a), times(v, b));
    return upTo(order).flatMap((a) =>
      upTo(order).map((b) => [at(a, b), at(a + 1, b), at(a + 1, b + 1), at(a, b + 1)]),
    );
  };
  return [...face(LEFT, RIGHT), ...face(LEFT, DOWN), ...face(RIGHT, DOWN)];
}

function stack(order: number): Ring[] {
  const below = (edge: Point) =>
    cube(order).map((ring) => shifted(ring, -order * edge.x, order * (DOWN.y - edge.y)));
  return [...cube(order), ...below(LEFT), ...below(RIGHT)];
}

function rings(order: number): Ring[] {
  const ray = (arc: number) => ({
    x: Math.cos((2 * Math.PI * arc) / ARCS),
    y: Math.sin((2 * Math.PI * arc) / ARCS),
  });
  return upTo(order).flatMap((ring) => {
    const [inner, arcs] = [HUB + ring * RING_WIDTH, ring < 2 ? 4 : ring < 5 ? 2 : 1];
    return upTo(ARCS / arcs).map((cell) => {
      const curve = (radius: number) => upTo(arcs + 1).map((arc) => times(ray(cell * arcs + arc), radius));
      return [...curve(inner + RING_WIDTH), ...curve(inner).reverse()];
    });
  });
}

function mosaic(order: number): Ring[] {
  const columns = order + 3;
  const row = (tile: Ring, count: number, x: number, y: number) =>
    upTo(count).map((column) => shifted(tile, x + 52 * column, y));
  const combs = upTo(Math.max(2, Math.floor(columns / 3)));
  const cap = [
    ...row(HOUSE, columns, 0, 0),
    ...combs.flatMap((at) => row(HEXAGON, columns - at - 1, 52 + 26 * at, 41 + 45 * at)),
  ];
  return [
    ...upTo(order - 1).flatMap((at) => row(SQUARE, columns, 0, 52 * at)),
    ...cap.map((ring) => shifted(ring, 0, 52 * (order - 1))),
    ...cap.map((ring) => ring.map(({ x, y }) => ({ x, y: -y }))),
  ];
}

const DRAW = { cube, stack, rings, mosaic };

export const isFigure = (name: string): name is Figure => FIGURES.includes(name as Figure);

/** The number of cells in each size of a figure. */
export const figureSizes = (name: Figure) => ORDERS.map((order) => DRAW[name](order).length);

const cornerCount = (rings: readonly { readonly length: number }[]) => sum(rings, (ring) => ring.length);

/** The figure that has as many cells and corners as a shape, however that has been turned. */
export function figureOf({ polygons }: Shape): Figure | undefined {
  const isAlike = (rings: Ring[]) =>
    rings.length === polygons?.length && cornerCount(rings) === cornerCount(polygons);
  return polygons && FIGURES.find((name) => ORDERS.map(DRAW[name]).some(isAlike));
}

/** The size of a figure that comes nearest to so many cells, which are numbered from the top. */
export function figure(name: Figure, cells: number): Shape {
  const sizes = figureSizes(name);
  const order = ORDERS[sizes.indexOf(best(sizes, (size) => -Math.abs(size - cells)))];
  // Adding nothing turns a negative zero into zero.
  const whole = (value: number) => Math.round(value) + 0;
  const polygons = DRAW[name](order).map((ring) => tidied(ring.map(({ x, y }) => [whole(x), whole(y)])));
  const top = (polygon: Polygon) => Math.min(...polygon.map(([, y]) => y));
  polygons.sort((a, b) => top(a) - top(b) || a[0][0] - b[0][0] || a[0][1] - b[0][1]);
  return { width: polygons.length, height: 1, polygons };
}
