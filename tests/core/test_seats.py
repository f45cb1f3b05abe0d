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
from tests.support.boards import VARIANTS


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_learners_that_share_cases_find_all_that_one_finds(native, variant, fill):
    boards, solutions = cases(variant, fill)
    silent, teaching = (
        native("divided", boards, fill=fill, tension=SLACK, slice=20, variant=n) for n in (0, 1)
    )
    for results in (silent, teaching):
        assert [(one.complete, set(one.solutions)) for one in results] == [(True, s) for s in solutions]
    assert any(result.ending == "divided" for result in silent)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_divided_census_lists_what_a_whole_one_does(native, variant):
    boards, _ = cases(variant, False)
    whole, divided = (
        native(name, boards, fill=False, tension=TAUT, slice=20, variant=1) for name in ("learner", "divided")
    )
    assert [(True, set(result.solutions)) for result in whole] == [
        (result.complete, set(result.solutions)) for result in divided
    ]


def on_seats(board, most):
    net, budget = graph(board), Budget(threads=3)
    found = filter(None, run_seats(encode(net, ends(board), board.fill), budget, steps=60, ripe=0))
    return {tuple(map(net.path_of, decode(words))) for words in islice(found, most)}, budget


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_seats_end_only_with_every_solution(variant, fill):
    for board, solutions in zip(*cases(variant, fill), strict=True):
        if len(solutions) < 4:
            assert on_seats(board, 4)[0] == solutions


def test_seats_pass_cases_lessons_and_the_solution(monkeypatch):
    take, taken = _wasm.Seat.take, Counter()
    monkeypatch.setattr(_wasm.Seat, "take", lambda *call: (taken.update([call[1]]), take(*call)))
    for board in (journey(level).board for level in range(150, 156)):
        assert on_seats(board, 2)[0] == {solve(board).paths}
    assert taken[_wasm.CASE] and taken[_wasm.SOLUTION] and taken[_wasm.LESSONS]
