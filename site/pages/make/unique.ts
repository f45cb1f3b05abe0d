/** "Make it unique": the draft with an end shifted, a path cut or pairs added, in several ways to choose from. */

import { hasCell } from "../../editor/edits.ts";
import type { Board, Path } from "../../puzzle/board.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { Rerun } from "../../runtime/retry.ts";
import { caption, progressBar, segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { type Mark, miniature } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { freshSeed, type Made, ratingOf, type Symmetry, symmetries } from "./order.ts";

const RESULTS = 4;

interface Found {
  readonly boards: readonly Made[];
}

function changeIn(draft: Board, board: Board, newDots: number): string {
  const count = board.pairs.length - draft.pairs.length;
  if (!count && newDots) return say("studio-unique-shifted", { count: newDots });
  const isCut = draft.pairs.some((dots, pair) => dots.some((dot) => !hasCell(board.pairs[pair], dot)));
  return say(isCut ? "studio-unique-cut" : "studio-unique-added", { count });
}

function tile(draft: Board, board: Made, drawn: boolean, onclick: () => void): HTMLElement {
  const added = board.pairs.flat().filter((dot) => !hasCell(draft.pairs.flat(), dot));
  const marks = added.map((cell): Mark => ({ kind: "evidence", cell }));
  const words = caption(changeIn(draft, board, added.length), ratingOf(board));
  const picture = miniature({ board, marks, paths: drawn ? board.paths : [] });
  return h("button", { class: "make-tile", onclick }, picture, words);
}

/** If the draft has `pipes`, the results keep their routes where they can, and show their own. */
export function openUnique(draft: Board, pipes: readonly Path[], choose: (board: Made) => void): void {
  const drawn = pipes.length > 0;
  const status = h("p", { role: "status" });
  const bar = progressBar(say("studio-unique-searching")).element;
  const tiles = h("div", { class: "make-tiles is-large" });
  let shown = new Map<string, HTMLElement>();

  function tell(text: string, searching: boolean, className = "muted small"): void {
    bar.style.visibility = searching ? "" : "hidden";
    Object.assign(status, { textContent: text, className });
  }

  /** A result keeps its place, and a better one takes that of one that has gone: nothing moves under a finger. */
  function show({ boards }: Found): void {
    const tileOf = (board: Made) => tile(draft, board, drawn, () => dialog.closeAnd(() => choose(board)));
    const now = new Map(
      boards.map((board) => [String(board.pairs), shown.get(String(board.pairs)) ?? tileOf(board)]),
    );
    const fresh = [...now].filter(([key]) => !shown.has(key)).map(([, element]) => element);
    for (const [key, element] of shown) if (!now.has(key)) element.replaceWith(...fresh.splice(0, 1));
    tiles.append(...fresh);
    shown = now;
  }

  async function search(symmetry: Symmetry, signal: AbortSignal): Promise<void> {
    show({ boards: [] });
    tell(say("studio-unique-looking"), true);
    const params = { board: draft, pipes, count: RESULTS, symmetry, seed: freshSeed() };
    show(await call<Found, Found>("design.unique", params, { signal, onProgress: show }));
    tell(say(drawn ? "studio-unique-done-rerouted" : "studio-unique-done"), false);
  }

  const failed = (error: unknown) => tell(messageOf(error), false, "notice warn");
  const start = (symmetry: Symmetry) => work.start((signal) => search(symmetry, signal), failed);
  const choices = symmetries(say("studio-unique-asymmetric"));
  const choice = segmented<Symmetry>({
    label: say("studio-order-symmetry"),
    value: null,
    choices,
    onChange: start,
  });
  const dialog = openDialog({ title: say("studio-unique"), body: [choice.element, status, bar, tiles] });
  const work = new Rerun(dialog.signal);
  dialog.element.classList.add("make-results");
  start(null);
}
