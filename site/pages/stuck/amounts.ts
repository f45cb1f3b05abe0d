/** Asking for less help, or for more. */

import { button } from "../../ui/controls.ts";
import { command, type MenuItem, openMenu } from "../../ui/dialog.ts";
import { say } from "../../words/say.ts";

/** `topic` and each amount are part of their messages' ids. `further` is offered after the amounts. */
export function amountButton<Amount extends string>(
  topic: "mistakes" | "hint",
  amounts: readonly Amount[],
  current: string,
  choose: (amount: Amount) => void,
  further: readonly MenuItem[] = [],
): HTMLElement {
  const item = (amount: Amount) =>
    command(`help-amount-${topic}-${amount}`, amount === current ? "chosen" : "choice", () => choose(amount));
  const onClick = () => openMenu(say(`help-amount-${topic}`), [...amounts.map(item), ...further]);
  return button({ label: say("help-less-more"), onClick });
}
