/** What a smaller size or another grid has no room for is set aside, and comes back when there is room again. */

import { type Cell, cellKey, type Link, linksOf, linksWithout } from "../puzzle/board.ts";
import { graphOf } from "../puzzle/graph.ts";
import { message } from "../words/message.ts";
import { say } from "../words/say.ts";
import { type Aside, type Draft, type Slot, withSpareSlots } from "./draft.ts";

function cellsBeyond(all: readonly Cell[], kept: readonly Cell[]): Cell[] {
  const keys = new Set(kept.map(cellKey));
  return all.filter((cell) => !keys.has(cellKey(cell)));
}

function openLinks(draft: Draft): Link[] {
  const { cells, neighbours } = graphOf(draft);
  return neighbours.flatMap((others, u) =>
    others.filter((v) => v > u).map((v): Link => [cells[u], cells[v]]),
  );
}

/** A pair whose colour has since gone to another takes a spare one. A dot that was placed anew is not needed. */
function withDotsBack(given: readonly Slot[], dots: Aside["dots"]): Slot[] {
  const fits = (cells: readonly Cell[], slot: number) => given[slot].cells.length + cells.length <= 2;
  let slots = given.map((slot, at) =>
    dots[at] && fits(dots[at], at) ? { ...slot, cells: [...slot.cells, ...dots[at]] } : slot,
  );
  for (const cells of dots.filter((cells, slot) => cells.length === 2 && !fits(cells, slot))) {
    slots = withSpareSlots(slots);
    const spare = slots.findIndex((slot) => !slot.cells.length);
    slots[spare] = { ...slots[spare], cells };
  }
  return slots;
}

/** The draft with all that it had set aside, whether that fits or not. */
export function withAsideBack({ aside, ...draft }: Draft): Draft {
  if (!aside) return draft;
  return {
    ...draft,
    holes: [...draft.holes, ...aside.holes],
    bridges: [...draft.bridges, ...aside.bridges],
    walls: [...draft.walls, ...linksWithout(aside.walls, draft.walls)],
    warps: [...draft.warps, ...linksWithout(aside.warps, draft.warps)],
    slots: withDotsBack(draft.slots, aside.dots),
    pipes: [...draft.pipes, ...aside.pipes],
  };
}

/** `fitted`, which sets aside whatever it lacks of `whole`. */
export function withRestAside(fitted: Draft, whole: Draft): Draft {
  const aside: Aside = {
    dots: whole.slots.map(({ cells }, slot) => cellsBeyond(cells, fitted.slots[slot].cells)),
    holes: cellsBeyond(whole.holes, fitted.holes),
    bridges: cellsBeyond(whole.bridges, fitted.bridges),
    walls: linksWithout(whole.walls, fitted.walls),
    warps: linksWithout(whole.warps, fitted.warps),
    pipes: whole.pipes.length ? linksWithout(linksOf(whole.pipes), openLinks(fitted)) : [],
  };
  return Object.values(aside).some((list) => list.flat().length) ? { ...fitted, aside } : fitted;
}

/** Tells the user what is set aside, if anything is. */
export function asideNote({ aside }: Draft): string | null {
  if (!aside) return null;
  const { dots, holes, walls, bridges, warps, pipes } = aside;
  const things = Object.entries({ dots: dots.flat(), holes, walls, bridges, warps, pipes })
    .filter(([, { length }]) => length)
    .map(([kind, { length }]) => message(`edit-aside-${kind}`, { count: length }));
  return say("edit-aside", { things });
}
