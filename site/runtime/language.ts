/** Which language the page is in: the one that was chosen, or else the browser's. */

import { bytesOf, download } from "../../workers/download.ts";
import type { Asset } from "../../workers/protocol.ts";
import { WORDS } from "../../workers/service/protocol.ts";
import { speak } from "../words/say.ts";
import { assets } from "./assets.ts";
import { chosenLanguage } from "./preferences.ts";

export function languages(): string[] {
  const files = Object.keys(assets()).filter((name) => name.startsWith(WORDS));
  return ["en", ...files.map((name) => name.slice(WORDS.length))];
}

/** The first wish that can be met. Another region will do, and another script will not. */
export function bestOf(wishes: readonly string[], offered: readonly string[]): string {
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  const script = (tag: string) => new Intl.Locale(tag).maximize().script;
  for (const wish of wishes) {
    const near = offered.filter((tag) => base(tag) === base(wish));
    const found =
      near.find((tag) => tag === wish) ?? near.find((tag) => tag === "en" || script(tag) === script(wish));
    if (found) return found;
  }
  return "en";
}

/** Its catalogue, which is then stored for offline use. English needs none. */
export async function fetchLanguage(tag: string): Promise<string | null> {
  const file = (assets() as Record<string, Asset>)[WORDS + tag];
  return file ? new TextDecoder().decode(await bytesOf(download(file))) : null;
}

/** Call before anything is said. A language that cannot be had leaves the page in English. */
export async function adoptLanguage(): Promise<void> {
  const tag = bestOf([chosenLanguage.value ?? [], navigator.languages].flat(), languages());
  try {
    const catalogue = await fetchLanguage(tag);
    if (!catalogue) return;
    speak(tag, catalogue);
    document.documentElement.lang = tag;
  } catch (error) {
    console.warn(error);
  }
}
