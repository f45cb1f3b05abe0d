/** The hint that a player left for its lesson, so that coming back finds it open. */

import type { Board } from "../../puzzle/board.ts";
import type { Hint, Position } from "./moves.ts";

export interface Bookmark {
  readonly position: Position;
  readonly hint: Hint;
  readonly page: number;
}

let left: Bookmark | null = null;

export function leaveBookmark(bookmark: Bookmark): void {
  left = bookmark;
}

export function hasBookmark(board: Board): boolean {
  return JSON.stringify(left?.position.board) === JSON.stringify(board);
}

/** Once, and only if nothing has been drawn since. */
export function takeBookmark(position: Position): Bookmark | null {
  const bookmark = left;
  left = null;
  return JSON.stringify(bookmark?.position) === JSON.stringify(position) ? bookmark : null;
}
