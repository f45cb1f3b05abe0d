"""Explanations: to a solution or a contradiction, and never against any solution."""

from dataclasses import replace

import pytest

import flowlink
from flowlink._board.board import graph
from flowlink._coach.explanation import explaining
from flowlink._coach.needs import techniques_of
from flowlink._coach.proof import is_tight, link_set
from flowlink._coach.propagation.faults import survey
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import ON, OPEN, Position
from flowlink._coach.techniques.elimination import by_elimination
from flowlink._coach.techniques.plans import Supposition
from flowlink._solve.task import Budget, finish
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import all_solutions, truth
from tests.support.positions import links
from tests.support.sketch import sketch
from tests.support.words import facts

every_kind = pytest.mark.parametrize(("variant", "fill"), [(v, f) for v in VARIANTS for f in (True, False)])


@every_kind
def test_moves_lead_to_a_contradiction_only_where_there_is_no_solution(variant, fill):
    """With no time for the solver, the coach alone gives the verdict."""
    contradictions = 0
    for seed in range(400):
        if contradictions and seed >= 40:  # Some kinds of board are seldom impossible.
            break
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        found, (status, unique) = finish(explaining(board, Budget(steps=0))), truth(board)
        assert found.status in (status, "timeout") and (unique or not found.coached), board
        assert found.summary and all(move.on and move.text and move.spoken for move in found.moves), board
        contradictions += found.status == "impossible"
    assert contradictions


@every_kind
def test_elimination_alone_decides_no_link_against_any_solution(variant, fill):
    count = 0
    for seed in range(400):
        if (count or not fill) and seed >= 12:  # Forced moves alone finish most small boards.
            break
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        solutions = [link_set(board, solution) for solution in all_solutions(board)]
        position = Position(board, tight=False)
        while solutions and not position.solved:
            if forced := next(filter(None, map(position.forced, range(len(position.need)))), None):
                position.take(forced)
                continue
            if not (plan := finish(by_elimination(position, Work()))):
                break
            off = {link for inference in plan.inferences for link in inference.off}
            assert plan.links and all(one >= set(plan.links) and not one & off for one in solutions), board
            plan.apply(position)
            count += 1
    assert count or not fill


@every_kind
def test_no_part_of_a_solution_has_a_fault(variant, fill):
    """The faults meet far more positions here than the coach would show them."""
    checked = 0
    for seed in range(60):
        board = random_board(seed, variant, fill, smallest=3, largest=6)
        verdict = flowlink.solve(board)
        for paths in filter(None, (verdict.paths, verdict.second)):
            used = link_set(board, paths)
            position = Position(board, tight=verdict.unique and is_tight(board, paths))
            for link in sorted(range(len(graph(board).links)), key=lambda n: hash((seed, n))):
                if position.state[link] == OPEN:
                    on, off = ((link,), ()) if link in used else ((), (link,))
                    position = Supposition(0, on, off).made(position)
                    assert survey(position) is None, board
                    checked += 1
                assert (position.state[link] == ON) == (link in used), board
            assert position.solved
    assert checked > 300


@pytest.mark.parametrize("name", ["plain", "walls", "holes", "bridges", "warps", "hexes"])
def test_official_levels_are_finished_soundly(name):
    levels = corpus(f"flow_{name}")
    for board, known in levels[:: len(levels) // 6]:
        found = flowlink.explain(board, timeout=None)
        solution = links([tuple(map(tuple, path)) for path in known["paths"]])
        assert found.coached and links(link for move in found.moves for link in move.on) == solution, board.id


def test_a_unique_board_that_is_not_tight_is_explained_without_that_premise():
    board = sketch("A... A...")
    found = flowlink.explain(board)
    assert found.coached and not is_tight(board, flowlink.solve(board).paths)
    assert not any(move.assumes for move in found.moves)


def test_a_path_may_cross_itself_on_a_bridge_and_be_tight():
    board = sketch("#.. A+. #A#")
    assert is_tight(board, flowlink.solve(board).paths)


def test_the_coach_may_decide_what_the_solver_had_no_time_for():
    solved, crossed = (
        finish(explaining(replace(sketch(rows), fill=False), Budget(steps=0)))
        for rows in ("A....A B....B", "A..B B..A")
    )
    assert (solved.coached, solved.status, solved.unique) == (True, "solved", None)
    assert not any(move.assumes for move in solved.moves)
    assert crossed.status == "impossible"


def test_endings_are_honest():
    ambiguous = flowlink.explain(sketch("A.. ... ..A"))
    assert (ambiguous.coached, ambiguous.unique, ambiguous.limit) == (False, False, None)
    crossed = flowlink.explain(replace(sketch("A..B B..A"), fill=False))
    assert (crossed.coached, crossed.status) == (False, "impossible")
    assert "advice-contradiction" in facts(crossed.summary)
    assert flowlink.explain(sketch("A. .A")).message == flowlink.solve(sketch("A. .A")).message


def test_a_certificate_pauses_and_keeps_to_its_allowance():
    board = flowlink.journey(200).board
    verdict = flowlink.solve(board)
    assert len(list(techniques_of(board, verdict, Budget()))) > 20
    used = finish(techniques_of(board, verdict, Budget(steps=1_000_000)))
    assert {one.label for one in used} == {move.technique for move in flowlink.explain(board).moves}
    assert finish(techniques_of(board, verdict, Budget(steps=1000))) is None
