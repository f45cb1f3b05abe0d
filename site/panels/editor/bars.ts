/** The row above a board that is being edited, and the row under the thumb. */

import "./bars.css";
import type { Editor } from "../../editor/editor.ts";
import { sizeName } from "../../game/words.ts";
import { figureOf } from "../../puzzle/figures.ts";
import { type ButtonOptions, iconButton } from "../../ui/controls.ts";
import { type MenuItem, menuItem, openMenu } from "../../ui/dialog.ts";
import { h, setAttributes, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";

/** Without `run`, it is shown but cannot be used. */
export type Action = Pick<ButtonOptions, "label" | "icon"> & { readonly run?: () => void };

export function editorHead(editor: Editor, changeShape: () => void, ...middle: HTMLElement[]) {
  const size = h("button", { type: "button", class: "button editor-size", onclick: changeShape });
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const redo = iconButton("redo", "Redo", () => editor.redo());
  return {
    element: h("div", { class: "editor-head" }, size, ...middle, undo, redo),
    update(): void {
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

/** A menu, and two buttons that change their meaning, and so keep the focus. */
export function actionBar(items: readonly MenuItem[]) {
  let actions: readonly (Action | null)[] = [];
  const buttons = [0, 1].map((index) =>
    h("button", { type: "button", class: "button large", onclick: () => actions[index]?.run?.() }),
  );
  const more = iconButton("more", "More", () => openMenu("Board", items));
  more.className = "button large square opens-aside";
  return {
    element: h("div", { class: "editor-actions" }, more, ...buttons),
    show(lesserAndMain: readonly [Action | null, Action], stressed = true): void {
      const before = actions;
      actions = lesserAndMain;
      buttons[1].classList.toggle("primary", stressed);
      for (const [index, action] of actions.entries()) {
        setAttributes(buttons[index], { hidden: !action, "aria-disabled": !action?.run });
        if (action?.label === before[index]?.label) continue;
        setChildren(buttons[index], action?.icon && icon(action.icon), action?.label);
      }
    },
  };
}

/** The menu laid out in full, where the screen has room. */
export function commandCard(items: readonly MenuItem[]): HTMLElement {
  const tools = items.map((item) => menuItem({ ...item, hint: undefined }));
  return h("div", { class: "card", role: "group", "aria-label": "Board" }, ...tools);
}
