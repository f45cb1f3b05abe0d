// Run by tests/project/test_module.py, in a folder where the package is installed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BoardError, generate, hint, solve, verify } from "flowlink";

const { boards, endless } = JSON.parse(readFileSync(0, "utf8"));
const verdicts = await Promise.all(boards.map((board) => solve(board)));

const rows = await solve("A.A\nB.B", { first: true });
assert.equal(rows.unique, null);
const [top, bottom] = rows.paths;
for (const paths of [
  [],
  [top],
  [bottom, top],
  [top, [bottom[0], [0, 1], bottom[2]]],
  [top, [[0, 3], ...bottom.slice(1)]],
])
  assert.equal((await verify("A.A\nB.B", paths)).valid, false);
assert.equal((await verify("A.A\nB.B", [top.toReversed(), bottom])).valid, true);
top[1][0] = 9;
assert.deepEqual((await solve("A.A\nB.B")).paths[0][1], [0, 1]);

assert.equal((await solve(endless, { timeout: 0.02 })).limit, "time");
assert.equal((await solve(endless, { steps: 1000 })).limit, "steps");
await assert.rejects(solve(endless, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
for (const [options, message] of [
  [null, /object, not null/],
  [{ signal: new AbortController() }, /AbortSignal.*AbortController/],
  [{ timeout: "5" }, /timeout.*number.*"5"/],
  [{ timeout: -1 }, /timeout.*0 or more.*-1/],
]) {
  await assert.rejects(solve(endless, options), { name: "TypeError", message });
  await assert.rejects(hint(endless, [], options), { name: "TypeError", message });
}
await assert.rejects(solve(endless, { steps: -1 }), TypeError);
await assert.rejects(verify(endless, [], null), /options/);
await assert.rejects(generate(5, 5, null), /options/);
await assert.rejects(solve(null), { name: "BoardError", message: /object, not null/ });
await assert.rejects(verify(endless, [[1]]), BoardError);

await assert.rejects(generate(20, 20, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
const clash = {
  width: 2,
  height: 1,
  pairs: [
    [
      [0, 0],
      [0, 0],
    ],
  ],
};
await assert.rejects(solve(clash), { name: "BoardError", cells: [[0, 0]] });
for (const other of [null, undefined, 5, [], "no board"]) await assert.rejects(solve(other), BoardError);
assert.match((await solve("3 2\n(0,0) (2,0)\n(0,1) (2,1)")).message, /only solution.*# read as: /);
await assert.rejects(solve("A.A\nB.B\n\nA.B\nB.A"), /more than this one board/);
const edited = JSON.parse('{"width": 3, "height": 1, "pairs": [[[0, 0], [0, 2]]], "holes": [[0, 1]]}');
await assert.rejects(solve({ ...edited, holes: [], hole: [[0, 1]] }), /"hole"/);
const route = [[0, 1, 2].map((column) => [0, column])];
const before = [solve(edited), verify(edited, route)];
edited.holes.pop();
assert.deepEqual([(await before[0]).status, (await before[1]).valid], ["impossible", false]);
await assert.rejects(generate(2, 2), BoardError);
assert.equal(
  (
    await solve(
      [
        [1, 0, 1],
        [2, 0, 2],
      ]
        .map((row) => row.join(" "))
        .join("\n"),
    )
  ).unique,
  true,
);

console.log(JSON.stringify(verdicts));
