import assert from "node:assert/strict";
import { test } from "node:test";
import {
  badgeOf,
  count,
  duration,
  logShare,
  type Result,
  summary,
} from "../../site/dialogs/compare/results.ts";
import type { Verdict } from "../../site/puzzle/board.ts";
import { message } from "../../site/words/message.ts";
import { say } from "../../site/words/say.ts";

function done(engine: string, status: Verdict["status"], unique: boolean | null, ms = 1): Result {
  const rest = {
    paths: null,
    second: null,
    message: { id: "" },
    load_ms: 0,
    fills: null,
    steps: 1,
    limit: null,
    failures: [],
  };
  const reason = status !== "impossible" ? null : engine === "parity" ? "parity" : "search";
  return { state: "done", verdict: { engine, status, unique, ms, reason, ...rest } };
}

test("a solution without its proof counts only if no proof was asked for", () => {
  const results = [done("core", "solved", true, 9), done("astar", "solved", null, 2)];
  const fastest = (engine: string, ms: number) => ({ engine, time: duration(ms), total: 2 });
  assert.deepEqual(summary(results, false), message("compare-one", { ...fastest("core", 9), count: 1 }));
  assert.deepEqual(summary(results, true), message("compare-all", { ...fastest("astar", 2), count: 2 }));
  assert.equal(badgeOf(results[1], false).badge, "Solvable, not proven unique");
  assert.equal(badgeOf(results[1], true).badge, "Solved");
});

test("engines that contradict each other are never said to agree", () => {
  const unique = done("core", "solved", true);
  assert.equal(summary([unique, done("cdcl", "solved", false)], false).id, "compare-disagree");
  assert.equal(
    summary([done("core", "solved", null), done("cdcl", "impossible", null)], false).id,
    "compare-disagree",
  );
  assert.equal(summary([unique, unique, done("cdcl", "timeout", null)], false).id, "compare-some");
});

test("the chessboard check is not credited to an engine", () => {
  assert.equal(summary([done("parity", "impossible", null)], false).id, "compare-parity");
});

test("figures and bars", () => {
  assert.deepEqual(
    [0, 0.34, 12.6, 997, 5012].map((ms) => say(duration(ms))),
    ["<0.1 ms", "0.34 ms", "13 ms", "1.0 s", "5.0 s"],
  );
  assert.deepEqual([0, 9999, 12_345_678].map(count), ["0", "9,999", "12M"]);
  assert.deepEqual(
    [0, 1, 10, 100, 1e6].map((value) => logShare(value, 1, 100)),
    [0, 0, 0.5, 1, 1],
  );
});
