/** embed.html: a board or a pack, solved or to play, filling a frame in somebody else's page. */

import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import "../ui/layout.css";
import "../ui/stage.css";
import "./frame.css";
import { runOf } from "../game/pack.ts";
import type { Engine, Verdict } from "../puzzle/board.ts";
import { messageOf } from "../runtime/errors.ts";
import { adoptLanguage } from "../runtime/language.ts";
import { readPack } from "../runtime/pack.ts";
import { usePython } from "../runtime/python.ts";
import { h, setAttributes } from "../ui/dom.ts";
import { guardAgainstDoubleTaps } from "../ui/double-tap.ts";
import { hrefOf, parseAddress, type Route } from "../ui/route.ts";
import { mountLiveRegions, toast } from "../ui/toast.ts";
import { say } from "../words/say.ts";
import { mountGame, mountPack, type Win } from "./game.ts";
import type { News } from "./protocol.ts";
import { SharedPython } from "./shared-python.ts";
import { mountSolution, mountSolutions } from "./solution.ts";

const main = h("main", { class: "embed" });
const source = h("a", { target: "_blank", rel: "noopener" });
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
  const opened = await readPack({ source: value }, signal);
  signal.throwIfAborted();
  const onWin = (detail: Win) => tell({ flowlink: "won", detail });
  const onVerdict = (detail: Verdict<string>) => tell({ flowlink: "verdict", detail });
  const options = { engine: params.get("engine") as Engine | undefined, signal, onVerdict };
  // A reader is told what was left out, but not what was assumed in reading the host's text.
  const assumed = new Set(opened.boards.flatMap(({ notes }) => notes));
  for (const note of opened.notes) if (!assumed.has(note)) toast(note);
  if (opened.isLone) {
    const [{ board }] = opened.boards;
    return name === "play" ? mountGame(main, board, signal, onWin) : mountSolution(main, board, options);
  }
  if (name === "play") mountPack(main, runOf(opened.pack), signal, onWin);
  else mountSolutions(main, opened, options, refuse);
}

function refuse(host: HTMLElement, error: unknown): void {
  const message = messageOf(error);
  const props = { id: "verdict", class: "embed-message notice bad", role: "alert", "data-status": "invalid" };
  host.replaceChildren(h("p", props, message));
  tell({ flowlink: "invalid", detail: { message } });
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
    if (!signal.aborted) refuse(main, error);
  }
}

void adoptLanguage().then(() => {
  source.append(say("embed-open"));
  document.title = say("html-embed-title");
  usePython(new SharedPython());
  document.body.append(main, h("footer", { class: "embed-source small" }, source));
  mountLiveRegions();
  guardAgainstDoubleTaps();
  device.addEventListener("change", applyTheme);
  addEventListener("hashchange", show);
  show();
});
