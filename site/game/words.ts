/** Names and phrases that pages share: as a message, for a sentence to take in, and worded, for a label. */

import type { Board, Shape, Tier } from "../puzzle/board.ts";
import { capitalised, type Message, message, sentences } from "../words/message.ts";
import { say } from "../words/say.ts";
import type { Kind } from "./library.ts";
import type { Effort } from "./records.ts";
import { clockTime } from "./stopwatch.ts";

export const sizeOf = ({ width, height, polygons, holes = [] }: Shape): Message =>
  polygons
    ? message("play-size-cells", { count: width - holes.length })
    : message("play-size", { width, height });
export const tierOf = (tier: Tier): Message => message(`tier-${tier}`);
export const kindOf = (kind: Kind): Message => message(`kind-${kind}`);

export const sizeName = (shape: Shape): string => say(sizeOf(shape));
export const tierName = (tier: Tier): string => say(capitalised(tierOf(tier)));
export const variantName = (kind: Kind): string => say(capitalised(kindOf(kind)));

export const packName = (title: string): string => title.trim() || say("pack-untitled");

type Spent = Omit<Effort, "at" | "day">;

/** "0:42 · 7 moves · no hints". */
export function effortOf({ ms, moves, hints, peeked }: Spent, timed: boolean): Message {
  return message(timed ? "play-effort-timed" : "play-effort", {
    time: clockTime(ms),
    moves: message("play-moves", { count: moves }),
    help: peeked ? message("play-peeked") : message("play-hints", { count: hints }),
  });
}

export const effortInWords = (effort: Spent, timed: boolean): string => say(effortOf(effort, timed));

/** One line on how to play this board. A warp or a bridge needs saying more than a drag does. */
export function goalOf({ warps, bridges, fill }: Board): string {
  const how = warps?.length ? "play-goal-warps" : bridges?.length ? "play-goal-bridges" : "play-goal-drag";
  return say(sentences(message(how), message(fill === false ? "play-goal-no-fill" : "play-goal-fill")));
}
