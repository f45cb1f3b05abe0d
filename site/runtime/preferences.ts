/** Every setting that a user can choose. */

import type { Engine } from "../puzzle/board.ts";
import type { Letters } from "../puzzle/palette.ts";
import { Flaw, openStore, type Store } from "./storage.ts";

class Preference<T> {
  readonly store: Store<T>;

  /** `parse` throws if the data is bad. */
  constructor(
    name: string,
    private readonly initial: T,
    parse: (data: unknown) => T,
  ) {
    this.store = openStore(name, { version: 1, parse });
  }

  get value(): T {
    return this.store.load() ?? this.initial;
  }

  set(value: T): void {
    this.store.replace(value);
  }

  change(fields: Partial<T>): void {
    this.set({ ...this.value, ...fields });
  }

  /** Calls back after a change in this tab or another. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.store.onChange(listener, signal);
  }
}

/** For each field that is limited to a few values, those values. */
type Offered<T> = { readonly [Field in keyof T]?: readonly T[Field][] };

/** A record of settings. A field that is missing has its default, and an unknown one is dropped. */
function settings<T extends object>(name: string, defaults: T, offered: Offered<T>): Preference<T> {
  return new Preference(name, defaults, (data) => {
    if (typeof data !== "object" || data === null) throw new Flaw();
    const given = { ...defaults, ...data };
    const fields = (Object.keys(defaults) as (keyof T & string)[]).map((field) => {
      const value = given[field];
      if (offered[field]?.includes(value) ?? typeof value === typeof defaults[field]) return [field, value];
      throw new Flaw(field);
    });
    return Object.fromEntries(fields);
  });
}

export type Theme = "light" | "dark";

/** Null follows the device. */
export const theme = new Preference<Theme | null>("theme", null, (data) => {
  if (data === null || data === "light" || data === "dark") return data;
  throw new Flaw();
});

/** A language's tag. Null follows the browser. */
export const chosenLanguage = new Preference<string | null>("language", null, (data) => {
  if (data === null || typeof data === "string") return data && new Intl.Locale(data).baseName;
  throw new Flaw();
});

/** Whether the page last shown was a stuck player's. */
export const wasStuck = new Preference("was-stuck", false, (data) => data === true);

export interface PlaySettings {
  readonly timer: boolean;
  readonly letters: Letters;
  readonly sounds: boolean;
  readonly vibrate: boolean;
  /** Free play's size, tier and variant. */
  readonly choice: string;
}

export const playSettings = settings<PlaySettings>(
  "play-settings",
  { timer: true, letters: "dots", sounds: false, vibrate: true, choice: "" },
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

/** How much a stuck player is shown, from least to most. */
export const STUCK_CHOICES = {
  mistakes: ["count", "one", "all"],
  hint: ["look", "stretch", "pipe"],
} as const;
export type MistakeAmount = (typeof STUCK_CHOICES.mistakes)[number];
export type HintAmount = (typeof STUCK_CHOICES.hint)[number];

export const stuckSettings = settings<{ readonly mistakes: MistakeAmount; readonly hint: HintAmount }>(
  "stuck-settings",
  { mistakes: "all", hint: "stretch" },
  STUCK_CHOICES,
);
