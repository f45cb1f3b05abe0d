/** Example boards, made by Flowlink's generator. A test proves that each has one solution. */

import { decode } from "../../puzzle/code.ts";

const CODES = [
  ["First steps", "fl1-3fWTDQZnRIjwBh"],
  ["Classic", "fl1-RR0RtAw9IOwUoDJGF4U9QraPPAgL"],
  ["Big", "fl1-WW1i6jIE4PNWW0DJKRqpzAIYAJJxlefbN3mAszSEvwth"],
  ["Holes", "fl1-__maR1xpyahU3azGHIh3A3u"],
  ["Walls", "fl1-__yLg2F3BKTIZ8FZMSUvWlJptVetbABU"],
  ["Bridges", "fl1-__xqgnkE160lqbmoLMHsrB"],
  ["Warps", "fl1-__47U6hXhsAEA7x1e0FyC4mg"],
  ["Hexes", "fl1-_69ZkdcBoXBGqWd6Dwts"],
  ["Mixed", "fl1-QQ_w3DPp-Vqr9G5NWLEhmSxQdKewqi12Nh4LLAeG"],
];

export const EXAMPLES = CODES.map(([name, code]) => ({ name, board: decode(code) }));
