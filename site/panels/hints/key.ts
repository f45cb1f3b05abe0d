/** The key to a step's new marks: each in small, with its name. */

import { h } from "../../ui/dom.ts";
import type { Sign } from "../../view/scene.ts";
import { swatchOf } from "../../view/swatch.ts";
import { say } from "../../words/say.ts";

export function keyOf(signs: readonly Sign[]): HTMLElement {
  const entries = [...new Map(signs.map((sign) => [sign.name, sign])).values()].map((sign) =>
    h("span", null, swatchOf(sign), say(`step-key-${sign.name}`)),
  );
  return h("span", { class: "hint-key", "aria-hidden": true }, ...entries);
}
