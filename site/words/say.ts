/** Wording by Fluent, with the functions that `py/flowlink/_words/speaker.py` gives it too. */

import { FluentBundle, type FluentFunction, FluentNumber, FluentResource, FluentType } from "@fluent/bundle";
import { english, type Message, type Value, type Values } from "./message.ts";
import { accented } from "./pseudo.ts";

/** A message or a list, which the sentence around it may ask for in another form. */
class Nested extends FluentType<Value> {
  toString(): string {
    return inForm(this.value);
  }
}

/** The first use of `Intl` loads locale data, which a link that waits for its answer can do without. */
class SmallWhole extends FluentNumber {
  toString(): string {
    return String(this.value);
  }
}

function bundleFor(tag: string): FluentBundle {
  const functions: Record<string, (value: Value, ...more: string[]) => string> = {
    FORM: inForm,
    CAP: (value, form) => inForm(value, form).replace(/^./u, (first) => first.toUpperCase()),
    GENDER(value) {
      const gender = bundle.getMessage((value as Message).id)?.attributes.gender;
      return gender ? bundle.formatPattern(gender) : "other";
    },
    AND: (list, form) => listed("conjunction", list, form),
    OR: (list, form) => listed("disjunction", list, form),
    JOIN: (list, between, form) => items(list, form).join(between),
  };
  const wrapped = Object.entries(functions).map(([name, run]): [string, FluentFunction] => [
    name,
    ([value, ...more]) => run(value.valueOf() as Value, ...(more as string[])),
  ]);
  const options = { functions: Object.fromEntries(wrapped), useIsolating: false };
  const bundle = new FluentBundle(tag, { ...options, transform: PSEUDO ? accented : undefined });
  return bundle;
}

/** Greek has the plurals of English, and makes any date or list that ignores the language stand out. */
const fallback = /* @__PURE__ */ bundleFor(PSEUDO ? "el" : "en");
let chosen = fallback;
/** How many of the English sources have been parsed. */
let parsed = 0;

/** What `speak` was given, which the Python worker needs too. */
export let spoken: [tag: string, source: string] | undefined;

/** Use another language, before anything is said. Whatever its `source` lacks is said in English. */
export function speak(tag: string, source: string): void {
  spoken = [tag, source];
  chosen = bundleFor(tag);
  chosen.addResource(new FluentResource(source));
}

/** For `Intl`. Our English is British: the day before the month, and no comma before "and". */
export function language(): string {
  return chosen.locales[0] === "en" ? "en-GB" : chosen.locales[0];
}

function items(list: Value, form?: string): string[] {
  return (list as Value[]).map((item) => inForm(item, form));
}

function listed(type: Intl.ListFormatType, list: Value, form?: string): string {
  return new Intl.ListFormat(language(), { type }).format(items(list, form));
}

function variable(value: Value) {
  if (typeof value === "boolean") return String(value);
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 1000)
    return new SmallWhole(value);
  return typeof value === "object" && !(value instanceof Date) ? new Nested(value) : value;
}

function inForm(value: Value, form = ""): string {
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return listed("conjunction", value, form);
  if (parsed < english.size) fallback.addResource(new FluentResource([...english].slice(parsed).join("\n")));
  parsed = english.size;
  const { id, values = {} } = value as Message;
  const bundle = chosen.hasMessage(id) ? chosen : fallback;
  const pattern = bundle.getMessage(id)?.value;
  const variables = Object.fromEntries(Object.entries(values).map(([name, its]) => [name, variable(its)]));
  const errors: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, { form, ...variables }, errors) : id;
  // A flawed sentence is better than none, and tests fail on what is logged.
  if (!pattern || errors.length) console.error(`The message ${id} cannot be worded.`, ...errors);
  return text;
}

export function say(what: string | Message, values?: Values): string {
  const text = inForm(typeof what === "string" ? { id: what, values } : what);
  return PSEUDO ? `⟦${text}⟧` : text;
}

/** For programs, which are told the same whoever reads the page. */
export function inEnglish(what: Message): string {
  const own = chosen;
  chosen = fallback;
  const text = say(what);
  chosen = own;
  return text;
}
