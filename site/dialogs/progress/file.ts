/** The file that carries everything a person has made to another browser, and how it merges in there. */

import { isObject, sameRecord } from "../../game/records.ts";
import { Flaw, type Store } from "../../runtime/storage.ts";
import { type Message, message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { type Copy, contentsOf, copyStore, loadCopies, setAside, withCopy } from "./copies.ts";
import { CARRIED, type Carried, partsIn } from "./stores.ts";

const FORMAT = "flowlink-progress";
const VERSION = 1;
/** What every file holds. The first releases' files do not list their stores. */
const ALWAYS = { results: 1, games: 1 };

type Contents = Record<string, unknown>;
type Shelf = Pick<Carried, "store" | "place">;

const SHELVES: readonly Shelf[] = [...CARRIED, { store: copyStore }];

export function exportFile(): string {
  const versions: Contents = { ...ALWAYS };
  const file: Contents = { format: FORMAT, version: VERSION, versions, results: {}, games: {} };
  for (const { store, place: [field, member] = [store.name] } of SHELVES) {
    const data = store.load();
    if (data === undefined) continue;
    file[field] = member ? { ...(file[field] as Contents), [member]: data } : data;
    versions[store.name] = store.format.version;
  }
  return JSON.stringify(file);
}

const flawed = (...place: string[]) => new Error(say("progress-file-flawed", { place }));

function contentsIn(text: string): Contents {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, "")) ?? {};
  } catch {
    throw new Error(say("progress-file-cut"));
  }
}

/** What the file holds for each store. */
function parseFile(text: string): Map<Store<unknown>, unknown> {
  const file = contentsIn(text);
  if (file.format !== FORMAT) throw new Error(say("progress-file-foreign"));
  const versions: Record<string, number> = { ...ALWAYS, ...(file.versions as object) };
  const isKnown = ([name, version]: [string, number]) =>
    SHELVES.some(({ store }) => store.name === name && version <= store.format.version);
  if (Number(file.version) > VERSION || !Object.entries(versions).every(isKnown))
    throw new Error(say("progress-file-newer"));
  if (file.version !== VERSION) throw flawed("version");
  const found = new Map<Store<unknown>, unknown>();
  for (const { store, place = [store.name] } of SHELVES) {
    const [field, member] = place;
    if (member && field in file && !isObject(file[field])) throw flawed(field);
    const data = member ? (file[field] as Contents | undefined)?.[member] : file[field];
    if (data === undefined && !(store.name in versions)) continue;
    try {
      found.set(store, store.format.parse(data, versions[store.name] ?? 1));
    } catch (error) {
      throw flawed(...place, ...(error instanceof Flaw ? error.place : []));
    }
  }
  return found;
}

/** A store's parts with the file's merged in, and the copies with whatever is in conflict. */
function merging(kind: Carried, file: Map<Store<unknown>, unknown>, copies: Copy[]) {
  const before = partsIn(kind);
  const after = { ...before };
  const take = (key: string, part: unknown, isAside: boolean) => {
    const [kept, other] = key in after ? kind.merge(after[key], part) : [part];
    if (other !== undefined) copies = withCopy(copies, kind, key, isAside ? part : other);
    if (other === undefined || !isAside) after[key] = kept;
  };
  if (file.has(kind.store))
    for (const [key, part] of Object.entries(kind.split(file.get(kind.store)))) take(key, part, false);
  for (const held of ((file.get(copyStore) ?? []) as Copy[]).map(contentsOf))
    if (held.kind === kind) take(held.key, held.part, true);
  const changed = Object.keys(after).filter((key) => !sameRecord(after[key], before[key]));
  return { after, changed: changed.map((key) => after[key]), copies };
}

export interface Imported {
  /** What has changed, in whole sentences. */
  readonly news: readonly Message[];
  /** All of it will outlive the tab. */
  readonly saved: boolean;
}

/** Merges a file in. Throws, having changed nothing, if any of it is bad. */
export function importFile(text: string): Imported {
  const file = parseFile(text);
  let copies = loadCopies();
  const copiesBefore = copies.length;
  const changes = CARRIED.flatMap((kind) => {
    const merged = merging(kind, file, copies);
    copies = merged.copies;
    return merged.changed.length > 0 ? [{ kind, ...merged }] : [];
  });
  setAside(copies);
  const saved = changes.map(({ kind, after }) => kind.store.replace(kind.join(after))).every(Boolean);
  const news = changes.flatMap(({ kind, changed }) => {
    const count = changed.filter(kind.isWork).length;
    return (count > 0 && kind.news?.(count)) || [];
  });
  if (changes.some(({ kind }) => kind.place?.[0] === "settings")) news.push(message("progress-new-settings"));
  const count = copies.length - copiesBefore;
  if (count > 0) news.push(message("progress-new-copies", { count }));
  if (news.length === 0) news.push(message(changes.length > 0 ? "progress-new-little" : "progress-new-none"));
  if (!saved) news.push(message("progress-new-unsaved"));
  return { news, saved };
}
