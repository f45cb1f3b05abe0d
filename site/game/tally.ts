/** What a game adds to the player's skills: its hints as they are taken, and the rest once it is won. */

import type { Board, Link } from "../puzzle/board.ts";
import { decode } from "../puzzle/code.ts";
import { allLogs, amendLog, Logger, type Moment, mistakesIn } from "./log.ts";
import { fingerprint } from "./progress.ts";
import type { Session } from "./session.ts";
import { meet } from "./skills.ts";
import type { Needs } from "./techniques.ts";

/** A hint, or a Check that found a mistake. */
export interface Help {
  /** The first link that it draws or, if `wrong`, takes back. */
  readonly link: Link;
  readonly wrong: boolean;
  /** A Check names none. */
  readonly technique?: string;
  /** The pair that was asked about. */
  readonly pair?: number;
}

/** What the coach makes of a moment. It has an objection only if a mistake was made there. */
export interface Judgement {
  readonly technique: string;
  readonly objections: readonly { readonly link: Link }[];
}

/** Of one game. More are seldom made, and each costs the coach a search. */
const MOST_MISTAKES = 5;

export class GameTally {
  private readonly logger: Logger;
  private readonly board: string;

  constructor(
    private readonly key: string,
    private readonly session: Session,
  ) {
    this.logger = new Logger(key, session);
    this.board = fingerprint(session.board);
  }

  changed(): void {
    this.logger.note();
  }

  helped({ link, wrong, technique, pair }: Help): void {
    this.logger.hint(link, pair);
    if (technique) meet(this.board, link, technique, wrong ? "mistake" : "hint");
  }

  /** Opening a game that was won earlier is not winning it again. */
  won({ techniques }: Needs, justNow: boolean): void {
    amendLog(this.key, { needs: techniques });
    if (justNow && !this.session.peeked) for (const id of techniques) meet(this.board, id, id, "needed");
  }
}

/** Names the technique behind each mistake of the games that are won and not yet counted. */
export async function countMistakes(
  judge: (board: Board, moment: Moment) => Promise<Judgement | null>,
): Promise<void> {
  for (const log of allLogs().filter(({ won, counted }) => won && !counted)) {
    const board = decode(log.code);
    for (const moment of mistakesIn(log).slice(0, MOST_MISTAKES)) {
      const found = await judge(board, moment);
      if (found?.objections[0])
        meet(fingerprint(board), found.objections[0].link, found.technique, "mistake");
    }
    amendLog(log.key, { counted: true });
  }
}
