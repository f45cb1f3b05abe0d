/**
 * Every store of the site: those that travel in the progress file, with how two browsers' copies merge, and those
 * that nobody would miss. A test fails on a store that is in neither list.
 */

import { isBlank } from "../../editor/draft.ts";
import { mergePacks, ownPackStore } from "../../editor/pack.ts";
import { kindOf } from "../../editor/recent.ts";
import { carriedHistory, carriedRecent } from "../../editor/saved.ts";
import { levelKey, levelStore } from "../../editor/stuck.ts";
import { ladderStore, laterHeight } from "../../game/ladder.ts";
import { begunStore } from "../../game/pack.ts";
import { progress } from "../../game/progress.ts";
import { isOpen, mergeGame, mergeResult, pruned, resumed, sameRecord } from "../../game/records.ts";
import { latestMeetings, meetingStore, mergeMeeting } from "../../game/skills.ts";
import {
  chosenLanguage,
  playSettings,
  solverSettings,
  stuckSettings,
  theme,
} from "../../runtime/preferences.ts";
import type { Store } from "../../runtime/storage.ts";
import { type Message, message } from "../../words/message.ts";
import { correctionStore } from "../picture/saved.ts";

export type Parts<Part> = Readonly<Record<string, Part>>;

export interface Carried<Whole = unknown, Part = unknown> {
  readonly store: Store<Whole>;
  /** Its place in the file, if that is not the store's name. */
  readonly place?: readonly [string] | readonly [group: string, string];
  /** The things that it holds, by key. Two with one key are copies of one thing. */
  split(whole: Whole): Parts<Part>;
  join(parts: Parts<Part>): Whole;
  /** What the store is to hold, and then any copy that would be lost by that, which is set aside. */
  merge(ours: Part, theirs: Part): readonly [kept: Part, other?: Part];
  /** Whether a person would miss it. */
  isWork(part: Part): boolean;
  /** For an import that has added or changed this many parts that are work. */
  news?(count: number): Message;
  /** Names a copy that was set aside. */
  label?(part: Part): Message;
  /** A copy that was set aside, as it takes the place of the current one. */
  restored?(copy: Part, current: Part): Part;
}

const carried = <Whole, Part>(declaration: Carried<Whole, Part>): Carried => declaration;

/** For a store that holds one thing. */
const single = <T>(store: Store<T>) => ({
  store,
  split: (only: T) => ({ only }),
  join: ({ only }: Parts<T>) => only,
});

export const CARRIED: readonly Carried[] = [
  carried({
    store: progress.resultStore,
    split: (results) => results,
    join: (results) => results,
    merge: (ours, theirs) => [mergeResult(ours, theirs)],
    isWork: () => true,
    news: (count) => message("progress-new-results", { count }),
  }),
  carried({
    store: progress.gameStore,
    split: (games) => games,
    join: pruned,
    merge: mergeGame,
    isWork: isOpen,
    news: (count) => message("progress-new-games", { count }),
    restored: resumed,
  }),
  carried({
    store: carriedRecent,
    place: ["boards"],
    split: (list) =>
      Object.fromEntries(list.map((one) => [JSON.stringify({ ...one.draft, origin: 0 }), one])),
    join: (boards) => Object.values(boards).sort((a, b) => b.time - a.time),
    merge: (ours, theirs) => [{ ...ours, made: ours.made || theirs.made }],
    isWork: (entry) => kindOf(entry) !== "opened",
    news: (count) => message("progress-new-boards", { count }),
  }),
  // The board on show in the solver and the studio is among the recent boards too, so neither copy is lost.
  carried({
    ...single(carriedHistory),
    merge: (ours, theirs) => [isBlank(ours.present) ? theirs : ours],
    isWork: () => false,
  }),
  carried({
    ...single(ownPackStore),
    merge: mergePacks,
    isWork: ({ codes, title }) => codes.length > 0 || title !== "",
    news: () => message("progress-new-book"),
    label: ({ codes, title }) =>
      message(title ? "progress-copy-book" : "progress-copy-untitled", { title, count: codes.length }),
  }),
  carried({
    store: begunStore,
    split: (packs) => Object.fromEntries(packs.map((pack) => [pack.code, pack])),
    join: (packs) => Object.values(packs).sort((a, b) => b.time - a.time),
    merge: (ours) => [ours],
    isWork: () => true,
    news: (count) => message("progress-new-packs", { count }),
  }),
  carried({
    store: correctionStore,
    split: (entries) => Object.fromEntries(entries.map((entry) => [entry.digest, entry])),
    join: (entries) => Object.values(entries),
    merge: (ours, theirs) => (sameRecord(ours, theirs) ? [ours] : [ours, theirs]),
    isWork: () => true,
    news: (count) => message("progress-new-corrections", { count }),
    label: ({ draft: { width, height } }) => message("progress-copy-corrections", { width, height }),
  }),
  // The pipes themselves are in the other app, so the later copy is the true one.
  carried({
    store: levelStore,
    split: (levels) => Object.fromEntries(levels.map((level) => [levelKey(level.board), level])),
    join: (levels) => Object.values(levels).sort((a, b) => b.time - a.time),
    merge: (ours, theirs) => [theirs.time > ours.time ? theirs : ours],
    isWork: () => true,
    news: (count) => message("progress-new-levels", { count }),
  }),
  carried({
    store: meetingStore,
    split: (meetings) => meetings,
    join: latestMeetings,
    merge: (ours, theirs) => [mergeMeeting(ours, theirs)],
    isWork: () => false,
  }),
  carried({
    store: ladderStore,
    split: (heights) => heights,
    join: (heights) => heights,
    merge: (ours, theirs) => [laterHeight(ours, theirs)],
    isWork: () => false,
  }),
  ...[theme, chosenLanguage, playSettings, solverSettings, stuckSettings].map(({ store }) =>
    carried({
      ...single<unknown>(store),
      place: ["settings", store.name],
      merge: (_, theirs) => [theirs],
      isWork: () => false,
    }),
  ),
];

export const DISPOSABLE = [
  "free-game",
  "spare-boards",
  "game-logs",
  "home-screen-advice",
  "book-removed",
  "was-stuck",
];

export const carriedAs = (name: string): Carried | undefined =>
  CARRIED.find(({ store }) => store.name === name);

export function partsIn({ store, split }: Carried): Parts<unknown> {
  const whole = store.load();
  return whole === undefined ? {} : split(whole);
}

export function holdsWork(name: string): boolean {
  const kind = carriedAs(name);
  return kind !== undefined && Object.values(partsIn(kind)).some(kind.isWork);
}
