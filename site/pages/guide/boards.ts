/** The guide's boards. tests/test_guide.py proves what the guide says about each. */

import type { Board, Path } from "../../puzzle/board.ts";
import { boardFrom, cellsFrom, linksFrom } from "../../puzzle/shorthand.ts";
import type { Mark } from "../../view/scene.ts";

export interface Example {
  readonly board: Board;
  /** All that there are. */
  readonly solutions: readonly (readonly Path[])[];
}

/** A moment in a walk-through. Its pipes belong to the solution, unless it shows a mistake. */
export interface Moment {
  readonly text: string;
  readonly paths: readonly Path[];
  readonly marks: readonly Mark[];
  readonly mistake?: boolean;
}

export interface Walk extends Example {
  readonly moments: readonly Moment[];
}

const pathsFrom = (text: string): Path[] => (text ? text.split(", ").map(cellsFrom) : []);
const example = (board: Board, ...solutions: string[]): Example => ({
  board,
  solutions: solutions.map(pathsFrom),
});
const moment = (paths: string, text: string, ...marks: Mark[][]): Moment => ({
  text,
  paths: pathsFrom(paths),
  marks: marks.flat(),
});
const cells = (kind: Mark["kind"], text: string): Mark[] => cellsFrom(text).map((cell) => ({ kind, cell }));
const links = (kind: Mark["kind"], text: string, pair?: number): Mark[] =>
  linksFrom(text).map((link) => ({ kind, link, pair }));

export const FIRST = example(
  boardFrom("..AB. ...C. ...D. .C.B. .A..D"),
  "02 01 00 10 20 30 40 41, 03 04 14 24 34 33, 13 12 11 21 31, 23 22 32 42 43 44",
);

export const FILL = example(
  boardFrom("...B .... A..B .A.."),
  "20 30 31, 03 13 12 02 01 00 10 11 21 22 32 33 23",
);
/** Wins the same board only with the fill rule off. */
export const SHORT_CUT = pathsFrom("20 30 31, 03 13 23");

export const VARIANTS = {
  holes: example(boardFrom("AB.# .A.C B#.. ...C"), "00 10 11, 01 02 12 22 32 31 30 20, 13 23 33"),
  walls: example(
    boardFrom("AAB. ..C. .... C..B", { walls: linksFrom("00-01 10-11") }),
    "00 10 20 21 11 01, 02 03 13 23 33, 12 22 32 31 30",
  ),
  bridges: example(boardFrom("C.BA .+.. ..A. B..C"), "03 13 23 22, 02 12 11 10 20 30, 00 01 11 21 31 32 33"),
  warps: example(
    boardFrom("C..B A... C.B. A...", { warps: linksFrom("10-13") }),
    "10 13 23 33 32 31 30, 03 02 12 22, 00 01 11 21 20",
  ),
  hexes: example(
    boardFrom("B... ..AC ...A .B.C", { hex: "odd-q" }),
    "12 22 23, 00 10 20 30 31, 13 03 02 01 11 21 32 33",
  ),
};

/** `FIRST` with one dot a square off. */
export const MISTYPED = example(boardFrom("..AB. ...C. ...D. .C.B. A...D"));
/** Each board's light squares less its dark ones, and its pairs wholly on light and wholly on dark. */
export const COUNTS = { surplus: 1, mistyped: { light: 2, dark: 0 }, corrected: { light: 1, dark: 0 } };

export const AMBIGUOUS = example(
  boardFrom(".CA. CB.. B... A..."),
  "02 03 13 23 33 32 31 30, 11 12 22 21 20, 01 00 10",
  "02 03 13 12 22 23 33 32 31 30, 11 21 20, 01 00 10",
);

/** The chessboard count agrees, but the pairs would have to cross. */
export const CROSSED = example(boardFrom(".A.. .... B..B .A.."));

export const WORKED: Walk = {
  ...example(boardFrom("... AB. B.A"), "10 00 01 02 12 22, 11 21 20"),
  moments: [
    moment("", "Two pairs and nine squares. Look for a place that has no choice."),
    moment(
      "",
      "The lower B is hemmed in by an A and two edges. Its only way out is to the right.",
      cells("focus", "20"),
      links("on", "20-21", 1),
    ),
    moment(
      "20 21",
      "An empty corner has two neighbours, and its pipe must use both. That holds for both top corners, and it takes pipe A round the top.",
      cells("focus", "00 02"),
      links("on", "10-00 00-01 01-02 02-12", 0),
    ),
    moment(
      "20 21, 10 00 01 02 12",
      "Pipe A cannot enter the B in the middle, so it goes down to its partner.",
      cells("focus", "12"),
      links("on", "12-22", 0),
    ),
    moment(
      "20 21, 10 00 01 02 12 22",
      "That leaves one step for B.",
      cells("focus", "21"),
      links("on", "21-11", 1),
    ),
    moment(
      "20 21 11, 10 00 01 02 12 22",
      "Every pair is joined and every square is filled. Each step was forced, so there is no other solution.",
    ),
  ],
};

export const CORNERS: Walk = {
  ...FIRST,
  moments: [
    moment("", "Three corners of this board are empty.", cells("focus", "00 04 40")),
    moment(
      "",
      "Each must hold a bend. Where a bend touches a dot, you know its colour too.",
      links("on", "00-01 00-10"),
      links("on", "03-04 04-14", 1),
      links("on", "41-40 40-30", 0),
    ),
  ],
};

export const WALLS: Walk = {
  ...FIRST,
  moments: [
    moment(
      "41 40 30",
      "Pipe A has reached the left edge, and its partner is on the top edge.",
      cells("focus", "30 02"),
    ),
    moment(
      "41 40 30",
      "Hugging the edge shuts nothing in, and leaves the most room for the rest.",
      links("on", "30-20 20-10 10-00 00-01 01-02", 0),
    ),
  ],
};

export const STRANDED: Walk = {
  ...FIRST,
  moments: [
    {
      ...moment(
        "02 01 11 10 20",
        "Pipe A cuts the corner. No pipe can now reach the corner square and leave it again.",
        cells("empty", "00"),
      ),
      mistake: true,
    },
    moment("02 01 00 10 20", "So pipe A has to go through it."),
  ],
};
