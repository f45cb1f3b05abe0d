/** Run in a page: what a finger cannot reach on it, and how large its board is. */

const CONTROLS = "button, a[href], select, textarea, summary, input:not(label input), label:has(input)";
/** Words that must be read whole. */
const WORDS = "h1, .dialog-head h2, #verdict h2, .game-counter > *, #verdict > .game-goal, .toast p";
/** These are made to be scrolled, so a control in one need only be whole once it has been scrolled to. */
const SCROLLERS =
  ".dialog-body, .palette, .picture-dots, .root:not(:has(.stage)), .footer, .top > :not(nav, .folded-tabs)";
const ROUNDING_PX = 1.5;

const box = (element: Element) => element.getBoundingClientRect();
const nameOf = (element: Element) =>
  `“${(element.ariaLabel ?? element.textContent).trim().slice(0, 30) || element.tagName}”`;

function overlap(a: DOMRect, b: DOMRect): boolean {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > ROUNDING_PX && height > ROUNDING_PX;
}

/** The middle, and the middle of each edge: corners may be round. */
function probes({ left, right, top, bottom }: DOMRect): [number, number][] {
  const [x, y, inset] = [(left + right) / 2, (top + bottom) / 2, 2 * ROUNDING_PX];
  return [
    [x, y],
    [left + inset, y],
    [right - inset, y],
    [x, top + inset],
    [x, bottom - inset],
  ];
}

function spillsSideways(element: Element): boolean {
  const { left, right } = box(element);
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement as Element;
    const unseen = parent.closest("svg, textarea") || getComputedStyle(parent).clipPath !== "none";
    const shortenedOnPurpose = parent !== element && getComputedStyle(parent).textOverflow === "ellipsis";
    if (unseen || shortenedOnPurpose) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.width && (text.left < left - ROUNDING_PX || text.right > right + ROUNDING_PX)) return true;
  }
  return false;
}

function faultOf(element: Element): string | undefined {
  // A link that wraps has a box for each line.
  for (const [x, y] of probes(element.getClientRects()[0])) {
    const there = document.elementFromPoint(x, y);
    if (!there) return "is off the screen";
    if (there.contains(element) && there !== element) return "is cut off";
    if (!element.contains(there)) return `is covered by ${nameOf(there)}`;
  }
  return spillsSideways(element) ? "has words that do not fit" : undefined;
}

/** Looks at an element scrolled into view, and then puts every scroller back. */
function faultWhenScrolledTo(element: Element): string | undefined {
  const places: [Element, number, number][] = [];
  for (let parent = element.parentElement; parent; parent = parent.parentElement)
    places.push([parent, parent.scrollLeft, parent.scrollTop]);
  element.scrollIntoView({ block: "center", inline: "center" });
  const fault = faultOf(element);
  for (const [parent, left, top] of places) parent.scrollTo(left, top);
  return fault;
}

function faults(layer: Element, mayScroll: string): string[] {
  const toasts = [...layer.querySelectorAll(".toast")];
  const found: string[] = [];
  for (const element of layer.querySelectorAll(`${CONTROLS}, ${WORDS}`)) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.matches(".visually-hidden"))
      continue;
    const scrolls = element.closest([SCROLLERS, mayScroll].filter(Boolean).join());
    // Touches pass through a toast, so only its box tells what it hides.
    const hides = (toast: Element) => !toast.contains(element) && overlap(box(toast), box(element));
    let fault = !scrolls && toasts.some(hides) ? "is under a toast" : undefined;
    if (!element.matches(".toast p"))
      fault ??= faultOf(element) && (scrolls ? faultWhenScrolledTo : faultOf)(element);
    if (fault) found.push(`${nameOf(element)} ${fault}`);
  }
  const board = layer.querySelector(".stage-board");
  if (board && toasts.some((toast) => overlap(box(toast), box(board)))) found.push("a toast is on the board");
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}

/** Left, top, width and height of all the squares of the board in play, if any, and the width of one. */
function squares(layer: Element): number[] | null {
  const cells = [...layer.querySelectorAll(":is(.stage, dialog) [data-cell]")].map(box);
  // A hint may move in on its picture, and gives the view back afterwards.
  if (!cells.length || layer.querySelector(".close-up.zoomed")) return null;
  const [left, top] = [
    Math.min(...cells.map((cell) => cell.left)),
    Math.min(...cells.map((cell) => cell.top)),
  ];
  const [right, bottom] = [
    Math.max(...cells.map((cell) => cell.right)),
    Math.max(...cells.map((cell) => cell.bottom)),
  ];
  return [left, top, right - left, bottom - top, cells[0].width].map(Math.round);
}

function survey(mayScroll: string) {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  scrollTo(0, 0);
  return { faults: faults(layer, mayScroll), squares: squares(layer) };
}

Object.assign(globalThis, { survey });
