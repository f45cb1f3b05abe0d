/** The player's pipes on the whole board: keep these, erase these, and cut these back. */

import { primary } from "../../panels/hints/card.ts";
import { type Cell, type Path, sameCell } from "../../puzzle/board.ts";
import { STUCK_CHOICES, stuckSettings } from "../../runtime/preferences.ts";
import { button } from "../../ui/controls.ts";
import type { Mark } from "../../view/view.ts";
import { type Message, message, sentences } from "../../words/message.ts";
import { say } from "../../words/say.ts";
import { amountButton } from "./amounts.ts";
import type { Desk } from "./desk.ts";
import { showEnding } from "./endings.ts";
import { showReasons } from "./reasons.ts";
import type { Changes, Judged, Shown, Triage } from "./replies.ts";
import { countHelp } from "./tally.ts";

const said = (...parts: (Message | "" | undefined)[]) => sentences(...parts.filter((part) => !!part));

/** A cross in the middle of a pipe that goes whole, and a bar wherever one is cut. */
function marksOn({ verdict, gone, cuts }: Judged): Mark[] {
  return gone.flatMap((part): Mark[] => {
    const middle = Math.floor(part.length / 2);
    if (verdict === "erase") return [{ kind: "erase", link: [part[middle - 1], part[middle]] }];
    const ends = [part, part.toReversed()].filter(([end]) => cuts.some((cut) => sameCell(cut, end)));
    return ends.map(([from, to]) => ({ kind: "cut", link: [from, to] }));
  });
}

/** The drawing once these mistakes, and no others, are taken back. */
function without({ pipes }: Triage, mistakes: readonly number[]): Path[] {
  return pipes.flatMap((pipe, at) => (mistakes.includes(at) ? pipe.kept : [pipe.cells]));
}

class TriageStep {
  constructor(
    private readonly desk: Desk,
    private readonly triage: Triage,
    private readonly changes?: Changes,
  ) {}

  show(): void {
    const { desk, triage } = this;
    const { step } = desk.place;
    const amount = (step.kind === "triage" && step.amount) || stuckSettings.value.mistakes;
    desk.onTap = desk.onClose = undefined;
    if (triage.kind === "right") this.showRight();
    else if (amount === "count") this.showCount();
    else if (amount === "one") this.showOne();
    else this.showAll();
  }

  private showRight(): void {
    const { desk, changes } = this;
    const { pipes } = desk.place;
    desk.paint("right", { paths: pipes });
    const next = message(pipes.length ? "help-keep-all" : "help-no-pipes-text");
    desk.card.say({
      title: pipes.length ? this.triage.message : message("help-no-pipes"),
      text: changes?.message || next,
      note: changes?.summary,
      tone: pipes.length ? "good" : "",
    });
    desk.card.offer(
      ...desk.backButton(),
      ...(pipes.length
        ? []
        : [button({ label: say("help-draw"), onClick: () => desk.goOn({ kind: "drawing" }) })]),
      primary("hint-give", () => desk.goOn({ kind: "hint" })),
    );
  }

  private showCount(): void {
    const { desk, changes } = this;
    desk.paint("count", { paths: desk.place.pipes });
    const text = said(changes?.copied === "right" ? changes.message : "", message("help-find-them"));
    desk.card.say({ title: this.triage.message, text, note: changes?.summary, tone: "bad" });
    const one = () => desk.change({ kind: "triage", amount: "one" });
    desk.card.offer(...desk.backButton(), this.amounts("count"), primary("help-show-one", one));
  }

  private showOne(): void {
    const { desk, triage } = this;
    const [first] = triage.mistakes;
    const { action, pair } = triage.pipes[first];
    const left = this.mark("one", [first]);
    this.say(action, pair === null ? [] : [desk.chip(pair)]);
    desk.card.offer(
      ...desk.backButton(),
      this.amounts("one"),
      button({ label: say("hint-why"), onClick: () => this.explain([first]) }),
      primary("help-next", () => desk.goOn({ kind: "triage", amount: "one" }, left)),
    );
  }

  private showAll(): void {
    const { desk, triage } = this;
    this.mark("triage", triage.mistakes);
    this.say(triage.summary);
    desk.card.offer(
      ...desk.backButton(),
      this.amounts("all"),
      button({ label: say("hint-why"), onClick: () => this.explain(triage.mistakes) }),
      primary("help-then-hint", () => desk.goOn({ kind: "hint" }, triage.kept)),
    );
  }

  private say(action: Message | "", aside: HTMLElement[] = []): void {
    const { changes } = this;
    // What is still to do is about to be said, so it is not listed twice.
    const copied = changes?.copied === "partly" ? message("help-copied-partly") : changes?.message;
    const text = said(copied, action);
    const note = changes?.summary ?? message("help-legend");
    this.desk.card.say({ title: this.triage.message, text, note, tone: "bad", aside });
  }

  /** Shows these mistakes, which is to advise taking them back. Returns what that leaves. */
  private mark(state: string, mistakes: readonly number[]): Path[] {
    const { desk, triage } = this;
    const wrong = mistakes.map((at) => triage.pipes[at]);
    const paths = without(triage, mistakes);
    const faded = wrong.flatMap(({ gone, pair }) => gone.map((cells) => ({ cells, pair })));
    desk.paint(state, { paths, faded, marks: wrong.flatMap(marksOn) });
    desk.note({ ...desk.level, advised: paths });
    desk.onTap = (cell: Cell) => {
      const tapped = mistakes.find((at) => triage.pipes[at].cells.some((own) => sameCell(own, cell)));
      if (tapped !== undefined) this.explain([tapped]);
    };
    return paths;
  }

  /** The reasons for these mistakes, one after another. */
  private explain([index, ...rest]: readonly number[]): void {
    const { desk } = this;
    const leave = () => {
      desk.card.cancel();
      this.show();
    };
    const last = rest.length ? (["help-next-mistake", () => this.explain(rest)] as const) : undefined;
    desk.onClose = leave;
    desk.ask<{ moves: Shown[] }>(say("hint-why"), "stuck.mistake", { index }, ({ moves }) => {
      const [[from, to]] = this.triage.pipes[index].gone;
      countHelp(desk.level.board, [from, to], moves.slice(-1), "mistake");
      showReasons(desk, { moves, leave, last: last ?? ["help-whole-board", leave] });
    });
  }

  private amounts(current: string): HTMLElement {
    return amountButton("mistakes", STUCK_CHOICES.mistakes, current, (amount) => {
      stuckSettings.change({ mistakes: amount });
      this.desk.change({ kind: "triage", amount });
    });
  }
}

export function showTriage(desk: Desk): void {
  const { earlier, trail } = desk.level;
  const title = say("help-checking");
  desk.ask<Triage>(title, "stuck.triage", {}, (triage) => {
    if (triage.kind !== "right" && triage.kind !== "wrong") showEnding(desk, triage.kind, triage.message);
    else if (!earlier || trail.length > 1) new TriageStep(desk, triage).show();
    else
      desk.ask<Changes>(title, "stuck.changes", earlier, (news) => new TriageStep(desk, triage, news).show());
  });
}
