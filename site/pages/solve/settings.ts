/** The solver page's preferences, and their dialog. */

import { hasEngine } from "../../runtime/assets.ts";
import { SOLVER_CHOICES, type SolverSettings, solverSettings } from "../../runtime/preferences.ts";
import { select, toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

export type Settings = SolverSettings;

export const ENGINES = SOLVER_CHOICES.engine.filter(hasEngine);

const timeName = (time: number) =>
  time < 60 ? say("solve-limit-seconds", { count: time }) : say("solve-limit-minutes", { count: time / 60 });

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
  const field = <K extends keyof Settings>(key: K) => ({
    label: say(`solve-setting-${key}`),
    value: settings[key],
    onChange: (value: Settings[K]) => change({ [key]: value }),
  });
  const list = <K extends keyof Settings>(
    key: K,
    values: readonly Settings[K][],
    name: (value: Settings[K]) => string,
  ) => {
    const choices = values.map((value) => ({ value, label: value ? name(value) : say("solve-limit-none") }));
    return select({ ...field(key), choices }).element;
  };
  const body = [
    h("h3", { class: "eyebrow" }, say("solve-setting-board")),
    list("letters", SOLVER_CHOICES.letters, (letters) => say(`solve-letters-${letters}`)),
    toggle({ ...field("shading"), hint: say("solve-setting-shading-hint") }).element,
    toggle({ ...field("live"), hint: say("solve-setting-live-hint") }).element,
    h("h3", { class: "eyebrow" }, say("solve-setting-search")),
    list("engine", ENGINES, (engine) => say(`solve-engine-${engine}`)),
    list("timeout", SOLVER_CHOICES.timeout, timeName),
    list("steps", SOLVER_CHOICES.steps, (count) => say("solve-limit-steps", { count })),
  ];
  return openDialog({ title: say("edit-menu-settings"), body }).closed;
}
