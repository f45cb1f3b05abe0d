/** Shows the runtime's notices. */

import { showNotices } from "../runtime/notices.ts";
import { toast } from "../ui/toast.ts";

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
