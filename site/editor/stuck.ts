/** The levels that a player is stuck on in another app, and how far the help with each has got. */

import { type Board, cellKey, linkKey, linksOf, linksWithout, type Path } from "../puzzle/board.ts";
import { type HintAmount, type MistakeAmount, STUCK_CHOICES } from "../runtime/preferences.ts";
import { Flaw, openStore } from "../runtime/storage.ts";
import { draftOf } from "./draft.ts";
import { isDraft } from "./saved.ts";

export type Step =
  | { readonly kind: "triage"; readonly amount?: MistakeAmount }
  | { readonly kind: "hint"; readonly amount?: HintAmount; readonly pair?: number }
  | { readonly kind: "solution" | "drawing" };

/** A step, and the pipes that the other app is taken to hold at it. */
export interface Place {
  readonly pipes: readonly Path[];
  readonly step: Step;
}

/** What the newest screenshot is compared with. */
export interface Earlier {
  readonly before: readonly Path[];
  readonly advised?: readonly Path[];
}

export interface Level {
  readonly board: Board;
  /** The first place has the player's own pipes, and the last is on show. Back leads along it. */
  readonly trail: readonly Place[];
  /** The drawing that the player was last told to make. */
  readonly advised?: readonly Path[];
  readonly earlier?: Earlier;
  /** The player wants hints although it has several solutions. */
  readonly trusted?: boolean;
  /** When it was last shown, in milliseconds since 1970. */
  readonly time: number;
}

const MOST_LEVELS = 8;
const MOST_PLACES = 12;

/** The same for two readings of a level, in whatever order and colours they find its pairs. */
export function levelKey({ width, height, hex, pairs, holes, bridges, walls, warps }: Board): string {
  const cells = [holes, bridges].map((list = []) => list.map(cellKey).sort());
  const links = [pairs, walls, warps].map((list = []) => list.map((link) => linkKey(...link)).sort());
  return JSON.stringify([width, height, hex ?? null, cells, links]);
}

function sameDrawing(a: readonly Path[], b: readonly Path[]): boolean {
  const [first, second] = [linksOf(a), linksOf(b)];
  return linksWithout(first, second).length + linksWithout(second, first).length === 0;
}

/** A step may name a pair by its place. */
const isOrderedAlike = (a: Board, b: Board) => JSON.stringify(a.pairs) === JSON.stringify(b.pairs);

export const placeOf = ({ trail }: Level): Place => trail[trail.length - 1];

/** The level with these as the player's own pipes. An empty board has nothing to check. */
export function restarted(level: Level, pipes: readonly Path[], earlier?: Earlier): Level {
  const steps: Step[] =
    pipes.length || earlier ? [{ kind: "triage" }] : [{ kind: "triage" }, { kind: "hint" }];
  return { ...level, earlier, advised: undefined, trail: steps.map((step) => ({ pipes, step })) };
}

function fresh(board: Board, pipes: readonly Path[], earlier?: Earlier): Level {
  return restarted({ board, trail: [], time: 0 }, pipes, earlier);
}

/** A level from the editor, or as text. With pipes that it has had before, it is where it was left. */
export function entered(known: Level | undefined, board: Board, pipes: readonly Path[]): Level {
  if (!known) return fresh(board, pipes);
  const level = { ...known, board };
  const isKnown = known.trail.some((place) => sameDrawing(place.pipes, pipes));
  return isKnown && isOrderedAlike(known.board, board) ? level : restarted(level, pipes);
}

/** A level from a screenshot, which is compared with what was known of it. */
export function pictured(known: Level | undefined, board: Board, pipes: readonly Path[]): Level {
  if (!known) return fresh(board, pipes);
  const before = known.trail[0].pipes;
  const advised = known.advised && !sameDrawing(known.advised, before) ? known.advised : undefined;
  return restarted({ ...known, board }, pipes, { before, advised });
}

/** The level once it has been put right. If that makes it another, that comes as `bring` brings it. */
export function corrected(level: Level, board: Board, pipes: readonly Path[], bring = pictured): Level {
  if (levelKey(board) !== levelKey(level.board)) return bring(savedLevel(board), board, pipes);
  const same = { ...level, board };
  return sameDrawing(level.trail[0].pipes, pipes) && isOrderedAlike(level.board, board)
    ? same
    : restarted(same, pipes, level.earlier);
}

export function onward(level: Level, place: Place): Level {
  const [first, ...rest] = [...level.trail, place];
  return { ...level, trail: [first, ...rest.slice(1 - MOST_PLACES)] };
}

export function instead(level: Level, change: Partial<Place>): Level {
  return { ...level, trail: [...level.trail.slice(0, -1), { ...placeOf(level), ...change }] };
}

export function back(level: Level): Level {
  return level.trail.length > 1 ? { ...level, trail: level.trail.slice(0, -1) } : level;
}

function isStep(step: Step, { pairs }: Board): boolean {
  if (step.kind === "triage") return [undefined, ...STUCK_CHOICES.mistakes].includes(step.amount);
  if (step.kind !== "hint") return ["solution", "drawing"].includes(step.kind);
  return (
    [undefined, ...STUCK_CHOICES.hint].includes(step.amount) &&
    [undefined, ...pairs.keys()].includes(step.pair)
  );
}

function isLevel({ board, trail, advised, earlier, time }: Level): boolean {
  const drawings = [...trail.map(({ pipes }) => pipes), advised, earlier?.before, earlier?.advised];
  return (
    trail.length > 0 &&
    drawings.every((pipes) => isDraft(draftOf(board, pipes))) &&
    trail.every(({ pipes, step }) => Array.isArray(pipes) && isStep(step, board)) &&
    Number.isFinite(time)
  );
}

function parse(data: unknown): Level[] {
  if (!(data as Level[]).every(isLevel)) throw new Flaw();
  return data as Level[];
}

/** The latest comes first. */
export const levelStore = openStore("stuck-levels", { version: 1, parse });

export function savedLevel(board: Board): Level | undefined {
  const key = levelKey(board);
  return levelStore.load()?.find((level) => levelKey(level.board) === key);
}

/** `replaced` is the board that this one was misread as. */
export function saveLevel(level: Level, replaced = level.board): void {
  const keys = [level.board, replaced].map(levelKey);
  levelStore.update((levels = []) => {
    const others = levels.filter(({ board }) => !keys.includes(levelKey(board)));
    // An import may have left more than that. Then too, one level pushes out only one.
    return [{ ...level, time: Date.now() }, ...others].slice(0, Math.max(MOST_LEVELS, levels.length));
  });
}
