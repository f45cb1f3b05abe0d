import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { showNotices } from "../../site/runtime/notices.ts";
import { openStore } from "../../site/runtime/storage.ts";
import { say } from "../../site/words/say.ts";

const KEY = "flowlink:/a/:count";
const disk = new Map<string, string>();
const notices: string[] = [];
let full = false;

const working = {
  getItem: (key: string) => disk.get(key) ?? null,
  setItem(key: string, text: string) {
    if (full) throw new DOMException("", "QuotaExceededError");
    disk.set(key, text);
  },
};

const setStorage = (get: () => unknown) =>
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });

function counter(pathname = "/a/index.html") {
  Object.assign(globalThis, { location: { protocol: "https:", pathname } });
  return openStore<number>("count", {
    version: 2,
    parse(data, version) {
      if (version === 1) return Number(data);
      if (typeof data !== "number") throw new TypeError("not a number");
      return data;
    },
  });
}

showNotices(({ text }) => notices.push(text));

beforeEach(() => {
  disk.clear();
  notices.length = 0;
  full = false;
  setStorage(() => working);
});

test("a value outlives its page, under the site's folder and with its version", () => {
  assert.equal(counter().load(), undefined);
  assert.equal(counter().save(3), true);
  assert.deepEqual([...disk], [[KEY, '{"version":2,"data":3}']]);
  assert.equal(counter("/a/").load(), 3);
  assert.equal(counter("/a/b/").load(), undefined);
  assert.deepEqual(notices, []);
});

test("an older version is brought up to date", () => {
  disk.set(KEY, '{"version":1,"data":"7"}');
  assert.equal(counter().load(), 7);
});

test("an update starts from what another tab saved", () => {
  const [one, other] = [counter(), counter()];
  one.save(1);
  other.update((count = 0) => count + 10);
  assert.equal(
    one.update((count = 0) => count + 100),
    111,
  );
});

test("what cannot be read is left alone, said once, and new work is saved beside it", () => {
  for (const text of ["{", "", "null", "[]", '{"version":2,"data":"x"}', '{"version":3,"data":1}']) {
    disk.clear();
    disk.set(KEY, text);
    assert.equal(counter().load(), undefined);
    assert.equal(counter().save(5), true);
    assert.equal(counter().load(), 5);
    assert.equal(disk.get(KEY), text);
  }
  assert.deepEqual(notices, [say("storage-damaged"), say("storage-newer")]);
});

test("with storage full the old value stays, and the new one is written once there is room", () => {
  const store = counter();
  store.save(1);
  full = true;
  assert.equal(store.save(2), false);
  assert.deepEqual([store.load(), counter().load()], [2, 1]);
  assert.deepEqual(notices, [say("storage-full")]);
  full = false;
  store.update((count = 0) => count + 1);
  assert.equal(counter().load(), 3);
});

test("what found no room is written when any store finds some, but not over another tab's work", () => {
  for (const [meanwhile, kept] of [
    [undefined, 7],
    ['{"version":2,"data":9}', 9],
  ] as const) {
    disk.clear();
    full = true;
    counter().save(7);
    full = false;
    if (meanwhile) disk.set(KEY, meanwhile);
    openStore("other", { version: 1, parse: Number }).save(1);
    assert.equal(counter().load(), kept);
  }
});

test("with storage blocked the value is kept in memory", () => {
  setStorage(() => {
    throw new DOMException("", "SecurityError");
  });
  const store = counter();
  assert.equal(store.load(), undefined);
  assert.equal(store.save(4), false);
  assert.equal(store.load(), 4);
  assert.equal(notices.length, 1);
});
