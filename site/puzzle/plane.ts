/** Plane geometry. Python's `_board/polygons.py` is its twin, and alone decides what polygons make a board. */

import type { Polygon } from "./board.ts";

/** Touching cells are about one unit apart; y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A polygon's corners, clockwise. */
export type Ring = readonly Point[];

/** A symmetric matrix: how a circle is stretched into an ellipse. */
export type Stretch = readonly [xx: number, xy: number, yy: number];

const CENTRE_SAMPLES = 15;
/** The centroid is the centre if it has this share of the roomiest point's clearance. */
const ROOMY_ENOUGH = 0.8;

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
export const heading = (from: Point, to: Point) => times(minus(to, from), 1 / distance(from, to));
export const between = (a: Point, b: Point, share: number) => plus(a, times(minus(b, a), share));
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;

export const sum = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((total, item) => total + value(item), 0);

/** The first item with the highest score. Scores that differ only by rounding are equal. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map((item) => Math.round(score(item) * 1e6));
  return items[scores.indexOf(Math.max(...scores))];
}

export const ringOf = (polygon: Polygon): Ring => polygon.map(([x, y]) => ({ x, y }));
const pieces = (line: readonly Point[]) => line.slice(1).map((end, at) => [line[at], end] as const);
export const edges = (ring: Ring) => pieces([...ring, ring[0]]);
export const length = (line: readonly Point[]) => sum(pieces(line), ([a, b]) => distance(a, b));
export const area = (ring: Ring) => sum(edges(ring), ([a, b]) => cross(a, b)) / 2;

/** Points at most `gap` apart on the way from one point, which is left out, to another. */
export function samples(from: Point, to: Point, gap: number): Point[] {
  const count = Math.ceil(distance(from, to) / gap);
  return Array.from({ length: count }, (_, at) => between(from, to, (at + 1) / count));
}

export function halfway(line: readonly Point[]): Point {
  let left = length(line) / 2;
  for (const [a, b] of pieces(line)) {
    if (left <= distance(a, b)) return between(a, b, left / distance(a, b));
    left -= distance(a, b);
  }
  return line[0];
}

/** The top left and the bottom right of the box around some points. */
export function bounds(points: readonly Point[]): [Point, Point] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

/** The one spelling of a polygon: clockwise from its least corner. */
export function tidied(polygon: Polygon): Polygon {
  const corners = area(ringOf(polygon)) < 0 ? [...polygon].reverse() : polygon;
  const first = corners.indexOf([...corners].sort((a, b) => a[0] - b[0] || a[1] - b[1])[0]);
  return [...corners.slice(first), ...corners.slice(0, first)];
}

export function encloses(ring: Ring, point: Point): boolean {
  const passed = ([a, b]: readonly [Point, Point]) =>
    a.y > point.y !== b.y > point.y && cross(minus(b, a), minus(point, a)) > 0 === b.y > a.y;
  return edges(ring).filter(passed).length % 2 === 1;
}

/** The distance from a point to the outline, negative outside it. */
export function clearance(ring: Ring, point: Point): number {
  const gaps = edges(ring).map(([a, b]) => {
    const along = dot(minus(point, a), minus(b, a)) / distance(a, b) ** 2;
    return distance(point, between(a, b, clamp(along, 0, 1)));
  });
  return Math.min(...gaps) * (encloses(ring, point) ? 1 : -1);
}

/** Where a dot sits: at the centroid, unless the cell bends so far round it that it has little room. */
export function centreOf(ring: Ring): Point {
  const sides = edges(ring);
  const moment = sides.map(([a, b]) => times(plus(a, b), cross(a, b))).reduce(plus);
  const centroid = times(moment, 1 / (6 * area(ring)));
  const convex = sides.every(([a, b], at) => cross(minus(b, a), minus(ring[(at + 2) % ring.length], b)) >= 0);
  if (convex) return centroid;
  const [low, high] = bounds(ring);
  const shares = Array.from({ length: CENTRE_SAMPLES }, (_, step) => (step + 0.5) / CENTRE_SAMPLES);
  const samples = shares.flatMap((y) =>
    shares.map((x) => ({ x: between(low, high, x).x, y: between(low, high, y).y })),
  );
  const roomiest = best(samples, (point) => clearance(ring, point));
  return clearance(ring, centroid) >= ROOMY_ENOUGH * clearance(ring, roomiest) ? centroid : roomiest;
}

/** What would stretch a unit square to spread around the origin as a ring does: the root of its second moments. */
export function stretchOf(ring: Ring): Stretch {
  const moment = (u: keyof Point, v: keyof Point) =>
    sum(edges(ring), ([a, b]) => cross(a, b) * (a[u] * (2 * a[v] + b[v]) + b[u] * (2 * b[v] + a[v]))) /
    (2 * area(ring));
  const [xx, xy, yy] = [moment("x", "x"), moment("x", "y"), moment("y", "y")];
  const root = Math.sqrt(xx * yy - xy * xy);
  const scale = Math.sqrt(xx + yy + 2 * root);
  return [(xx + root) / scale, xy / scale, (yy + root) / scale];
}

/** How long a step was before a stretch. */
export function unstretched([xx, xy, yy]: Stretch, { x, y }: Point): number {
  return Math.hypot(yy * x - xy * y, xx * y - xy * x) / (xx * yy - xy * xy);
}

/** A ring with every side moved in by `gap`. A sharp corner moves at most three times as far. */
export function inset(ring: Ring, gap: number): Ring {
  return ring.map((corner, at) => {
    const [into, out] = [heading(ring.at(at - 1) as Point, corner), heading(corner, ring[at + 1] ?? ring[0])];
    const inwards = { x: -into.y - out.y, y: into.x + out.x };
    return plus(corner, times(inwards, gap / Math.max(2 / 9, 1 + dot(into, out))));
  });
}
