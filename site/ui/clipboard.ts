/** Copying text, with a way out where the browser refuses. */

import { openDialog } from "./dialog.ts";
import { h } from "./dom.ts";
import { toast } from "./toast.ts";

/** Copies `text` and says `done`; failing that, shows it selected for the user to copy. */
export async function copyText(text: string, done = "Copied."): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = h(
      "textarea",
      { readonly: true, rows: 8, "aria-label": "Text to copy", autofocus: true },
      text,
    );
    const note = h(
      "p",
      { class: "muted" },
      "This browser does not let the page copy. Copy the text from here.",
    );
    openDialog({ title: "Copy", body: [note, box] });
    box.select();
  }
}
