/** Shows the page that the fragment names. */

import { messageOf } from "../runtime/errors.ts";
import { wasStuck } from "../runtime/preferences.ts";
import { hasStored } from "../runtime/storage.ts";
import { button } from "../ui/controls.ts";
import { h } from "../ui/dom.ts";
import { type Address, followAddress, parseAddress } from "../ui/route.ts";
import { say } from "../words/say.ts";
import { DOOR, HOME, ROUTES } from "./routes.ts";
import type { Shell } from "./shell.ts";

function failure(error: unknown): HTMLElement {
  return h(
    "div",
    { class: "page stack", role: "alert" },
    h("h1", null, say("ui-page-failed")),
    h("p", null, messageOf(error)),
    // Browsers remember a failed import until the next reload.
    h("div", null, button({ label: say("ui-try-again"), kind: "primary", onClick: () => location.reload() })),
  );
}

export function startRouter(shell: Shell): void {
  // Decided once, so that Back from the first page chosen leads to the door again.
  const unnamed = wasStuck.value ? "stuck" : hasStored("editor") ? HOME : DOOR;
  let visit = new AbortController();

  async function show(asked: Address): Promise<void> {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const address = Object.hasOwn(ROUTES, asked.name) ? asked : parseAddress(asked.name ? HOME : unnamed);
    const entry = ROUTES[address.name];
    if (wasStuck.value !== (address.name === "stuck")) wasStuck.set(!wasStuck.value);
    // The old page goes at once, so that its verdict is never read as the new board's.
    const root = shell.open(entry);
    try {
      const page = await entry.load();
      if (!signal.aborted) await page.mount(root, { ...address, signal });
    } catch (error) {
      if (!signal.aborted) root.replaceChildren(failure(error));
    }
  }

  followAddress(show);
}
