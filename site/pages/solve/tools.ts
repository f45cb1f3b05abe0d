/** The editor's controls: the palette, the tools and the two switches. */

import "./tools.css";
import type { Slot } from "../../editor/draft.ts";
import type { Editor, Tool } from "../../editor/editor.ts";
import { dotName, inkOn } from "../../puzzle/palette.ts";
import { segmented, toggle } from "../../ui/controls.ts";
import { h, setAttributes, uniqueId } from "../../ui/dom.ts";
import { rimOf, shortLabel } from "../../view/ground.ts";
import type { Settings } from "./settings.ts";

const PLACED = ["no dots", "one dot", "both dots"];

function swatch({ label, colour }: Slot, group: string, choose: () => void) {
  const input = h("input", { type: "radio", name: group, class: "cover", onclick: choose });
  const face = h("span", { "aria-hidden": true }, shortLabel(label));
  face.style.setProperty("--colour", colour);
  face.style.setProperty("--rim", rimOf(colour));
  face.style.color = inkOn(colour);
  return { input, element: h("label", { class: "swatch" }, input, face) };
}

function palette(editor: Editor) {
  const group = uniqueId();
  const element = h("div", { class: "palette", role: "radiogroup", "aria-label": "Colour" });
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
      setAttributes(input, { "aria-label": `${dotName(label, colour)}, ${PLACED[cells.length]} placed` });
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

export function editorControls(editor: Editor, change: (settings: Partial<Settings>) => void) {
  const colours = palette(editor);
  const tools = segmented<Tool>({
    label: "Tool",
    value: editor.tool,
    choices: [
      { value: "dot", label: "Dots", icon: "dot" },
      { value: "hole", label: "Holes", icon: "hole" },
      { value: "wall", label: "Walls", icon: "wall" },
      { value: "bridge", label: "Bridges", icon: "bridge" },
      { value: "warp", label: "Warps", icon: "warp" },
    ],
    onChange: (tool) => editor.choose(tool),
  });
  const fill = toggle({
    label: "Fill every square",
    value: true,
    onChange: (fill) => editor.apply({ ...editor.draft, fill }),
  });
  const spoilers = toggle({
    label: "No spoilers",
    value: false,
    onChange: (noSpoilers) => change({ noSpoilers }),
  });
  const switches = h("div", { class: "solver-switches" }, fill.element, spoilers.element);
  return {
    element: h("div", { class: "solver-tools" }, colours.element, tools.element, switches),
    update(settings: Settings): void {
      colours.update();
      tools.set(editor.tool);
      fill.set(editor.draft.fill);
      spoilers.set(settings.noSpoilers);
    },
  };
}
