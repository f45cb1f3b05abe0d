/** A win is worth keeping, and browsers clear storage: Safari after seven days without a visit. */

import { openStore } from "../../runtime/storage.ts";
import { toast } from "../../ui/toast.ts";
import { isIosTab, openTransfer } from "./transfer.ts";

const advised = openStore("home-screen-advice", { version: 1, parse: (data) => data === true });

/** Firefox puts the question to the player, so it is asked once a visit. */
let asked = false;

function askToPersist(): void {
  if (asked) return;
  asked = true;
  // It is missing on plain HTTP, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

function adviseOnce(signal: AbortSignal): void {
  if (!isIosTab() || advised.load()) return;
  advised.save(true);
  const text = "Safari forgets progress after a week away. Add Flowlink to your Home Screen, or export it.";
  const dismiss = toast(text, { action: { label: "How", onClick: openTransfer }, sticky: true });
  signal.addEventListener("abort", dismiss);
}

/** For after a win. `signal` ends with the game's page. */
export function protectProgress(signal: AbortSignal): void {
  askToPersist();
  adviseOnce(signal);
}
