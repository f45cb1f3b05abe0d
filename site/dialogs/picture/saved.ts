/** Corrections, kept across reloads under a digest of their picture. The picture may be private, and is not. */

import { isDraft } from "../../editor/saved.ts";
import { openStore } from "../../runtime/storage.ts";
import { draftOfReading } from "./reading.ts";
import { type State, Work } from "./work.ts";

interface Entry extends State {
  readonly digest: string;
  /** On the grids before this one. */
  readonly earlier?: readonly State[];
}

const MOST_PICTURES = 5;

/** Until its corrections are done, a colour may have more dots than the editor allows. */
function isSound({ reading, draft, settled }: State): boolean {
  const slots = draft.slots.flatMap((slot) => slot.cells.map((cell) => ({ ...slot, cells: [cell] })));
  const spare = draft.slots.slice(-1);
  return (
    [draftOfReading(reading), { ...draft, slots: [...slots, ...spare] }].every(isDraft) &&
    [reading.corners, reading.doubts, settled].every((list) => list.flat().every(Number.isFinite))
  );
}

const statesOf = ({ digest: _, earlier = [], ...last }: Entry) => [...earlier, last];

function parse(data: unknown): Entry[] {
  const isWhole = (entry: Entry) => typeof entry.digest === "string" && statesOf(entry).every(isSound);
  if (!(data as Entry[]).every(isWhole)) throw new TypeError("Not saved corrections.");
  return data as Entry[];
}

export const correctionStore = openStore("picture-corrections", { version: 1, parse });

export function savedWork(digest: string): Work | undefined {
  const entry = correctionStore.load()?.find((each) => each.digest === digest);
  return entry && Work.restored(statesOf(entry));
}

/** Work with no corrections is forgotten, so that its picture is read afresh. */
export function saveWork(digest: string, work: Work): void {
  const { milestones } = work;
  const entry = { digest, ...milestones[milestones.length - 1], earlier: milestones.slice(0, -1) };
  correctionStore.update((entries = []) => {
    const others = entries.filter((each) => each.digest !== digest);
    // An import may have left more than that. Then too, one picture pushes out only one.
    const most = Math.max(MOST_PICTURES, entries.length);
    return work.corrected ? [entry, ...others].slice(0, most) : others;
  });
}
