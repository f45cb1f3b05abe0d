/** A game as a page of the site: the screen with a title, hints, a certificate, a menu and saving. */

import "./page.css";
import { progress } from "../../game/progress.ts";
import { type Result, sameRecord } from "../../game/records.ts";
import { Session, type Slot } from "../../game/session.ts";
import { effortOf } from "../../game/words.ts";
import { addHints } from "../../panels/game/help.ts";
import { GameScreen, type ScreenOptions } from "../../panels/game/screen.ts";
import type { Board } from "../../puzzle/board.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { iconButton } from "../../ui/controls.ts";
import { menuItem, openMenu } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { certificate, type Rating } from "./certificate.ts";
import { gameMenu } from "./menu.ts";
import { review } from "./review.ts";
import { adviseOnce } from "./safekeeping.ts";

export interface Heading {
  readonly eyebrow: string;
  readonly title: Child;
  readonly buttons?: readonly Child[];
}

export interface GamePage extends Heading, Omit<Slot, "progress">, Pick<ScreenOptions, "onWin" | "finale"> {
  readonly board: Board;
  /** Only for boards that we made, and so have proven. */
  readonly rating?: Rating;
  /** For a board whose setter was shown another grade than its tier. */
  readonly unrated?: boolean;
  /** The buttons under a win. */
  readonly afterWin: (session: Session) => Child[];
  /** A button beside the first win, while the board is played again. */
  readonly besideEarlierWin?: (result: Result) => Child;
}

export function titleRow({ eyebrow, title, buttons = [] }: Heading): HTMLElement {
  const words = h("div", { class: "grow" }, h("p", { class: "eyebrow" }, eyebrow), h("h1", null, title));
  return h("div", { class: "row game-title" }, words, ...buttons);
}

/** A page with no game on it, and why. */
export function noGame(title: string, text: string, ...actions: Child[]): HTMLElement {
  const verdict = h(
    "p",
    { id: "verdict", class: "notice warn", role: "alert", "data-status": "invalid" },
    text,
  );
  return h(
    "div",
    { class: "page stack" },
    h("h1", null, title),
    verdict,
    h("div", { class: "row wrap" }, ...actions),
  );
}

export function linkButton(label: string, href: string, primary = false): HTMLElement {
  return h("a", { class: primary ? "button primary" : "button", href }, label);
}

/** Behind a button on a phone, and laid out beside the board where there is room. */
function addMenu(screen: GameScreen, head: HTMLElement, aside: HTMLElement, signal: AbortSignal): void {
  const more = iconButton("more", say("play-menu-open"), () =>
    openMenu(say("play-menu"), gameMenu(screen, signal)),
  );
  more.classList.add("opens-aside");
  head.append(more);
  const items = gameMenu(screen, signal).map((item) => menuItem({ ...item, hint: undefined }));
  const keys = say("play-keys");
  const card = h("div", { class: "card", role: "group", "aria-label": say("play-menu") }, ...items);
  aside.append(card, h("p", { class: "game-goal" }, keys));
  screen.watch(() => {
    for (const [index, { disabled = false }] of gameMenu(screen, signal).entries())
      items[index].disabled = disabled;
  });
}

function addEarlierWin(screen: GameScreen, { besideEarlierWin }: GamePage): void {
  const line = screen.slot.appendChild(h("div", { class: "row game-earlier" }));
  screen.watch(() => {
    const { result, won } = screen.session;
    line.toggleAttribute("hidden", !result || won);
    if (!result || won) return line.replaceChildren();
    const words = say("play-solved-before", { effort: effortOf(result, playSettings.value.timer) });
    setChildren(line, h("p", { class: "game-goal" }, words), besideEarlierWin?.(result));
  });
}

/** Shows what an import or another tab does to this game, its result and the settings. */
function followChanges(screen: GameScreen, signal: AbortSignal): void {
  const { session } = screen;
  let shown: Result | undefined;
  screen.watch(() => {
    shown = session.result;
  });
  progress.watch(() => {
    if (session.refresh() || !sameRecord(shown, session.result)) screen.refresh();
  }, signal);
  playSettings.watch(() => screen.setLook(playSettings.value), signal);
}

export function showGame(root: HTMLElement, signal: AbortSignal, page: GamePage): GameScreen {
  const { board, key, deal, code, rating, unrated, finale } = page;
  const session = new Session(board, { progress, key, deal, code });
  const around = { head: titleRow(page), aside: h("div", { class: "game-aside" }) };
  const screen = new GameScreen(session, {
    signal,
    around,
    finale,
    onWin() {
      adviseOnce(signal);
      reviewer.onWin();
      page.onWin?.();
    },
    afterWin: () => page.afterWin(session),
  });
  screen.setLook(playSettings.value);
  addEarlierWin(screen, page);
  const reviewer = review(screen, key);
  addHints(screen, signal, reviewer.onHelp);
  addMenu(screen, around.head, around.aside, signal);
  const pipes = () => session.game.snapshot.paths;
  screen.toolbar.append(reviewer.element);
  screen.slot.append(certificate({ board, rating, unrated, pipes, onNeeds: reviewer.onNeeds, signal }));
  followChanges(screen, signal);
  root.replaceChildren(screen.element);
  return screen;
}
