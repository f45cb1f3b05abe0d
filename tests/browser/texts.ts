/** For test_words.py: every text that a player could read or hear on the page, shown or not. */

const ATTRIBUTES = [
  "aria-label",
  "aria-description",
  "aria-roledescription",
  "aria-valuetext",
  "alt",
  "label",
  "placeholder",
  "title",
];
/** What a player types, what is meant for a machine, and the languages' own names. */
const NOT_PROSE = "script, style, noscript, textarea, body [lang] *";

function textsOf(element: Element): string[] {
  const own = element.matches(NOT_PROSE)
    ? []
    : [...element.childNodes].filter((node) => node instanceof Text);
  const styled = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
  return [
    ...own.map((node) => node.data),
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
    ...styled.flatMap((content) => content.match(/"[^"]*"/g) ?? []),
  ];
}

const texts = () => [
  ...new Set([document.title, ...[...document.querySelectorAll("body *")].flatMap(textsOf)]),
];

Object.assign(globalThis, { texts });
