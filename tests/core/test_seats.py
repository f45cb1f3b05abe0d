"""Proofs that are divided into cases, against brute force."""

from collections import Counter
from itertools import islice

import pytest

from flowlink import solve
from flowlink._board.board import ends, graph
from flowlink._library.journey import journey
from flowlink._solve.engines import _wasm
from flowlink._solve.engines.core import decode, encode
from flowlink._solve.engines.seats import run_seats
from flowlink._solve.task import Budget
from tests.core.driver import SLACK, TAUT, cases
from tests.support.boards import GRIDS, VARIANTS, random_board


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_learners_that_share_cases_find_all_that_one_finds(native, variant, fill):
    boards, solutions = cases(variant, fill)
    results = native("divided", boards, fill=fill, tension=SLACK, slice=20, variant=200)
    assert [(one.complete, set(one.solutions)) for one in results] == [(True, s) for s in solutions]


@pytest.mark.parametrize("variant", GRIDS)
def test_a_divided_census_lists_what_a_whole_one_does(native, variant):
    boards = [random_board(seed, variant, False, smallest=6, largest=8) for seed in range(40)]
    wholes = native("learner", boards, fill=False, tension=TAUT, most=60)
    listed = {board: set(one.solutions) for board, one in zip(boards, wholes, strict=True) if one.complete}
    divided = native("divided", list(listed), fill=False, tension=TAUT, slice=200, variant=20)
    assert [(one.complete, set(one.solutions)) for one in divided] == [(True, s) for s in listed.values()]
    assert any(one.ending == "divided" for one in divided)


def on_seats(board, most):
    net, budget = graph(board), Budget(threads=3)
    found = filter(None, run_seats(encode(net, ends(board), board.fill), budget, _wasm.EAGER, steps=(60, 60)))
    return {tuple(map(net.path_of, decode(words))) for words in islice(found, most)}, budget


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_seats_end_only_with_every_solution(variant, fill):
    for board, solutions in zip(*cases(variant, fill), strict=True):
        if len(solutions) < 4:
            assert on_seats(board, 4)[0] == solutions


def test_seats_pass_lessons_and_the_solution(monkeypatch):
    take, taken = _wasm.Seat.take, Counter()
    monkeypatch.setattr(_wasm.Seat, "take", lambda *call: (taken.update([call[1]]), take(*call)))
    for board in (journey(level).board for level in range(150, 156)):
        assert on_seats(board, 2)[0] == {solve(board).paths}
    assert taken[_wasm.SOLUTION] and taken[_wasm.LESSONS]


def test_the_first_seat_finishes_sooner_for_a_helpers_lessons():
    board = journey(155).board
    words = encode(graph(board), ends(board), board.fill)
    alone, leader, helper = (_wasm.Seat() for _ in range(3))
    for seat, number in ((alone, 0), (leader, 0), (helper, 1)):
        seat.start(words, _wasm.EAGER, number)
    leader_status = _wasm.WORKING
    while leader_status != _wasm.FINISHED:
        assert alone.run(200)[0] != _wasm.FINISHED
        leader_status, _ = leader.run(200)
        helper.run(2000)
        if lessons := helper.lessons():
            leader.take(_wasm.LESSONS, lessons)
