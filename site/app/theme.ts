/** Light or dark: the device's choice until the user makes their own. */

import { type Theme, theme } from "../runtime/preferences.ts";
import { iconButton } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { say } from "../words/say.ts";

/** The browser's own bars take the page's colour. */
function tintBrowser(): void {
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    meta.content = getComputedStyle(document.documentElement).getPropertyValue("--page");
  }
}

export function themeButton(): HTMLButtonElement {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceTheme = (): Theme => (device.matches ? "dark" : "light");
  const shown = (): Theme => theme.value ?? deviceTheme();
  const other = (): Theme => (shown() === "dark" ? "light" : "dark");

  // Choosing what the device has means following the device again.
  const control = iconButton("moon", "", () => theme.set(other() === deviceTheme() ? null : other()));

  function apply(): void {
    document.documentElement.dataset.theme = shown();
    control.replaceChildren(icon(other() === "dark" ? "moon" : "sun"));
    control.title = say(`app-theme-${other()}`);
    control.setAttribute("aria-label", control.title);
    requestAnimationFrame(tintBrowser);
  }

  device.addEventListener("change", apply);
  theme.watch(apply);
  apply();
  return control;
}
