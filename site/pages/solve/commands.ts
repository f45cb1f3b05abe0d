/** What the solver page offers: its menu, and the two buttons under the thumb. */

import { keepFile } from "../../dialogs/files/kept.ts";
import { type Bookmark, isBlank } from "../../editor/draft.ts";
import { savedLevel } from "../../editor/stuck.ts";
import { toSolver } from "../../panels/onward.ts";
import { solves } from "../../puzzle/check.ts";
import type { Among, Opened } from "../../runtime/read.ts";
import { type Commands, command } from "../../surface/commands.ts";
import type { Action, Actions } from "../../surface/frame.ts";
import type { MenuItem } from "../../ui/dialog.ts";
import { navigate } from "../../ui/route.ts";
import { looksMistyped } from "./result.ts";
import { openSettings, searchOptions } from "./settings.ts";
import type { Workbench } from "./workbench.ts";

export function bookmarkOf({ source, ...place }: Among): Bookmark {
  return { ...place, file: keepFile(source, place.name) };
}

/** Makes an opened board the draft, and does with it what was asked. */
export function take(bench: Workbench, opened: Opened): void {
  if (opened.next === "hint") toSolver(opened);
  else bench.surface.open(opened, opened.among && { bookmark: bookmarkOf(opened.among) });
  if (opened.next === "solve") bench.solve();
}

/** Whether a picture is of a level that its player has begun, or has had hints for. */
export function isUnderWay({ board, pipes }: Opened): boolean {
  return (pipes.length > 0 && !solves(board, pipes)) || savedLevel(board) !== undefined;
}

function askForHints({ surface, editor }: Workbench): void {
  if (surface.ready()) toSolver({ board: surface.board, pipes: editor.draft.pipes, notes: [], next: "hint" });
}

/** A verdict in view is worked out again if the engine or its limits change. */
async function changeSettings(bench: Workbench): Promise<void> {
  const search = () => JSON.stringify(searchOptions(bench.settings));
  const before = search();
  await openSettings(bench.settings, (change) => bench.changeSettings(change));
  if (bench.result && search() !== before && !bench.surface.use.signal.aborted) bench.solve();
}

export function menuOf(bench: Workbench, commands: Commands): MenuItem[] {
  const { surface } = bench;
  const { open, recent, examples, share, play, clear } = commands.items(() => bench.result?.solution);
  const compare = async () => (await import("../../dialogs/compare/compare.ts")).openCompare(surface.board);
  const own = [
    command("explain", "explain", () => bench.explain()),
    command("compare", "chart", () => surface.ready() && compare()),
    command("make", "edit", () => navigate("make")),
    command("settings", "settings", () => changeSettings(bench)),
  ];
  return [open, recent, examples, share, play, ...own, clear];
}

export function actionsOf(bench: Workbench, commands: Commands): Actions {
  const edit: Action = { id: "solve-edit", icon: "edit", run: () => bench.edit() };
  const solve: Action = { id: "solve-solve", run: () => bench.solve() };
  const cancel: Action = { id: "solve-cancel", icon: "close", run: () => bench.cancel() };
  const { mode, result } = bench;
  if (mode === "edit" && isBlank(bench.editor.draft))
    return [{ id: "solve-example", icon: "star", run: () => commands.items().examples.onClick() }, solve];
  if (mode === "edit") return [{ id: "solve-hint", icon: "hint", run: () => askForHints(bench) }, solve];
  if (mode === "reading") return [cancel, { id: "solve-reading" }];
  if (!result) return [edit, solve];
  if (result.searching) return [cancel, { id: "solve-solving" }];
  const { verdict } = result;
  if (!verdict) return [edit, { ...solve, id: "solve-again" }];
  if (verdict.status === "timeout") return [edit, { id: "solve-limits", run: () => changeSettings(bench) }];
  if (looksMistyped(verdict)) return [null, { ...edit, id: "solve-edit-board" }];
  return [edit, { id: "edit-menu-explain", icon: "explain", run: () => bench.explain() }];
}
