import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { begunPacks, type PackRun, runOf } from "../../site/game/pack.ts";
import { progress } from "../../site/game/progress.ts";
import { encode, encodePack } from "../../site/puzzle/code.ts";
import { readPack } from "../../site/runtime/pack.ts";

beforeEach(() => {
  const disk = new Map<string, string>();
  const localStorage = { getItem: (key: string) => disk.get(key) ?? null, setItem: disk.set.bind(disk) };
  Object.assign(globalThis, { localStorage });
});

/** A board of one row, told from the others by its width. */
const strip = (width: number) =>
  encode({
    width,
    height: 1,
    pairs: [
      [
        [0, 0],
        [0, width - 1],
      ],
    ],
  });
const pack = (title: string, ...widths: number[]) => runOf({ title, codes: widths.map(strip) });

let clock = 0;

function win({ keys }: PackRun, at: number): void {
  const effort = { at: ++clock, day: "2027-01-04", ms: 1, moves: 1, hints: 0, peeked: false };
  progress.saveResult(keys[at], { ...effort, perfect: true });
  progress.saveGame(keys[at], { ...effort, paths: [], pair: -1, won: true });
}

test("a player who skips a board is brought back to it, and the pack ends there", () => {
  const run = pack("Skipping", 3, 4, 5);
  assert.equal(run.resumeAt, 0);
  win(run, 1);
  assert.deepEqual([run.after(1), run.resumeAt], [2, 2]);
  win(run, 2);
  assert.deepEqual([run.after(2), run.resumeAt, run.endsAt(2)], [0, 0, false]);
  win(run, 0);
  assert.deepEqual([run.after(2), [0, 1, 2].map((at) => run.endsAt(at))], [undefined, [true, false, true]]);
});

test("progress outlasts a new edition, which takes the old one's place, and counts for no other title", () => {
  const [first, second, other] = [pack("Term", 3, 4), pack("Term", 5, 3, 4, 3), pack("Other", 3, 4)];
  win(first, 0);
  assert.deepEqual([second.results.map(Boolean), other.solved], [[false, true, false, false], 0]);
  for (const run of [first, other, second]) run.remember();
  assert.deepEqual(
    begunPacks().map(({ code }) => code),
    [second.code, other.code],
  );
});

test("a pack's code is never cut to the length of a file's", async () => {
  const given = { title: "", codes: Array.from({ length: 1003 }, (_, at) => strip(2 + (at % 9))) };
  const { pack, at, notes } = await readPack({ source: encodePack(given), name: "file.txt", index: 1001 });
  assert.deepEqual([pack, at, notes], [given, 1001, []]);
});
