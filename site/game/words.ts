/** Phrases that the game's pages share. */

import type { Board, Shape, Tier } from "../puzzle/board.ts";
import type { Kind } from "./library.ts";
import type { Effort } from "./records.ts";
import { clockTime } from "./stopwatch.ts";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const sizeName = ({ width, height, polygons, holes = [] }: Shape): string =>
  polygons ? counted(width - holes.length, "cell") : `${width}×${height}`;

/** "0:42 · 7 moves · no hints". */
export function effortInWords(effort: Omit<Effort, "at" | "day">, timed = true): string {
  const hints = effort.hints === 0 ? "no hints" : counted(effort.hints, "hint");
  const parts = [counted(effort.moves, "move"), effort.peeked ? "solution seen" : hints];
  return (timed ? [clockTime(effort.ms), ...parts] : parts).join(" · ");
}

/** One line on how to play this board. A warp or a bridge needs saying more than a drag does. */
export function goalOf({ warps, bridges, fill }: Board): string {
  let how = "Drag from each dot to its partner.";
  if (bridges?.length) how = "Pipes go straight over bridges.";
  if (warps?.length) how = "Drag off the edge at a warp.";
  return `${how} ${fill === false ? "Squares may stay empty." : "Fill every square."}`;
}

export const tierName = (tier: Tier): string => capital(tier);
export const variantName = (variant: Kind): string => (variant === "plain" ? "Classic" : capital(variant));
