/** Shows the runtime's notices. */

import { toast } from "../ui/toast.ts";
import { showNotices } from "./notices.ts";

export function showNoticesAsToasts(): void {
  showNotices(({ text, kind, sticky, action }) =>
    toast(text, {
      kind: kind === "problem" ? "error" : undefined,
      action: action && { label: action.label, onClick: action.run },
      sticky,
    }),
  );
}
