/** What the runtime starts by itself on every page of the site. */

import { toast } from "../ui/toast.ts";
import { showNotices } from "./notices.ts";

export function startRuntime(): void {
  showNotices(({ text, kind, action }) =>
    toast(text, {
      kind: kind === "problem" ? "error" : undefined,
      action: action && { label: action.label, onClick: action.run },
      sticky: action !== undefined,
    }),
  );
}
