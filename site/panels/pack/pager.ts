/** Previous and next, around a pack's name and "3 of 10". */

import "./pager.css";
import type { Among } from "../../runtime/read.ts";
import { iconButton } from "../../ui/controls.ts";
import { h, setAttributes, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

export type Step = 1 | -1;

export function pager(onTurn: (step: Step) => void, onBrowse: () => void) {
  const turner = (step: Step, side: "left" | "right", label: string) => {
    const element = iconButton(side, say(label), () => element.ariaDisabled === "true" || onTurn(step));
    return element;
  };
  const [previous, next] = [turner(-1, "left", "pack-previous"), turner(1, "right", "pack-next")];
  const place = h("button", { class: "button quiet grow", title: say("pack-browse"), onclick: onBrowse });
  const group = { class: "row pack-pager", role: "group", "aria-label": say("pack-name") };
  return {
    element: h("div", group, previous, place, next),
    show({ name, index, total }: Pick<Among, "name" | "index" | "total">): void {
      const number = index + 1;
      const where = total === null ? say("pack-number", { number }) : say("pack-place", { number, total });
      setChildren(place, h("span", { class: "muted clipped" }, name), " ", h("span", null, where));
      setAttributes(previous, { "aria-disabled": index === 0 });
      setAttributes(next, { "aria-disabled": number >= (total ?? Infinity) });
    },
  };
}
