/** Edits: each gives a new draft whose whole pairs still make a valid board. */

import {
  type Cell,
  cellKey,
  type Hex,
  type Link,
  linkKey,
  linksWithout,
  type Polygon,
  sameCell,
} from "../puzzle/board.ts";
import { distance, layoutOf, sideTouching } from "../puzzle/layout.ts";
import { tidied } from "../puzzle/plane.ts";
import { withAsideBack, withRestAside } from "./aside.ts";
import { type Aside, type Draft, draftOf, type Features, slotAt, withSpareSlots } from "./draft.ts";
import { fitPipes } from "./pipes.ts";

export function hasCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

export function hasLink(links: readonly Link[], link: Link): boolean {
  return links.some((other) => linkKey(...other) === linkKey(...link));
}

const withoutCell = (cells: readonly Cell[], cell: Cell) => cells.filter((other) => !sameCell(other, cell));

/** A warp may meet a bridge only along one of its lanes. */
export function warpFits(draft: Draft, warp: Link): boolean {
  return !warp.some((end) => hasCell(draft.bridges, end)) || layoutOf(draft).warpLane(warp) !== undefined;
}

/** Makes a change, and drops whatever that leaves with nowhere to be. */
function changed(before: Draft, change: Partial<Draft>): Draft {
  const draft = { ...before, ...change };
  const inside = ([row, column]: Cell) =>
    row >= 0 && row < draft.height && column >= 0 && column < draft.width;
  const holes = draft.holes.filter(inside);
  const gone = new Set(holes.map(cellKey));
  const open = (cell: Cell) => inside(cell) && !gone.has(cellKey(cell));
  const bridges = draft.bridges.filter(open);
  const crossings = new Set(bridges.map(cellKey));
  const warps = draft.warps.filter((warp) => warp.every(open) && !sameCell(...warp) && warpFits(draft, warp));
  const layout = layoutOf(draft);
  const walls = draft.walls.filter(
    (wall) => wall.every(inside) && (sideTouching(layout, wall) || hasLink(warps, wall)),
  );
  const slots = draft.slots.map((slot) => ({
    ...slot,
    cells: slot.cells.filter((cell) => open(cell) && !crossings.has(cellKey(cell))),
  }));
  return fitPipes(before, { ...draft, holes, bridges, warps, walls, slots: withSpareSlots(slots) });
}

/** A change of size or grid, which drops nothing. `whole` has nothing set aside. */
function reshaped(whole: Draft, change: Partial<Draft>): Draft {
  return withRestAside(changed(whole, change), { ...whole, ...change });
}

function withDots(draft: Draft, index: number, cells: readonly Cell[]): Draft {
  return changed(draft, { slots: draft.slots.map((slot, at) => (at === index ? { ...slot, cells } : slot)) });
}

export function isFree(draft: Draft, cell: Cell): boolean {
  return slotAt(draft, cell) < 0 && !hasCell(draft.holes, cell) && !hasCell(draft.bridges, cell);
}

/** What a hole or a bridge in this cell would wipe out, if anything. */
export function inTheWay(draft: Draft, of: "hole" | "bridge", cell: Cell): "dot" | "bridge" | "warp" | null {
  if (slotAt(draft, cell) >= 0) return "dot";
  if (of === "hole" && hasCell(draft.bridges, cell)) return "bridge";
  const survives = (warp: Link) => of === "bridge" && warpFits({ ...draft, bridges: [cell] }, warp);
  return draft.warps.some((warp) => hasCell(warp, cell) && !survives(warp)) ? "warp" : null;
}

/** A colour that has both its dots moves the nearer one. */
export function placeDot(draft: Draft, index: number, cell: Cell): Draft {
  if (!isFree(draft, cell)) return draft;
  const { cells } = draft.slots[index];
  if (cells.length < 2) return withDots(draft, index, [...cells, cell]);
  const { centre } = layoutOf(draft);
  const [first, second] = cells.map((dot) => distance(centre(dot), centre(cell)));
  return moveDot(draft, cells[first < second ? 0 : 1], cell);
}

export function moveDot(draft: Draft, from: Cell, to: Cell): Draft {
  const index = slotAt(draft, from);
  if (index < 0 || !isFree(draft, to)) return draft;
  return withDots(
    draft,
    index,
    draft.slots[index].cells.map((cell) => (sameCell(cell, from) ? to : cell)),
  );
}

export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

/** Moves dots all at once, as a swap needs, and gives the `added` ones the first colour that is unused. */
export function rearrange(draft: Draft, moves: readonly Move[], added: readonly Cell[]): Draft {
  const spare = draft.slots.findIndex(({ cells }) => !cells.length);
  const move = (cell: Cell) => moves.find(({ from }) => sameCell(from, cell))?.to ?? cell;
  const slots = draft.slots.map((slot, at) => ({
    ...slot,
    cells: at === spare ? added : slot.cells.map(move),
  }));
  return changed(draft, { slots });
}

