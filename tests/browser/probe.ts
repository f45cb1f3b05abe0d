/** A page with the runtime and no interface, for tests and benchmarks that drive it directly. */

import { showNotices } from "../../site/runtime/notices.ts";
import * as python from "../../site/runtime/python.ts";
import { solve } from "../../site/runtime/solve.ts";

const notices: string[] = [];
showNotices(({ text }) => notices.push(text));
Object.assign(globalThis, python, { solve, notices });
