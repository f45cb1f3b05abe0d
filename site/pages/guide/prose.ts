/** The guide's text, from strings in which `*this*` is strong and `[this]` is a key. */

import { type Child, h } from "../../ui/dom.ts";

export interface Section {
  /** What follows `#guide=`. */
  readonly id: string;
  readonly title: string;
  body(signal: AbortSignal): Child[];
}

function inline(text: string): Child[] {
  return text.split(/(\*.+?\*|\[.+?\])/).map((part, index) => {
    if (index % 2 === 0) return part;
    return h(part.startsWith("*") ? "strong" : "kbd", null, part.slice(1, -1));
  });
}

export const p = (...sentences: string[]): HTMLElement => h("p", null, ...inline(sentences.join(" ")));

export function list(kind: "ul" | "ol", ...items: string[]): HTMLElement {
  return h(kind, null, ...items.map((item) => h("li", null, ...inline(item))));
}

export function table(head: readonly [string, string], ...rows: (readonly [string, string])[]): HTMLElement {
  const body = rows.map(([name, text]) =>
    h("tr", null, h("th", { scope: "row" }, ...inline(name)), h("td", null, ...inline(text))),
  );
  const titles = head.map((title) => h("th", { scope: "col" }, title));
  return h("table", null, h("thead", null, h("tr", null, ...titles)), h("tbody", null, ...body));
}

export const link = (label: string, href: string): HTMLElement =>
  h("p", null, h("a", { class: "button", href }, label));
