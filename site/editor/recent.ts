/**
 * The boards that were lately on the Solve page, newest first, each as it was left.
 *
 * An edit replaces only the very draft that it was made from. So two tabs that start from one board, and go
 * different ways, keep an entry each.
 */

import { type Draft, isBlank, sameDraft, samePuzzle, sameWork } from "./draft.ts";

export interface Recent {
  readonly draft: Draft;
  /** The user entered or edited it, and did not only open it. */
  readonly made: boolean;
  /** When it was last shown, in milliseconds since 1970. */
  readonly time: number;
}

/** How many are kept of each kind, the dearest first: no amount of browsing pushes out a board that was made. */
const MOST = { made: 20, started: 10, opened: 6 };
/** Storage is small, and shared with the games. */
const MOST_CHARACTERS = 1_000_000;

export function kindOf({ made, draft }: Recent): keyof typeof MOST {
  return made ? "made" : draft.pipes.length ? "started" : "opened";
}

/** An import may have left more of a kind than `MOST`. Then too, one board pushes out only one. */
function trimmed(list: readonly Recent[], before: readonly Recent[]): Recent[] {
  const dearestFirst = Object.entries(MOST).flatMap(([kind, most]) => {
    const ofKind = (entries: readonly Recent[]) => entries.filter((entry) => kindOf(entry) === kind);
    return ofKind(list).slice(0, Math.max(most, ofKind(before).length));
  });
  let room = MOST_CHARACTERS;
  const kept = dearestFirst.filter((entry) => {
    const { length } = JSON.stringify(entry);
    if (length > room) return false;
    room -= length;
    return true;
  });
  return list.filter((entry) => kept.includes(entry));
}

/** The list once the page has gone from one draft to another. */
export function noted(list: readonly Recent[], before: Draft, after: Draft, time: number): Recent[] {
  const edited = sameWork(before, after);
  const outdated = list.filter(
    ({ draft }) => sameDraft(draft, after) || (edited && sameDraft(draft, before)),
  );
  const others = list.filter((entry) => !outdated.includes(entry));
  const addsNothing =
    !outdated.length && !after.pipes.length && others.some(({ draft }) => samePuzzle(draft, after));
  if ((isBlank(after) && !after.aside) || addsNothing) return others;
  const made = outdated.some((entry) => entry.made) || (edited && !samePuzzle(before, after));
  return trimmed([{ draft: after, made, time }, ...others], list);
}
