"""core.wasm as Python uses it."""

from itertools import zip_longest

import pytest
import wasmtime

from flowlink import Board, journey, solve
from flowlink._board.board import ends, graph
from flowlink._solve.engines import core
from flowlink._solve.task import Budget, finish
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import truth
from tools.core import WASM

STEPS = 1_000_000_000


def assert_as_expected(cases, engine):
    for board, expect in cases:
        verdict = solve(board, engine=engine, steps=STEPS)
        assert verdict.status == expect.get("status", verdict.status) != "timeout", board.id
        assert verdict.unique == expect.get("unique", verdict.unique), board.id


@pytest.mark.parametrize("engine", ["core", "grow"])
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("fill", [True, False])
def test_verdicts_match_brute_force(engine, variant, fill):
    for board in (random_board(seed, variant, fill, largest=4) for seed in range(100, 140)):
        verdict = solve(board, engine=engine)
        assert (verdict.status, verdict.unique) == truth(board), board


@pytest.mark.parametrize("engine", ["core", "grow"])
def test_the_random_set_is_decided(engine):
    assert_as_expected(corpus("random"), engine)


@pytest.mark.parametrize(
    ("name", "every"),
    [("flow_plain", 10), ("flow_walls", 5), ("flow_holes", 5), ("mistyped", 1)]
    + [(f"flow_{name}", 1) for name in ("bridges", "warps", "hexes")],
)
def test_real_boards_are_decided(name, every):
    assert_as_expected(corpus(name)[::every], "core")


def test_boards_that_other_solvers_got_wrong():
    assert_as_expected([case for case in corpus("reported") if case[0].width < 48], "core")
    (largest,) = (board for board, _ in corpus("reported") if board.width == 48)
    assert solve(largest, first=True, steps=STEPS).status == "solved"


def test_the_random_set_under_sanitizers(native):
    cases = corpus("random")
    for (board, expect), result in zip(
        cases, native("portfolio", [b for b, _ in cases], most=2), strict=True
    ):
        count = {True: 1, False: 2}[expect["unique"]] if expect["status"] == "solved" else 0
        assert (len(result.solutions), result.complete) == (count, count < 2), board.id


def test_slips_on_our_own_levels_get_python_sats_verdict():
    """Boards large enough for sides, cuts and the census to matter, both solvable and not."""
    seen = set()
    for level in range(40, 130, 3):
        board = journey(level).board
        (a, b), (c, d), *rest = board.pairs
        for pairs in ([(a, d), (c, b), *rest], [(c, d), *rest]):
            for fill in (True, False):
                slip = Board.from_json(board.to_json() | {"pairs": pairs, "fill": fill})
                ours, theirs = solve(slip, engine="core"), solve(slip, engine="pysat", steps=2000)
                if theirs.status == "impossible" or theirs.unique is not None:
                    assert (ours.status, ours.unique) == (theirs.status, theirs.unique), slip
                    seen.add(ours.status)
    assert seen == {"solved", "impossible"}


def test_a_roomy_board_is_filled_and_routed():
    pairs = [((3, 4), (25, 20)), ((20, 3), (5, 27)), ((12, 12), (17, 17))]
    for fill in (True, False):
        assert solve(Board(30, 30, pairs, fill=fill), steps=STEPS).unique is False


def test_searches_can_be_interleaved():
    boards = [Board(3, 3, [((0, 0), (2, 2))], fill=fill) for fill in (True, False)]
    alone = [list(core.search(board, Budget())) for board in boards]
    together = list(zip_longest(*(core.search(board, Budget()) for board in boards)))
    assert together == list(zip_longest(*alone)) and len(together) >= 12


def test_the_inner_loop_calls():
    board = Board(3, 2, [((0, 0), (0, 2)), ((1, 2), (1, 0))])
    net, rows = graph(board), [[0, 1, 2], [5, 4, 3]]
    assert core.probe(net, ends(board), 10_000) == rows
    assert core.probe(net, [(0, 5), (2, 3)], 10_000) is None

    def other(pairs, known, steps):
        return finish(core.other_solution(net, pairs, known, Budget(steps=steps)))

    assert other(ends(board), [[0, 1, 2], [3, 4, 5]], 100_000) == "unique"
    assert other(ends(board), rows, 0) == "undecided"
    assert other([(0, 3)], [[0, 1, 2, 5, 4, 3]], 100_000) == [[0, 3]]


def test_the_module_needs_nothing_and_is_capped():
    module = wasmtime.Module(wasmtime.Engine(), WASM.read_bytes())
    (memory,) = (export.type for export in module.exports if export.name == "memory")
    assert module.imports == [] and memory.limits.max * 65536 == 256 * 1024 * 1024
