/** Versioned stores in localStorage. They never throw, and never overwrite what they cannot read. */

import { say } from "../words/say.ts";
import { notify } from "./notices.ts";

export interface Format<T> {
  readonly version: number;
  /** Check stored data of this version or an earlier one, and bring it up to date. Throws if it is bad. */
  parse(data: unknown, version: number): T;
}

/** For a `parse` that can say where in its data the fault lies. */
export class Flaw extends Error {
  readonly place: readonly string[];

  constructor(...place: string[]) {
    super(place.join("."));
    this.place = place;
  }
}

/** Hears the name of each store that this tab saves. */
export const saves: { listener?: (store: string) => void } = {};

/** Every store is listed in dialogs/progress/stores.ts, as exported or as disposable. */
export interface Store<T> {
  readonly name: string;
  readonly format: Format<T>;
  load(): T | undefined;
  /** Returns whether the value will outlive the page. If not, it is kept in memory and the user is told. */
  save(value: T): boolean;
  /** Read afresh, change and save, so that another tab's changes are kept. */
  update(change: (old: T | undefined) => T): T;
  /** Save, and tell this tab's listeners too. */
  replace(value: T): boolean;
  /** Hear of what other tabs save, and of `replace`. */
  onChange(listener: () => void, signal?: AbortSignal): void;
}

type Problem = "blocked" | "full" | "damaged" | "newer";

const told = new Set<Problem>();

function tell(problem: Problem): void {
  if (!told.has(problem)) notify({ kind: "error", text: say(`storage-${problem}`) });
  told.add(problem);
}

/** For each store whose latest value found no room, a way to try again. */
const owed = new Map<string, () => void>();

function retryOwed(): void {
  const retries = [...owed.values()];
  owed.clear();
  for (const retry of retries) retry();
}

/** The last chance. If there is still no room, the browser asks before the work is lost. */
function beforeLeaving(event: Event): void {
  retryOwed();
  if (event.type === "beforeunload" && owed.size) event.preventDefault();
}

/** Where `flowlink serve` puts the site. It shares the root's storage, where earlier releases served it. */
const SERVED_FOLDER = "/flowlink-local/";

/** Sites on one origin share their storage, so each keeps to its folder. A single file may be moved about. */
function siteFolder(): string {
  const { protocol, pathname } = globalThis.location ?? {};
  if (!protocol?.startsWith("http")) return "file";
  const folder = pathname.replace(/[^/]*$/, "");
  return folder === SERVED_FOLDER ? "/" : folder;
}

const prefix = (): string => `flowlink:${siteFolder()}:`;

/** Whether an earlier visit has left anything in a store. */
export function hasStored(name: string): boolean {
  try {
    return localStorage.getItem(prefix() + name) !== null;
  } catch {
    return false;
  }
}

function decode<T>(text: string, format: Format<T>): { value: T } | Problem {
  try {
    const { version, data } = JSON.parse(text);
    if (!Number.isInteger(version)) return "damaged";
    return version > format.version ? "newer" : { value: format.parse(data, version) };
  } catch {
    return "damaged";
  }
}

export function openStore<T>(name: string, format: Format<T>): Store<T> {
  const base = prefix() + name;
  /** What could not be written. */
  let unsaved: { value: T } | undefined;
  const changes = new EventTarget();
  const changed = () => changes.dispatchEvent(new Event("change"));
  globalThis.addEventListener?.("storage", ({ key }) => {
    if (key === null || key === base || key.startsWith(`${base}~`)) changed();
  });

  /** The first of `base`, `base~1`, `base~2`… that is empty or readable; nothing if storage is blocked. */
  function find(): { key: string; value?: T } | undefined {
    try {
      for (let spare = 0; ; spare++) {
        const key = spare ? `${base}~${spare}` : base;
        const text = localStorage.getItem(key);
        if (text === null) return { key };
        const found = decode(text, format);
        if (typeof found !== "string") return { key, ...found };
        tell(found);
      }
    } catch {
      tell("blocked");
    }
  }

  const load = () => (unsaved ?? find())?.value;

  function save(value: T): boolean {
    const slot = find();
    unsaved = { value };
    try {
      if (!slot) return false;
      localStorage.setItem(slot.key, JSON.stringify({ version: format.version, data: value }));
    } catch (error) {
      const full = (error as Error).name === "QuotaExceededError";
      tell(full ? "full" : "blocked");
      if (full) owe(value, JSON.stringify(slot?.value));
      return false;
    }
    unsaved = undefined;
    owed.delete(name);
    saves.listener?.(name);
    retryOwed();
    return true;
  }

  /** It is never written over what another tab has saved since `stored` was. */
  function owe(value: T, stored: string): void {
    owed.set(name, () => (JSON.stringify(find()?.value) === stored ? save(value) : owe(value, stored)));
    globalThis.addEventListener?.("visibilitychange", beforeLeaving);
    globalThis.addEventListener?.("beforeunload", beforeLeaving);
  }

  return {
    name,
    format,
    load,
    save,
    update(change) {
      const value = change(load());
      save(value);
      return value;
    },
    replace(value) {
      const saved = save(value);
      changed();
      return saved;
    },
    onChange(listener, signal) {
      changes.addEventListener("change", listener, { signal });
    },
  };
}
