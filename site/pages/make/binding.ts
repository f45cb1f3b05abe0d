/** The controls for a book's paper and look. */

import type { OwnPack } from "../../editor/pack.ts";
import { type Control, segmented, select, toggle } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

const OTHER = "170x240mm";
const PAGES = ["a4", "a5", "letter", "6x9in"];
const STYLES = ["colour", "numbers"] as const;
const LONGEST_COPYRIGHT = 500;
const PER_PAGE = [null, 1, 2, 4, 6];

export function textField(
  label: string,
  placeholder: string,
  onChange: (text: string) => void,
  maxlength = 120,
): Control<string> {
  const input = h("input", {
    type: "text",
    placeholder,
    maxlength,
    oninput: () => onChange(input.value),
  });
  return {
    element: h("label", { class: "field" }, h("span", { class: "caption" }, label), input),
    set(text) {
      if (input.value !== text) input.value = text;
    },
  };
}

export function binding(change: (part: Partial<OwnPack>) => void): Control<OwnPack> {
  const setPage = (page: string) => change({ page });
  const size = textField(say("studio-book-size"), OTHER, setPage);
  const page = select({
    label: say("studio-book-page"),
    value: "",
    choices: [
      ...PAGES.map((value) => ({ value, label: say(`studio-paper-${value}`) })),
      { value: OTHER, label: say("studio-paper-other") },
    ],
    onChange: setPage,
  });
  const perPage = select({
    label: say("studio-book-per-page"),
    value: null,
    choices: PER_PAGE.map((value) => ({ value, label: value ? String(value) : say("studio-book-most") })),
    onChange: (perPage) => change({ perPage }),
  });
  const style = segmented<OwnPack["style"]>({
    label: say("studio-book-style"),
    value: "colour",
    choices: STYLES.map((value) => ({ value, label: say(`studio-style-${value}`) })),
    onChange: (style) => change({ style }),
  });
  const author = textField(say("studio-book-author"), "", (author) => change({ author }));
  const copyright = textField(
    say("studio-book-copyright"),
    say("studio-book-no-copyright"),
    (copyright) => change({ copyright }),
    LONGEST_COPYRIGHT,
  );
  const thick = toggle({
    label: say("studio-book-thick"),
    hint: say("studio-book-thick-about"),
    value: true,
    onChange: (isThick) => change({ staysThin: !isThick }),
  });
  const controls = [author, copyright, page, size, perPage, style, thick];
  return {
    element: h("div", { class: "make-form" }, ...controls.map(({ element }) => element)),
    set(book) {
      author.set(book.author ?? "");
      copyright.set(book.copyright ?? "");
      thick.set(!book.staysThin);
      const isNamed = PAGES.includes(book.page) && !size.element.contains(document.activeElement);
      page.set(isNamed ? book.page : OTHER);
      size.set(book.page);
      size.element.hidden = isNamed;
      perPage.set(book.perPage);
      style.set(book.style);
    },
  };
}
