/** The boards of the pack being made, each with its number and the ways to move and remove it. */

import { sizeOf, tierName } from "../../game/words.ts";
import type { Tier } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { iconButton } from "../../ui/controls.ts";
import { h, setAttributes } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { thumbnail } from "../../view/view.ts";
import type { Message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { moveHandle } from "./reorder.ts";

/** What the book makes of a board: its grade, or the reason that it is left out. */
export interface Finding {
  readonly effort?: number;
  readonly grade?: Tier;
  readonly reason?: Message;
}

/** By the board's code. */
export type Findings = ReadonlyMap<string, Finding>;

/** Boards that are left out are counted apart, so that every other tile has its printed number. */
export const spareName = (count: number): string => `X${count}`;

interface Edits {
  move(code: string, to: number): void;
  remove(code: string): void;
}

function tile(code: string, edits: Edits) {
  const board = decode(code);
  const element = h("li", { class: "make-tile" });
  const picture = h("a", { href: hrefOf("make", code) }, thumbnail({ board, letters: "none" }));
  const caption = h("small", { class: "make-caption" });
  const graded = h("small", { class: "muted make-grade" });
  const handle = moveHandle(element, (to) => edits.move(code, to));
  const remove = iconButton("close", "", () => edits.remove(code));
  remove.dataset.subject = code;
  element.append(picture, caption, graded, h("span", { class: "row make-tile-tools" }, handle, remove));
  const name = (control: Element, label: string) =>
    setAttributes(control, { "aria-label": label, title: label });
  return {
    element,
    label(number: number | string, { grade, reason }: Finding): void {
      caption.textContent = say("pack-tile", { number, size: sizeOf(board) });
      graded.textContent = grade ? tierName(grade) : "";
      element.classList.toggle("is-unfit", reason !== undefined);
      name(picture, say("pack-open", { number }));
      name(handle, say("pack-move", { number }));
      name(remove, say("pack-remove", { number }));
    },
  };
}

export class Tiles {
  readonly element = h("ol", { class: "make-tiles" });
  private tiles = new Map<string, ReturnType<typeof tile>>();
  private findings: Findings = new Map();

  constructor(private readonly edits: Edits) {}

  show(codes: readonly string[]): void {
    const before = this.tiles;
    this.tiles = new Map(codes.map((code) => [code, before.get(code) ?? tile(code, this.edits)]));
    for (const [code, { element }] of before) if (!this.tiles.has(code)) element.remove();
    this.mark(this.findings);
    const elements = [...this.tiles.values()].map(({ element }) => element);
    if (elements.every((element, at) => element === this.element.children[at])) return;
    // The others move round the one that has the focus, which would lose it by moving.
    const at = elements.findIndex((element) => element.contains(document.activeElement));
    if (at < 0) this.element.append(...elements);
    else {
      elements[at].before(...elements.slice(0, at));
      elements[at].after(...elements.slice(at + 1));
    }
  }

  /** Gives each tile the number and the grade that the book prints. */
  mark(findings: Findings): void {
    this.findings = findings;
    let [printed, spare] = [0, 0];
    for (const [code, { label }] of this.tiles) {
      const found = findings.get(code) ?? {};
      label(found.reason ? spareName(++spare) : ++printed, found);
    }
  }
}
