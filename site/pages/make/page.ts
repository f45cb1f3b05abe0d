/** `#make` is the studio, `#make=INPUT` opens a board in it, and `#make=book` is the book that boards go into. */

import "./make.css";
import { preloadPython } from "../../runtime/python.ts";
import { readInput } from "../../runtime/read.ts";
import { type Route, replaceRoute } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { showBook } from "./book.ts";
import { showStudio } from "./studio.ts";

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  preloadPython();
  if (value === "book") return showBook(root, signal);
  const commands = showStudio(root, signal);
  if (!value) return;
  await readInput(value, signal).then((opened) => commands.take(opened), toastError);
  // A reload must not open the link again, over what has been done since.
  replaceRoute("make");
}
