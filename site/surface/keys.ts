/** The editor's keyboard. */

import type { Editor } from "../editor/editor.ts";
import { removeDot } from "../editor/edits.ts";
import type { Cell } from "../puzzle/board.ts";
import { announce } from "../ui/toast.ts";
import { say } from "../words/say.ts";

/** Returns whether the key was the editor's. */
export function editorKey(
  editor: Editor,
  cursor: Cell,
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  if (key === "Escape") editor.choose(editor.tool);
  else if (key === "Delete" || key === "Backspace") editor.apply(removeDot(editor.draft, cursor));
  else if (key.length > 1 || !editor.type(key, cursor)) return false;
  announce(say(editor.prompt));
  return true;
}

export function watchUndoKeys(editor: Editor, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  };
  addEventListener("keydown", onKey, { signal });
}
