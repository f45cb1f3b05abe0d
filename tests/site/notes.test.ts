/** Pieces that touch no dot, crosses, and trials. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Crossing, toggled } from "../../site/game/crossing.ts";
import { Game } from "../../site/game/game.ts";
import { fromPaths, percentFilled, samePipes, toPaths } from "../../site/game/pipes.ts";
import { isOpen, parseGames } from "../../site/game/records.ts";
import { type Board, type Cell, linkKey, linksOf, linksWithout } from "../../site/puzzle/board.ts";
import { boardFrom, cellsFrom } from "../../site/puzzle/shorthand.ts";
import { Table } from "./table.ts";

const table = (text: string, extra?: Partial<Board>) => new Table(boardFrom(text, extra));
const shows = (table: Table, ...pipes: string[]) => assert.deepEqual(table.drawn, pipes);
const swipe = (table: Table, cells: string) => table.swipe(...(cellsFrom(cells) as [Cell, ...Cell[]]));
const OPEN = "..... ..... A...A ..... B...B";
const WARPED = { warps: linksOf([cellsFrom("10 14")]) };
const corner = () => swipe(table(OPEN), "10 00 02");

/** Passes a crossing finger through points of the plane, and gives the crosses. */
function cross({ game, geometry }: Table, ...points: [x: number, y: number][]): string[] {
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  const crossing = new Crossing(game.puzzle, geometry, first);
  for (const point of rest) crossing.move(point);
  game.cross(toggled(game.crosses, crossing.links));
  return game.crosses.map((link) => linkKey(...link).replaceAll(",", ""));
}

test("a drag on empty squares draws a piece, which is no move and can be undone", () => {
  const t = corner();
  shows(t, "10 00 01 02");
  assert.deepEqual([t.game.moves, percentFilled(t.game.puzzle, t.game.pipes)], [0, 19]);
  t.game.undo();
  shows(t);
});

test("a pipe takes up a piece that it meets end on, and lets it go if it retreats", () => {
  const t = corner().press([2, 0], [1, 0]);
  shows(t, "20 10 00 01 02");
  shows(t.move([2, 0]), "10 00 01 02");
  shows(t.move([0, 0], [0, 4], [2, 4]).lift(), "20 10 00 01 02 03 04 14 24");
});

test("a pipe that crosses a piece leaves its two ends", () => {
  shows(swipe(swipe(table(OPEN), "00 04"), "20 22 02"), "20 21 22 12 02", "00 01", "03 04");
});

test("a piece joins another, and takes the colour of a loose end", () => {
  const t = swipe(corner(), "14 04 02");
  shows(t, "14 04 03 02 01 00 10");
  shows(swipe(t, "10 20"), "20 10 00 01 02 03 04 14");
  assert.equal(t.game.moves, 1);
});

test("a piece is rubbed out by dragging along it, either way, and not by a tap", () => {
  shows(swipe(corner(), "02 00"), "10 00");
  shows(swipe(corner(), "10 00 02"));
  shows(swipe(corner(), "00 01"), "00 10", "02 01");
  shows(swipe(corner(), "01 00"), "01 02", "10 00");
  for (const cell of ["00", "02", "33"]) shows(swipe(corner(), cell), "10 00 01 02");
});

test("a piece cuts no colour", () => {
  shows(swipe(swipe(table(OPEN), "20 24"), "02 42"), "20 21 22 23 24", "02 12");
  shows(swipe(swipe(table(OPEN), "20 23"), "01 41"), "20 21 22 23", "01 11");
});

test("pieces take either lane of a bridge, warps and hexes", () => {
  const bridge = () => table("A...A ..... ..+.. ..... .....");
  shows(swipe(bridge(), "22 24"), "22 23 24");
  shows(swipe(swipe(bridge(), "22 42"), "20 24"), "22 32 42", "20 21 22 23 24");
  shows(table(OPEN, WARPED).swipe([1, 1], [1, -2]), "11 10 14 13");
  shows(swipe(table(OPEN, { hex: "odd-q" }), "22 14"), "22 13 14");
});

test("a won board keeps no notes", () => {
  const t = swipe(table("A.A ...", { fill: false }), "10 12");
  cross(t, [1.5, 1]);
  t.game.beginTrial();
  assert.deepEqual(swipe(t, "00 02").game.snapshot, { paths: [cellsFrom("00 01 02")], moves: 1, pair: 0 });
});

