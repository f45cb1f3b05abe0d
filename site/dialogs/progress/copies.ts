/** Where two copies of a thing conflict, the one that is not in its store waits here until it is discarded. */

import { sameRecord } from "../../game/records.ts";
import { Flaw, openStore } from "../../runtime/storage.ts";
import { say } from "../../words/say.ts";
import { type Carried, carriedAs, partsIn } from "./stores.ts";

export interface Copy {
  /** The name and version of its store. */
  readonly store: string;
  readonly version: number;
  /** What that store would hold if it had nothing else. */
  readonly data: unknown;
}

function parse(copies: unknown): Copy[] {
  return (copies as Copy[]).map(({ store, version, data }) => {
    const kind = carriedAs(store);
    if (!kind || !(version <= kind.store.format.version)) throw new Flaw(store);
    const [[key, part]] = Object.entries(kind.split(kind.store.format.parse(data, version)));
    return copyOf(kind, key, part);
  });
}

export const copyStore = openStore("other-copies", { version: 1, parse });
export const loadCopies = (): Copy[] => copyStore.load() ?? [];

function copyOf({ store, join }: Carried, key: string, part: unknown): Copy {
  return { store: store.name, version: store.format.version, data: join({ [key]: part }) };
}

export function contentsOf({ store, data }: Copy): { kind: Carried; key: string; part: unknown } {
  const kind = carriedAs(store) as Carried;
  const [[key, part]] = Object.entries(kind.split(data));
  return { kind, key, part };
}

/** The copies with one more, which merges into any of them that it does not conflict with. */
export function withCopy(copies: readonly Copy[], kind: Carried, key: string, part: unknown): Copy[] {
  for (const [at, held] of copies.map(contentsOf).entries()) {
    if (held.kind !== kind || held.key !== key) continue;
    const [kept, other] = kind.merge(held.part, part);
    if (other === undefined) return copies.with(at, copyOf(kind, key, kept));
  }
  return [...copies, copyOf(kind, key, part)];
}

/** Call this before overwriting what they are copies of. Throws, having changed nothing, if they are not safe. */
export function setAside(copies: Copy[]): void {
  const before = loadCopies();
  if (sameRecord(copies, before) || copyStore.replace(copies)) return;
  copyStore.replace(before);
  throw new Error(say("progress-no-room"));
}

export function discard(copy: Copy): void {
  copyStore.replace(loadCopies().filter((other) => !sameRecord(other, copy)));
}

/** The copy changes places with the current one. */
export function bringBack(copy: Copy): void {
  const { kind, key, part } = contentsOf(copy);
  const parts = partsIn(kind);
  const current = parts[key];
  if (current !== undefined && kind.isWork(current)) setAside([...loadCopies(), copyOf(kind, key, current)]);
  const restored = (current !== undefined && kind.restored?.(part, current)) || part;
  if (kind.store.replace(kind.join({ ...parts, [key]: restored }))) discard(copy);
}
