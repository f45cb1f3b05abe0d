/** Running text, from messages whose tags are HTML's. */

import "./prose.css";
import { h } from "../../ui/dom.ts";
import { rich } from "../../words/rich.ts";

export type Tags = Readonly<Record<string, (...children: (HTMLElement | string)[]) => HTMLElement>>;

const TEXT = ["h2", "h3", "p", "strong", "kbd", "var", "ul", "ol", "li"] as const;
const TABLE = ["table", "thead", "tbody", "tr", "th", "td"] as const;
const HTML: Tags = Object.fromEntries(
  [...TEXT, ...TABLE].map((tag) => [tag, (...children) => h(tag, null, ...children)]),
);

/** `own` has the tags that only this message uses. */
export function section(id: string, own?: Tags): HTMLElement {
  return h("section", { class: "stack prose" }, ...rich(id, { ...HTML, ...own }));
}
