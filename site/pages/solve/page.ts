/** The solver page: `#solve`, and the links `#solve=INPUT[&engine=E]` and `#edit=INPUT`. */

import "./solver.css";
import { draftOf } from "../../editor/draft.ts";
import { takeOpened, takeOver } from "../../game/handover.ts";
import { preloadCore } from "../../runtime/core-search.ts";
import { messageOf } from "../../runtime/errors.ts";
import { InputError, preloadPython } from "../../runtime/python.ts";
import { readInput } from "../../runtime/read.ts";
import { takeSharedPicture } from "../../runtime/shared.ts";
import { Commands } from "../../surface/commands.ts";
import { mountFrame } from "../../surface/frame.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { filePicker } from "../../ui/picker.ts";
import { type Route, replaceRoute } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { actionsOf, bookmarkOf, isUnderWay, menuOf, take } from "./commands.ts";
import { pagerBar } from "./pager.ts";
import { ENGINES } from "./settings.ts";
import { Workbench } from "./workbench.ts";

/** Python loads in the background, once the page and a link's answer have had the processor. */
const PRELOAD_AFTER_MS = 600;

async function openLink(
  bench: Workbench,
  commands: Commands,
  input: string,
  { name, params }: Route,
): Promise<void> {
  const reading = bench.read();
  try {
    // A link that solves means the same to everyone, whichever engine they last picked.
    const asked = params.get("engine") || (name === "solve" ? "auto" : bench.settings.engine);
    const engine = ENGINES.find((known) => known === asked);
    if (!engine) throw new Error(say("solve-no-engine", { asked, engines: ENGINES }));
    const opened = await readInput(input, reading);
    if (reading.aborted) return;
    if (!opened) {
      bench.edit();
      commands.open(input).catch(toastError);
      return;
    }
    const { board, pipes, notes, among } = opened;
    bench.settings = { ...bench.settings, engine };
    const draft = draftOf(board, takeOver(input) ?? pipes);
    bench.editor.openLink(among ? { ...draft, bookmark: bookmarkOf(among) } : draft);
    if (notes.length) toast(notes.join(" "));
    if (name === "solve") bench.solve(bench.settings.noSpoilers ? "hidden" : "now");
  } catch (error) {
    if (reading.aborted) return;
    const onclick = () => commands.open(input).catch(toastError);
    const correct = h("button", { class: "verdict-details", onclick }, say("solve-link-correct"));
    // The cells at fault are the link's, not those of the board in view.
    const problem = { message: message("solve-link-refused", { why: messageOf(error) }), cells: [] };
    bench.edit(problem, error instanceof InputError ? correct : undefined);
  }
}

export async function mount(root: HTMLElement, route: Route): Promise<void> {
  const { signal, value } = route;
  const bench = new Workbench(signal);
  const commands = new Commands(bench.surface, (opened) => take(bench, opened), { wantsHints: isUnderWay });
  const pager = pagerBar(bench, commands);
  const picker = filePicker({ accept: "image/*" }, (file) => commands.readPicture(file));
  const pick = () => {
    preloadPython();
    picker.click();
  };
  const picture = button({ label: say("solve-screenshot"), icon: "picture", onClick: pick });
  picture.classList.add("editor-door");
  const update = mountFrame(root, bench.surface, {
    name: "solver",
    title: say("solve-title"),
    doors: [pager.element, picture],
    items: menuOf(bench, commands),
  });
  root.append(picker);
  let linked = bench.editor.draft;
  bench.onChange = () => {
    pager.update();
    update(actionsOf(bench, commands));
    const { draft, history } = bench.editor;
    // Once the board is no longer the link's, a reload must not open the link again.
    if (history.linked) linked = draft;
    else if (draft !== linked && location.hash.includes("=")) replaceRoute("solve");
  };
  if (value === null) bench.edit();
  // Some browsers hold a new worker back while Python compiles.
  preloadCore();
  setTimeout(() => signal.aborted || preloadPython(), PRELOAD_AFTER_MS);

  const handed = takeOpened();
  if (handed) commands.take(handed);
  else if (value !== null) await openLink(bench, commands, value, route);
  else if (route.params.has("shared")) {
    replaceRoute("solve");
    const shared = await takeSharedPicture();
    if (shared) await commands.readPicture(shared).catch(toastError);
  }
}
