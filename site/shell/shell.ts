/** What surrounds every page: the top bar, the tabs and the footer. */

import "./shell.css";
import type { Entry, Tab } from "../routes.ts";
import { h, setAttributes, svg } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { parseAddress } from "../ui/route.ts";
import { mountLiveRegions } from "../ui/toast.ts";
import { themeButton } from "./theme.ts";

const TABS: readonly (readonly [Tab, string])[] = [
  ["solve", "Solve"],
  ["play", "Play"],
  ["daily", "Daily"],
  ["journey", "Journey"],
  ["guide", "Guide"],
];

const NOTICE =
  "Flowlink is an independent project, not affiliated with or endorsed by Big Duck Games LLC. " +
  "“Flow Free” is a trademark of its owner. Your boards and pictures never leave this device, and nothing is tracked.";

export interface Shell {
  /** Clears the page away and returns the next one's root. */
  open(entry: Entry): HTMLElement;
  /** In the top bar, for a word on loading or being offline. */
  readonly status: HTMLElement;
  /** In the footer, for links and small buttons. */
  readonly links: HTMLElement;
}

function logo(): SVGSVGElement {
  const pipe = (d: string, colour: string, ...dots: [number, number][]) => [
    svg("path", { d, stroke: colour, fill: "none", "stroke-width": 3, "stroke-linejoin": "round" }),
    ...dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3, fill: colour })),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 32 32", class: "logo", "aria-hidden": true },
    svg("rect", { width: 32, height: 32, rx: 9 }),
    ...pipe("M8.5 23.5v-15h15", "#ff5470", [8.5, 23.5], [23.5, 8.5]),
    ...pipe("M16 16h7.5v7.5", "#35d6ff", [16, 16], [23.5, 23.5]),
  );
}

export function mountShell(): Shell {
  const embedded =
    new URLSearchParams(location.search).has("embed") || parseAddress(location.hash).params.has("embed");
  document.documentElement.classList.toggle("embedded", embedded);
  const tabs = TABS.map(([tab, label]) => h("a", { href: `#${tab}` }, icon(tab), h("span", null, label)));
  const status = h("div", { class: "top-status" });
  const links = h("div", { class: "footer-links" }, h("a", { href: "#ratings" }, "How boards are rated"));
  const main = h("main", { tabindex: -1 });
  document.body.append(
    h(
      "header",
      { class: "top" },
      h("a", { class: "brand", href: "#solve" }, logo(), "Flowlink"),
      h("nav", { class: "tabs", "aria-label": "Main" }, ...tabs),
      status,
      themeButton(),
    ),
    main,
    h("footer", { class: "footer" }, links, h("p", null, NOTICE)),
  );
  mountLiveRegions();

  function open(entry: Entry): HTMLElement {
    const root = h("div", { class: "root" });
    const first = !main.firstChild;
    main.replaceChildren(root);
    document.title = `${entry.title} · Flowlink`;
    for (const [index, tab] of tabs.entries()) {
      setAttributes(tab, { "aria-current": TABS[index][0] === entry.tab ? "page" : null });
    }
    if (!first && !embedded) {
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    return root;
  }

  return { open, status, links };
}
