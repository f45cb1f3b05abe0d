/** What each lesson says before its first board. The words about that board are the coach's own. */

import type { Mark } from "../../view/scene.ts";
import { U_TURN } from "./boards.ts";
import type { Page } from "./desk.ts";

export const IDEAS: Readonly<Record<string, string>> = {
  "forced-run":
    "Don’t ask where a pipe could go. Ask where it must. Walls, dots and other pipes shut its ways, and an end with one way left takes it. Then look again: often the next step is forced too.",
  corner:
    "Every empty square gets a pipe, which comes in by one side and leaves by another. So a square with only two open sides, such as a corner, must use both. You can draw that piece before you know its colour.",
  bridge:
    "Two pipes cross on a bridge, and neither may turn there. Both lanes must be filled, so you can draw straight across at once, even before you know the colours.",
  "follow-neighbour":
    "Each pipe that you draw is a new wall, with new corners. A square in such a nook has two open sides, so the pipe next to it must go through. That is how a board fills in, layer by layer.",
  "no-u-turn":
    "So on a good board, a pipe never steps next to a square that it already has. That shuts ways that look open. Before a hint relies on this, the solver proves it for that board.",
  "hug-the-wall":
    "When both ends of a pair touch one wall, with no other end between them, follow that wall. It leaves the most room for the rest. Finished pipes count as walls. This is a rule of thumb: nearly always right, but no proof.",
  "dead-end":
    "Before you take a step, look at what it leaves beside it. An empty square needs two ways in, and a pipe’s end needs one. If one way would take those away, go the other.",
  diagonal:
    "Look inside a bend. That square can’t join the bend without a U-turn, so it bends the same way, and so does the next, along the diagonal. Only a dot can stop this. No dot on the diagonal, no bend.",
  "cut-off":
    "Pipes can’t cross, so each one is a fence. Before you close a passage, check that every other pair still has a way between its ends.",
  "sealed-area":
    "An empty area is filled only if some colour can get in and out again, which takes both of its ends. Never fence off squares that no pair can use.",
  chokepoint:
    "Sometimes all of a pair’s routes run through one square. That square is then spoken for. A move that makes two pairs need the same one is wrong.",
  "which-way-round":
    "Walk round the edge of the open area, and note the ends that you pass. If two colours alternate, as red, blue, red, blue, their pipes would have to cross. So a pipe must pass on the side that avoids this.",
  "narrow-gap":
    "A gap of two squares lets two pipes through, and no more. Count the pairs that have an end on each side of it. A move that leaves too few squares for them is wrong.",
  chessboard:
    "Shade the board like a chessboard. A pipe steps from light to dark and back, and it has two ends. So the shades in a closed area must balance, and its ends must pair up. If they don’t, it can’t be filled.",
  "what-if":
    "When no pattern shows, pick a spot with two ways and suppose one. Follow only the moves that it forces. If they run into a fault, the other way is proven. In a game, a trial lets you draw this and take it back.",
};

const bulge = U_TURN.bulge.map((cell): Mark => ({ kind: "evidence", cell }));
const [first, second] = U_TURN.solutions.map((paths) => ({ board: U_TURN.board, paths, marks: bulge }));

/** Pictures that come before the idea. */
export const PRELUDES: Readonly<Record<string, readonly Pick<Page, "title" | "text" | "scene">[]>> = {
  "no-u-turn": [
    {
      title: "A U-turn",
      text: "Here green runs alongside itself, through the two marked squares. No rule forbids that, yet you will hardly ever see it in a published puzzle. Why not?",
      scene: first,
    },
    {
      title: "It gives a second solution",
      text: "Green could take the short cut, and here red can take over the two squares. Even if it couldn’t, the dots would join up in a second way. A good puzzle has just one, so its maker leaves no U-turn.",
      scene: second,
    },
  ],
};
