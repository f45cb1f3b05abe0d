/** The layout of a board of polygons, of which number `n` is the cell `[0, n]`. */

import { message } from "../words/message.ts";
import type { Cell, Polygon } from "./board.ts";
import type { Layout, Side } from "./layout-types.ts";
import * as plane from "./plane.ts";
import {
  best,
  distance,
  dot,
  heading,
  minus,
  type Point,
  type Ring,
  type Stretch,
  sum,
  times,
} from "./plane.ts";

const OUTSIDE = -1;
const FAR: Point = { x: -1e6, y: -1e6 };
/** The board's outline starts a new side where it turns by more than this cosine. */
const CORNER = Math.cos(Math.PI / 5);
/** A parallelogram whose corners differ from square by more than this cosine is a square seen at a slant. */
const SLANTED = 0.2;
/** How far a traced parallelogram's diagonals may miss each other's middles. */
const NEARLY = 0.08;
/** A cell with less clearance than this gets a smaller dot. */
const ROOM_FOR_DOT = 0.44;

/** Clockwise from the right. The letters lie on the keyboard as the directions do. */
const COMPASS = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];
const LETTERS = ["d", "c", "sx", "z", "a", "q", "w", "e"];
const ARROWS = ["arrowright", "arrowdown", "arrowleft", "arrowup"];
/** Settles a tie between two arrows the same way in every cell. */
const BIAS = 0.05;

interface Tile {
  readonly ring: Ring;
  readonly box: readonly [Point, Point];
  readonly centre: Point;
  readonly stretch: Stretch;
  readonly sides: readonly Side[];
  readonly behind: readonly number[];
}

/** How squarely a step goes in one of `count` directions. */
const facing = ({ x, y }: Point, way: number, count: number) =>
  Math.cos(Math.atan2(y, x) + BIAS - (2 * Math.PI * way) / count);

const nearestWay = (step: Point, ways: readonly number[], count: number) =>
  best(ways, (way) => facing(step, way, count));

/** Four sides get an arrow each, however they slant. Otherwise a neighbour takes the nearest arrow. */
function arrowsFor(steps: readonly Point[], behind: readonly number[]): string[][] {
  const ways = [...ARROWS.keys()];
  if (steps.length !== ways.length)
    return steps.map((step, at) => (behind[at] === OUTSIDE ? [] : [ARROWS[nearestWay(step, ways, 4)]]));
  const first = best(ways, (turn) => sum(ways, (at) => facing(steps[at], at + turn, 4)));
  return ways.map((at) => [ARROWS[(at + first) % 4]]);
}

/** Each neighbour takes the nearest letter that is left. */
function lettersFor(steps: readonly Point[], behind: readonly number[]): string[][] {
  const free = new Set(LETTERS.keys());
  return steps.map((step, at) => {
    if (behind[at] === OUTSIDE || !free.size) return [];
    const way = nearestWay(step, [...free], 8);
    free.delete(way);
    return [...LETTERS[way]];
  });
}

/** `across` holds the cell behind each edge. A side is a whole stretch along one neighbour, so it may bend. */
function tileOf(ring: Ring, centre: Point, across: readonly number[]): Tile {
  const corner = (at: number) => minus(ring[(at + ring.length) % ring.length], centre);
  const turns = (at: number) =>
    dot(heading(corner(at - 1), corner(at)), heading(corner(at), corner(at + 1))) < CORNER;
  const breaks = [...ring.keys()].filter(
    (at) => across[at] !== across.at(at - 1) || (across[at] === OUTSIDE && turns(at)),
  );
  const starts = breaks.length ? breaks : [0];
  const lines = starts.map((start, at) => {
    const end = starts[at + 1] ?? starts[0] + ring.length;
    return Array.from({ length: end - start + 1 }, (_, step) => corner(start + step));
  });
  const behind = starts.map((start) => across[start]);
  const steps = lines.map((line) => times(plane.halfway(line), 2));
  const [arrows, letters] = [arrowsFor(steps, behind), lettersFor(steps, behind)];
  const sides = lines.map((line, at): Side => {
    const step = steps[at];
    const along = line.length === 2 && heading(line[0], line[1]);
    const normal = along ? { x: along.y, y: -along.x } : heading({ x: 0, y: 0 }, step);
    const name = message(`side-${COMPASS[nearestWay(step, [...COMPASS.keys()], 8)]}`);
    return { name, keys: [...letters[at], ...arrows[at]], lane: 0, step, normal, line };
  });
  const stretch = plane.stretchOf(ring.map((_, at) => corner(at)));
  return { ring, box: plane.bounds(ring), centre, stretch, sides, behind };
}

