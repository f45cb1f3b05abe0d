/** An embedded board with its solution and verdict. */

import { packName } from "../game/words.ts";
import { openContents } from "../panels/pack/contents.ts";
import { pager } from "../panels/pack/pager.ts";
import type { Board, Engine, Solution, Verdict } from "../puzzle/board.ts";
import { outcomeOf } from "../puzzle/verdict.ts";
import type { OpenedPack } from "../runtime/pack.ts";
import { solve } from "../runtime/solve.ts";
import { segmented } from "../ui/controls.ts";
import { h, setAttributes } from "../ui/dom.ts";
import { BoardView } from "../view/view.ts";
import { inEnglish, say } from "../words/say.ts";
import { turns } from "./turns.ts";

/** A reader has not asked for this search, and has no button to stop it. */
const TIME_LIMIT_S = 30;

export interface SolutionOptions {
  readonly engine?: Engine;
  readonly signal: AbortSignal;
  /** Once, and again only if Python has something to add to the core's verdict. */
  readonly onVerdict: (verdict: Verdict<string>) => void;
}

export async function mountSolution(
  host: HTMLElement,
  board: Board,
  options: SolutionOptions,
): Promise<void> {
  const view = new BoardView();
  const line = h("p", { id: "verdict", class: "notice", role: "status" }, say("embed-solving"));
  const picker = h("div");
  let told: Verdict | undefined;

  function offer(...solutions: Solution[]): void {
    const names = solutions.length > 1 ? ["embed-one-solution", "embed-another"] : ["embed-solution"];
    const choices = [[], ...solutions].map((value, at) => ({
      value,
      label: say(names[at - 1] ?? "embed-puzzle"),
    }));
    const onChange = (paths: Solution) => view.show({ paths });
    const value = solutions[0] ?? [];
    onChange(value);
    picker.replaceChildren(
      solutions.length ? segmented({ label: say("embed-show"), value, choices, onChange }).element : "",
    );
  }

  function present(verdict: Verdict): void {
    const { status, unique, reason, engine, paths, second } = verdict;
    if (status === told?.status && unique === told.unique && reason === told.reason) return;
    told = verdict;
    offer(...[paths, second].filter((solution) => solution !== null));
    line.textContent = say(verdict.message);
    const data = { "data-status": status, "data-unique": String(unique), "data-engine": engine };
    setAttributes(line, { class: `notice ${outcomeOf(verdict).tone}`, ...data });
    const failures = verdict.failures.map(inEnglish);
    options.onVerdict({ ...verdict, message: inEnglish(verdict.message), failures });
  }

  view.show({ board });
  host.replaceChildren(
    h(
      "div",
      { class: "embed-solution" },
      h("div", { class: "fits-board stage-board" }, view.element),
      line,
      picker,
    ),
  );
  const { engine, signal } = options;
  const onFirst = (paths: Solution) => view.show({ paths });
  present(await solve(board, { engine, signal, timeout: TIME_LIMIT_S, onFirst, onProvisional: present }));
}

export function mountSolutions(
  host: HTMLElement,
  { pack, boards }: OpenedPack,
  options: SolutionOptions,
  onError: (host: HTMLElement, error: unknown) => void,
): void {
  const [title, page] = [packName(pack.title), h("div", { class: "embed-page" })];
  let current = 0;
  const go = turns(options.signal, (index, signal) => {
    current = index;
    bar.show({ name: title, index, total: boards.length });
    mountSolution(page, boards[index].board, { ...options, signal }).catch(
      (error) => signal.aborted || onError(page, error),
    );
  });
  const bar = pager(
    (step) => go(current + step),
    () => openContents({ title, listed: boards, current, onChoose: go }),
  );
  host.replaceChildren(h("div", { class: "embed-pack" }, bar.element, page));
  go(0);
}
