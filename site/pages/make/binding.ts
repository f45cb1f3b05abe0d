/** The controls for a book's title, paper and look. */

import type { Book } from "../../editor/book.ts";
import { type Control, segmented, select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

const OTHER = "170x240mm";
const PAGES = [
  { value: "a4", label: "A4" },
  { value: "a5", label: "A5" },
  { value: "letter", label: "Letter" },
  { value: "6x9in", label: "6 × 9 in" },
];
const STYLES = [
  { value: "colour", label: "Colour" },
  { value: "numbers", label: "Numbers, in black" },
] as const;
const PER_PAGE = [null, 1, 2, 4, 6].map((value) => ({ value, label: String(value ?? "As many as fit") }));

function textField(label: string, placeholder: string, onChange: (text: string) => void): Control<string> {
  const input = h("input", {
    type: "text",
    placeholder,
    maxlength: 120,
    oninput: () => onChange(input.value),
  });
  return {
    element: h("label", { class: "field" }, h("span", { class: "caption" }, label), input),
    set(text) {
      if (input.value !== text) input.value = text;
    },
  };
}

export function binding(change: (part: Partial<Book>) => void): Control<Book> {
  const setPage = (page: string) => change({ page });
  const title = textField("Title", "Flowlink Puzzles", (text) => change({ title: text }));
  const size = textField("Size", OTHER, setPage);
  const page = select({
    label: "Page",
    value: "",
    choices: [...PAGES, { value: OTHER, label: "Another size" }],
    onChange: setPage,
  });
  const perPage = select({
    label: "Puzzles a page",
    value: null,
    choices: PER_PAGE,
    onChange: (perPage) => change({ perPage }),
  });
  const style = segmented<Book["style"]>({
    label: "Style",
    value: "colour",
    choices: STYLES,
    onChange: (style) => change({ style }),
  });
  return {
    element: h(
      "div",
      { class: "make-form" },
      ...[title, page, size, perPage, style].map(({ element }) => element),
    ),
    set(book) {
      const isNamed =
        PAGES.some(({ value }) => value === book.page) && !size.element.contains(document.activeElement);
      title.set(book.title);
      page.set(isNamed ? book.page : OTHER);
      size.set(book.page);
      size.element.hidden = isNamed;
      perPage.set(book.perPage);
      style.set(book.style);
    },
  };
}
