/** The latest files of many boards, kept so that a later visit can go on through them. */

import type { Source } from "../../runtime/read.ts";
import { say } from "../../words/say.ts";
import { crc32 } from "./crc.ts";

const MOST_FILES = 5;

/** Where there are no caches, or no room, a file lasts as long as the tab. */
const inMemory = new Map<string, File>();

const folder = () => new URL(".", location.href);
const addressOf = (key: string) => new URL(`files/${encodeURIComponent(key)}`, folder());
const openCache = async () => caches.open(`flowlink ${folder().pathname} files`);

async function store(key: string, file: File): Promise<void> {
  const cache = await openCache();
  await cache.put(addressOf(key), new Response(file));
  for (const old of (await cache.keys()).slice(0, -MOST_FILES)) await cache.delete(old);
}

/** Returns the key that gets it back. It follows the content: a corrected file may keep its name and size. */
export function keepFile(source: Source, name: string): string {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const file = new File([bytes as BlobPart], name);
  const key = `${file.size}-${crc32(bytes)} ${name}`;
  inMemory.set(key, file);
  store(key, file).catch(() => {});
  return key;
}

export async function keptFile(key: string, name: string): Promise<File> {
  const stored = async () => (await (await openCache()).match(addressOf(key)))?.blob();
  const blob = inMemory.get(key) ?? (await stored().catch(() => undefined));
  if (!blob) throw new Error(say("files-gone", { name }));
  return new File([blob], name);
}
