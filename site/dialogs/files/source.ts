/** What a file holds, as the readers take it. */

import { InputError } from "../../runtime/python.ts";
import type { Source } from "../../runtime/read.ts";
import { say } from "../../words/say.ts";

const MOST_BYTES = 50_000_000;
/** Anything longer would make a text box slow. */
export const LONGEST_SHOWN = 50_000;

export function isPicture(file: File): boolean {
  return file.type.startsWith("image/") && file.type !== "image/svg+xml";
}

function plainText(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return /\0|^(%PDF|\{\\rtf)/.test(text) ? null : text;
  } catch {
    return null;
  }
}

/** A small UTF-8 file as text, which the user can then correct; any other as bytes, for Python to decode. */
export async function sourceOf(given: File | string): Promise<Source> {
  if ((typeof given === "string" ? given.length : given.size) > MOST_BYTES) {
    throw new InputError(say("format-too-long", { megabytes: MOST_BYTES / 1e6 }));
  }
  if (typeof given === "string") return given;
  const bytes = new Uint8Array(await given.arrayBuffer());
  return (bytes.length <= LONGEST_SHOWN ? plainText(bytes) : null) ?? bytes;
}