test("a tap crosses the nearest side, and a second tap clears it", () => {
  const t = table(OPEN, WARPED);
  assert.deepEqual(cross(t, [0.8, 0.55]), ["00-01"]);
  assert.deepEqual(cross(t, [1.1, 0.4]), []);
  assert.deepEqual(cross(t, [0.1, 0.5]), []);
  assert.deepEqual(cross(t, [-0.1, 1.5]), ["10-14"]);
});

test("a swipe crosses every side that it passes over or runs along", () => {
  assert.deepEqual(cross(table(OPEN), [0.5, 0.5], [2.5, 0.5]), ["00-01", "01-02"]);
  assert.deepEqual(cross(table(OPEN), [0.1, 1], [1.9, 1]), ["00-10", "01-11"]);
});

test("a cross never costs a pipe, and a pipe rubs a cross out until it is undone", () => {
  assert.deepEqual(cross(corner(), [1, 0.5]), []);
  const t = table(OPEN);
  cross(t, [1, 2.5]);
  assert.equal(swipe(t, "20 22").game.crosses.length, 0);
  t.game.undo();
  assert.equal(t.game.crosses.length, 1);
});

test("a trial is taken back whole, or kept, and either can be undone", () => {
  const t = swipe(table(OPEN), "20 24");
  const before = t.game.snapshot;
  t.game.beginTrial();
  cross(swipe(t, "40 42 02"), [1, 0.5]);
  const tried = t.game.snapshot;
  t.game.dropTrial();
  assert.deepEqual(t.game.snapshot, before);
  t.game.undo();
  assert.deepEqual(t.game.snapshot, tried);
  t.game.keepTrial();
  assert.deepEqual(
    [t.game.snapshot.paths, t.game.beforeTrial, t.game.dropTrial()],
    [tried.paths, null, false],
  );
});

function stored(snapshot: object) {
  const effort = { at: 1, day: "2026-01-01", ms: 1, hints: 0, peeked: false, won: false };
  return parseGames(JSON.parse(JSON.stringify({ "journey/1": { ...effort, ...snapshot } })))["journey/1"];
}

test("a restart can be undone after any number of reloads, until something is drawn", () => {
  const t = corner();
  const reloaded = (game: Game) => new Game(game.puzzle.board, stored(game.snapshot));
  t.game.beginTrial();
  cross(swipe(t, "20 24"), [1, 3.5]);
  const before = t.game.snapshot;
  t.game.restart();
  const game = reloaded(reloaded(t.game));
  assert.deepEqual(game.snapshot.paths, []);
  assert.ok(game.undo());
  assert.deepEqual(game.snapshot, before);
  assert.ok(!reloaded(swipe(t, "40 44").game).canUndo);
  assert.throws(() => stored({ ...before, cleared: {} }), { place: ["journey/1", "cleared"] });
});

test("notes are saved, and a trial that has cleared the board is still a game under way", () => {
  const t = swipe(table(OPEN), "20 24");
  t.game.beginTrial();
  assert.ok(isOpen(stored(swipe(t, "20").game.snapshot)));
  cross(swipe(t, "10 00 02"), [1, 3.5]);
  assert.deepEqual(new Game(t.game.puzzle.board, stored(t.game.snapshot)).snapshot, t.game.snapshot);
  assert.throws(() => stored({ ...t.game.snapshot, crosses: [[[0, 0]]] }), {
    place: ["journey/1", "crosses"],
  });
  assert.throws(() => stored({ ...t.game.snapshot, trial: {} }), { place: ["journey/1", "trial"] });
});

test("random swipes on every variant leave pipes that obey the rules, and a tap loses no piece", () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const anywhere = (): Cell => [random() * 5.6 - 0.8, random() * 5.6 - 0.8];
  const variants = [
    {},
    WARPED,
    { hex: "odd-q" },
    { bridges: cellsFrom("11 22") },
    { holes: cellsFrom("22") },
  ];
  for (const variant of variants) {
    const t = table(OPEN, variant as Partial<Board>);
    const { game } = t;
    const links = () => linksOf(toPaths(game.puzzle, game.pipes));
    for (let turn = 0; turn < 400; turn++) {
      t.swipe(anywhere(), anywhere(), anywhere());
      assert.ok(
        samePipes(game.puzzle, fromPaths(game.puzzle, game.snapshot.paths), game.pipes),
        `${t.drawn}`,
      );
      const before = links();
      const tapped = t.press(anywhere()).stroke?.drag.pair;
      t.lift();
      if (tapped === -1) assert.deepEqual(linksWithout(before, links()), []);
    }
  }
});
