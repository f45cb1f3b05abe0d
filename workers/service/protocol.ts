/** What the page and the service worker agree on. A page may meet the worker of another build. */

export type ToServiceWorker =
  | { type: "take over" }
  /** Answered on a port with whether every file is stored. `script` is the page's own, and tells its build. */
  | { type: "check"; script: string; language?: string };

/** How the name of a language's file starts. Its tag follows. */
export const WORDS = "words-";

/** Where the manifest sends what other apps share, and where a shared picture waits for the page. */
export const SHARE_ADDRESS = "share";

export function shareCache(scope: string): string {
  return `flowlink ${new URL(scope).pathname} shared`;
}
