/** The guide for players: the rules, the controls and hints. */

import type { Example } from "../../puzzle/shorthand.ts";
import { h } from "../../ui/dom.ts";
import { FILL, SHORT_CUT, VARIANTS } from "./boards.ts";
import { type Exercise, playable } from "./figures.ts";
import { link, list, p, type Section, table } from "./prose.ts";

function exercise(label: string, { board, solutions }: Example, text: string): Exercise {
  return { label, text, board, solution: solutions[0] };
}

export const RULES: Section = {
  id: "rules",
  title: "The rules",
  body: () => [
    p(
      "Join each dot to its partner with a pipe. Pipes go from square to square, never diagonally, and no two share a square.",
    ),
    link("Try it on a first board", "#learn=basics"),
    h("h3", null, "With and without fill"),
    p(
      "Flow Free adds the *fill rule*: every square must end up with a pipe in it. Classic Numberlink does not ask for that.",
      "The same dots can have one solution under one rule and many under the other, so tell the solver which you mean.",
      "Under both, a pipe may run alongside itself, though on a well-made board none does.",
    ),
    playable("Fill rule", [
      exercise("Fill on", FILL, "The short way leaves squares empty. Only one long way fills them all."),
      {
        label: "Fill off",
        text: "Now any way of joining the pairs wins.",
        board: { ...FILL.board, fill: false },
        solution: SHORT_CUT,
      },
    ]),
    h("h3", null, "Other kinds of board"),
    playable("Kind of board", [
      exercise(
        "Holes",
        VARIANTS.holes,
        "A hole is not part of the board. Nothing enters it, and it need not be filled.",
      ),
      exercise("Walls", VARIANTS.walls, "No pipe goes through a wall."),
      exercise(
        "Bridges",
        VARIANTS.bridges,
        "Pipes cross on a bridge, and go straight on. Both lanes must be filled.",
      ),
      exercise(
        "Warps",
        VARIANTS.warps,
        "Drag off the edge at a warp, and the pipe comes back on the far side.",
      ),
      exercise("Hexes", VARIANTS.hexes, "A hex has up to six neighbours. The rest is the same."),
    ]),
  ],
};

export const PLAYING: Section = {
  id: "playing",
  title: "Playing",
  body: () => [
    list(
      "ul",
      "*Drag* from a dot, or from any point of a pipe. Drag back to take it back. You can work from both dots: the halves join when they meet.",
      "*Drag from an empty square* to draw a piece of pipe whose colour you don’t know yet. It joins any pipe that meets its end.",
      "*Tap a dot* to clear its pipe.",
      "*Crossing a pipe cuts it.* It comes back if you retreat before you lift your finger.",
      "*At a warp*, drag off the edge, or lift and carry on from the square where it comes out.",
      "*Pinch* to zoom in on a large board, and use two fingers to move it.",
      "*A move* is all that you draw in one colour before changing to another. One move a pair, with no help on that board, is a *perfect* game, and earns a star.",
    ),
    table(
      ["Key", "On the board"],
      ["Arrows", "Move the cursor, or draw with a pipe in hand"],
      ["[Enter] [Space]", "Pick a pipe up or put it down"],
      ["[Esc]", "Drop it and change nothing"],
      ["[Backspace]", "Go back a square, or clear the pipe under the cursor"],
      ["[N]", "Jump to the next loose end"],
      ["[Q] [W] [E] [A] [S] [D]", "The six directions on hexes"],
      ["[X], then an arrow", "Mark a side where no pipe goes"],
      ["[J]", "Go through a warp"],
      ["[Z] [Y] [H]", "Undo, redo and hint"],
    ),
    p(
      "Every board in Free play, the Daily and the Journey is proven to have one solution, which logic alone can find.",
      "Your games are saved in this browser after every move. The game’s menu exports them as a file, and can put letters along the pipes.",
    ),
    link("Play a board", "#play"),
  ],
};

export const HINTS: Section = {
  id: "hints",
  title: "Hints",
  body: () => [
    p(
      "A hint looks at the pipes that you have drawn. If one is wrong, it says that first. Otherwise it finds the next move,",
      "and gives it in three stages, so you can stop as soon as you see it:",
    ),
    list("ol", "*Where* to look.", "*Why* only one thing can happen there.", "*The move* itself."),
    p("Each move has a named technique, and a link to its lesson."),
    p(
      "*Check* marks any pipe that is wrong, and gives nothing else away. On the solver page, *Explain* goes on from your pipes to the end, one move at a time.",
      "If the rules run out on somebody else’s board, it says so and does not pass the answer off as a reason.",
    ),
    link("Learn the techniques", "#learn"),
  ],
};
