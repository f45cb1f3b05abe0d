/** What an embedded board tells the page around it. Host pages rely on these names. */

import type { Verdict } from "../model/board.ts";
import type { Win } from "../play/embed.ts";

export type News =
  | { flowlink: "verdict"; detail: Verdict }
  | { flowlink: "won"; detail: Win }
  | { flowlink: "invalid"; detail: { message: string } };
