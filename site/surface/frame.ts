/** The stage around a surface: the row above the board, the row under the thumb, and the menu. */

import "./frame.css";
import { openShapeDialog } from "../dialogs/boards/shape.ts";
import type { Editor } from "../editor/editor.ts";
import { sizeName, sizeOf } from "../game/words.ts";
import { figureOf } from "../puzzle/figures.ts";
import { iconButton } from "../ui/controls.ts";
import { type MenuItem, menuItem, openMenu } from "../ui/dialog.ts";
import { h, setAttributes, setChildren } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { stage } from "../ui/stage.ts";
import { say } from "../words/say.ts";
import type { Surface } from "./surface.ts";

export interface Action {
  /** The label's message. */
  readonly id: string;
  readonly icon?: IconName;
  /** Without it, the action is shown but cannot be used. */
  readonly run?: () => void;
}

/** The lesser action, if there is one, and the main one. */
export type Actions = readonly [Action | null, Action];

interface FrameOptions {
  readonly name: string;
  readonly title: string;
  /** What stands in the middle of the head. */
  readonly doors: readonly HTMLElement[];
  readonly items: readonly MenuItem[];
}

function headRow(editor: Editor, doors: readonly HTMLElement[]) {
  const onclick = () => openShapeDialog(editor);
  const size = h("button", { class: "button editor-size", onclick });
  const undo = iconButton("undo", say("edit-undo"), () => editor.undo());
  const redo = iconButton("redo", say("edit-redo"), () => editor.redo());
  return {
    element: h("div", { class: "editor-head" }, size, ...doors, undo, redo),
    update(): void {
      const { draft, history } = editor;
      size.setAttribute("aria-label", say("edit-shape", { size: sizeOf(draft) }));
      // A narrow screen has no room for the word "cells".
      const shown = draft.polygons ? [icon(figureOf(draft) ?? "mosaic"), draft.width] : [sizeName(draft)];
      setChildren(size, ...shown, icon("down"));
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      setAttributes(undo, { "aria-disabled": !history.past.length });
      setAttributes(redo, { "aria-disabled": !history.future.length });
    },
  };
}

/** A menu, and two buttons that change their meaning, and so keep the focus. */
function actionBar(items: readonly MenuItem[]) {
  let actions: readonly (Action | null)[] = [];
  const buttons = [0, 1].map((index) =>
    h("button", { class: "button large", onclick: () => actions[index]?.run?.() }),
  );
  const more = iconButton("more", say("edit-more"), () => openMenu(say("edit-menu"), items));
  more.className = "button large square opens-aside";
  return {
    element: h("div", { class: "editor-actions" }, more, ...buttons),
    show(now: Actions, stressed: boolean): void {
      const before = actions;
      actions = now;
      buttons[1].classList.toggle("primary", stressed);
      for (const [index, action] of actions.entries()) {
        setAttributes(buttons[index], { hidden: !action, "aria-disabled": !action?.run });
        if (action?.id === before[index]?.id) continue;
        setChildren(buttons[index], action?.icon && icon(action.icon), action && say(action.id));
      }
    },
  };
}

/** Returns the function that brings it up to date. */
export function mountFrame(root: HTMLElement, surface: Surface, { name, title, doors, items }: FrameOptions) {
  const { editor, view, slot } = surface;
  const head = headRow(editor, doors);
  const bar = actionBar(items);
  const tools = items.map((item) => menuItem({ ...item, hint: undefined }));
  const aside = h("div", { class: "card", role: "group", "aria-label": say("edit-menu") }, ...tools);
  root.append(
    h("h1", { class: "visually-hidden" }, title),
    stage(`editor ${name}`, { head: head.element, board: view.element, slot, bar: bar.element, aside }),
  );
  return (actions: Actions): void => {
    head.update();
    // A card that has taken the slot has the main button.
    bar.show(actions, slot.children.length === 1);
  };
}
