/** "Make it unique": the draft with a few more pairs, in several ways to choose from. */

import { capital, counted } from "../../game/words.ts";
import type { Board } from "../../puzzle/board.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { persist } from "../../runtime/retry.ts";
import { progressBar, segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { type Mark, thumbnail } from "../../view/view.ts";
import { freshSeed, type Made, SYMMETRIES, type Symmetry } from "./order.ts";

const RESULTS = 4;

interface Found {
  readonly boards: readonly Made[];
}

function tile(draft: Board, board: Made, drawn: boolean, onclick: () => void): HTMLElement {
  const added = board.pairs.slice(draft.pairs.length);
  const marks = added.flat().map((cell): Mark => ({ kind: "evidence", cell }));
  const about = h("small", null, `${capital(board.tier)} · ${board.score}`);
  return h(
    "button",
    { type: "button", class: "make-tile", onclick },
    h(
      "span",
      { "aria-hidden": true },
      thumbnail({ board, marks, paths: drawn ? board.paths : [], letters: "none" }),
    ),
    h("span", { class: "caption" }, `${counted(added.length, "pair")} added`, about),
  );
}

/** If the draft has `drawn` pipes, the results show theirs. */
export function openUnique(draft: Board, drawn: boolean, choose: (board: Made) => void): void {
  const status = h("p", { role: "status" });
  const bar = progressBar("Searching").element;
  const tiles = h("div", { class: "make-tiles is-large" });
  let running = new AbortController();
  let shown = new Map<string, HTMLElement>();

  function say(text: string, searching: boolean, className = "muted small"): void {
    bar.style.visibility = searching ? "" : "hidden";
    Object.assign(status, { textContent: text, className });
  }

  /** A result keeps its place, and a better one takes that of one that has gone: nothing moves under a finger. */
  function show({ boards }: Found): void {
    const tileOf = (board: Made) =>
      tile(draft, board, drawn, () => {
        dialog.close();
        choose(board);
      });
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
    say("Looking for the fewest pairs to add. Choose a result at any time.", true);
    const params = { board: draft, count: RESULTS, symmetry, seed: freshSeed() };
    show(await call<Found, Found>("design.unique", params, { signal, onProgress: show }));
    const routes = drawn ? " Your pipes may take other routes, as shown." : "";
    say(`Each has one solution, and keeps your dots. The new ones are marked.${routes}`, false);
  }

  function start(symmetry: Symmetry): void {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const failed = (error: unknown) => say(messageOf(error), false, "notice warn");
    persist(() => search(symmetry, signal), failed, signal);
  }

  const choices = SYMMETRIES.map(({ value, label }) => ({ value, label: value ? label : "No symmetry" }));
  const symmetries = segmented<Symmetry>({ label: "Symmetry", value: null, choices, onChange: start });
  const dialog = openDialog({ title: "Make it unique", body: [symmetries.element, status, bar, tiles] });
  dialog.element.classList.add("make-results");
  dialog.signal.addEventListener("abort", () => running.abort());
  start(null);
}
