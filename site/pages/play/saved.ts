/** What the game's pages keep: progress, and the player's settings. */

import { type PlaySettings, playSettings } from "../../runtime/preferences.ts";

export { progress } from "../../game/progress.ts";

export function settings(): PlaySettings {
  return playSettings.value;
}

export function changeSettings(change: Partial<PlaySettings>): void {
  playSettings.set({ ...settings(), ...change });
}
