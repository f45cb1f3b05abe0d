/** What the runtime starts by itself on every page of the site. */

import { isSingleFile } from "../runtime/assets.ts";
import { preloadCore } from "../runtime/core-search.ts";
import { keepOffline } from "../runtime/offline.ts";
import { whenPython } from "../runtime/python.ts";
import { persistOnceThereIsWork } from "../runtime/safekeeping.ts";

/** The first answer comes first. */
const STORE_AFTER_MS = 1500;

export function startRuntime(): void {
  if (location.hash.startsWith("#solve=")) preloadCore();
  persistOnceThereIsWork(async (store) => (await import("../dialogs/progress/stores.ts")).holdsWork(store));
  // Once Python has its files they are in the browser's own cache, and need not be downloaded twice.
  if (!isSingleFile()) setTimeout(() => whenPython(["idle", "ready", "failed"], keepOffline), STORE_AFTER_MS);
}
