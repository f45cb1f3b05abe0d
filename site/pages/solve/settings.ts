/** The solver page's preferences, and their dialog. */

import type { Engine } from "../../puzzle/board.ts";
import { openStore } from "../../runtime/storage.ts";
import { type Choice, select, toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import type { Scene } from "../../view/scene.ts";

export interface Settings {
  readonly engine: Engine;
  /** Seconds; 0 is no limit. */
  readonly timeout: number;
  /** In the engine's own units; 0 is no limit. */
  readonly steps: number;
  readonly letters: Scene["letters"];
  readonly shading: boolean;
  /** A solution starts hidden. */
  readonly noSpoilers: boolean;
  /** Uniqueness is checked after every edit. */
  readonly live: boolean;
}

const DEFAULTS: Settings = {
  engine: "auto",
  timeout: 30,
  steps: 0,
  letters: "dots",
  shading: false,
  noSpoilers: false,
  live: false,
};

export const ENGINES: readonly Choice<Engine>[] = [
  { value: "auto", label: "Automatic" },
  { value: "core", label: "core (fastest)" },
  { value: "pysat", label: "pysat (python-sat)" },
  { value: "cdcl", label: "cdcl (SAT in Python)" },
  { value: "astar", label: "astar (best-first)" },
  { value: "grow", label: "grow (fewest moves)" },
];

const limits = (values: number[], label: (value: number) => string): Choice<number>[] => [
  ...values.map((value) => ({ value, label: label(value) })),
  { value: 0, label: "None" },
];
const TIMES = limits([1, 5, 10, 30, 120, 600], (time) => (time < 60 ? `${time} s` : `${time / 60} min`));
// Not toLocaleString, whose first call loads locale data while a link is waiting for its answer.
const STEPS = limits([10, 1e3, 1e5, 1e7, 1e9], (steps) => String(steps).replace(/\B(?=(\d{3})+$)/g, ","));
const LETTERS: readonly Choice<Settings["letters"]>[] = [
  { value: "dots", label: "On dots" },
  { value: "pipes", label: "Along pipes too" },
];

function parse(data: unknown): Settings {
  const settings = { ...DEFAULTS, ...(data as Settings) };
  const { engine, timeout, steps, letters } = settings;
  const offered = <T>(choices: readonly Choice<T>[], value: T) =>
    choices.some((choice) => choice.value === value);
  if (
    offered(ENGINES, engine) &&
    offered(TIMES, timeout) &&
    offered(STEPS, steps) &&
    offered(LETTERS, letters)
  ) {
    return settings;
  }
  throw new Error("Not the solver's settings.");
}

const store = openStore("solver-settings", { version: 1, parse });

export function loadSettings(): Settings {
  return store.load() ?? DEFAULTS;
}

export function saveSettings(change: Partial<Settings>): void {
  store.update((old) => ({ ...DEFAULTS, ...old, ...change }));
}

/** The engine and its limits, as `solve` takes them. */
export function searchOptions({ engine, timeout, steps }: Settings) {
  return { engine, timeout: timeout || undefined, steps: steps || undefined };
}

/** Resolves when the dialog is closed. */
export function openSettings(settings: Settings, change: (change: Partial<Settings>) => void): Promise<void> {
  const field = <K extends keyof Settings>(key: K, label: string) => ({
    label,
    value: settings[key],
    onChange: (value: Settings[K]) => change({ [key]: value }),
  });
  const heading = (text: string) => h("h3", { class: "eyebrow" }, text);
  const body = [
    heading("Board"),
    select({ ...field("letters", "Letters"), choices: LETTERS }).element,
    toggle({ ...field("shading", "Chessboard shading"), hint: "Helps to count squares. Not for hexes." })
      .element,
    toggle({
      ...field("live", "Check while editing"),
      hint: "Says after each edit whether there is one solution.",
    }).element,
    heading("Search"),
    select({ ...field("engine", "Engine"), choices: ENGINES }).element,
    select({ ...field("timeout", "Time limit"), choices: TIMES }).element,
    select({ ...field("steps", "Step limit"), choices: STEPS }).element,
  ];
  return openDialog({ title: "Settings", body }).closed;
}
