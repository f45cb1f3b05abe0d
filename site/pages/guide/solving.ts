/** The guide for the solver: getting a board in, what happens to it, and what the answer means. */

import { type Path, sameCell } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import type { Mark } from "../../view/scene.ts";
import { AMBIGUOUS, COUNTS, CROSSED, FIRST, MISTYPED } from "./boards.ts";
import { slides, solvable } from "./figures.ts";
import { link, list, p, type Section, table } from "./prose.ts";

export const ENTERING: Section = {
  id: "entering",
  title: "Entering a level",
  body: () => [
    p("Stuck on a level somewhere else? There are three ways to bring it to the Solve page."),
    h("h3", null, "From a screenshot"),
    p(
      "Choose *From a screenshot*, or paste or drop the picture. It needs to show the whole board, with no menu over it; pipes that you have drawn come along.",
      "Compare the reading with your picture, and tap any square that is wrong. The picture never leaves your device.",
    ),
    h("h3", null, "By tapping"),
    list(
      "ol",
      "Set the rows and columns.",
      "Tap the two squares of a colour. The next colour is then ready. Tap a dot to remove it.",
      "Add holes, walls, bridges or warps if the level has them.",
      "Choose *Solve*, or *Give me a hint* if you would rather not see the answer.",
    ),
    h("h3", null, "By pasting"),
    p("Paste a puzz.link address, a puzzle file, or rows of letters with a full stop for each empty square:"),
    h("pre", null, "..AB.\n...C.\n...D.\n.C.B.\n.A..D"),
    link("Open this board in the solver", hrefOf("edit", encode(FIRST.board))),
  ],
};

export const SOLVER: Section = {
  id: "solver",
  title: "How the solver works",
  body: (signal) => [
    list(
      "ol",
      "*It counts.* The chessboard check, below, refutes many mistyped boards without trying a single pipe.",
      "*It looks for a neat answer.* In published levels no pipe runs alongside itself, and a sweep across the board finds such an answer very quickly.",
      "*It proves.* A complete search covers every other possibility, until it has a second solution or knows that there is none.",
      "*It checks.* Separate code, which knows only the rules, tests every answer before you see it.",
    ),
    p("All of this runs on your own device, and works offline after one visit."),
    solvable(
      "Board to solve",
      [
        { label: "Board 1", board: FIRST.board },
        { label: "Board 2", board: AMBIGUOUS.board },
        { label: "Board 3", board: CROSSED.board },
      ],
      signal,
    ),
  ],
};

function tally({ light, dark }: { light: number; dark: number }): string {
  const verdict =
    light - dark === COUNTS.surplus
      ? "which is right."
      : `not ${COUNTS.surplus}, so this board cannot be filled.`;
  return `Pairs wholly on light: ${light}. Wholly on dark: ${dark}. The difference is ${light - dark}, ${verdict}`;
}

export const CHESSBOARD: Section = {
  id: "chessboard",
  title: "The chessboard check",
  body: () => [
    p(
      "Shade the board like a chessboard. A pipe steps from light to dark and back, so if both its dots are on light it covers one extra light square.",
      "If both are on dark it covers one extra dark, and otherwise as many of each.",
    ),
    p(
      "To fill the board, those extras must add up: *pairs on light minus pairs on dark equals light squares minus dark squares.*",
      `A 5×5 board has 13 light squares and 12 dark, so the difference must be ${COUNTS.surplus}. Moving any dot by one square breaks it.`,
    ),
    slides("Chessboard check", [
      {
        label: "Mistyped",
        text: tally(COUNTS.mistyped),
        scene: {
          board: MISTYPED.board,
          shading: true,
          marks: [{ kind: "focus", cell: MISTYPED.board.pairs[0][1] }],
        },
      },
      { label: "Corrected", text: tally(COUNTS.corrected), scene: { board: FIRST.board, shading: true } },
    ]),
    p(
      "Passing the check does not mean that there is a solution. It does not apply without fill, on hexes, or where a warp joins two squares of one shade.",
    ),
  ],
};

/** The squares that have one colour in this solution and another in that. */
function differences(one: readonly Path[], other: readonly Path[]): Mark[] {
  const cells = one.flatMap((path, pair) =>
    path.filter((cell) => !other[pair].some((same) => sameCell(same, cell))),
  );
  return cells.map((cell) => ({ kind: "difference", cell }));
}

export const RESULT: Section = {
  id: "result",
  title: "Reading the result",
  body: () => [
    table(
      ["Result", "What it means"],
      ["Solved", "And proven to be the only solution. Nearly every published level ends here."],
      [
        "Solved, but not uniquely",
        "You see two, and where they differ. Look for a missing pair or wall, or the wrong fill rule. If the board matches your level, it is one of the few with several, and either will do.",
      ],
      [
        "Solved, proof unfinished",
        "The answer is right, but the search stopped before it could rule out a second.",
      ],
      [
        "No solution",
        "Proven. Usually a dot is one square off, or a pair is missing. The solver marks the repairs that it finds: compare them with your level.",
      ],
      ["No answer yet", "The search reached its limit, so nothing is known. Raise the limit and try again."],
    ),
    slides(
      "Two solutions",
      ["First solution", "Second solution"].map((label, index) => ({
        label,
        text: "This board has two solutions. They differ in the marked squares.",
        scene: {
          board: AMBIGUOUS.board,
          paths: AMBIGUOUS.solutions[index],
          marks: differences(AMBIGUOUS.solutions[0], AMBIGUOUS.solutions[1]),
        },
      })),
    ),
  ],
};
