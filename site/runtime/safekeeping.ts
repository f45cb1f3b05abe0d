/** Browsers clear the storage of sites that are little used: Safari after seven days without a visit. */

import { saves } from "./storage.ts";

/** In a browser on an iPhone or iPad, not from its Home Screen. An iPad calls itself a Mac, but has touch. */
export function isIosTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const ios = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return ios && !("standalone" in navigator && navigator.standalone);
}

/** Firefox puts the question to the player, so it is asked once a visit, and only for something to keep. */
export function persistOnceThereIsWork(holdsWork: (store: string) => Promise<boolean>): void {
  let asked = false;
  saves.listener = async (store) => {
    if (asked || !(await holdsWork(store).catch(() => false)) || asked) return;
    asked = true;
    // It is missing on plain HTTP, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
  };
}
