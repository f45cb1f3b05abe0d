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

function done(engine: string, status: Verdict["status"], unique: boolean | null, ms = 1): Result {
  const rest = {
    paths: null,
    second: null,
    message: { id: "" },
    load_ms: 0,
    steps: 1,
    limit: null,
    failures: [],
  };
  const reason = status !== "impossible" ? null : engine === "parity" ? "parity" : "search";
  return { state: "done", verdict: { engine, status, unique, ms, reason, ...rest } };
}

test("a solution without its proof counts only if no proof was asked for", () => {
  const results = [done("core", "solved", true, 9), done("astar", "solved", null, 2)];
  assert.equal(summary(results, false), "Only core finished, in 9 ms.");
  assert.equal(summary(results, true), "All 2 engines finished, and agree. The fastest was astar, in 2 ms.");
  assert.equal(badgeOf(results[1], false).badge, "Solvable, not proven unique");
  assert.equal(badgeOf(results[1], true).badge, "Solved");
});

test("engines that contradict each other are never said to agree", () => {
  const unique = done("core", "solved", true);
  assert.match(summary([unique, done("cdcl", "solved", false)], false), /disagree/);
  assert.match(summary([done("core", "solved", null), done("cdcl", "impossible", null)], false), /disagree/);
  assert.match(summary([unique, unique, done("cdcl", "timeout", null)], false), /^2 of the 3 engines/);
});

test("the chessboard check is not credited to an engine", () => {
  assert.match(summary([done("parity", "impossible", null)], false), /no engine had to search/);
});

test("figures and bars", () => {
  assert.deepEqual([0, 0.34, 12.6, 997, 5012].map(duration), [
    "<0.1 ms",
    "0.34 ms",
    "13 ms",
    "1.0 s",
    "5.0 s",
  ]);
  assert.deepEqual([0, 9999, 12_345_678].map(count), ["0", "9,999", "12M"]);
  assert.deepEqual(
    [0, 1, 10, 100, 1e6].map((value) => logShare(value, 1, 100)),
    [0, 0, 0.5, 1, 1],
  );
});
