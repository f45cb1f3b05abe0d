/** What the game's pages keep: progress, and the player's settings. */

import { Progress } from "../../game/progress.ts";
import type { Look } from "../../panels/game/screen.ts";
import { openStore } from "../../runtime/storage.ts";

export const progress = new Progress();

export interface Settings extends Look {
  /** Free play's size, tier and variant. */
  readonly choice: string;
}

const DEFAULTS: Settings = { timer: true, letters: "dots", vibrate: true, choice: "" };

const store = openStore<Settings>("play-settings", {
  version: 1,
  parse(data) {
    const { timer, letters, vibrate, choice } = data as Settings;
    const flags = [timer, vibrate].every((flag) => typeof flag === "boolean");
    if (flags && ["none", "dots", "pipes"].includes(letters) && typeof choice === "string")
      return data as Settings;
    throw new Error("Bad settings.");
  },
});

export function settings(): Settings {
  return store.load() ?? DEFAULTS;
}

export function changeSettings(change: Partial<Settings>): Settings {
  return store.update((old) => ({ ...(old ?? DEFAULTS), ...change }));
}
