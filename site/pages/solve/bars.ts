/** The row above the board, and the row under the thumb. */

import { openShapeDialog } from "../../dialogs/boards/shape.ts";
import { isBlank } from "../../editor/draft.ts";
import { type Action, editorHead } from "../../panels/editor/bars.ts";
import { button } from "../../ui/controls.ts";
import { toastError } from "../../ui/toast.ts";
import type { Commands } from "./commands.ts";
import { pagerBar } from "./pager.ts";
import { looksMistyped } from "./result.ts";
import type { Workbench } from "./workbench.ts";

export function headBar(bench: Workbench, commands: Commands) {
  const pager = pagerBar(bench, commands);
  const picture = button({
    label: "From a screenshot",
    icon: "picture",
    onClick: () => commands.pickPicture(),
  });
  picture.classList.add("editor-door");
  const head = editorHead(bench.editor, () => openShapeDialog(bench.editor), pager.element, picture);
  return {
    element: head.element,
    update(): void {
      pager.update();
      head.update();
    },
  };
}

/** The lesser action, if there is one, and the main one. */
export function actionsOf(bench: Workbench, commands: Commands): [Action | null, Action] {
  const edit: Action = { label: "Edit", icon: "edit", run: () => bench.edit() };
  const solve: Action = { label: "Solve", run: () => bench.solve() };
  const cancel: Action = { label: "Cancel", icon: "close", run: () => bench.cancel() };
  const { mode, result } = bench;
  if (mode === "edit" && isBlank(bench.editor.draft)) {
    return [
      { label: "Try an example", icon: "star", run: () => commands.examples().catch(toastError) },
      solve,
    ];
  }
  if (mode === "edit") return [{ label: "Give me a hint", icon: "hint", run: () => bench.hint() }, solve];
  if (mode === "reading") return [cancel, { label: "Reading…" }];
  if (!result) return [edit, solve];
  if (result.searching) return [cancel, { label: "Solving…" }];
  const { verdict } = result;
  if (!verdict) return [edit, { ...solve, label: "Try again" }];
  if (verdict.status === "timeout") return [edit, { label: "Change limits", run: () => commands.settings() }];
  if (result.forHint && verdict.status === "solved")
    return [edit, { label: "Hint anyway", icon: "hint", run: () => bench.hintAnyway() }];
  if (looksMistyped(verdict)) return [null, { ...edit, label: "Edit the board" }];
  return [edit, { label: "Explain", icon: "explain", run: () => bench.explain() }];
}
