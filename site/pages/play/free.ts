/** `#play`: free play by size, variant, and tier or technique. */

import { watchDropAndPaste } from "../../dialogs/files/drop.ts";
import { currentDeal, imports, keyOf, takeUp } from "../../game/in-hand.ts";
import { progress } from "../../game/progress.ts";
import { type Deal, isOpen } from "../../game/records.ts";
import { kindOf, sizeOf, tierOf } from "../../game/words.ts";
import { goOn } from "../../panels/onward.ts";
import { decode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { onPythonState, type PythonState, pythonState } from "../../runtime/python.ts";
import { button, iconButton, progressBar } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import type { Route } from "../../ui/route.ts";
import { stage } from "../../ui/stage.ts";
import { toast } from "../../ui/toast.ts";
import { thumbnail } from "../../view/view.ts";
import { message } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { type Choice, choiceKey, choicePicker, emptyShape, lastChoice } from "./choice.ts";
import { dealAtOnce, dealWhenMade, makeAhead } from "./dealer.ts";
import { playLinked } from "./linked.ts";
import { type Heading, showGame, titleRow } from "./page.ts";

/** The board is on screen and under the finger before Python starts to load. */
const AHEAD_AFTER_MS = 1500;

class FreePlay {
  private choice = lastChoice();
  /** The board last shown for this choice. */
  private deal: Deal | undefined;
  /** Ends with the board on show. */
  private round = new AbortController();

  constructor(
    private readonly root: HTMLElement,
    page: AbortSignal,
  ) {
    page.addEventListener("abort", () => this.round.abort());
    imports.addEventListener("import", () => this.resume(), { signal: page });
  }

  /** Shows the game in hand, unless it is on show already. */
  async resume(): Promise<void> {
    this.choice = lastChoice();
    const deal = currentDeal(choiceKey(this.choice));
    if (deal && deal.code === this.deal?.code) return;
    this.deal = undefined;
    await this.open(deal);
  }

  /** Shows a board that has been dealt before, or deals a new one. */
  private async open(kept?: Deal): Promise<void> {
    this.round.abort();
    this.round = new AbortController();
    const { signal } = this.round;
    const hadFocus = this.root.contains(document.activeElement);
    try {
      const deal = kept ?? (await dealAtOnce(this.choice)) ?? (await this.wait(signal));
      if (signal.aborted) return;
      const screen = this.show(deal, signal);
      if (hadFocus) screen.view.focus();
      this.deal = deal;
      takeUp(deal);
      // A new board exists nowhere else.
      if (!(keyOf(deal) in progress.games)) screen.session.save();
      if (!kept && !this.choice.needs && deal.tier !== this.choice.tier) {
        toast(say("play-nearest", { wanted: tierOf(this.choice.tier), tier: tierOf(deal.tier) }));
      }
    } catch (error) {
      if (signal.aborted) return;
      const retry = button({ label: say("play-retry"), kind: "primary", onClick: () => this.open() });
      this.showEmpty(h("p", { class: "notice bad", role: "alert" }, messageOf(error)), retry);
    }
  }

  /** A board that is made for its technique has no tier until it is there. */
  private heading(tier = this.choice.needs ? undefined : this.choice.tier): Heading {
    const { choice } = this;
    const size = sizeOf(emptyShape(choice));
    return {
      eyebrow: choice.needs
        ? say("play-free-needs", { technique: message(`technique-title-${choice.needs}`) })
        : say("play-free-kind", { kind: kindOf(choice.variant) }),
      title: tier ? say("play-size-and-tier", { size, tier: tierOf(tier) }) : say(size),
      buttons: [
        button({ label: say("play-change"), icon: "settings", onClick: () => this.choose() }),
        iconButton("skip", say("play-new"), () => this.skip()),
      ],
    };
  }

  private show(deal: Deal, signal: AbortSignal) {
    const { choice } = this;
    // Nobody waits for this board yet, so a failure is told when it is asked for.
    const timer = setTimeout(() => makeAhead(choice).catch(() => {}), AHEAD_AFTER_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    return showGame(this.root, signal, {
      ...this.heading(deal.tier),
      board: decode(deal.code),
      key: keyOf(deal),
      deal,
      rating: deal,
      afterWin: () => [button({ label: say("play-next"), kind: "primary", onClick: () => this.open() })],
    });
  }

  private showEmpty(...panel: HTMLElement[]): void {
    const board = { ...emptyShape(this.choice), pairs: [] };
    this.root.replaceChildren(
      stage("game", {
        head: titleRow(this.heading()),
        board: thumbnail({ board }, { label: say("play-empty") }),
        slot: h("div", null, h("div", { class: "card stack" }, ...panel)),
      }),
    );
  }

  private wait(signal: AbortSignal): Promise<Deal> {
    signal.throwIfAborted();
    const bar = progressBar(say("play-making-bar"));
    const detail = h("p", { class: "muted small" });
    const loading = ({ phase, fraction }: PythonState) => {
      bar.set(phase === "loading" ? fraction : null);
      detail.textContent = say(phase === "ready" ? "play-making-ready" : "play-making-loading");
    };
    loading(pythonState());
    this.showEmpty(h("h2", { role: "status" }, say("play-making")), bar.element, detail);
    return dealWhenMade(this.choice, signal, ({ tries }) => {
      if (tries > 0) detail.textContent = say("play-making-tries", { count: tries });
    }).finally(onPythonState(loading));
  }

  private skip(): void {
    const left = this.deal;
    this.open();
    if (!left || !isOpen(progress.games[keyOf(left)])) return;
    const action = { label: say("play-go-back"), onClick: () => this.open(left) };
    toast(say("play-kept"), { action, signal: this.round.signal });
  }

  private choose(): void {
    const picker = choicePicker(this.choice);
    const play = () => dialog.closeAnd(() => this.change(picker.value()));
    const dialog = openDialog({
      title: say("play-free"),
      body: picker.element,
      actions: [button({ label: say("play-start"), icon: "play", kind: "primary", onClick: play })],
    });
  }

  private change(choice: Choice): void {
    this.choice = choice;
    this.deal = undefined;
    playSettings.change({ choice: choiceKey(choice) });
    const deal = currentDeal(choiceKey(choice));
    this.open(deal && progress.games[keyOf(deal)]?.won ? undefined : deal);
  }
}

export function mount(root: HTMLElement, route: Route): Promise<void> {
  const { value, signal } = route;
  watchDropAndPaste(goOn, signal, { toPlay: true });
  return value ? playLinked(root, value, route) : new FreePlay(root, signal).resume();
}
