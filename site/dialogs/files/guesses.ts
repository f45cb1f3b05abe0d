/** Guessed boards beside their text, to confirm on the way to a pack or to the next board of a file. */

import "./files.css";
import { packTiles } from "../../panels/pack/contents.ts";
import type { Opened, Question } from "../../runtime/read.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { guessView, scrollToLine } from "./listing.ts";
import { LONGEST_SHOWN } from "./source.ts";

/** An `Ask`. Of several guesses, each opens as a question of its own, with its other readings. */
export async function askAboutGuesses(
  question: Question,
  picked = question.guesses.map(({ readings }) => readings[0]),
): Promise<readonly Opened[] | null> {
  const { source, fill, guesses, hasOthers } = question;
  const isOne = guesses.length === 1;
  let answer: readonly Opened[] | null = null;
  const answering = (label: string, readings: readonly Opened[], kind?: "primary") => {
    const onClick = () => {
      answer = readings;
      dialog.close();
    };
    return button({ label, kind, onClick });
  };

  const text = typeof source === "string" && source.length <= LONGEST_SHOWN ? source : "";
  const box = h(
    "textarea",
    { rows: 5, wrap: "off", readonly: true, hidden: !text, "aria-label": say("files-box") },
    text,
  );
  const found = h("div", { class: "stack" });
  const dialog = openDialog({
    title: say(isOne ? "files-open-title" : "files-are-these"),
    body: [box, found],
    actions: [
      hasOthers && answering(say("files-leave-out"), []),
      answering(say("files-open"), picked, "primary"),
    ],
  });
  scrollToLine(box, guesses[0].line);

  function showOne(): void {
    const onPick = (reading: Opened) => {
      picked[0] = reading;
      showOne();
      found.querySelector<HTMLElement>("h3")?.focus();
    };
    setChildren(found, ...guessView(guesses[0], picked[0], fill, onPick));
  }

  function showAll(): void {
    const onChoose = async (at: number) => {
      const one = await askAboutGuesses({ ...question, guesses: [guesses[at]], hasOthers: false }, [
        picked[at],
      ]);
      if (!one) return;
      picked[at] = one[0];
      showAll();
      found.querySelectorAll("button")[at].focus();
    };
    const listed = picked.map(({ board }, at) => ({ board, number: guesses[at].number }));
    const about = h("p", { class: "muted small" }, say("files-guessed"));
    setChildren(found, about, packTiles(listed, -1, onChoose, dialog.signal));
  }

  (isOne ? showOne : showAll)();
  found.querySelector(".files-guess, .pack-entry")?.scrollIntoView({ block: "nearest" });
  await dialog.closed;
  return answer;
}
