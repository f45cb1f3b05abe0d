/** What the runtime starts by itself on every page of the site. */

import { isSingleFile } from "../runtime/assets.ts";
import { keepOffline } from "../runtime/offline.ts";
import { onPythonState, pythonState } from "../runtime/python.ts";
import { persistOnceThereIsWork } from "../runtime/safekeeping.ts";

const ASK_AFTER_MS = 500;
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

/** This needs the code of every store, which a link's first answer must not wait for. */
async function holdsWork(store: string): Promise<boolean> {
  await new Promise((done) => setTimeout(done, ASK_AFTER_MS));
  return (await import("../dialogs/progress/stores.ts")).holdsWork(store);
}

export function startRuntime(): void {
  persistOnceThereIsWork(holdsWork);
  if (!isSingleFile()) storeOnceQuiet();
}
