/** The row above the board, and the row under the thumb. */

import { isBlank } from "../../editor/draft.ts";
import { sizeName } from "../../game/words.ts";
import { figureOf } from "../../puzzle/figures.ts";
import { type ButtonOptions, button, iconButton } from "../../ui/controls.ts";
import { menuItem, openMenu } from "../../ui/dialog.ts";
import { h, setAttributes, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { toastError } from "../../ui/toast.ts";
import type { Commands } from "./commands.ts";
import { pagerBar } from "./pager.ts";
import { looksMistyped } from "./result.ts";
import { openShapeDialog } from "./shape.ts";
import type { Workbench } from "./workbench.ts";

type Action = Pick<ButtonOptions, "label" | "icon"> & { readonly run?: () => void };

export function headBar(bench: Workbench, commands: Commands) {
  const { editor } = bench;
  const pager = pagerBar(bench, commands);
  const size = h("button", {
    type: "button",
    class: "button solver-size",
    onclick: () => openShapeDialog(editor),
  });
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const redo = iconButton("redo", "Redo", () => editor.redo());
  const picture = button({
    label: "From a screenshot",
    icon: "picture",
    onClick: () => commands.pickPicture(),
  });
  picture.classList.add("solver-picture");
  return {
    element: h("div", { class: "solver-head" }, size, pager.element, picture, undo, redo),
    update(): void {
      pager.update();
      size.setAttribute("aria-label", `${sizeName(editor.draft)}: size and shape`);
      // A narrow screen has no room for the word "cells".
      const { polygons } = editor.draft;
      const shown = polygons
        ? [icon(figureOf(editor.draft) ?? "mosaic"), String(polygons.length)]
        : [sizeName(editor.draft)];
      setChildren(size, ...shown, icon("down"));
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      setAttributes(undo, { "aria-disabled": !editor.history.past.length });
      setAttributes(redo, { "aria-disabled": !editor.history.future.length });
    },
  };
}

/** The lesser action, if there is one, and the main one. */
function actionsOf(bench: Workbench, commands: Commands): [Action | null, Action] {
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

/** Two buttons that change their meaning with the mode, and so keep the focus. */
export function actionBar(bench: Workbench, commands: Commands) {
  let actions: (Action | null)[] = [];
  const buttons = [0, 1].map((index) =>
    h("button", { type: "button", class: "button large", onclick: () => actions[index]?.run?.() }),
  );
  const more = iconButton("more", "More", () => openMenu("Board", commands.items()));
  more.className = "button large square opens-aside";
  return {
    element: h("div", { class: "solver-actions" }, more, ...buttons),
    update(): void {
      const before = actions;
      actions = actionsOf(bench, commands);
      // A hint or Explain has the main button on its own card.
      buttons[1].classList.toggle("primary", bench.mode !== "hint" && bench.mode !== "explain");
      for (const [index, action] of actions.entries()) {
        setAttributes(buttons[index], { hidden: !action, "aria-disabled": !action?.run });
        if (action?.label === before[index]?.label) continue;
        setChildren(buttons[index], action?.icon && icon(action.icon), action?.label);
      }
    },
  };
}

/** The menu's commands laid out in full, where the screen has room. */
export function commandCard(commands: Commands): HTMLElement {
  const tools = commands.items().map((item) => menuItem({ ...item, hint: undefined }));
  return h("div", { class: "card", role: "group", "aria-label": "Board" }, ...tools);
}
