/** How a player has fared with each technique: the latest meetings, the strength they show, and what to practise. */

import { type Link, linkKey } from "../puzzle/board.ts";
import { Flaw, openStore } from "../runtime/storage.ts";
import { progress } from "./progress.ts";
import { isObject, type Table } from "./records.ts";
import { TECHNIQUES, type Technique } from "./techniques.ts";

/** Best first. `found` is in a drill, and `needed` is by a board that was won. */
const OUTCOMES = ["found", "needed", "hint", "mistake"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Meeting {
  readonly technique: string;
  readonly outcome: Outcome;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** Of each technique. */
export const MOST_MEETINGS = 40;
/** What a meeting weighs beside the next one, so that three misses outweigh any past. */
const FADING = 0.75;
const [WEAK_BELOW, STRONG_FROM] = [0.5, 0.7];

const isMiss = ({ outcome }: Meeting) => outcome === "hint" || outcome === "mistake";

function parse(data: unknown): Table<Meeting> {
  if (!isObject(data)) throw new Flaw();
  for (const [key, one] of Object.entries(data)) {
    const { technique, outcome, at } = (one ?? {}) as Meeting;
    if (typeof technique !== "string" || !OUTCOMES.includes(outcome) || !Number.isSafeInteger(at))
      throw new Flaw(key.slice(0, 40));
  }
  return data as Table<Meeting>;
}

/** Each under `board/spot`. Meetings are kept, not totals, so that nothing counts twice when copies merge. */
export const meetingStore = openStore("techniques", { version: 1, parse });

/** Of two accounts of one meeting, the worse, and then the later. The order of merging does not matter. */
export function mergeMeeting(a: Meeting, b: Meeting): Meeting {
  const worse = OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome);
  return (worse || a.at - b.at || (a.technique < b.technique ? -1 : 1)) > 0 ? a : b;
}

function newestFirst(meetings: Table<Meeting>): [string, Meeting][] {
  return Object.entries(meetings).sort(([a, one], [b, other]) => other.at - one.at || (a < b ? -1 : 1));
}

export function latestMeetings(meetings: Table<Meeting>): Table<Meeting> {
  const counts = new Map<string, number>();
  const kept = newestFirst(meetings).filter(([, { technique }]) => {
    counts.set(technique, (counts.get(technique) ?? 0) + 1);
    return (counts.get(technique) as number) <= MOST_MEETINGS;
  });
  return Object.fromEntries(kept);
}

/** `board` names the board, and `spot` the place or occasion on it. True if this meeting is a new one. */
export function meet(board: string, spot: Link | string, technique: string, outcome: Outcome): boolean {
  if (!TECHNIQUES.some(({ id }) => id === technique)) return false;
  const key = `${board}/${typeof spot === "string" ? spot : linkKey(...spot)}`;
  const all = meetingStore.load() ?? {};
  // The newest must also be the latest by the clock, which may have been set back.
  const at = Math.max(Date.now(), ...Object.values(all).map((other) => other.at + 1));
  const meeting = { technique, outcome, at };
  meetingStore.replace(latestMeetings({ ...all, [key]: mergeMeeting(all[key] ?? meeting, meeting) }));
  return !(key in all);
}

export interface Skill {
  readonly technique: Technique;
  readonly counts: Readonly<Record<"right" | "hints" | "mistakes", number>>;
  /** From 0 to 1, and a half before any meeting. */
  readonly strength: number;
  readonly standing: "unseen" | "weak" | "fair" | "strong";
  /** When it was last met or studied; 0 if never. */
  readonly seen: number;
}

/** Newest first. A win says nothing for a technique that was missed on that very board. */
function meetingsWith(id: string, all: [string, Meeting][]): Meeting[] {
  const own = all.filter(([, { technique }]) => technique === id);
  const boardOf = (key: string) => key.split("/")[0];
  const missedOn = new Set(own.filter(([, one]) => isMiss(one)).map(([key]) => boardOf(key)));
  return own.flatMap(([key, one]) => (one.outcome === "needed" && missedOn.has(boardOf(key)) ? [] : one));
}

/** A win counts half, since nobody saw the technique used. */
function strengthOf(meetings: readonly Meeting[]): number {
  let [good, all] = [1, 2];
  for (const [age, meeting] of meetings.entries()) {
    const weight = FADING ** age * (meeting.outcome === "needed" ? 0.5 : 1);
    all += weight;
    if (!isMiss(meeting)) good += weight;
  }
  return good / all;
}

/** Easiest first. */
export function skills(): Skill[] {
  const all = newestFirst(meetingStore.load() ?? {});
  const { results } = progress;
  return TECHNIQUES.map((technique) => {
    const meetings = meetingsWith(technique.id, all);
    const count = (outcome: Outcome) => meetings.filter((one) => one.outcome === outcome).length;
    const strength = strengthOf(meetings);
    const standing = strength < WEAK_BELOW ? "weak" : strength < STRONG_FROM ? "fair" : "strong";
    return {
      technique,
      counts: { right: count("found") + count("needed"), hints: count("hint"), mistakes: count("mistake") },
      strength,
      standing: meetings.length > 0 ? standing : "unseen",
      seen: Math.max(meetings[0]?.at ?? 0, results[`drills/${technique.id}`]?.at ?? 0),
    };
  });
}

/** The weakest technique if any is weak, or else the one longest unseen. Of equals, the easiest. */
export function toPractise(all = skills()): Skill {
  const weak = all.filter(({ standing }) => standing === "weak").sort((a, b) => a.strength - b.strength);
  return weak[0] ?? all.toSorted((a, b) => a.seen - b.seen)[0];
}
