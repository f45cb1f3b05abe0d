/** "Did you mean": a slip of the finger that would explain a board with no solution, or with several. */

import type { Board, Cell } from "../../puzzle/board.ts";
import { call } from "../../runtime/python.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";

export interface Repair {
  readonly message: string;
  /** Proven to have one solution. */
  readonly board: Board;
  readonly moves: readonly { readonly pair: number; readonly from: Cell; readonly to: Cell }[];
}

interface OfferOptions {
  readonly signal: AbortSignal;
  /** The repair on offer, to be marked on the board. */
  readonly show: (repair: Repair) => void;
  readonly accept: (repair: Repair) => void;
}

const SEARCH_SECONDS = 5;

/** Looks for repairs and offers them in `host`, one at a time. */
export async function offerRepairs(host: HTMLElement, board: Board, { signal, show, accept }: OfferOptions) {
  let repairs: readonly Repair[] = [];
  let index = 0;
  const text = h("p", { class: "grow" });
  const step = () => {
    index = (index + 1) % repairs.length;
    present();
  };
  const other = button({ label: "Or…", kind: "quiet", onClick: step });
  const fix = button({ label: "Fix it", kind: "primary", onClick: () => accept(repairs[index]) });
  const offer = h("div", { class: "notice row solver-repair" }, text, other, fix);

  function present(): void {
    text.textContent = repairs[index].message;
    other.hidden = repairs.length < 2;
    show(repairs[index]);
    if (!host.contains(offer)) host.replaceChildren(offer);
  }

  function found(list: readonly Repair[]): void {
    if (signal.aborted) return;
    repairs = list;
    index = Math.min(index, Math.max(0, list.length - 1));
    if (list.length) present();
    else host.replaceChildren();
  }

  host.replaceChildren(h("p", { class: "muted small" }, "Looking for a dot that may be in the wrong place…"));
  const onProgress = (report: { repairs?: Repair[] }) => report.repairs && found(report.repairs);
  const params = { board, timeout: SEARCH_SECONDS };
  // The verdict stands without a suggestion, and a failure to load has its own notice.
  found(
    await call<Repair[], { repairs?: Repair[] }>("repair.suggest", params, { signal, onProgress }).catch(
      () => repairs,
    ),
  );
}
