/** What the game's screen says of a daily's par, or of a friend's time. */

import { type Challenge, isUnderPar, outcomeAgainst } from "../../game/par.ts";
import type { Result } from "../../game/records.ts";
import { clockTime } from "../../game/stopwatch.ts";
import type { Aim } from "../../panels/game/screen.ts";
import { say } from "../../words/say.ts";

export function parInWords(par: number, win?: Result): string {
  return say(win && isUnderPar(win, par) ? "daily-par-under" : "daily-par", { par: clockTime(par) });
}

export function aimOf(par: number, challenge?: Challenge): Aim {
  if (!challenge) {
    return {
      label: say("daily-par-short", { par: clockTime(par) }),
      isMet: (win) => isUnderPar(win, par),
      remark: (win, again) => parInWords(par, again ? undefined : win),
    };
  }
  const theirs = clockTime(challenge.ms);
  return {
    label: say("daily-beat-short", { theirs }),
    isMet: (win) => outcomeAgainst(win, challenge) === "ahead",
    remark: (win) =>
      say(`daily-beat-${outcomeAgainst(win, challenge)}`, { yours: clockTime(win.ms), theirs }),
  };
}
