/** A page with the runtime and no interface, for tests and benchmarks that drive it directly. */

import type { Verdict } from "../../site/puzzle/board.ts";
import { showNotices } from "../../site/runtime/notices.ts";
import * as python from "../../site/runtime/python.ts";
import { solve } from "../../site/runtime/solve.ts";
import { say } from "../../site/words/say.ts";

const notices: string[] = [];
showNotices(({ text }) => notices.push(text));
const worded = (verdict: Verdict) => ({ ...verdict, message: say(verdict.message) });
Object.assign(globalThis, python, { solve, notices, worded });
