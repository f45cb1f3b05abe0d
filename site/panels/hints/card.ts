/** The card that both panels are made of: a title, a text of steady height, and a row of controls. */

import "./hints.css";
import { messageOf } from "../../runtime/errors.ts";
import { call, onPythonState, type PythonState, pythonState } from "../../runtime/python.ts";
import { button, iconButton, progressBar } from "../../ui/controls.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import type { Sign } from "../../view/scene.ts";
import type { Message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { keyOf } from "./key.ts";

export type Tone = "" | "good" | "warn" | "bad";

/** A message, or text that is worded already. */
type Words = Message | string;

const worded = (words: Words) => (typeof words === "string" ? words : say(words));

export interface Saying {
  readonly title: Words;
  readonly text: Words;
  /** Marks that have just appeared on the board, to be named. */
  readonly key?: readonly Sign[];
  /** What a screen reader says in place of the text. */
  readonly spoken?: Words;
  /** Small print. */
  readonly note?: Words;
  readonly tone?: Tone;
  readonly aside?: readonly Child[];
}

/** The button that leads on, labelled by a message's id. */
export const primary = (id: string, onClick: () => void) =>
  button({ label: say(id), kind: "primary", onClick });

export class Card {
  readonly element: HTMLElement;
  private readonly title = h("h2", { class: "hint-title" });
  private readonly aside = h("span", { class: "row muted small hint-aside" });
  private readonly text = h("p", { class: "hint-text scrolls", tabindex: 0 });
  private readonly controls = h("div", { class: "row hint-controls" });
  private asking?: AbortController;

  constructor(name: string, closeLabel: string, close: () => void) {
    const closer = iconButton("close", closeLabel, close);
    closer.classList.remove("quiet");
    this.element = h(
      "section",
      {
        class: "card hint-card takes-slot",
        "aria-label": name,
        onkeydown: (event) => event.key === "Escape" && close(),
      },
      h("div", { class: "row hint-head" }, this.title, this.aside),
      h("div", { class: "hint-body", "aria-live": "polite", "aria-atomic": true }, this.text),
      closer,
      this.controls,
    );
  }

  say({ title, text, key = [], spoken, note, tone = "", aside = [] }: Saying): void {
    this.title.className = `hint-title ${tone}`;
    this.title.textContent = worded(title);
    setChildren(
      this.text,
      h("span", { "aria-hidden": spoken !== undefined }, worded(text)),
      key.length > 0 && keyOf(key),
      spoken && h("span", { class: "visually-hidden" }, worded(spoken)),
      note && h("small", null, worded(note)),
    );
    this.text.scrollTop = 0;
    setChildren(this.aside, ...aside);
    this.text.classList.remove("hint-crowded");
    this.text.classList.toggle(
      "hint-crowded",
      key.length > 0 && this.text.scrollHeight > this.text.clientHeight,
    );
  }

  /** Replaces the controls. The keyboard's focus, unless it is elsewhere, stays with them. */
  offer(...controls: HTMLElement[]): void {
    const active = document.activeElement;
    const inside = this.controls.contains(active);
    this.controls.replaceChildren(...controls);
    if (!inside && active !== this.text && active !== document.body) return;
    const heirs = [
      controls.find((one) => one.ariaLabel && one.ariaLabel === active?.ariaLabel),
      controls.at(-1),
    ];
    (heirs.find((heir) => heir?.matches("button:enabled")) ?? this.text).focus({ preventScroll: true });
  }

  /** Calls Python and shows the wait. A failure is shown with a retry; after `cancel` nothing more happens. */
  ask<T>(title: string, method: string, params: object, then: (result: T) => void): void {
    this.cancel();
    this.asking = new AbortController();
    const { signal } = this.asking;
    const bar = progressBar(title);
    const wait = ({ phase, fraction }: PythonState) => {
      if (signal.aborted) return;
      const text = say(phase === "loading" ? "hint-loading" : "hint-thinking");
      if (this.text.textContent !== text) this.say({ title, text });
      bar.set(phase === "loading" ? fraction : null);
    };
    const stop = onPythonState(wait);
    this.say({ title, text: "" });
    wait(pythonState());
    this.offer(bar.element);
    this.element.dataset.state = "waiting";
    call<T, { fraction: number }>(method, params, { signal, onProgress: ({ fraction }) => bar.set(fraction) })
      .finally(stop)
      .then(
        (result) => signal.aborted || then(result),
        (error) => {
          if (signal.aborted) return;
          this.element.dataset.state = "failed";
          this.say({ title, text: messageOf(error), tone: "bad" });
          this.offer(
            button({ label: say("hint-try-again"), onClick: () => this.ask(title, method, params, then) }),
          );
        },
      );
  }

  cancel(): void {
    this.asking?.abort();
  }
}
