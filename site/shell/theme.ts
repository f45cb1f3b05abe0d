/** Light or dark: the device's choice until the user makes their own. */

import { iconButton } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

type Theme = "light" | "dark";

export function themeButton(): HTMLButtonElement {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const deviceTheme = (): Theme => (device.matches ? "dark" : "light");
  let chosen: Theme | null = null;
  const other = (): Theme => ((chosen ?? deviceTheme()) === "dark" ? "light" : "dark");

  const control = iconButton("moon", "Theme", () => {
    // Choosing what the device has means following the device again.
    chosen = other() === deviceTheme() ? null : other();
    apply();
  });

  function apply(): void {
    const root = document.documentElement;
    root.dataset.theme = chosen ?? deviceTheme();
    control.replaceChildren(icon(other() === "dark" ? "moon" : "sun"));
    control.title = `Switch to the ${other()} theme`;
    control.setAttribute("aria-label", control.title);
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
      meta.content = getComputedStyle(root).getPropertyValue("--page");
    }
  }

  device.addEventListener("change", apply);
  apply();
  return control;
}
