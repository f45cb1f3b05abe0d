/** Safari forgets a site after seven days without a visit. Players on iOS are told so once, after a win. */

import { openProgress } from "../../dialogs/progress/dialog.ts";
import { isIosTab } from "../../runtime/safekeeping.ts";
import { openStore } from "../../runtime/storage.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";

const advised = openStore("home-screen-advice", { version: 1, parse: (data) => data === true });

export function adviseOnce(signal: AbortSignal): void {
  if (!isIosTab() || advised.load()) return;
  advised.save(true);
  const action = { label: say("progress-advice-how"), onClick: openProgress };
  toast(say("progress-advice"), { action, sticky: true, signal });
}
