/** Light or dark: the device's choice until the user makes their own. */

import { openStore } from "../runtime/storage.ts";
import { iconButton } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

type Theme = "light" | "dark";

function parse(data: unknown): Theme | null {
  if (data === null || data === "light" || data === "dark") return data;
  throw new Error("Not a theme.");
}

const store = openStore("theme", { version: 1, parse });

/** The browser's own bars take the page's colour. */
function tintBrowser(): void {
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    meta.content = getComputedStyle(document.documentElement).getPropertyValue("--page");
  }
}

export function themeButton(): HTMLButtonElement {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceTheme = (): Theme => (device.matches ? "dark" : "light");
  let chosen = store.load() ?? null;
  const other = (): Theme => ((chosen ?? deviceTheme()) === "dark" ? "light" : "dark");

  const control = iconButton("moon", "Theme", () => {
    // Choosing what the device has means following the device again.
    chosen = other() === deviceTheme() ? null : other();
    store.save(chosen);
    apply();
  });

  function apply(): void {
    document.documentElement.dataset.theme = chosen ?? deviceTheme();
    control.replaceChildren(icon(other() === "dark" ? "moon" : "sun"));
    control.title = `Switch to the ${other()} theme`;
    control.setAttribute("aria-label", control.title);
    requestAnimationFrame(tintBrowser);
  }

  device.addEventListener("change", apply);
  apply();
  return control;
}
