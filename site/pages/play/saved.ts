/** What the game's pages keep: progress, and the player's settings. */

import { Progress } from "../../game/progress.ts";
import { type PlaySettings, playSettings } from "../../runtime/preferences.ts";

export const progress = new Progress();

export function settings(): PlaySettings {
  return playSettings.value;
}

export function changeSettings(change: Partial<PlaySettings>): void {
  playSettings.set({ ...settings(), ...change });
}
