/** Every setting that a user can choose. They are kept together so that one file can carry them all. */

import type { Engine } from "../puzzle/board.ts";
import type { Letters } from "../puzzle/palette.ts";
import { openStore } from "./storage.ts";

class Preference<T> {
  private readonly store;
  private readonly changes = new EventTarget();

  /** `parse` throws if the data is bad. */
  constructor(
    readonly name: string,
    private readonly initial: T,
    readonly parse: (data: unknown) => T,
  ) {
    this.store = openStore(name, { version: 1, parse });
    this.store.onChange(() => this.changed());
  }

  /** Undefined until the user has chosen something. */
  get chosen(): T | undefined {
    return this.store.load();
  }

  get value(): T {
    return this.chosen ?? this.initial;
  }

  set(value: T): void {
    this.store.save(value);
    this.changed();
  }

  /** Calls back after a change in this tab or another. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.changes.addEventListener("change", listener, { signal });
  }

  private changed(): void {
    this.changes.dispatchEvent(new Event("change"));
  }
}

/** For each field that is limited to a few values, those values. */
type Offered<T> = { readonly [Field in keyof T]?: readonly T[Field][] };

/** A record of settings. A field that is missing has its default, and an unknown one is dropped. */
function settings<T extends object>(name: string, defaults: T, offered: Offered<T>): Preference<T> {
  return new Preference(name, defaults, (data) => {
    if (typeof data !== "object" || data === null) throw new Error(`Its "${name}" are not valid.`);
    const given = { ...defaults, ...data };
    const fields = (Object.keys(defaults) as (keyof T & string)[]).map((field) => {
      const value = given[field];
      if (offered[field]?.includes(value) ?? typeof value === typeof defaults[field]) return [field, value];
      throw new Error(`Its "${name}" have no valid "${field}".`);
    });
    return Object.fromEntries(fields);
  });
}

export type Theme = "light" | "dark";

/** Null follows the device. */
export const theme = new Preference<Theme | null>("theme", null, (data) => {
  if (data === null || data === "light" || data === "dark") return data;
  throw new Error('It has no valid "theme".');
});

export interface PlaySettings {
  readonly timer: boolean;
  readonly letters: Letters;
  readonly vibrate: boolean;
  /** Free play's size, tier and variant. */
  readonly choice: string;
}

export const playSettings = settings<PlaySettings>(
  "play-settings",
  { timer: true, letters: "dots", vibrate: true, choice: "" },
  { letters: ["none", "dots", "pipes", "numbers"] },
);

export interface SolverSettings {
  readonly engine: Engine;
  /** Seconds; 0 is no limit. */
  readonly timeout: number;
  /** In the engine's own units; 0 is no limit. */
  readonly steps: number;
  readonly letters: Letters;
  readonly shading: boolean;
  /** A solution starts hidden. */
  readonly noSpoilers: boolean;
  /** Uniqueness is checked after every edit. */
  readonly live: boolean;
}

export const SOLVER_CHOICES = {
  engine: ["auto", "core", "pysat", "cdcl", "astar", "grow"],
  timeout: [1, 5, 10, 30, 120, 600, 0],
  steps: [10, 1e3, 1e5, 1e7, 1e9, 0],
  letters: ["dots", "pipes", "numbers"],
} as const;

export const solverSettings = settings<SolverSettings>(
  "solver-settings",
  { engine: "auto", timeout: 30, steps: 0, letters: "dots", shading: false, noSpoilers: false, live: false },
  SOLVER_CHOICES,
);

const ALL = [theme, playSettings, solverSettings] as Preference<unknown>[];

/** What the user has chosen, by the name of its store. */
export function exportPreferences(): Record<string, unknown> {
  return Object.fromEntries(ALL.map(({ name, chosen }) => [name, chosen]));
}

/** Checks exported preferences, and returns an action for each one that differs from this browser's. */
export function preferenceChanges(exported: Record<string, unknown>): (() => void)[] {
  return ALL.filter(({ name }) => name in exported).flatMap((preference) => {
    const value = preference.parse(exported[preference.name]);
    return JSON.stringify(value) === JSON.stringify(preference.value) ? [] : [() => preference.set(value)];
  });
}
