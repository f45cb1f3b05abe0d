/** The guide's sections, by what follows `#guide=`, each with the links and figures that its text calls for. */

import { linksOf, type Path, sameCell } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import type { Mark } from "../../view/scene.ts";
import { say } from "../../words/say.ts";
import { AMBIGUOUS, COUNTS, CROSSED, FILL, FIRST, MISTYPED, NOTES, SHORT_CUT, VARIANTS } from "./boards.ts";
import { playable, slides, solvable } from "./figures.ts";
import { methods, moment } from "./methods.ts";
import type { Tags } from "./prose.ts";

function linkTo(href: string): Tags[string] {
  return (...label) => h("p", null, h("a", { class: "button", href }, ...label));
}

/** The squares that have one colour in this solution and another in that. */
function differences(one: readonly Path[], other: readonly Path[]): Mark[] {
  const cells = one.flatMap((path, pair) =>
    path.filter((cell) => !other[pair].some((same) => sameCell(same, cell))),
  );
  return cells.map((cell) => ({ kind: "difference", cell }));
}

function twoSolutions(): HTMLElement {
  const { board, solutions } = AMBIGUOUS;
  const marks = differences(solutions[0], solutions[1]);
  const text = say("guide-two-caption");
  return slides(say("guide-two"), [
    { label: say("guide-two-first"), text, scene: { board, paths: solutions[0], marks } },
    { label: say("guide-two-second"), text, scene: { board, paths: solutions[1], marks } },
  ]);
}

function tally({ light, dark }: { light: number; dark: number }): string {
  const values = { light, dark, difference: light - dark, surplus: COUNTS.surplus };
  return say(values.difference === values.surplus ? "guide-count-right" : "guide-count-wrong", values);
}

function chessboards(): HTMLElement {
  const { board } = MISTYPED;
  const marks: Mark[] = [{ kind: "focus", cell: board.pairs[0][1] }];
  return slides(say("guide-count"), [
    { label: say("guide-mistyped"), text: tally(COUNTS.mistyped), scene: { board, shading: true, marks } },
    {
      label: say("guide-corrected"),
      text: tally(COUNTS.corrected),
      scene: { board: FIRST.board, shading: true },
    },
  ]);
}

function notes(): HTMLElement {
  const dotted = linksOf([NOTES.trial]).map((link): Mark => ({ kind: "trial", link }));
  return slides(say("screen-notes"), [
    moment("piece", { paths: [NOTES.piece] }),
    moment("cross", { marks: [{ kind: "cross", link: NOTES.cross }] }),
    moment("trial", { paths: [NOTES.trial], marks: dotted }),
  ]);
}

export function sections(signal: AbortSignal): Record<string, Tags> {
  const free = { board: { ...FILL.board, fill: false }, solutions: [SHORT_CUT] };
  return {
    rules: {
      go: linkTo("#learn=basics"),
      fill: () => playable(say("guide-fill"), { fill: FILL, free }),
      kinds: () => playable(say("guide-kinds"), VARIANTS),
    },
    playing: { notes, go: linkTo("#play") },
    hints: { go: linkTo("#learn") },
    entering: {
      rows: () => h("pre", { translate: "no" }, "..AB.\n...C.\n...D.\n.C.B.\n.A..D"),
      go: linkTo(hrefOf("edit", encode(FIRST.board))),
    },
    result: { two: twoSolutions },
    solver: {
      boards: () => solvable(say("guide-boards"), [FIRST, AMBIGUOUS, CROSSED], signal),
      ...methods(signal),
    },
    chessboard: { count: chessboards },
  };
}
