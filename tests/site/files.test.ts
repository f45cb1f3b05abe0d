import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "../../site/dialogs/files/crc.ts";
import { keepFile, keptFile } from "../../site/dialogs/files/kept.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const textOf = async (key: string) => (await keptFile(key, "pack.txt")).text();

test("the checksum has the standard check value", () => {
  assert.equal(crc32(bytes("123456789")), 0xcbf43926);
});

test("two files of one name and size are both kept, and one file has one key", async () => {
  const keys = ["A..A", "A.A."].map((text) => keepFile(text, "pack.txt"));
  assert.deepEqual(await Promise.all(keys.map(textOf)), ["A..A", "A.A."]);
  assert.equal(keepFile(bytes("A..A"), "pack.txt"), keys[0]);
});

test("a file that release e445614 kept under its size and name still opens", async () => {
  const match = (url: URL) =>
    url.href === "https://a.test/f/files/4%20pack.txt" ? new Response("B..B") : null;
  const open = (name: string) => name === "flowlink /f/ files" && { match };
  Object.assign(globalThis, { location: { href: "https://a.test/f/#solve" }, caches: { open } });
  assert.equal(await textOf("4 pack.txt"), "B..B");
  await assert.rejects(textOf("5 pack.txt"));
});
