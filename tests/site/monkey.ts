/** Seeded random use of the editor, with every tool and edit. */

import { FIRST_DRAFT } from "../../site/editor/draft.ts";
import { Editor, type Tool } from "../../site/editor/editor.ts";
import { clear, flip, mirror, resize, rotate, setHex } from "../../site/editor/edits.ts";
import { historyOf } from "../../site/editor/history.ts";
import { Geometry } from "../../site/puzzle/geometry.ts";

const TOOLS: Tool[] = ["dot", "dot", "dot", "hole", "wall", "bridge", "warp"];

/** Yields the same editor after each of `moves` moves. */
export function* monkey(seed: number, moves: number): Generator<Editor> {
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const editor = new Editor(historyOf(FIRST_DRAFT));
  const tap = () => {
    const geometry = new Geometry(editor.draft);
    const point = { x: random() * geometry.layout.width, y: random() * geometry.layout.height };
    const cell = geometry.cellAt(point);
    if (cell) editor.tap(cell, random() < 0.7 ? point : undefined);
  };
  const rare = [
    () => editor.apply(pick([rotate, mirror, flip])(editor.draft)),
    () => editor.apply(resize(editor.draft, pick([3, 4, 5, 6]), pick([3, 4, 5, 6]))),
    () => editor.apply(setHex(editor.draft, pick([null, null, "even-q", "odd-q"] as const))),
    () => editor.apply({ ...editor.draft, fill: !editor.draft.fill }),
    () => editor.apply(random() < 0.2 ? clear(editor.draft) : editor.draft),
    () => editor.type(pick([..."abcq"]), [0, 1]),
  ];
  for (let move = 0; move < moves; move++) {
    const roll = random();
    if (roll < 0.15) pick(rare)();
    else if (roll < 0.4) editor.choose(pick(TOOLS));
    else tap();
    yield editor;
  }
}
