/** The guide's boards. tests/coach/test_guide.py proves what the guide says about each. */

import { boardFrom, cellsFrom, example, linksFrom, pathsFrom } from "../../puzzle/shorthand.ts";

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
/** How many solutions it has then. */
export const FILL_ROUTES = 71;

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

/** Moments of the three searches, and of a player's notes, on `FIRST`. */
export const SAT = {
  corners: pathsFrom("01 00 10, 03 04 14, 41 40 30"),
  guess: cellsFrom("02 12"),
  trapped: cellsFrom("13")[0],
  learned: cellsFrom("02 01 00 10"),
};
export const ROUTES = {
  cuts: cellsFrom("02 12 22 32 42 41"),
  strands: cellsFrom("02 01 11 10 20 30 40 41"),
  stranded: cellsFrom("00"),
};
export const GROWTH = {
  forced: pathsFrom("03 04 14, 13 12, 02 01"),
  turned: pathsFrom("03 04 14, 13 12, 02 01 11"),
  deadEnd: cellsFrom("00")[0],
  seals: cellsFrom("02 12 22 21 20 30 40 41"),
  sealed: cellsFrom("00 01 10 11"),
};
export const NOTES = { piece: SAT.corners[0], cross: linksFrom("02-12")[0], trial: cellsFrom("23 22 32 42") };

/** Every square has the links that it should, and yet this is no solution. */
export const LOOPED = {
  board: boardFrom("A..A B... .... ...B"),
  paths: pathsFrom("00 01 02 03, 10 20 30 31 32 33"),
  loop: cellsFrom("12 13 23 22 21 11 12"),
};