export function removeDot(draft: Draft, cell: Cell): Draft {
  const index = slotAt(draft, cell);
  return index < 0 ? draft : withDots(draft, index, withoutCell(draft.slots[index].cells, cell));
}

export function toggleHole(draft: Draft, cell: Cell): Draft {
  const { holes } = draft;
  return changed(draft, { holes: hasCell(holes, cell) ? withoutCell(holes, cell) : [...holes, cell] });
}

export function toggleBridge(draft: Draft, cell: Cell): Draft {
  const bridges = hasCell(draft.bridges, cell) ? withoutCell(draft.bridges, cell) : [...draft.bridges, cell];
  return changed(draft, { bridges, holes: withoutCell(draft.holes, cell) });
}

export function toggleWall(draft: Draft, link: Link): Draft {
  const { walls } = draft;
  return changed(draft, { walls: hasLink(walls, link) ? linksWithout(walls, [link]) : [...walls, link] });
}

/** A warp that a wall has closed counts as absent, and is opened. */
export function toggleWarp(draft: Draft, link: Link): Draft {
  const open = hasLink(draft.warps, link) && !hasLink(draft.walls, link);
  const others = linksWithout(draft.warps, [link]);
  return changed(draft, {
    warps: open ? others : [...others, link],
    walls: linksWithout(draft.walls, [link]),
  });
}

/** A warp from edge to edge moves with the edge. */
export function resize(given: Draft, width: number, height: number): Draft {
  const draft = withAsideBack(given);
  const [before, after] = [
    [draft.height, draft.width],
    [height, width],
  ];
  const stretch = (link: Link): Link => {
    const axis = [0, 1].find(
      (at) =>
        [0, before[at] - 1].every((edge) => link.some((cell) => cell[at] === edge)) &&
        link[0][1 - at] === link[1][1 - at],
    );
    if (axis === undefined || !hasLink(draft.warps, link)) return link;
    const move = (cell: Cell): Cell =>
      !cell[axis] ? cell : axis ? [cell[0], after[1] - 1] : [after[0] - 1, cell[1]];
    return [move(link[0]), move(link[1])];
  };
  return reshaped(draft, { width, height, warps: draft.warps.map(stretch), walls: draft.walls.map(stretch) });
}

export function setHex(draft: Draft, hex: Hex | null): Draft {
  return reshaped(withAsideBack(draft), { hex });
}

/** Keeps the size and the grid. The fill rule was the last board's, and would hide a slip in the next. */
export function clear({ width, height, hex, polygons }: Draft): Draft {
  return draftOf({ width, height, hex, polygons, pairs: [] });
}

function moved(draft: Draft, move: (cell: Cell) => Cell): Draft {
  const moveLink = ([a, b]: Link): Link => [move(a), move(b)];
  const features = ({ holes, bridges, walls, warps }: Features) => ({
    holes: holes.map(move),
    bridges: bridges.map(move),
    walls: walls.map(moveLink),
    warps: warps.map(moveLink),
  });
  const movedAside = (aside: Aside): Aside => ({
    ...features(aside),
    dots: aside.dots.map((cells) => cells.map(move)),
    pipes: aside.pipes.map(moveLink),
  });
  return {
    ...draft,
    ...features(draft),
    ...(draft.aside && { aside: movedAside(draft.aside) }),
    slots: draft.slots.map((slot) => ({ ...slot, cells: slot.cells.map(move) })),
    pipes: draft.pipes.map((pipe) => pipe.map(move)),
  };
}

type Corner = Polygon[number];

/** Polygons keep their numbers wherever they move, and so all that is on them moves along. */
function withCornersMoved(draft: Draft, move: (corner: Corner) => Corner): Draft {
  return { ...draft, polygons: draft.polygons?.map((polygon) => tidied(polygon.map(move))) };
}

function otherOffset(hex: Hex | null): Hex | null {
  return hex && (hex === "even-q" ? "odd-q" : "even-q");
}

/** Left for right. With an even number of columns, even ones become odd. */
export function mirror(draft: Draft): Draft {
  if (draft.polygons) return withCornersMoved(draft, ([x, y]) => [0 - x, y]);
  const hex = draft.width % 2 ? draft.hex : otherOffset(draft.hex);
  return { ...moved(draft, ([row, column]) => [row, draft.width - 1 - column]), hex };
}

/** Top for bottom. The columns that sat lower now sit higher. */
export function flip(draft: Draft): Draft {
  if (draft.polygons) return withCornersMoved(draft, ([x, y]) => [x, 0 - y]);
  return {
    ...moved(draft, ([row, column]) => [draft.height - 1 - row, column]),
    hex: otherOffset(draft.hex),
  };
}

/** A quarter turn clockwise. Hexes stand in columns only after a half turn, so they take that. */
export function rotate(draft: Draft): Draft {
  if (draft.polygons) return withCornersMoved(draft, ([x, y]) => [0 - y, x]);
  if (draft.hex) return flip(mirror(draft));
  const { width, height } = draft;
  return { ...moved(draft, ([row, column]) => [column, height - 1 - row]), width: height, height: width };
}
