import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../site/game/days.ts";
import { dailyBoard, FIRST_DAY } from "../../site/game/library.ts";
import { challengeIn, challengeParams, isUnderPar, outcomeAgainst, parOf } from "../../site/game/par.ts";
import { boardFrom } from "../../site/puzzle/shorthand.ts";
import { hrefOf, parseAddress } from "../../site/ui/route.ts";

const win = (ms: number, hints = 0, peeked = false) => ({ ms, hints, peeked });
const read = (href: string) => challengeIn(parseAddress(href).params);

test("par pays for squares and for effort, in steps of five seconds", () => {
  const board = boardFrom("A...A B...B C...C D...D E...E");
  assert.deepEqual([parOf(board, 0), parOf(board, 1), parOf(board, 20)], [10_000, 15_000, 50_000]);
});

test("a date that repeats a board repeats its par", async () => {
  const pars = [0, 6, 741, -729].map(async (days) => (await dailyBoard(addDays(FIRST_DAY, days))).par);
  assert.deepEqual(await Promise.all(pars), [65_000, 215_000, 215_000, 215_000]);
});

test("only a faster game without help is under par", () => {
  const wins = [win(59_999), win(60_000), win(1000, 1), win(1000, 0, true)];
  assert.deepEqual(
    wins.map((one) => isUnderPar(one, 60_000)),
    [true, false, false, false],
  );
});

test("a link carries the time as shown and the hints, but no time after the solution was seen", () => {
  const sent = [win(42_900), win(400, 2), win(5000, 0, true)];
  const received = sent.map((one) => read(hrefOf("daily", FIRST_DAY, challengeParams(one))));
  assert.deepEqual(received, [{ ms: 42_000, hints: 0 }, { ms: 0, hints: 2 }, undefined]);
});

test("a damaged time is left out", () => {
  for (const rest of ["", "=", "=-4", "=4.5", "=1e9", "=999999", "=<b>", "=42&hints=x"])
    assert.equal(read(`#daily=${FIRST_DAY}&beat${rest}`), undefined, rest);
});

test("times are compared as the clock shows them", () => {
  const wins = [win(41_999), win(42_999), win(43_000), win(1000, 0, true)];
  const outcomes = wins.map((one) => outcomeAgainst(one, { ms: 42_000, hints: 0 }));
  assert.deepEqual(outcomes, ["ahead", "level", "behind", "void"]);
});
