/** What the runtime starts by itself on every page of the site. */

import { isSingleFile } from "../runtime/assets.ts";
import { keepOffline } from "../runtime/offline.ts";
import { onPythonState, pythonState } from "../runtime/python.ts";
import { persistOnceThereIsWork } from "../runtime/safekeeping.ts";

/** The first answer comes first. */
const STORE_AFTER_MS = 1500;
/** The answer that Python was loaded for may be a long search. */
const STORE_AT_LAST_MS = 8000;

/** Storing would slow Python's download, and the answer that Python was loaded for. */
function storeOnceQuiet(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const store = () => {
    stop();
    void keepOffline();
  };
  const wait = () => {
    clearTimeout(timer);
    const { phase, awaited } = pythonState();
    if (phase !== "loading") timer = setTimeout(store, awaited ? STORE_AT_LAST_MS : STORE_AFTER_MS);
  };
  const stop = onPythonState(wait);
  wait();
}

export function startRuntime(): void {
  persistOnceThereIsWork(async (store) => (await import("../dialogs/progress/stores.ts")).holdsWork(store));
  if (!isSingleFile()) storeOnceQuiet();
}
