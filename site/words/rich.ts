/** Elements inside a whole sentence: `Read <link>the guide</link>, or press <key/>.` */

import type { Message, Value } from "./message.ts";
import { say } from "./say.ts";

/** Stands in for a `<` that came in a value, so that only the catalogue's own tags count. */
const LESS = "\ufdd0";

function guarded(value: Value): Value {
  if (typeof value === "string") return value.replaceAll("<", LESS);
  if (typeof value !== "object" || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map(guarded);
  const { id, values = {} } = value as Message;
  return {
    id,
    values: Object.fromEntries(Object.entries(values).map(([name, its]) => [name, guarded(its)])),
  };
}

/** A message as children for an element. Each tag is made by the function of its name, from what it holds. */
export function rich<Made>(
  what: string | Message,
  tags: Readonly<Record<string, (...children: (NoInfer<Made> | string)[]) => Made>>,
): (Made | string)[] {
  const parts = (text: string): (Made | string)[] => {
    const tag = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s.exec(text);
    if (!tag) return text ? [text.replaceAll(LESS, "<")] : [];
    const [before, after] = [text.slice(0, tag.index), text.slice(tag.index + tag[0].length)];
    return [...parts(before), tags[tag[1]](...parts(tag[2] ?? "")), ...parts(after)];
  };
  return parts(say(typeof what === "string" ? what : (guarded(what) as Message)));
}
