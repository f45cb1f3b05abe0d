/** The lessons' own boards. tests/coach/test_guide.py proves what is said about each. */

import { boardFrom, cellsFrom, example } from "../../puzzle/shorthand.ts";

export const FIRST_BOARDS = [
  example(boardFrom("... AB. B.A"), "10 00 01 02 12 22, 11 21 20"),
  example(boardFrom("A... B..A .C.B ...C"), "00 01 02 03 13, 10 11 12 22 23, 21 20 30 31 32 33"),
  example(
    boardFrom("..AB. ...C. ...D. .C.B. .A..D"),
    "02 01 00 10 20 30 40 41, 03 04 14 24 34 33, 13 12 11 21 31, 23 22 32 42 43 44",
  ),
];

/** In the first solution green runs alongside itself round the `bulge`, which red takes in the second. */
export const U_TURN = {
  ...example(
    boardFrom(".CA. CB.. B... A..."),
    "02 03 13 23 33 32 31 30, 11 12 22 21 20, 01 00 10",
    "02 03 13 12 22 23 33 32 31 30, 11 21 20, 01 00 10",
  ),
  bulge: cellsFrom("12 22"),
};
