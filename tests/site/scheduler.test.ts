import assert from "node:assert/strict";
import { test } from "node:test";
import type { Report } from "../../workers/protocol.ts";
import { Scheduler } from "../../workers/scheduler.ts";

const pause = () => new Promise<void>((resolve) => setImmediate(resolve));

/** A scheduler of generators that speak as `flowlink._bridge.call` does. */
function rig(methods: Record<string, () => Generator<string>>, install = async (_name: string) => {}) {
  const reports: [number, Report][] = [];
  const crashes: unknown[] = [];
  const start = ({ method }: { method: string }) => {
    const task = methods[method]();
    return { next: () => task.next(), close: () => void task.return(null), destroy() {} };
  };
  const scheduler = new Scheduler(
    { start, install },
    { report: (id, report) => reports.push([id, report]), pause, crash: (error) => crashes.push(error) },
  );
  const add = (id: number, method: string, background = false) =>
    scheduler.add(id, { method, params: "{}", background });
  async function until(done: () => unknown) {
    while (!done()) await pause();
  }
  return { scheduler, reports, crashes, add, until };
}

function* endless() {
  for (;;) yield "";
}

function* quick() {
  yield '{"progress":1}';
  yield '{"result":2}';
}

test("a short call ends while a long one runs, which can then be cancelled", async () => {
  let closed = false;
  function* long() {
    try {
      yield* endless();
    } finally {
      closed = true;
    }
  }
  const { scheduler, reports, add, until } = rig({ long, quick });
  add(1, "long");
  add(2, "quick");
  await until(() => reports.length === 2);
  scheduler.cancel(1);
  assert.deepEqual(reports, [
    [2, { progress: 1 }],
    [2, { result: 2 }],
    [1, { cancelled: true }],
  ]);
  assert.ok(closed);
});

test("background work stands still while anything else can run", async () => {
  let slices = 0;
  function* counted() {
    for (; ; slices++) yield "";
  }
  const { scheduler, add, until } = rig({ counted, endless });
  add(1, "counted", true);
  add(2, "endless");
  const before = slices;
  for (let turn = 0; turn < 5; turn++) await pause();
  assert.equal(slices, before);
  scheduler.cancel(2);
  await until(() => slices > before);
  scheduler.cancel(1);
});

test("others go on during an install, and its task resumes even if it fails", async () => {
  let refuse = () => {};
  function* needy() {
    yield '{"need":"python-sat"}';
    yield '{"result":"fell back"}';
  }
  const { reports, add, until } = rig({ needy, quick }, () => new Promise((_, reject) => (refuse = reject)));
  add(1, "needy");
  add(2, "quick");
  await until(() => reports.length === 2);
  refuse();
  await until(() => reports.length === 3);
  assert.deepEqual(reports[2], [1, { result: "fell back" }]);
});

test("a Python exception ends one call, and any other error is a crash", async () => {
  const raising = (name: string) =>
    function* () {
      yield "";
      throw Object.assign(new Error("why"), { name });
    };
  const { reports, crashes, add, until } = rig({
    python: raising("PythonError"),
    fatal: raising("RangeError"),
  });
  add(1, "python");
  add(2, "fatal");
  await until(() => crashes.length);
  assert.deepEqual(reports, [[1, { failure: "why" }]]);
});
