/** Buttons and inputs. Each is a native control underneath, at least 44 px tall. */

import { say } from "../words/say.ts";
import { h, uniqueId } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";

export interface ButtonOptions {
  readonly label: string;
  readonly icon?: IconName;
  /** A `tool` has its label under its icon, in the game's toolbar. */
  readonly kind?: "primary" | "quiet" | "danger" | "tool";
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly onClick?: (event: MouseEvent) => void;
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, kind, disabled, pressed, onClick } = options;
  return h(
    "button",
    { class: kind ? `button ${kind}` : "button", disabled, "aria-pressed": pressed, onclick: onClick },
    options.icon && icon(options.icon),
    h("span", null, label),
  );
}

export function iconButton(name: IconName, label: string, onClick: (event: MouseEvent) => void) {
  const props = { class: "button quiet square", "aria-label": label, title: label };
  return h("button", { ...props, onclick: onClick }, icon(name));
}

/** An input with its label. `set` shows a value without calling `onChange`. */
export interface Control<T> {
  readonly element: HTMLElement;
  set(value: T): void;
}

interface Field<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly icon?: IconName;
}

type Choices<T> = Field<T> & { readonly choices: readonly Choice<T>[] };

function control<T>(element: HTMLElement, value: T, set: (value: T) => void): Control<T> {
  set(value);
  return { element, set };
}

export function caption(label: string, hint?: string): HTMLElement {
  return h("span", { class: "caption" }, label, hint && h("small", null, hint));
}

function labelled(label: string, id: string, input: HTMLElement): HTMLElement {
  return h("div", { class: "field" }, h("label", { for: id, class: "caption" }, label), input);
}

/** A few choices side by side. Its label is for screen readers only. */
export function segmented<T>({ label, value, choices, onChange }: Choices<T>): Control<T> {
  const name = uniqueId();
  const inputs = choices.map((choice) =>
    h("input", { type: "radio", name, class: "cover", onchange: () => onChange(choice.value) }),
  );
  const segments = choices.map((choice, index) =>
    h("label", null, inputs[index], choice.icon && icon(choice.icon), h("span", null, choice.label)),
  );
  const element = h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...segments);
  return control(element, value, (shown) => {
    for (const [index, input] of inputs.entries()) input.checked = choices[index].value === shown;
  });
}

/** A checkbox drawn as a switch. */
export function toggle({
  label,
  hint,
  value,
  onChange,
}: Field<boolean> & { hint?: string }): Control<boolean> {
  const input = h("input", { type: "checkbox", class: "switch", onchange: () => onChange(input.checked) });
  return control(h("label", { class: "field" }, caption(label, hint), input), value, (shown) => {
    input.checked = shown;
  });
}

export function select<T>({ label, value, choices, onChange }: Choices<T>): Control<T> {
  const id = uniqueId();
  const input = h(
    "select",
    { id, onchange: () => onChange(choices[input.selectedIndex].value) },
    ...choices.map((choice) => h("option", { value: String(choice.value) }, choice.label)),
  );
  return control(labelled(label, id, input), value, (shown) => {
    input.selectedIndex = choices.findIndex((choice) => choice.value === shown);
  });
}

interface Stepped extends Omit<Field<number>, "label"> {
  /** What it counts, which names it and its buttons. */
  readonly unit: "rows" | "columns" | "puzzles";
  readonly min: number;
  readonly max: number;
}

/** A whole number, typed or stepped. What is typed is brought into range. */
export function stepper({ unit, value, min, max, onChange }: Stepped) {
  const id = uniqueId();
  let current = value;
  const set = (shown: number) => {
    current = shown;
    input.value = String(shown);
  };
  const change = (wanted: number) => {
    const before = current;
    set(Number.isNaN(wanted) ? current : Math.min(max, Math.max(min, Math.round(wanted))));
    if (current !== before) onChange(current);
  };
  const input = h("input", {
    id,
    type: "number",
    inputmode: "numeric",
    min,
    max,
    onchange: () => change(input.valueAsNumber),
    onfocus: () => input.select(),
  });
  const fewer = iconButton("minus", say(`ui-fewer-${unit}`), () => current > min && change(current - 1));
  const more = iconButton("plus", say(`ui-more-${unit}`), () => change(current + 1));
  const steps = h("div", { class: "stepper" }, fewer, input, more);
  return control(labelled(say(`ui-count-${unit}`), id, steps), value, set);
}

/** A bar that fills from 0 to 1, or sweeps while its value is null. */
export function progressBar(label: string, value: number | null = null): Control<number | null> {
  const element = h("div", { class: "progress", role: "progressbar", "aria-label": label }, h("div"));
  return control(element, value, (shown) => {
    if (shown === null) element.removeAttribute("aria-valuenow");
    else element.setAttribute("aria-valuenow", String(Math.round(shown * 100)));
    element.style.setProperty("--done", String(shown ?? 0));
  });
}

/** A whole number from 0, which takes the room that its row has left. */
export function slider(label: string, max: number, onInput: (value: number) => void): HTMLInputElement {
  const oninput = (): void => onInput(input.valueAsNumber);
  const input = h("input", { type: "range", class: "grow", min: 0, max, "aria-label": label, oninput });
  return input;
}
