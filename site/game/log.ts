/** What happened in the latest games, change by change, and the turning points that a review replays. */

import { type Link, linkKey, linksOf, linksWithout, type Path } from "../puzzle/board.ts";
import { decode, encode } from "../puzzle/code.ts";
import { Flaw, openStore } from "../runtime/storage.ts";
import { fromPaths, puzzleOf, toPaths } from "./pipes.ts";
import { isHelped } from "./records.ts";
import type { Session } from "./session.ts";

interface Change {
  readonly on: readonly Link[];
  readonly off: readonly Link[];
}

/** A position at which the game turned. */
export interface Moment {
  readonly kind: "hint" | "wrong";
  /** How many changes had been made. */
  readonly after: number;
  readonly pipes: readonly Path[];
  /** The pair that a hint was asked about. */
  readonly pair?: number;
  /** The first link that a hint drew or took back, or those of a wrong turn that are not in the solution. */
  readonly links: readonly Link[];
}

export interface Log {
  /** The game's key. */
  readonly key: string;
  readonly code: string;
  readonly changes: readonly Change[];
  readonly hints: readonly Moment[];
  readonly won: boolean;
  /** It has the game from an empty board, and all the help that was taken. */
  readonly whole: boolean;
  /** The techniques that the board needs, once it is won. */
  readonly needs?: readonly string[];
  /** Its wrong turns are among the player's skills. */
  readonly counted?: boolean;
}

/** Every move rewrites the logs, so they are few and short. */
const MOST_LOGS = 6;
const MOST_LINKS = 3000;
const MOST_HINTS = 60;

function parse(data: unknown): Log[] {
  const isLog = ({ code, changes, hints }: Log) =>
    typeof code === "string" &&
    changes.every(({ on, off }) => Array.isArray(on) && Array.isArray(off)) &&
    hints.every(({ pipes, links }) => Array.isArray(pipes) && Array.isArray(links));
  if (!(data as Log[]).every(isLog)) throw new Flaw();
  return data as Log[];
}

/** The latest comes first. */
const logStore = openStore("game-logs", { version: 1, parse });

export const allLogs = (): Log[] => logStore.load() ?? [];
export const logOf = (key: string): Log | undefined => allLogs().find((log) => log.key === key);

function save(log: Log): void {
  logStore.update((logs = []) => [log, ...logs.filter(({ key }) => key !== log.key)].slice(0, MOST_LOGS));
}

export function amendLog(key: string, change: Partial<Log>): void {
  logStore.update((logs = []) => logs.map((log) => (log.key === key ? { ...log, ...change } : log)));
}

const applied = (links: readonly Link[], { on, off }: Change) => [...linksWithout(links, off), ...on];
const linksAtEnd = ({ changes }: Log): Link[] => changes.reduce(applied, []);

/** The board as it looked at a moment, or else at the end. */
export function drawingIn(log: Log, moment?: Moment): Path[] {
  const puzzle = puzzleOf(decode(log.code));
  return toPaths(puzzle, fromPaths(puzzle, moment?.pipes ?? linksAtEnd(log)));
}

/** Keeps the log of one session. */
export class Logger {
  private sawEmpty = false;

  constructor(
    private readonly key: string,
    private readonly session: Session,
  ) {}

  /** For after every change. A trial is no mistake, so it is logged only once it is kept. */
  note(): void {
    const { game, won } = this.session;
    const now = linksOf(toPaths(game.puzzle, game.beforeTrial ?? game.pipes));
    this.sawEmpty ||= now.length === 0;
    const log = this.current();
    const before = linksAtEnd(log);
    const change = { on: linksWithout(now, before), off: linksWithout(before, now) };
    if (change.on.length + change.off.length === 0) return;
    const size = [...log.changes, change].reduce((sum, { on, off }) => sum + on.length + off.length, 0);
    const whole = log.whole && size <= MOST_LINKS && (log.hints.length > 0 || !isHelped(this.session));
    if (size <= MOST_LINKS || won) save({ ...log, changes: [...log.changes, change], won, whole });
    else if (log.whole) save({ ...log, whole });
  }

  /** A hint that is opened again is logged once. */
  hint(link: Link, pair?: number): void {
    const log = this.current();
    const isKnown = log.hints.some(({ links }) => linksWithout(links, [link]).length === 0);
    if (isKnown || log.hints.length === MOST_HINTS) return;
    const pipes = this.session.game.snapshot.paths;
    const moment: Moment = { kind: "hint", after: log.changes.length, pipes, pair, links: [link] };
    save({ ...log, hints: [...log.hints, moment] });
  }

  /** A won game keeps its log until its replay has something to log. */
  private current(): Log {
    const { key, session } = this;
    const log = logOf(key);
    if (log && (session.won || !log.won)) return log;
    return { key, code: encode(session.board), changes: [], hints: [], won: false, whole: this.sawEmpty };
  }
}

/** Paths cut where the `added` links begin and end. The coach drops all of a path that follows a wrong link. */
function cutAround(paths: readonly Path[], added: readonly Link[]): Path[] {
  const keys = new Set(added.map((link) => linkKey(...link)));
  return paths.flatMap((path) => {
    const isAdded = linksOf([path]).map((link) => keys.has(linkKey(...link)));
    const starts = [...isAdded.keys()].filter((at) => isAdded[at] !== isAdded[at - 1]);
    return starts.map((start, index) => path.slice(start, (starts[index + 1] ?? path.length) + 1));
  });
}

/**
 * In a won game, each change that left the solution and stayed: it was still there when the player next drew.
 * One made on top of an earlier mistake is that mistake's doing, and is left out.
 */
function wrongTurns(log: Log): Moment[] {
  const [puzzle, solution] = [puzzleOf(decode(log.code)), linksAtEnd(log)];
  const found: Moment[] = [];
  let links: Link[] = [];
  let suspect: Moment | undefined;
  for (const [index, change] of log.changes.entries()) {
    links = applied(links, change);
    if (change.on.length === 0) continue;
    const wrong = linksWithout(links, solution);
    const older = linksWithout(wrong, change.on);
    if (suspect && older.length > 0) found.push(suspect);
    const isNew = wrong.length > 0 && older.length === 0;
    const pipes = isNew && cutAround(toPaths(puzzle, fromPaths(puzzle, links)), change.on);
    suspect = pipes ? { kind: "wrong", after: index + 1, pipes, links: wrong } : undefined;
  }
  return found;
}

/** Some wrong turns, and each hint that was not about one of them, in the order of the game. */
function withHints(turns: readonly Moment[], hints: readonly Moment[]): Moment[] {
  const wrong = turns.flatMap(({ links }) => links);
  const others = hints.filter(({ links }) => linksWithout(links, wrong).length > 0);
  return [...turns, ...others].sort((a, b) => a.after - b.after);
}

/** What a review replays: the first wrong turn that stayed, and the hints. */
export const turningPoints = (log: Log): Moment[] => withHints(wrongTurns(log).slice(0, 1), log.hints);

/** Every wrong turn that stayed, or that help pointed out. */
export function mistakesIn(log: Log): Moment[] {
  const solution = linksAtEnd(log);
  const pointedOut = log.hints.filter(({ links }) => linksWithout(links, solution).length > 0);
  return withHints(wrongTurns(log), pointedOut);
}
