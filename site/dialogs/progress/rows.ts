/** Rows that lead back to a saved game, or to a copy that was set aside. */

import "./rows.css";
import { dayInWords, localDay } from "../../game/days.ts";
import { Game } from "../../game/game.ts";
import { takeUp } from "../../game/in-hand.ts";
import { dailyBoard, journeyBoard, TRACK_NAMES, TRACKS, trackParams, variantOf } from "../../game/library.ts";
import { begunPacks, type PackRun, placeParams } from "../../game/pack.ts";
import { percentFilled } from "../../game/pipes.ts";
import { progress } from "../../game/progress.ts";
import type { SavedGame } from "../../game/records.ts";
import { kindOf, packName, sizeOf, tierOf } from "../../game/words.ts";
import type { Board } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { figureOf } from "../../puzzle/figures.ts";
import { messageOf } from "../../runtime/errors.ts";
import { caption, iconButton } from "../../ui/controls.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { navigate } from "../../ui/route.ts";
import { toast, toastError } from "../../ui/toast.ts";
import { miniature } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { bringBack, type Copy, contentsOf, copyStore, discard, loadCopies } from "./copies.ts";

interface WayBack {
  readonly title: string;
  readonly board: Board;
  readonly go: () => void;
}

/** Throws if the game's board cannot be had. */
async function wayBack(key: string, { deal, code = deal?.code ?? "" }: SavedGame): Promise<WayBack> {
  const [mode, name] = key.split("/");
  const track = TRACK_NAMES.find((track) => TRACKS[track] === mode);
  if (track) {
    const title = say("progress-game-daily", { track, date: dayInWords(name, { dateStyle: "medium" }) });
    const go = () => navigate("daily", name, trackParams(track));
    return { title, board: await dailyBoard(name, track), go };
  }
  if (mode === "journey") {
    const title = say("progress-game-journey", { level: Number(name) });
    return { title, board: await journeyBoard(Number(name)), go: () => navigate("journey", name) };
  }
  if (mode === "pack") {
    const run = begunPacks().find(({ keys }) => keys.includes(key));
    if (!run) throw new Error(say("pack-needs-link"));
    const at = run.keys.indexOf(key);
    const go = () => navigate("play", run.code, placeParams(at));
    return { title: packName(run.title), board: run.boards[at], go };
  }
  const board = decode(code);
  if (!deal) return { title: say("play-linked"), board, go: () => navigate("play", code) };
  const go = () => {
    takeUp(deal);
    navigate("play");
  };
  const kind = kindOf(figureOf(board) ?? variantOf(board));
  return { title: say("progress-game-free", { tier: tierOf(deal.tier), kind }), board, go };
}

const item = (props: object, ...children: Child[]) =>
  h("button", { class: "menu-item saved-row grow", ...props }, ...children);

/** `open` is handed the way to the game's page. */
export async function gameRow(key: string, saved: SavedGame, open = (go: () => void) => go()) {
  try {
    const { title, board, go } = await wayBack(key, saved);
    const { puzzle, pipes, snapshot } = new Game(board, saved);
    const date = dayInWords(localDay(new Date(saved.at)), { day: "numeric", month: "short" });
    const details = { size: sizeOf(board), percent: percentFilled(puzzle, pipes), date };
    return item(
      { "data-game": key, onclick: () => open(go) },
      miniature({ board, paths: snapshot.paths }, "under-way-board"),
      caption(title, say("progress-game-details", details)),
      icon("right"),
    );
  } catch (error) {
    return item({ "data-game": key, disabled: true }, caption(say("progress-game-lost"), messageOf(error)));
  }
}

export function packRow(run: PackRun): HTMLElement {
  const { code, title, boards, keys, solved, resumeAt } = run;
  const board = boards[resumeAt];
  return item(
    { "data-pack": true, onclick: () => navigate("play", code) },
    miniature(
      { board, paths: new Game(board, progress.games[keys[resumeAt]]).snapshot.paths },
      "under-way-board",
    ),
    caption(packName(title), say("pack-solved", { solved, total: boards.length })),
    icon("right"),
  );
}

async function copyRow(copy: Copy): Promise<HTMLElement> {
  const { kind, key, part } = contentsOf(copy);
  const swap = (then: () => void) => {
    try {
      bringBack(copy);
      then();
    } catch (error) {
      toastError(error);
    }
  };
  const remove = async () => {
    const [title, text] = [say("progress-discard-title"), say("progress-discard-text")];
    if (await confirmDialog({ title, text, confirm: say("progress-discard"), danger: true })) discard(copy);
  };
  const label = kind.label?.(part);
  const onclick = () => swap(() => toast(say("progress-copy-in-use", { name: label ?? "" })));
  const row = label
    ? item({ onclick }, caption(say(label), say("progress-copy-use")))
    : await gameRow(key, part as SavedGame, swap);
  return h(
    "div",
    { class: "row", "data-copy": copy.store },
    row,
    iconButton("trash", say("progress-discard"), remove),
  );
}

const copiesCaption = () => caption(say("progress-copies"), say("progress-copies-about"));

/** Those of one store, or of all. It is hidden while there are none. */
export function copyList(signal: AbortSignal, only?: string, about = copiesCaption()): HTMLElement {
  const rows = h("div", { class: "menu" });
  const element = h("div", { hidden: true }, about, rows);
  async function draw(): Promise<void> {
    const copies = loadCopies().filter(({ store }) => !only || store === only);
    setChildren(rows, ...(await Promise.all(copies.map(copyRow))));
    element.hidden = copies.length === 0;
  }
  copyStore.onChange(draw, signal);
  draw();
  return element;
}
