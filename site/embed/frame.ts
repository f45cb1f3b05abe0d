/** embed.html: one board, solved or to play, filling a frame in somebody else's page. It stores nothing. */

import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "../ui/layout.css";
import "../ui/stage.css";
import "./frame.css";
import type { Engine } from "../puzzle/board.ts";
import { messageOf } from "../runtime/errors.ts";
import { usePython } from "../runtime/python.ts";
import { readInput } from "../runtime/read.ts";
import { h, setAttributes } from "../ui/dom.ts";
import { guardAgainstDoubleTaps } from "../ui/double-tap.ts";
import { hrefOf, parseAddress, type Route } from "../ui/route.ts";
import { mountLiveRegions } from "../ui/toast.ts";
import { say } from "../words/say.ts";
import { mountGame } from "./game.ts";
import type { News } from "./protocol.ts";
import { SharedPython } from "./shared-python.ts";
import { mountSolution } from "./solution.ts";

const main = h("main", { class: "embed" });
const source = h("a", { target: "_blank", rel: "noopener" }, say("embed-open"));
const device = matchMedia("(prefers-color-scheme: dark)");
let visit = new AbortController();
let shown = "";

// Any origin may hear it: the host chose the puzzle, and nothing else is told.
const tell = (news: News) => parent.postMessage(news, "*");

function applyTheme(): void {
  const asked = parseAddress(location.hash).params.get("theme");
  const dark = asked === "dark" || (asked !== "light" && device.matches);
  setAttributes(document.documentElement, { "data-theme": dark ? "dark" : "light" });
}

async function mount({ name, value, params, signal }: Route): Promise<void> {
  if (!value) throw new Error(say("embed-no-puzzle"));
  const { board } = await readInput(value, signal);
  signal.throwIfAborted();
  if (name === "play") {
    mountGame(main, board, signal, (detail) => tell({ flowlink: "won", detail }));
  } else {
    const engine = params.get("engine") as Engine | undefined;
    await mountSolution(main, board, {
      engine,
      signal,
      onVerdict: (detail) => tell({ flowlink: "verdict", detail }),
    });
  }
}

async function show(): Promise<void> {
  applyTheme();
  const address = parseAddress(location.hash);
  // A game outlasts any change that is not to its board.
  const asked = [address.name, address.value, address.name !== "play" && address.params.get("engine")].join();
  if (asked === shown) return;
  shown = asked;
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  source.href = `./${hrefOf(address.name || "solve", address.value)}`;
  main.replaceChildren(h("p", { class: "embed-message muted" }, say("embed-reading")));
  try {
    await mount({ ...address, signal });
  } catch (error) {
    if (signal.aborted) return;
    const message = messageOf(error);
    const props = {
      id: "verdict",
      class: "embed-message notice bad",
      role: "alert",
      "data-status": "invalid",
    };
    main.replaceChildren(h("p", props, message));
    tell({ flowlink: "invalid", detail: { message } });
  }
}

document.title = say("html-embed-title");
usePython(new SharedPython());
document.body.append(main, h("footer", { class: "embed-source small" }, source));
mountLiveRegions();
guardAgainstDoubleTaps();
device.addEventListener("change", applyTheme);
addEventListener("hashchange", show);
show();
