/** The one place where something that was caught becomes words for a player. */

const UNREADABLE = "The file could not be read. It may have been moved or changed: choose it again.";
const BY_NAME: Record<string, string> = {
  // What a failed `import()` or `fetch` throws in every browser, though a fault of ours may too.
  TypeError: "Part of Flowlink failed to load or run. Check your connection and reload: your work is kept.",
  NotAllowedError: "The browser did not allow that.",
  NotFoundError: UNREADABLE,
  NotReadableError: UNREADABLE,
};

/** Flowlink words its own errors for players, and leaves their name "Error". A browser's all have others. */
export function messageOf(error: unknown): string {
  if (error instanceof Error && error.name === "Error") return error.message;
  console.warn(error);
  return BY_NAME[(error as Error | undefined)?.name ?? ""] ?? FAULT;
}

export const FAULT = "Flowlink hit a fault of its own. Your work is kept: reload the page and try again.";
