/** A player's notes on the board: crosses, and the pipes of a trial. */

import type { Game } from "../../game/game.ts";
import { emptyCells, type Pipes, toPaths } from "../../game/pipes.ts";
import { type Link, linksOf, linksWithout } from "../../puzzle/board.ts";
import type { Mark, Scene } from "../../view/scene.ts";

/** Always the same value, so that a drag on a board without notes redraws no marks. */
const NO_NOTES: readonly Mark[] = [];

/** A game as it stands, or as it would with other pipes or crosses. */
export function sceneOf(
  game: Game,
  pipes: Pipes = game.pipes,
  crosses: readonly Link[] = game.crosses,
): Pick<Scene, "paths" | "notes"> {
  const { puzzle, beforeTrial } = game;
  const paths = toPaths(puzzle, pipes);
  if (!beforeTrial && crosses.length === 0) return { paths, notes: NO_NOTES };
  const drawn = linksOf(paths);
  const tried = beforeTrial ? linksWithout(drawn, linksOf(toPaths(puzzle, beforeTrial))) : [];
  const notes = [
    ...linksWithout(crosses, drawn).map((link): Mark => ({ kind: "cross", link })),
    ...tried.map((link): Mark => ({ kind: "trial", link })),
  ];
  return { paths, notes };
}

/** The squares that are left empty once every pair is joined. */
export function gapsOf({ status, puzzle, pipes }: Game): Mark[] {
  return status === "gaps" ? emptyCells(puzzle, pipes).map((cell) => ({ kind: "empty", cell })) : [];
}
