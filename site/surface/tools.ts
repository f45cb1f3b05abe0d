/** The editor's controls: the palette, the tools and the switches. */

import "./tools.css";
import type { Slot } from "../editor/draft.ts";
import type { Editor, Tool } from "../editor/editor.ts";
import { dotOf, dotStyle } from "../puzzle/palette.ts";
import { segmented, toggle } from "../ui/controls.ts";
import { h, uniqueId } from "../ui/dom.ts";
import { rimOf, shortLabel } from "../view/ground.ts";
import { say } from "../words/say.ts";

function swatch({ label, colour }: Slot, group: string, choose: () => void) {
  const input = h("input", { type: "radio", name: group, class: "cover", onclick: choose });
  const style = { ...dotStyle(colour), "--rim": rimOf(colour) };
  const face = h("span", { class: "disc", style, "aria-hidden": true }, shortLabel(label));
  return { input, element: h("label", { class: "disc swatch" }, input, face) };
}

function palette(editor: Editor) {
  const group = uniqueId();
  const element = h("div", { class: "palette", role: "radiogroup", "aria-label": say("edit-colour") });
  let swatches: ReturnType<typeof swatch>[] = [];
  let names = "";

  function update(): void {
    const { slots } = editor.draft;
    const wanted = JSON.stringify(slots.map(({ label, colour }) => [label, colour]));
    if (wanted !== names) {
      names = wanted;
      swatches = slots.map((slot, index) => swatch(slot, group, () => editor.choose("dot", index)));
      element.replaceChildren(...swatches.map((made) => made.element));
    }
    for (const [index, { label, colour, cells }] of slots.entries()) {
      const { input, element } = swatches[index];
      input.checked = editor.tool === "dot" && index === editor.slot;
      input.ariaLabel = say("edit-swatch", { name: dotOf(label, colour), placed: cells.length });
      element.dataset.dots = String(cells.length);
    }
    requestAnimationFrame(showChosen);
  }

  /** Not by scrollIntoView, which would move the page under the finger too. */
  function showChosen(): void {
    if (!element.isConnected) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = swatches[editor.slot].element;
    element.scrollTo(
      offsetLeft + (offsetWidth - element.clientWidth) / 2,
      offsetTop + (offsetHeight - element.clientHeight) / 2,
    );
  }

  return { element, update };
}

export function editorControls(editor: Editor, offered: readonly Tool[], ...more: HTMLElement[]) {
  const colours = palette(editor);
  const tools = segmented<Tool>({
    label: say("edit-tool"),
    value: editor.tool,
    choices: offered.map((value) => ({ value, label: say(`edit-tool-${value}`), icon: value })),
    onChange: (tool) => editor.choose(tool),
  });
  const fill = toggle({
    label: say("edit-fill"),
    value: true,
    onChange: (fill) => editor.apply({ ...editor.draft, fill }),
  });
  const switches = h("div", { class: "editor-switches" }, fill.element, ...more);
  return {
    element: h("div", { class: "editor-tools" }, colours.element, tools.element, switches),
    update(): void {
      colours.update();
      tools.set(editor.tool);
      fill.set(editor.draft.fill);
    },
  };
}
