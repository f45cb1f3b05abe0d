import type { Ask } from "../../runtime/read.ts";

/** Few inputs have a guess, so the dialog that asks about them is loaded on demand. */
export const ask: Ask = async (question) => (await import("./guesses.ts")).askAboutGuesses(question);