function tilesOf(polygons: readonly Polygon[]): Tile[] {
  const rings = polygons.map(plane.ringOf);
  const unit = (4 * sum(rings, plane.area)) / sum(rings, (ring) => plane.length([...ring, ring[0]]));
  const [origin] = plane.bounds(rings.flat());
  const placed = (point: Point) => times(minus(point, origin), 1 / unit);
  const key = (a: Point, b: Point) => `${a.x} ${a.y} ${b.x} ${b.y}`;
  const owners = new Map(rings.flatMap((ring, n) => plane.edges(ring).map(([a, b]) => [key(a, b), n])));
  return rings.map((ring) => {
    const across = plane.edges(ring).map(([a, b]) => owners.get(key(b, a)) ?? OUTSIDE);
    return tileOf(ring.map(placed), placed(plane.centreOf(ring)), across);
  });
}

function isSlantedSquare({ sides }: Tile): boolean {
  if (sides.length !== 4) return false;
  const [a, b, c, d] = sides.map(({ line }) => line[0]);
  const isParallelogram = distance(plane.between(a, c, 0.5), plane.between(b, d, 0.5)) < NEARLY;
  const isStraight = ({ line }: Side) =>
    plane.length(line) < distance(line[0], line[line.length - 1]) * 1.005;
  return isParallelogram && sides.every(isStraight) && Math.abs(dot(heading(a, b), heading(b, c))) > SLANTED;
}

function dotStretch(tile: Tile): Stretch {
  const size = Math.min(1, plane.clearance(tile.ring, tile.centre) / ROOM_FOR_DOT);
  return isSlantedSquare(tile) ? tile.stretch : [size, 0, size];
}

function distancesFrom(tiles: readonly Tile[], first: number): number[] {
  const steps = tiles.map((_, n) => (n === first ? 0 : Infinity));
  const reached = [first];
  for (const n of reached) {
    for (const other of tiles[n].behind.filter((other) => steps[other] === Infinity)) {
      steps[other] = steps[n] + 1;
      reached.push(other);
    }
  }
  return steps;
}

export function polygonLayout(polygons: readonly Polygon[]): Layout {
  const tiles = tilesOf(polygons);
  const [, far] = plane.bounds(tiles.map(({ box }) => box[1]));
  const named = (n: number): Cell => (n === OUTSIDE ? [OUTSIDE, OUTSIDE] : [0, n]);
  const under = (point: Point) =>
    tiles.findIndex(
      ({ ring, box: [low, high] }) =>
        point.x >= low.x &&
        point.x <= high.x &&
        point.y >= low.y &&
        point.y <= high.y &&
        plane.encloses(ring, point),
    );
  const distances: number[][] = [];
  return {
    width: far.x,
    height: far.y,
    lanes: [tiles[0].sides[0]],
    laneReach: 0,
    place: ([, n]) => message("name-cell", { number: n + 1 }),
    centre: ([, n]) => tiles[n]?.centre ?? FAR,
    offCentre: ([, n], point) =>
      tiles[n] ? plane.unstretched(tiles[n].stretch, minus(point, tiles[n].centre)) : Infinity,
    dotStretch: ([, n]) => dotStretch(tiles[n]),
    sides: ([, n]) => tiles[n]?.sides ?? [],
    across: ([, n], side) => named(tiles[n].behind[tiles[n].sides.indexOf(side)]),
    nearestCell: (point) => named(under(point)),
    clamp: (point) =>
      under(point) === OUTSIDE ? best(tiles, ({ centre }) => -distance(centre, point)).centre : point,
    stepsApart([, a], [, b]) {
      distances[b] ??= distancesFrom(tiles, b);
      return distances[b][a];
    },
    warpLane: () => undefined,
    isLight: () => false,
  };
}
