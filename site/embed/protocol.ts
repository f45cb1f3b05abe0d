/** What an embedded board tells the page around it. Host pages rely on these names. */

import type { Verdict } from "../puzzle/board.ts";
import type { Win } from "./game.ts";

export type News =
  | { flowlink: "verdict"; detail: Verdict<string> }
  | { flowlink: "won"; detail: Win }
  | { flowlink: "invalid"; detail: { message: string } };
