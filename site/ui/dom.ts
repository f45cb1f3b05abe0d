/** Building elements. Strings become text nodes, never markup. */

export type Child = Node | string | number | false | null | undefined;

type Handlers = { [K in keyof HTMLElementEventMap as `on${K}`]?: (event: HTMLElementEventMap[K]) => void };

/** Attributes (`true` is present; `false`, null and undefined are absent) and `onclick`-style listeners. */
export type Props = Handlers & { [attribute: string]: unknown };

function present(children: readonly Child[]): (Node | string)[] {
  return children
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (typeof child === "number" ? String(child) : (child as Node | string)));
}

/** One by one, because the Content-Security-Policy forbids the `style` attribute. */
function setStyles({ style }: HTMLElement, styles: object): void {
  for (const [name, value] of Object.entries(styles)) style.setProperty(name, String(value));
}

export function setAttributes(element: Element, props: Props): void {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name === "style") setStyles(element as HTMLElement, value as object);
    else if (typeof value === "boolean" && name.startsWith("aria-")) element.setAttribute(name, `${value}`);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** Replaces an element's children. */
export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

function fill<E extends Element>(element: E, props: Props | null | undefined, children: Child[]): E {
  if (props) setAttributes(element, props);
  if (children.length) element.append(...present(children));
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(tag: K, props?: Props | null, ...children: Child[]) {
  return fill(document.createElement(tag), props, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  props?: Props | null,
  ...children: Child[]
) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** All else is inert and behind it. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

let ids = 0;

export function uniqueId(): string {
  return `id-${++ids}`;
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
