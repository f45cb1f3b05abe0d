/** What surrounds every page: the top bar, the tabs and the footer. */

import "./shell.css";
import { iconButton } from "../ui/controls.ts";
import { command, openMenu } from "../ui/dialog.ts";
import { h, setAttributes, svg } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { navigate } from "../ui/route.ts";
import { mountLiveRegions, toastError } from "../ui/toast.ts";
import { message } from "../words/message.ts";
import { say } from "../words/say.ts";
import { footer } from "./footer.ts";
import { loadingStatus } from "./loading.ts";
import type { Entry, Tab } from "./routes.ts";
import { themeButton } from "./theme.ts";

const TABS: readonly Tab[] = ["solve", "play", "daily", "journey", "learn", "make"];
const iconOf = (tab: Tab): IconName => (tab === "learn" ? "guide" : tab === "make" ? "edit" : tab);
const nameOf = (tab: Tab) => say(`app-page-${tab}`);

export interface Shell {
  /** Clears the page away and returns the next one's root. */
  open(entry: Entry): HTMLElement;
}

function logo(): SVGSVGElement {
  const pipe = (d: string, colour: string, ...dots: [number, number][]) => [
    svg("path", { d, stroke: colour, fill: "none", "stroke-width": 3, "stroke-linejoin": "round" }),
    ...dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3, fill: colour })),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 32 32", class: "logo", "aria-hidden": true },
    svg("rect", { width: 32, height: 32, rx: 9, fill: "#20233a" }),
    ...pipe("M8.5 23.5v-15h15", "#ff5470", [8.5, 23.5], [23.5, 8.5]),
    ...pipe("M16 16h7.5v7.5", "#35d6ff", [16, 16], [23.5, 23.5]),
  );
}

const chooseLanguage = async () => (await import("../dialogs/language.ts")).chooseLanguage();

/** Stands in for the tabs on a screen that has no room for them. */
function foldedTabs(): HTMLElement {
  const items = TABS.map((tab) => ({ label: nameOf(tab), icon: iconOf(tab), onClick: () => navigate(tab) }));
  const open = () =>
    openMenu(say("app-name"), [
      command("start-stuck", "hint", () => navigate("start")),
      ...items,
      command("app-language", "language", chooseLanguage),
    ]);
  const opener = iconButton("menu", say("app-folded-tabs"), open);
  opener.classList.add("folded-tabs");
  return opener;
}

export function mountShell(): Shell {
  const tabs = TABS.map((tab) =>
    h("a", { href: `#${tab}` }, icon(iconOf(tab)), h("span", null, nameOf(tab))),
  );
  const main = h("main", { tabindex: -1 });
  document.body.append(
    h(
      "header",
      { class: "row top" },
      foldedTabs(),
      h("a", { class: "row brand", href: "#start" }, logo(), say("app-name")),
      h("nav", { class: "tabs", "aria-label": say("app-tabs") }, ...tabs),
      loadingStatus(),
      iconButton("language", say("app-language"), () => chooseLanguage().catch(toastError)),
      themeButton(),
    ),
    main,
    footer(),
  );
  mountLiveRegions();

  function open(entry: Entry): HTMLElement {
    const root = h("div", { class: "root" });
    const first = !main.firstChild;
    main.replaceChildren(root);
    document.title = say("app-title", { page: message(entry.title) });
    for (const [index, tab] of tabs.entries()) {
      setAttributes(tab, { "aria-current": TABS[index] === entry.tab ? "page" : null });
    }
    if (!first) {
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    return root;
  }

  return { open };
}
