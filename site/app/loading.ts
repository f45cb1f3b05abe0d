/** Python's loading, in the top bar, for as long as someone waits for it. */

import { onPythonState, retryPython } from "../runtime/python.ts";
import { button, progressBar } from "../ui/controls.ts";
import { h } from "../ui/dom.ts";
import { say } from "../words/say.ts";

export function loadingStatus(): HTMLElement {
  const text = h("span", { class: "clipped" });
  const bar = progressBar(say("app-loading"), 0);
  const loading = h("div", { class: "top-loading", hidden: true }, text, bar.element);
  const retry = button({
    label: say("app-load-again"),
    icon: "warning",
    kind: "danger",
    onClick: retryPython,
  });
  retry.hidden = true;
  onPythonState(({ phase, fraction, label, awaited }) => {
    loading.hidden = phase !== "loading" || !awaited;
    retry.hidden = phase !== "failed";
    text.textContent = label;
    bar.set(fraction);
  });
  return h("div", { class: "top-status" }, loading, retry);
}
