/** A printable sheet of new puzzles, with their solutions on the last page. */

import { printBoards } from "../../dialogs/files/print.ts";
import { capital, sizeName } from "../../game/words.ts";
import { messageOf } from "../../runtime/errors.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { button, progressBar, stepper } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { type Choice, choicePicker, lastChoice } from "./choice.ts";
import { generate } from "./dealer.ts";

async function puzzle(choice: Choice, number: number, signal: AbortSignal) {
  const board = await generate(choice, { signal });
  const title = `${number}. ${sizeName(board)} ${capital(board.tier)}, score ${board.score}`;
  return { board, title, solution: await solutionOf(board, signal) };
}

export function openSheet(): void {
  let count = 4;
  const picker = choicePicker(lastChoice());
  const onChange = (value: number) => {
    count = value;
  };
  const counter = stepper({ label: "Puzzles", value: count, min: 1, max: 12, onChange });
  const status = h(
    "p",
    { class: "muted small", role: "status" },
    "New boards, with their solutions on the last page.",
  );
  const bar = progressBar("Making puzzles", 0);
  bar.element.hidden = true;

  async function make(): Promise<void> {
    const [choice, total] = [picker.value(), count];
    const puzzles = [];
    start.disabled = true;
    bar.element.hidden = false;
    try {
      while (puzzles.length < total) {
        status.textContent = `Making puzzle ${puzzles.length + 1} of ${total}…`;
        bar.set(puzzles.length / total || null);
        puzzles.push(await puzzle(choice, puzzles.length + 1, dialog.signal));
      }
      dialog.close();
      await printBoards(puzzles);
    } catch (error) {
      status.textContent = messageOf(error);
      start.disabled = false;
      bar.element.hidden = true;
    }
  }

  const start = button({ label: "Make and print", icon: "print", kind: "primary", onClick: make });
  const dialog = openDialog({
    title: "Print puzzles",
    body: [status, bar.element, picker.element, counter.element],
    actions: [start],
  });
}
