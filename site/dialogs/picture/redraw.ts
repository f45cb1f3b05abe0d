/** Redrawing the pipes of a reading by finger, as in the game. */

import type { Draft } from "../../editor/draft.ts";
import { toPaths } from "../../game/pipes.ts";
import { Stroke } from "../../game/stroke.ts";
import { type Cell, type Path, sameCell } from "../../puzzle/board.ts";
import type { Geometry } from "../../puzzle/geometry.ts";
import type { Drag } from "../../view/view.ts";
import { gameOf, pipesOn, waitingPipes, withPipes } from "./corrections.ts";

interface Surface {
  draft(): Draft;
  geometry(): Geometry;
  preview(paths: readonly Path[]): void;
  commit(draft: Draft): void;
  /** A press that draws nothing. */
  tap(cell: Cell): void;
}

export function redrawing({ draft, geometry, preview, commit, tap }: Surface): Drag {
  let held: { stroke: Stroke; pressed: Cell } | null = null;
  return {
    start(point) {
      const { puzzle, pipes } = gameOf(draft());
      const pressed = geometry().cellAt(point);
      const stroke = pressed && Stroke.begin(puzzle, pipes, geometry(), point);
      // A wobbling tap beside a pipe's end would draw, as it does in the game. Here it is for its own square.
      held = stroke && !stroke.drag.moved && sameCell(stroke.drag.cell, pressed) ? { stroke, pressed } : null;
      return held !== null;
    },
    move(point) {
      if (!held) return;
      held.stroke.move(point);
      const { puzzle, pipes, moved } = held.stroke.drag;
      if (moved) preview([...toPaths(puzzle, pipes), ...waitingPipes(draft())]);
    },
    end() {
      if (!held) return;
      const { stroke, pressed } = held;
      if (stroke.drag.moved) commit(withPipes(draft(), stroke.drag.puzzle, stroke.end()));
      else tap(pressed);
    },
    cancel: () => preview(pipesOn(draft())),
  };
}
