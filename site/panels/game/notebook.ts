/** The Notes button, and the row that it opens: crosses, and a trial. */

import type { Game } from "../../game/game.ts";
import { button } from "../../ui/controls.ts";
import { h, setAttributes } from "../../ui/dom.ts";
import type { Hand } from "./hand.ts";

type Act = (action: (game: Game) => boolean, done: string) => void;

const PROMPTS = {
  piece: "Drag on empty squares to draw a piece of pipe.",
  cross: "Tap between two squares: no pipe goes there.",
  trial: "Dotted pipes are only on trial.",
};

export class Notebook {
  readonly opener = button({
    label: "Notes",
    icon: "edit",
    kind: "tool",
    onClick: () => this.setOpen(!this.open),
  });
  readonly element: HTMLElement;
  private readonly prompt = h("p", { class: "game-goal", "aria-live": "polite" });
  private readonly cross = button({ label: "No pipe", icon: "close", onClick: () => this.toggleCross() });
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
        act(change, done);
      };
      return button({ label, onClick });
    };
    this.begin = action("Start a trial", (game) => game.beginTrial(), "What you draw now is on trial.");
    this.endings = [
      action("Take back", (game) => game.dropTrial(), "The board is as it was before the trial."),
      action("Keep", (game) => game.keepTrial(), "The trial’s pipes are kept."),
    ];
    const row = h("div", { class: "game-actions" }, this.cross, this.begin, ...this.endings);
    this.element = h("div", { class: "game-notes", role: "group", "aria-label": "Notes" }, this.prompt, row);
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
    this.element.hidden = !shown;
    setAttributes(this.opener, { "aria-pressed": shown, disabled: locked, "aria-disabled": trying });
    setAttributes(this.cross, { "aria-pressed": crossing });
    this.begin.hidden = trying;
    for (const ending of this.endings) ending.hidden = !trying;
    const prompt = PROMPTS[crossing ? "cross" : trying ? "trial" : "piece"];
    if (this.prompt.textContent !== prompt) this.prompt.textContent = prompt;
  }
}
