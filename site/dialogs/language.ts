/** The choice of language. Each is named in itself, for whoever cannot read the page as it is. */

import { bestOf, fetchLanguage, languages } from "../runtime/language.ts";
import { chosenLanguage } from "../runtime/preferences.ts";
import { menuItem, openDialog } from "../ui/dialog.ts";
import { h, setAttributes } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";
import { say } from "../words/say.ts";

function choice(tag: string): HTMLElement {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  const current = tag === document.documentElement.lang;
  const item = menuItem({
    label: name[0].toUpperCase() + name.slice(1),
    icon: current ? "check" : "language",
    async onClick() {
      try {
        await fetchLanguage(tag);
      } catch {
        return toast(say("app-language-offline"));
      }
      // Choosing the browser's own means following the browser again.
      chosenLanguage.set(tag === bestOf(navigator.languages, languages()) ? null : tag);
      location.reload();
    },
  });
  setAttributes(item, { lang: tag, "aria-current": current ? "true" : null });
  return item;
}

export function chooseLanguage(): void {
  const note = h("p", { class: "muted small" }, say("app-translated"));
  openDialog({
    title: say("app-language"),
    body: [h("div", { class: "menu" }, ...languages().map(choice)), note],
  });
}
