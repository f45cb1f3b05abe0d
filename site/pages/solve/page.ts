/** The solver page: `#solve`, and the links `#solve=INPUT[&engine=E]` and `#edit=INPUT`. */

import "./solver.css";
import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { draftOf } from "../../editor/draft.ts";
import { takeForSolver, takeOver } from "../../game/handover.ts";
import { actionBar, commandCard } from "../../panels/editor/bars.ts";
import { watchUndoKeys } from "../../panels/editor/keys.ts";
import { preloadCore } from "../../runtime/core-search.ts";
import { messageOf } from "../../runtime/errors.ts";
import { InputError, preloadPython } from "../../runtime/python.ts";
import { readInput } from "../../runtime/read.ts";
import { takeSharedPicture } from "../../runtime/shared.ts";
import { h } from "../../ui/dom.ts";
import { type Route, replaceRoute } from "../../ui/route.ts";
import { stage } from "../../ui/stage.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { actionsOf, headBar } from "./bars.ts";
import { Commands } from "./commands.ts";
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
    const engine = ENGINES.find(({ value }) => value === asked)?.value;
    if (!engine)
      throw new Error(
        `There is no engine “${asked}”. Choose from ${ENGINES.map(({ value }) => value).join(", ")}.`,
      );
    const { board, pipes, notes } = await readInput(input, reading);
    if (reading.aborted) return;
    bench.settings = { ...bench.settings, engine };
    bench.editor.openLink(draftOf(board, takeOver(input) ?? pipes));
    if (notes.length) toast(notes.join(" "));
    if (name === "solve") bench.solve(bench.settings.noSpoilers ? "hidden" : "now");
  } catch (error) {
    if (reading.aborted) return;
    // The cells at fault are the link's, not those of the board in view.
    bench.edit({ message: `The link was not opened. ${messageOf(error)}`, cells: [] });
    const action = { label: "Correct it", onClick: () => commands.open(input).catch(toastError) };
    if (error instanceof InputError) toast("The link’s board has a mistake.", { action });
  }
}

export async function mount(root: HTMLElement, route: Route): Promise<void> {
  const { signal, value } = route;
  const bench = new Workbench(signal);
  const commands = new Commands(bench, signal);
  const head = headBar(bench, commands);
  const actions = actionBar(commands.items());
  root.append(
    h("h1", { class: "visually-hidden" }, "Solve a board"),
    stage("editor solver", {
      head: head.element,
      board: bench.view.element,
      slot: bench.panel,
      bar: actions.element,
      aside: commandCard(commands.items()),
    }),
    commands.picker,
  );
  let linked = bench.editor.draft;
  bench.onChange = () => {
    head.update();
    // A hint or Explain has the main button on its own card.
    actions.show(actionsOf(bench, commands), bench.mode !== "hint" && bench.mode !== "explain");
    const { draft, history } = bench.editor;
    // Once the board is no longer the link's, a reload must not open the link again.
    if (history.linked) linked = draft;
    else if (draft !== linked && location.hash.includes("=")) replaceRoute("solve");
  };
  if (value === null) bench.edit();
  watchUndoKeys(bench.editor, signal);
  watchDropAndPaste((opened) => commands.take(opened), signal);
  // Some browsers hold a new worker back while Python compiles.
  preloadCore();
  setTimeout(() => signal.aborted || preloadPython(), PRELOAD_AFTER_MS);

  const handed = takeForSolver();
  if (handed) commands.take(handed);
  else if (value !== null) await openLink(bench, commands, value, route);
  else if (route.params.has("shared")) {
    replaceRoute("solve");
    const picture = await takeSharedPicture();
    if (picture) await commands.readPicture(picture).catch(toastError);
  }
}
