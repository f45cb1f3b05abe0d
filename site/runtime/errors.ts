/** The one place where something that was caught becomes words for a player. */

import { say } from "../words/say.ts";

const BY_NAME: Record<string, string> = {
  // What a failed `import()` or `fetch` throws in every browser, though a fault of ours may too.
  TypeError: "runtime-part-failed",
  NotAllowedError: "runtime-not-allowed",
  NotFoundError: "runtime-unreadable",
  NotReadableError: "runtime-unreadable",
};

/** Flowlink words its own errors for players, and leaves their name "Error". A browser's all have others. */
export function messageOf(error: unknown): string {
  if (error instanceof Error && error.name === "Error") return error.message;
  console.warn(error);
  return say(BY_NAME[(error as Error | undefined)?.name ?? ""] ?? "runtime-fault");
}
