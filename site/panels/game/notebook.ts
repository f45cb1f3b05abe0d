/** The Notes button, and the row that it opens: crosses, and a trial. */

import type { Game } from "../../game/game.ts";
import { button } from "../../ui/controls.ts";
import { h, setAttributes } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";
import { say } from "../../words/say.ts";
import type { Hand } from "./hand.ts";

type Act = (action: (game: Game) => boolean, done: string) => void;

/** A button of the game's toolbar. Its icon names its label too. */
export function tool(icon: IconName, onClick: () => void): HTMLButtonElement {
  return button({ label: say(`screen-tool-${icon}`), icon, kind: "tool", onClick });
}

export class Notebook {
  readonly opener = tool("edit", () => this.setOpen(!this.open));
  readonly element: HTMLElement;
  private readonly prompt = h("p", { class: "game-goal", "aria-live": "polite" });
  private readonly cross = button({
    label: say("screen-no-pipe"),
    icon: "close",
    onClick: () => this.toggleCross(),
  });
  private readonly begin: HTMLButtonElement;
  private readonly endings: readonly HTMLButtonElement[];
  private open = false;
  private crossing = false;
  private trying = false;
  private locked = false;

  constructor(
    private readonly hand: Hand,
    act: Act,
  ) {
    const action = (label: string, change: (game: Game) => boolean, done: string) => {
      const onClick = () => {
        this.crossing = false;
        act(change, say(done));
      };
      return button({ label: say(label), onClick });
    };
    this.begin = action("screen-trial-begin", (game) => game.beginTrial(), "screen-trial-begun");
    this.endings = [
      action("screen-trial-drop", (game) => game.dropTrial(), "screen-trial-dropped"),
      action("screen-trial-keep", (game) => game.keepTrial(), "screen-trial-kept"),
    ];
    const row = h("div", { class: "actions game-actions" }, this.cross, this.begin, ...this.endings);
    this.element = h(
      "div",
      { class: "game-notes", role: "group", "aria-label": say("screen-notes") },
      this.prompt,
      row,
    );
  }

  show(game: Game, locked: boolean): void {
    this.trying = game.beforeTrial !== null;
    this.locked = locked;
    this.render();
  }

  setOpen(open: boolean): void {
    this.open = open;
    this.crossing = false;
    this.render();
  }

  private toggleCross(): void {
    this.crossing = !this.crossing;
    this.render();
  }

  /** A trial holds the row open: it must never be under way unseen. */
  private render(): void {
    const { crossing, trying, locked } = this;
    const shown = !locked && (this.open || trying);
    this.hand.tool = !shown ? "pipe" : crossing ? "cross" : "piece";
    this.element.toggleAttribute("hidden", !shown);
    setAttributes(this.opener, { "aria-pressed": shown, disabled: locked, "aria-disabled": trying });
    setAttributes(this.cross, { "aria-pressed": crossing });
    this.begin.hidden = trying;
    for (const ending of this.endings) ending.hidden = !trying;
    const prompt = say(`screen-prompt-${crossing ? "cross" : trying ? "trial" : "piece"}`);
    if (this.prompt.textContent !== prompt) this.prompt.textContent = prompt;
  }
}
