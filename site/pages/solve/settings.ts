/** The solver page's preferences, and their dialog. */

import type { Engine } from "../../puzzle/board.ts";
import { hasEngine } from "../../runtime/assets.ts";
import { SOLVER_CHOICES, type SolverSettings, solverSettings } from "../../runtime/preferences.ts";
import { type Choice, select, toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";

export type Settings = SolverSettings;

const KNOWN_ENGINES: readonly Choice<Engine>[] = [
  { value: "auto", label: "Automatic" },
  { value: "core", label: "core (fastest)" },
  { value: "pysat", label: "pysat (python-sat)" },
  { value: "cdcl", label: "cdcl (SAT in Python)" },
  { value: "astar", label: "astar (best-first)" },
  { value: "grow", label: "grow (fewest moves)" },
];
export const ENGINES = KNOWN_ENGINES.filter(({ value }) => hasEngine(value));

const limits = (values: readonly number[], label: (value: number) => string): Choice<number>[] =>
  values.map((value) => ({ value, label: value ? label(value) : "None" }));
const TIMES = limits(SOLVER_CHOICES.timeout, (time) => (time < 60 ? `${time} s` : `${time / 60} min`));
// Not toLocaleString, whose first call loads locale data while a link is waiting for its answer.
const STEPS = limits(SOLVER_CHOICES.steps, (steps) => String(steps).replace(/\B(?=(\d{3})+$)/g, ","));
const LETTERS: readonly Choice<Settings["letters"]>[] = [
  { value: "dots", label: "On dots" },
  { value: "pipes", label: "Along pipes too" },
  { value: "numbers", label: "Numbers, black on white" },
];

export function loadSettings(): Settings {
  const settings = solverSettings.value;
  return hasEngine(settings.engine) ? settings : { ...settings, engine: "auto" };
}

export function saveSettings(change: Partial<Settings>): void {
  solverSettings.set({ ...loadSettings(), ...change });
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
    toggle({
      ...field("shading", "Chessboard shading"),
      hint: "Helps to count squares. Only on a square grid.",
    }).element,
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
