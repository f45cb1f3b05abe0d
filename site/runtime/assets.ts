/** Where this build's large files are. The build writes the list into the page. */

import type { Assets } from "../../workers/protocol.ts";

let known: Assets | undefined;

export function assets(): Assets {
  known ??= JSON.parse(document.getElementById("flowlink-assets")?.textContent ?? "", (key, value) =>
    key === "url" && !value.startsWith("data:") ? new URL(value, document.baseURI).href : value,
  ) as Assets;
  return known;
}

/** A site may be built without python-sat, and then offers no such engine. */
export function hasEngine(engine: string): boolean {
  return engine !== "pysat" || "python-sat" in assets();
}

export function isSingleFile(): boolean {
  return assets().core.url.startsWith("data:");
}
