/** The solver page. */

import { h } from "../ui/dom.ts";

export function mount(root: HTMLElement): void {
  root.append(h("h1", { class: "visually-hidden" }, "Solve a board"));
}
