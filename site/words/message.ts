/** Facts, then words: logic makes a `Message`, as Python does, and `say.ts` words it. */

export type Value = string | number | boolean | Date | Message | readonly Value[];
export type Values = Readonly<Record<string, Value>>;

/** A sentence or a name of the catalogue, and the values of its variables. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
}

export function message(id: string, values?: Values): Message {
  return values ? { id, values } : { id };
}

/** Whole sentences, one after another. */
export function sentences(...parts: readonly (Message | string)[]): Message {
  return message("words-sentences", { parts });
}

/** A name that stands alone, or starts a label. */
export function capitalised(name: Message): Message {
  return message("words-capitalised", { name });
}

/** The English that has arrived, in Fluent. The build makes each module add the messages that it names. */
export const english = new Set<string>();
