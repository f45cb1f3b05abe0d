"""A game's turning points, and the weak spots that they show. The site's half runs under Node."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from flowlink import Board, journey, solve
from flowlink._board.graph import ordered
from flowlink._coach.needs import needing
from flowlink._coach.review import turning
from flowlink._formats.share import decode
from flowlink._solve.task import Budget, finish
from tests.support.positions import messy
from tests.support.typescript import evaluate
from tools.teaching.drills import DRILLS
from tools.teaching.files import unpacked

LESSONS = unpacked(DRILLS)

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
def needs_of(code):
    return finish(needing(decode(code), Budget())).to_json()


def game_of(drill, *steps):
    steps = [drill["pipes"], *steps, drill["solution"]]
    return {"code": drill["code"], "needs": needs_of(drill["code"]), "steps": steps}


def with_a_hint(drill, technique):
    link = drill["move"]["draws"][0]["cells"][:2]
    return game_of(drill, {"link": link, "wrong": False, "technique": technique})


def with_a_wrong_turn(drill):
    """It is made where the move was, and stays while a link is drawn elsewhere."""
    spot = {tuple(cell) for draw in drill["move"]["draws"] for cell in draw["cells"]}
    wrong = [one["link"] for one in drill["objections"]]
    link = min(wrong, key=lambda link: (link[0] != drill["move"]["focus"], tuple(link[0]) not in spot))
    free = links_of(drill["solution"]) - links_of(drill["pipes"])
    other = min(one for one in free if not set(one) & set(map(tuple, link)))
    return game_of(drill, [*drill["pipes"], link], [*drill["pipes"], link, other])


def offered_to(players):
    asked = evaluate(PLAYERS, {"players": players, "answers": []})["asked"]
    turns = [turn_at(decode(code), pipes) for code, pipes in asked]
    answers = [
        {"technique": turn.move.technique, "objections": [{"link": turn.objection.off[0]}]} for turn in turns
    ]
    return evaluate(PLAYERS, {"players": players, "answers": answers})["offered"]


def test_a_player_who_always_needs_a_hint_for_one_technique_is_offered_it_within_three_games():
    players = [[with_a_hint(one, name) for one in drills[:3]] for name, drills in LESSONS.items()]
    assert offered_to(players) == [[name, "weak"] for name in LESSONS]


def test_a_player_who_always_goes_wrong_at_one_technique_is_offered_it_within_three_games():
    games = {
        name: [with_a_wrong_turn(one) for one in drills if one["objections"]][:3]
        for name, drills in LESSONS.items()
    }
    games = {name: own for name, own in games.items() if own}
    assert len(games) >= 12
    assert offered_to(list(games.values())) == [[name, "weak"] for name in games]


@pytest.mark.parametrize("level", [20, 28, 45, 60, 85, 95, 110])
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
