/** A game as a page of the site: the screen with a title, hints, a certificate, a menu and saving. */

import "./page.css";
import { hintPanel } from "../hints/hint.ts";
import type { Board, Path } from "../model/board.ts";
import { fromPaths, pairOf } from "../model/pipes.ts";
import { Session, type Slot } from "../model/session.ts";
import { button, iconButton } from "../ui/controls.ts";
import { type Child, h } from "../ui/dom.ts";
import { certificate, type Rating } from "./certificate.ts";
import { openGameMenu } from "./menu.ts";
import { progress, settings } from "./saved.ts";
import { GameScreen } from "./screen.ts";
import { effortInWords } from "./words.ts";

const KEYS = "Tab to the board. Enter picks up a pipe, and the arrows draw. ";

export interface Heading {
  readonly eyebrow: string;
  readonly title: string;
  readonly buttons?: readonly Child[];
}

export interface GamePage extends Heading, Omit<Slot, "progress"> {
  readonly board: Board;
  /** Only for boards that we made, and so have proven. */
  readonly rating?: Rating;
  /** The buttons under a win. */
  readonly afterWin: (session: Session) => Child[];
  readonly onChange?: () => void;
}

export function titleRow({ eyebrow, title, buttons = [] }: Heading, ...more: Child[]): HTMLElement {
  const words = h("div", { class: "grow" }, h("p", { class: "eyebrow" }, eyebrow), h("h1", null, title));
  return h("div", { class: "game-title" }, words, ...buttons, ...more);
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

/** Plays pipes that come from elsewhere, as one move of the first pair that they change. */
export function playPaths(screen: GameScreen, paths: readonly Path[]): void {
  const { puzzle, pipes } = screen.session.game;
  const next = fromPaths(puzzle, paths);
  const dot = next.findIndex((pipe, dot) => pipe.join() !== pipes[dot].join());
  if (dot >= 0) screen.play(next, pairOf(dot));
}

export function showGame(root: HTMLElement, signal: AbortSignal, page: GamePage): GameScreen {
  const { board, key, deal } = page;
  const session = new Session(board, { progress, key, deal });
  const pipes = () => session.game.snapshot.paths;
  const help = [
    button({ label: "Check", icon: "check", kind: "tool", onClick: () => hints.check() }),
    button({ label: "Hint", icon: "hint", kind: "tool", onClick: () => hints.hint() }),
  ];
  const before = h("p", { class: "game-goal" });
  const showState = () => {
    const { result, won } = session;
    before.hidden = !result || won;
    if (result)
      before.textContent = `You have solved this before: ${effortInWords(result, settings().timer)}.`;
    for (const tool of help) tool.disabled = screen.locked;
  };
  const screen = new GameScreen(session, {
    signal,
    afterWin: () => page.afterWin(session),
    onChange() {
      hints.reset();
      showState();
      page.onChange?.();
    },
  });
  const hints = hintPanel({
    view: screen.view,
    board: () => board,
    pipes,
    apply: (paths) => playPaths(screen, paths),
    onHint: () => session.countHelp("hint"),
    onClose: () => screen.refresh(),
  });
  signal.addEventListener("abort", () => hints.close());
  screen.view.element.addEventListener("keydown", (event) => {
    if (event.key === "h" && !event.ctrlKey && !event.metaKey && !event.altKey) help[1].click();
  });
  progress.watch(() => session.refresh() && screen.refresh(), signal);

  screen.head.prepend(
    titleRow(
      page,
      iconButton("more", "Game menu", () => openGameMenu(screen, signal)),
    ),
  );
  screen.slot.append(before, certificate(board, page.rating, pipes, signal), hints.element);
  screen.toolbar.append(...help);
  screen.toolbar.after(
    h("p", { class: "game-keys" }, KEYS, h("a", { href: "#guide=playing" }, "All the keys")),
  );
  screen.setLook(settings());
  showState();
  root.replaceChildren(screen.element);
  return screen;
}
