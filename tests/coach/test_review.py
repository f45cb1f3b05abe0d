"""A game's turning points, and the weak spots that they show. The site's half runs under Node."""

import json
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from flowlink import Board, explain, journey, solve
from flowlink._board.graph import ordered
from flowlink._coach.review import turning
from flowlink._formats.share import decode
from flowlink._library import stored
from flowlink._solve.task import Budget, finish
from tests.support.positions import messy
from tests.support.typescript import evaluate
from tools.teaching.drills import wrong_links
from tools.teaching.needs import NEEDS, TAUGHT

NEEDED = json.loads(NEEDS.read_text("utf-8"))

# Each player has a browser of their own, and plays three games. A step is a drawing, or a hint.
PLAYERS = """
import { fromPaths } from "./site/game/pipes.ts";
import { Session } from "./site/game/session.ts";
import { toPractise } from "./site/game/skills.ts";
import { countMistakes, GameTally } from "./site/game/tally.ts";
import { decode, encode } from "./site/puzzle/code.ts";

const asked = [];
async function judge(board, { pipes }) {
  asked.push([encode(board), pipes]);
  return data.answers[asked.length - 1] ?? null;
}
async function play(games) {
  const disk = new Map();
  globalThis.localStorage = { getItem: (key) => disk.get(key) ?? null, setItem: disk.set.bind(disk) };
  for (const [number, { code, steps, needs }] of games.entries()) {
    const session = new Session(decode(code));
    const tally = new GameTally(`journey/${number}`, session);
    tally.changed();
    for (const step of steps) {
      if (step.link) tally.helped(step);
      else session.change((game) => game.play(fromPaths(game.puzzle, step), 0));
      tally.changed();
    }
    if (!session.won) throw new Error(`${code} was not won.`);
    tally.won(needs, true);
    await countMistakes(judge);
  }
  const { technique, standing } = toPractise();
  return [technique.id, standing];
}
const result = (async () => {
  const offered = [];
  for (const games of data.players) offered.push(await play(games));
  return { offered, asked };
})();
"""


def links_of(paths):
    return {ordered(tuple(a), tuple(b)) for path in paths for a, b in pairwise(path)}


def turn_at(board, pipes):
    return finish(turning(board, pipes, Budget()))


@cache
def walked(code):
    """Each of the coach's moves, with the pipes before it."""
    moves = explain(decode(code), timeout=None).moves
    return [([draw.cells for one in moves[:at] for draw in one.draws], move) for at, move in enumerate(moves)]


def a_hint(board, pipes, move):
    return [pipes, {"link": move.on[0], "wrong": False, "technique": move.technique}]


def a_wrong_turn(board, pipes, move):
    """It is made where the move begins, and stays while a link is drawn elsewhere."""
    solution = solve(board).paths
    for link in wrong_links(board, pipes, solution):
        elsewhere = [one for one in links_of(solution) - links_of(pipes) if not set(one) & set(link)]
        if set(link) & set(move.on[0]) and elsewhere:
            return [pipes, [*pipes, link], [*pipes, link, min(elsewhere)], pipes]
    return []


def games_failing(technique, fail):
    """Three of the library's boards, smallest first, played as the coach would but for that technique."""
    games, bit = [], 4 << TAUGHT.index(technique)
    rows = (
        row for shelf in NEEDED for row, bits in zip(stored(shelf), NEEDED[shelf], strict=True) if bits & bit
    )
    for code in sorted({row.code for row in rows}, key=lambda code: (len(code), code)):
        board = decode(code)
        spots = [spot for spot in walked(code) if spot[1].technique == technique]
        if steps := [step for spot in spots for step in fail(board, *spot)]:
            needs = {"techniques": [move.technique for _, move in walked(code)]}
            games.append({"code": code, "needs": needs, "steps": [*steps, solve(board).paths]})
        if len(games) == 3:
            break
    return games


def offered_to(players):
    asked = evaluate(PLAYERS, {"players": players, "answers": []})["asked"]
    turns = [turn_at(decode(code), pipes) for code, pipes in asked]
    answers = [
        {"technique": turn.move.technique, "objections": [{"link": turn.objection.off[0]}]} for turn in turns
    ]
    return evaluate(PLAYERS, {"players": players, "answers": answers})["offered"]


@pytest.mark.parametrize("fail", [a_hint, a_wrong_turn])
def test_a_player_who_always_fails_one_technique_is_offered_it_within_three_games(fail):
    failed = ["forced-run", "corner", "no-u-turn", "hug-the-wall", "dead-end"]
    players = [games_failing(technique, fail) for technique in failed]
    assert offered_to(players) == [[technique, "weak"] for technique in failed]


@pytest.mark.parametrize("level", [20, 28, 45, 85])
def test_a_wrong_turn_is_set_up_with_only_right_pipes_and_a_right_move_at_its_place(level):
    board = journey(level).board
    solution = links_of(solve(board).paths)
    for seed in range(3):
        drawn = messy(Random(seed), board)
        if links_of(drawn) <= solution:
            continue
        turn = turn_at(board, drawn)
        [played] = turn.objection.off
        assert ordered(*played) in links_of(drawn) - solution
        assert links_of(turn.pipes) <= solution & links_of(drawn)
        assert links_of(turn.move.on) <= solution - links_of(turn.pipes)
        assert {cell for link in turn.move.on for cell in link} & set(played)
        assert links_of(turn.solution) == solution


def test_no_solution_is_given_to_judge_by_where_there_are_several_and_a_won_board_has_no_turn():
    board = Board(3, 3, [((0, 0), (2, 2))])
    assert turn_at(board, []).solution is None
    assert turn_at(board, solve(board).paths) is None
