/** `#verdict`: the line that says what to do next, or what is known. Outside programs read its `data-` attributes. */

import "./verdict.css";
import { duration } from "../../dialogs/compare/results.ts";
import type { Board, Verdict } from "../../puzzle/board.ts";
import { coverOf, detailOf, outcomeOf } from "../../puzzle/verdict.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setAttributes, setChildren } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { announce } from "../../ui/toast.ts";
import { message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";

interface Wording {
  readonly tone: "good" | "warn" | "bad" | "busy";
  readonly sign?: IconName;
  readonly title: string;
  readonly text: string;
}

const SIGNS = { solved: "check", impossible: "close", timeout: "clock" } as const;

function wordingOf(verdict: Verdict, board: Board): Wording {
  const { status, unique } = verdict;
  const wording = { ...outcomeOf(verdict), text: detailOf(verdict) };
  const cover = coverOf(board, verdict);
  if (cover) return { ...wording, sign: SIGNS[status], text: say(sentences(wording.text, cover.text)) };
  if (unique !== false) return { ...wording, sign: SIGNS[status] };
  return { ...wording, sign: "warning", text: say(sentences(wording.text, message("solve-check-dots"))) };
}

function detailsButton({ engine, ms }: Verdict, text: string): HTMLElement {
  const how =
    engine === "parity" ? say("solve-by-parity") : say("solve-by-engine", { engine, time: duration(ms) });
  const more = h("a", { href: "#guide=solver" }, say("solve-how"));
  const onclick = () =>
    openDialog({ title: say("solve-details"), body: [text, how, more].map((part) => h("p", null, part)) });
  return h("button", { class: "verdict-details", onclick }, say("solve-details"));
}

export class VerdictLine {
  readonly element = h("div", { id: "verdict" });
  private announced = "";

  /** While editing nothing is known. */
  prompt(text: string): void {
    this.mark("verdict plain lends-room");
    this.announced = "";
    setChildren(this.element, h("p", null, text));
  }

  busy(title: string, text: string): void {
    // Redrawing would restart the spinner.
    const words = this.element.querySelector(".busy > p");
    if (words && this.element.querySelector("h2")?.textContent === title) {
      words.textContent = text;
    } else {
      this.mark("verdict busy");
      this.fill({ tone: "busy", title, text });
    }
  }

  invalid(text: string, remedy?: HTMLElement): void {
    this.mark("verdict plain bad", { status: "invalid", unique: null, engine: "" });
    setChildren(this.element, icon("warning"), h("p", { tabindex: 0 }, text), remedy);
    announce(text);
  }

  /** No engine could run, which says nothing about the board. */
  failed(text: string): void {
    this.mark("verdict bad");
    this.fill({ tone: "bad", sign: "warning", title: say("solve-failed"), text });
  }

  show(verdict: Verdict, board: Board): void {
    const wording = wordingOf(verdict, board);
    this.mark(`verdict ${wording.tone}`, verdict);
    this.fill(wording, detailsButton(verdict, wording.text));
  }

  private mark(className: string, data?: { status: string; unique: boolean | null; engine: string }): void {
    setAttributes(this.element, {
      class: className,
      "data-engine": data?.engine,
      "data-unique": data && String(data.unique),
      "data-status": data?.status,
    });
  }

  private fill({ sign, title, text }: Wording, details?: HTMLElement): void {
    setChildren(
      this.element,
      h("span", { class: "disc verdict-sign" }, sign && icon(sign)),
      h("h2", null, title),
      details,
      h("p", { class: "scrolls", tabindex: 0 }, text),
    );
    const sentence = say("solve-spoken", { title, text });
    if (sign && sentence !== this.announced) announce(sentence);
    this.announced = sentence;
  }
}
