/** The coach's techniques, and what a board needs of them. tools/teaching writes both files. */

import type { Tier } from "../puzzle/board.ts";
import { say } from "../words/say.ts";
import table from "./techniques.json";

export interface Technique {
  readonly id: string;
  readonly title: string;
  /** 0 at a glance, 1 a habit, 2 a pattern to look for, 3 a search. */
  readonly level: number;
  readonly idea: string;
}

/** Easiest first. */
export const TECHNIQUES: readonly Technique[] = table.techniques.map(({ id, level }) => ({
  id,
  level,
  get title() {
    return say(`technique-title-${id}`);
  },
  get idea() {
    return say(`technique-idea-${id}`);
  },
}));

/** What it takes to finish a board, when the easiest technique is always used. */
export interface Needs {
  readonly techniques: readonly string[];
  readonly longWhatIf: boolean;
  /** The techniques do finish it. */
  readonly coached: boolean;
}

export const needsNoGuess = ({ coached, longWhatIf }: Needs): boolean => coached && !longWhatIf;

export function hardestFirst({ techniques }: Needs): Technique[] {
  return TECHNIQUES.filter(({ id }) => techniques.includes(id)).reverse();
}

/** Hard or expert, and yet habits finish it. A published tier never changes, so this is said beside it. */
export function isFlattered({ tier, needs }: { tier?: Tier | null; needs?: Needs }): boolean {
  if (!needs?.coached || (tier !== "hard" && tier !== "expert")) return false;
  return hardestFirst(needs).every(({ level }) => level < 2);
}

/** From the lowest bit: not coached, a long what-if, and then one bit a technique. */
function needsOf(bits: number): Needs {
  const has = (place: number) => ((bits >> place) & 1) === 1;
  const techniques = TECHNIQUES.filter((_, place) => has(place + 2)).map(({ id }) => id);
  return { techniques, coached: !has(0), longWhatIf: has(1) };
}

/** Of each board of a shelf of the library. */
export async function storedNeeds(shelf: string): Promise<Needs[]> {
  const shelves: Record<string, number[]> = (await import("./needs.json")).default;
  return shelves[shelf].map(needsOf);
}
