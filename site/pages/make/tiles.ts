/** The boards of the pack being made, each with its number and the ways to move and remove it. */

import { sizeOf } from "../../game/words.ts";
import { decode } from "../../puzzle/code.ts";
import { iconButton } from "../../ui/controls.ts";
import { h, setAttributes } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { thumbnail } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { moveHandle } from "./reorder.ts";

interface Edits {
  move(code: string, to: number): void;
  remove(code: string): void;
}

function tile(code: string, edits: Edits) {
  const board = decode(code);
  const element = h("li", { class: "make-tile" });
  const picture = h("a", { href: hrefOf("make", code) }, thumbnail({ board, letters: "none" }));
  const caption = h("small", { class: "make-caption" });
  const handle = moveHandle(element, (to) => edits.move(code, to));
  const remove = iconButton("close", "", () => edits.remove(code));
  element.append(picture, caption, h("span", { class: "row make-tile-tools" }, handle, remove));
  const name = (control: Element, label: string) =>
    setAttributes(control, { "aria-label": label, title: label });
  return {
    element,
    setNumber(number: number): void {
      caption.textContent = say("pack-tile", { number, size: sizeOf(board) });
      name(picture, say("pack-open", { number }));
      name(handle, say("pack-move", { number }));
      name(remove, say("pack-remove", { number }));
    },
  };
}

export class Tiles {
  readonly element = h("ol", { class: "make-tiles" });
  private tiles = new Map<string, ReturnType<typeof tile>>();

  constructor(private readonly edits: Edits) {}

  show(codes: readonly string[]): void {
    const before = this.tiles;
    this.tiles = new Map(codes.map((code) => [code, before.get(code) ?? tile(code, this.edits)]));
    for (const [code, { element }] of before) if (!this.tiles.has(code)) element.remove();
    const tiles = [...this.tiles.values()];
    for (const [at, { setNumber }] of tiles.entries()) setNumber(at + 1);
    const elements = tiles.map(({ element }) => element);
    if (elements.every((element, at) => element === this.element.children[at])) return;
    // The others move round the one that has the focus, which would lose it by moving.
    const at = elements.findIndex((element) => element.contains(document.activeElement));
    if (at < 0) this.element.append(...elements);
    else {
      elements[at].before(...elements.slice(0, at));
      elements[at].after(...elements.slice(at + 1));
    }
  }

  /** Marks the boards that the book leaves out. */
  mark(unfit: readonly string[]): void {
    for (const [code, { element }] of this.tiles) element.classList.toggle("is-unfit", unfit.includes(code));
  }
}
