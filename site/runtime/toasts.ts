/** Shows the runtime's notices. */

import { toast } from "../ui/toast.ts";
import { showNotices } from "./notices.ts";

export function showNoticesAsToasts(): void {
  showNotices(({ text, kind, sticky, signal, action }) => {
    const dismiss = toast(text, {
      kind: kind === "problem" ? "error" : undefined,
      action: action && { label: action.label, onClick: action.run },
      sticky,
    });
    signal?.addEventListener("abort", dismiss);
  });
}
