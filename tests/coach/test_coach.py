"""The coach's moves: right by brute force, honest about what they rest on, and short."""

import json
import random
from dataclasses import replace
from itertools import islice

import pytest

import flowlink
from flowlink._board.board import graph
from flowlink._board.graph import ordered
from flowlink._coach.proof import is_tight, link_set
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, crowded, far_off, nearby, short_chain, trimmed
from flowlink._coach.techniques.choice import Chooser
from flowlink._coach.techniques.either import ways_to_go
from flowlink._coach.techniques.gaps import overfull
from flowlink._coach.techniques.rims import crossing
from flowlink._coach.telling.suppositions import against
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import finish
from flowlink._solve.verdict import links_of
from flowlink._words import sentences
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions
from tests.support.sketch import sketch
from tests.support.words import facts

SEEDS = 20
MOST_WORDS = 45  # that a phone's card holds
MOST_SOLUTIONS = 300
every_kind = pytest.mark.parametrize(("variant", "fill"), [(v, f) for v in VARIANTS for f in (True, False)])


def small_boards(variant, fill):
    """(board, all its solutions) for seeded boards that have some."""
    for seed in range(SEEDS):
        board = random_board(seed, variant, fill, smallest=3, largest=5 if fill and variant == "plain" else 4)
        solutions = list(islice(all_solutions(board), MOST_SOLUTIONS))
        if 0 < len(solutions) < MOST_SOLUTIONS:
            yield board, solutions


def links(some):
    return {ordered(*link) for link in some}


def assert_well_formed(board, move):
    net = graph(board)
    assert move.title and move.where and move.action and len(move.text.split()) <= MOST_WORDS, move
    assert not any("name-place" in facts(text) for text in (move.where, move.text, move.action, *move.cases))
    assert "name-place" in facts(move.spoken) or board.polygons
    assert move.picture and move.focus in net.nodes_at
    for mark in json.loads(json.dumps(move.to_json()))["picture"]:
        cells = mark.get("cells") or mark.get("link") or [side["cell"] for side in mark.get("sides", [mark])]
        assert all(tuple(cell) in net.nodes_at for cell in cells), mark


@every_kind
def test_every_move_holds_in_every_solution(variant, fill):
    count = 0
    for board, solutions in small_boards(variant, fill):
        found, drawn = flowlink.explain(board, timeout=None), []
        for move in found.moves:
            assert_well_formed(board, move)
            assert move.on and (move.proven or len(solutions) == 1), board
            for solution in map(links_of, solutions):
                assert links(move.on) <= solution and not links(move.off) & solution, (board, move)
            drawn += move.on
        assert len(drawn) == len(links(drawn)), board
        if len(solutions) == 1:
            assert links(drawn) == links_of(solutions[0]), board
        assert not found.coached or len(solutions) == 1
        count += len(found.moves)
    assert count


@every_kind
def test_no_case_refutes_what_some_solution_does(variant, fill):
    """Each refuter alone, in positions that an easier technique would have settled first."""
    rng, refuted = random.Random(f"{variant}/{fill}"), 0
    for board, solutions in small_boards(variant, fill):
        sets = [link_set(board, solution) for solution in solutions]
        position = Position(board, tight=len(sets) == 1 and is_tight(board, solutions[0]))
        drawn = {link for link in sorted(rng.choice(sets)) if rng.random() < 0.15}
        position.take(sorted(drawn))
        assert not crossing(position) and not overfull(position, list(range(len(position.need)))), board
        spots = [node for node, need in enumerate(position.need) if need == 1 or (need and fill)]
        for way in (
            way for node in rng.sample(spots, min(3, len(spots))) for way in ways_to_go(position, node)
        ):
            possible = any(drawn | set(way.on) <= solution for solution in sets)
            for refuter in (nearby, far_off, crowded, short_chain, any_chain):
                if case := refuter(position, way, Work()):
                    assert not possible, (board, drawn, way, refuter)
                    told = against(Voice(position, spoken=False), trimmed(position, case, Work()))
                    assert len(str(sentences(*told)).split()) <= MOST_WORDS
                    refuted += 1
    assert refuted


def test_ends_that_alternate_cross_unless_a_bridge_or_a_warp_lets_them():
    board = replace(sketch("..A.. ..... B...B ..... ..A.."), fill=False)
    assert crossing(Position(board, tight=False)).pairs in ((0, 1), (1, 0))
    for relieved in (replace(board, bridges=[(2, 2)]), replace(board, warps=[[(1, 0), (1, 4)]])):
        assert flowlink.solve(relieved, first=True).paths and not crossing(Position(relieved, tight=False))


def test_a_gap_takes_as_many_pipes_as_it_has_squares():
    def fault(rows):
        board = replace(sketch(rows), fill=False)
        return overfull(Position(board, tight=False), [graph(board).nodes_at[0, 2][0]])

    found = fault("..D.... A.....A B.....B C.#...C ..#D...")
    assert (found.technique, len(found.nodes), found.pairs) == (Technique.NARROW_GAP, 2, (0, 1, 2))
    assert not fault("..D.... A.....A B.....B C.....C ..#D...")


def test_a_rule_of_thumb_is_chosen_without_the_solution_and_can_only_be_vetoed():
    board, asked = flowlink.journey(30).board, []

    def choose(answer):
        def veto(proposed):
            asked.append(proposed)
            return answer

        asked.clear()
        return finish(Chooser(Position(board, tight=True), Work(), veto).next()), asked[:1]

    (allowed, first), (vetoed, again) = choose(False), choose(True)
    assert allowed.technique == Technique.HUG_THE_WALL and first == again == [allowed.links]
    assert vetoed.technique != Technique.HUG_THE_WALL


def test_each_diagonal_of_a_move_is_a_case_with_its_own_sentence():
    moves = [
        move for move in flowlink.explain(flowlink.journey(198).board).moves if move.technique == "diagonal"
    ]
    assert any("coach-further" in facts(case) for move in moves for case in move.cases)
    for move in moves:
        rings = [mark["case"] for mark in move.picture if mark["mark"] in ("missing-dot", "cross")]
        assert sorted(rings) == list(range(1, max(1, len(move.cases)) + 1))
