/** A reading while the user corrects it. A colour may have any number of dots until they are done. */

import type { Dot } from "../../puzzle/board.ts";
import { type Board, type Cell, type Link, linkKey, type Path, sameCell } from "../../puzzle/board.ts";
import { colourOf, defaultColour, defaultLabel } from "../../puzzle/palette.ts";
import type { Spot } from "./quad.ts";

export type Count = "none" | "one" | "several" | "unknown";

/** What `picture.read` gives for a board. */
export interface Reading {
  readonly board: Board;
  readonly paths: readonly Path[];
  readonly count: Count;
  readonly lone: readonly (readonly [Cell, string])[];
  readonly doubts: readonly Cell[];
  readonly corners: readonly Spot[];
}

interface Group {
  readonly colour: string;
  readonly cells: readonly Cell[];
}

export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly holes: readonly Cell[];
  readonly bridges: readonly Cell[];
  readonly walls: readonly Link[];
  readonly warps: readonly Link[];
  /** The last has no dots, for a colour that was missed. */
  readonly groups: readonly Group[];
  readonly pipes: readonly Path[];
  readonly doubts: readonly Cell[];
}

/** What a square holds: a number is a dot of that group. */
export type Content = number | "empty" | "hole" | "bridge";

const has = (cells: readonly Cell[], cell: Cell) => cells.some((other) => sameCell(other, cell));

function withSpare(groups: readonly Group[]): Group[] {
  if (groups.at(-1)?.cells.length === 0) return [...groups];
  let spare = groups.length;
  while (groups.some(({ colour }) => colour === defaultColour(spare))) spare++;
  return [...groups, { colour: defaultColour(spare), cells: [] }];
}

export function sketchOf({ board, lone, paths, doubts }: Reading): Sketch {
  const { width, height, holes = [], bridges = [], walls = [], warps = [] } = board;
  const groups = withSpare([
    ...board.pairs.map((cells, pair) => ({ colour: colourOf(board, pair), cells })),
    ...lone.map(([cell, colour]) => ({ colour, cells: [cell] })),
  ]);
  return { width, height, holes, bridges, walls, warps, groups, pipes: paths, doubts };
}

export function contentAt(sketch: Sketch, cell: Cell): Content {
  const group = sketch.groups.findIndex(({ cells }) => has(cells, cell));
  if (group >= 0) return group;
  return has(sketch.holes, cell) ? "hole" : has(sketch.bridges, cell) ? "bridge" : "empty";
}

/** The user has spoken, so the square is no longer in doubt. */
export function withContent(sketch: Sketch, cell: Cell, content: Content): Sketch {
  const put = (cells: readonly Cell[], wanted: boolean) => [
    ...cells.filter((other) => !sameCell(other, cell)),
    ...(wanted ? [cell] : []),
  ];
  return {
    ...sketch,
    holes: put(sketch.holes, content === "hole"),
    bridges: put(sketch.bridges, content === "bridge"),
    warps: sketch.warps.filter((warp) => content !== "hole" || !has(warp, cell)),
    groups: withSpare(
      sketch.groups.map((group, at) => ({ ...group, cells: put(group.cells, content === at) })),
    ),
    doubts: put(sketch.doubts, false),
  };
}

export function hasWall({ walls }: Sketch, link: Link): boolean {
  return walls.some((wall) => linkKey(...wall) === linkKey(...link));
}

export function toggleWall(sketch: Sketch, link: Link): Sketch {
  const others = sketch.walls.filter((wall) => linkKey(...wall) !== linkKey(...link));
  const doubts = sketch.doubts.filter((cell) => !has(link, cell));
  return { ...sketch, doubts, walls: hasWall(sketch, link) ? others : [...others, link] };
}

/** The dots of every colour that does not have exactly two. */
export function strays({ groups }: Sketch): Dot[] {
  return groups.flatMap(({ colour, cells }, group) =>
    cells.length === 2 ? [] : cells.map((cell) => ({ cell, colour, label: defaultLabel(group) })),
  );
}

/** As much of a pipe as still starts at one of a pair's dots and meets nothing in its way. */
function pipeFor(sketch: Sketch, pair: readonly Cell[]): Path {
  const pipe = sketch.pipes.find((path) => path.length > 1 && has(pair, path[0])) ?? [];
  const end = pipe.findIndex((cell, at) => {
    if (at === 0) return false;
    const open = has(pair, cell) || ["empty", "bridge"].includes(String(contentAt(sketch, cell)));
    return !open || hasWall(sketch, [pipe[at - 1], cell]) || (at > 1 && has(pair, pipe[at - 1]));
  });
  return end < 0 ? pipe : end > 1 ? pipe.slice(0, end) : [];
}

/** The whole pairs as a board, and the pipe drawn for each. Pairs keep their letters. */
export function boardOf(sketch: Sketch): { board: Board; paths: Path[] } {
  const { width, height, holes, bridges, walls, warps } = sketch;
  const whole = [...sketch.groups.entries()].filter(([, { cells }]) => cells.length === 2);
  const gaps = whole.some(([group], pair) => group !== pair);
  const labels = gaps ? whole.map(([group]) => defaultLabel(group)) : [];
  const lists = { holes, bridges, walls, warps, labels, colours: whole.map(([, { colour }]) => colour) };
  const board: Board = {
    width,
    height,
    pairs: whole.map(([, { cells }]) => [cells[0], cells[1]]),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length)),
  };
  return { board, paths: board.pairs.map((pair) => pipeFor(sketch, pair)) };
}
