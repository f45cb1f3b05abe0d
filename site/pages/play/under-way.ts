/** The games that were begun and not finished, with a way back to each. */

import "./under-way.css";
import { dayInWords, localDay } from "../../game/days.ts";
import { Game } from "../../game/game.ts";
import { dailyBoard, journeyBoard, TRACK_NAMES, TRACKS, variantOf } from "../../game/library.ts";
import { percentFilled } from "../../game/pipes.ts";
import { codeOf, type SavedGame, underWay } from "../../game/records.ts";
import { capital, counted, sizeName, variantName } from "../../game/words.ts";
import type { Board } from "../../puzzle/board.ts";
import { decode } from "../../puzzle/code.ts";
import { figureOf } from "../../puzzle/figures.ts";
import { messageOf } from "../../runtime/errors.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { navigate } from "../../ui/route.ts";
import { thumbnail } from "../../view/view.ts";
import { takeUp } from "./dealer.ts";
import { progress } from "./saved.ts";
import { dailyName, trackParams } from "./tracks.ts";

/** Each row draws its board, so a long list comes in parts. */
const ROWS_AT_A_TIME = 20;

interface WayBack {
  readonly title: string;
  readonly board: Board;
  readonly go: () => void;
}

/** The first release kept a linked game's pipes, but not its board. */
const needsItsLink = ([key, game]: [string, SavedGame]): boolean => key.startsWith("board/") && !game.code;

/** Throws if the game's board cannot be had. */
async function wayBack(key: string, game: SavedGame): Promise<WayBack> {
  const [mode, name] = key.split("/");
  const track = TRACK_NAMES.find((track) => TRACKS[track] === mode);
  if (track) {
    const title = `${dailyName(track)}, ${dayInWords(name, { dateStyle: "medium" })}`;
    return {
      title,
      board: await dailyBoard(name, track),
      go: () => navigate("daily", name, trackParams(track)),
    };
  }
  if (mode === "journey") {
    const board = await journeyBoard(Number(name));
    return { title: `Journey, level ${name}`, board, go: () => navigate("journey", name) };
  }
  const code = codeOf(game) ?? "";
  const board = decode(code);
  const { deal } = game;
  if (!deal) return { title: "Your board", board, go: () => navigate("play", code) };
  const go = () => {
    takeUp(deal);
    navigate("play");
  };
  return {
    title: `Free play, ${capital(deal.tier)} ${variantName(figureOf(board) ?? variantOf(board))}`,
    board,
    go,
  };
}

async function row(key: string, saved: SavedGame): Promise<HTMLElement> {
  const played = dayInWords(localDay(new Date(saved.at)), { day: "numeric", month: "short" });
  const caption = (title: string, ...details: string[]) =>
    h("span", { class: "caption grow" }, title, h("small", null, details.join(" · ")));
  const item = (props: object, ...children: Child[]) =>
    h("button", { type: "button", class: "menu-item", "data-game": key, ...props }, ...children);
  try {
    const { title, board, go } = await wayBack(key, saved);
    const { puzzle, pipes, snapshot } = new Game(board, saved);
    return item(
      { onclick: go },
      h(
        "span",
        { class: "under-way-board", "aria-hidden": true },
        thumbnail({ board, paths: snapshot.paths, letters: "none" }),
      ),
      caption(title, sizeName(board), `${percentFilled(puzzle, pipes)}% filled`, played),
      icon("right"),
    );
  } catch (error) {
    return item({ disabled: true }, caption("This game’s board did not open", messageOf(error)));
  }
}

function footnote(listed: number, unlisted: number): string {
  if (unlisted > 0)
    return `Not listed: ${counted(unlisted, "older game")} that you can resume from the board’s link.`;
  if (listed > 0) return "A game stays here until you finish or restart it.";
  return "None just now. Any game that you leave unfinished waits for you here.";
}

export function openUnderWay(): void {
  const list = h("div", { class: "menu under-way" });
  const note = h("p", { class: "muted small" });
  let room = ROWS_AT_A_TIME;
  const more = button({
    label: "Show more",
    onClick() {
      room += ROWS_AT_A_TIME;
      draw();
    },
  });

  async function draw(): Promise<void> {
    const all = underWay(progress.games);
    const games = all.filter((entry) => !needsItsLink(entry));
    setChildren(list, ...(await Promise.all(games.slice(0, room).map(([key, game]) => row(key, game)))));
    more.hidden = games.length <= room;
    note.textContent = footnote(games.length, all.length - games.length);
  }

  more.hidden = true;
  const { signal } = openDialog({ title: "Games under way", body: [list, more, note] });
  progress.watch(draw, signal);
  draw();
}
