/** Copying text, with a way out where the browser refuses. */

import { say } from "../words/say.ts";
import { openDialog } from "./dialog.ts";
import { h } from "./dom.ts";
import { toast } from "./toast.ts";

/** Copies `text` and says `done`; failing that, shows it selected for the user to copy. */
export async function copyText(text: string, done = say("ui-copied")): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = h(
      "textarea",
      { readonly: true, rows: 8, "aria-label": say("ui-copy-box"), autofocus: true },
      text,
    );
    openDialog({ title: say("ui-copy"), body: [h("p", { class: "muted" }, say("ui-copy-refused")), box] });
    box.select();
  }
}
