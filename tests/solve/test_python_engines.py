"""The engines that are written in Python, against brute force and against known verdicts."""

from itertools import islice

import pytest

from flowlink import Board, solve, verify
from flowlink._solve.engines import ENGINES, astar
from flowlink._solve.sat import encode, search
from flowlink._solve.task import Budget
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import all_solutions

PYTHON_ENGINES = ("pysat", "cdcl", "astar")
MOST_SOLUTIONS = 30


def found(engine, board):
    return filter(None, ENGINES[engine].load()(board, Budget()))


def assert_same_as_brute_force(engine, board):
    """Every solution once and no other, as far as `MOST_SOLUTIONS`."""
    expected = list(islice(all_solutions(board), MOST_SOLUTIONS))
    solutions = list(islice(found(engine, board), MOST_SOLUTIONS))
    assert len(solutions) == len(set(map(links_of, solutions))) == len(expected), board
    for solution in solutions:
        assert verify(board, solution) == [], board
        assert [(path[0], path[-1]) for path in solution] == list(board.pairs)


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_finds_every_solution_that_brute_force_does(engine, variant, fill):
    for seed in range(25):
        assert_same_as_brute_force(engine, random_board(seed, variant, fill, largest=4))


@pytest.mark.parametrize(
    ("engine", "module", "name", "value"),
    [
        ("pysat", encode, "_MOST_COLOUR_VARIABLES", 0),
        ("pysat", encode, "_MOST_LISTED", 0),
        ("cdcl", search, "_TURN_STEPS", 1),
        ("astar", astar, "_MOST_WAITING", 2),
    ],
    ids=["binary colours", "counted links", "forms in turn", "full queue"],
)
def test_the_ways_for_large_boards_agree_on_small_ones(engine, module, name, value, monkeypatch):
    monkeypatch.setattr(module, name, value)
    for variant in VARIANTS:
        for seed in range(16):
            assert_same_as_brute_force(engine, random_board(seed, variant, seed % 2 == 0, largest=4))


@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_no_wrong_verdict_on_the_random_set(engine):
    undecided = 0
    for board, expect in corpus("random"):
        verdict = solve(board, engine=engine, steps=3000)
        if verdict.status == "timeout" or (verdict.paths and verdict.unique is None):
            assert verdict.steps == 3000, verdict.message
            assert not verdict.paths or expect["status"] == "solved", board.id
            undecided += 1
        else:
            assert (verdict.status, verdict.unique) == (expect["status"], expect.get("unique")), board.id
    assert undecided <= (9 if engine == "astar" else 0)


@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_a_path_may_run_alongside_itself(engine):
    verdict = solve(Board(3, 2, [[[0, 0], [1, 0]]]), engine=engine)
    assert (verdict.status, verdict.unique, len(verdict.paths[0])) == ("solved", True, 6)


@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_a_stray_loop_neither_fills_the_board_nor_makes_a_second_solution(engine):
    ring = {"holes": [[2, 1]], "walls": [[[0, column], [1, column]] for column in range(3)]}
    assert solve(Board(3, 4, [[[0, 0], [0, 2]]], **ring), engine=engine).status == "impossible"
    assert solve(Board(3, 4, [[[0, 0], [0, 2]]], fill=False, **ring), engine=engine).unique is True


@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_a_square_with_hundreds_of_warps_costs_little(engine):
    warps = [[[0, 1], [row, column]] for row in range(2, 20) for column in range(20)]
    board = Board(20, 20, [[[0, 0], [19, 19]]], fill=False, warps=warps)
    assert sum(1 for _ in encode.Encoding(board).clauses()) < 20_000
    assert solve(board, engine=engine, first=True, steps=20_000).status == "solved"


@pytest.mark.parametrize("steps", [1, 7, 60])
@pytest.mark.parametrize("engine", PYTHON_ENGINES)
def test_a_step_limit_is_kept_exactly_and_proves_nothing(engine, steps):
    crossing = Board(9, 9, [[[0, 0], [8, 8]], [[0, 8], [8, 0]], [[4, 3], [4, 4]]], fill=False)
    verdict = solve(crossing, engine=engine, steps=steps)
    assert (verdict.status, verdict.steps) == ("timeout", steps)


@pytest.mark.parametrize("engine", ["pysat", "cdcl"])
def test_the_largest_board_is_encoded_in_slices(engine, monkeypatch):
    made = []
    clauses = encode.Encoding.clauses
    monkeypatch.setattr(encode.Encoding, "clauses", lambda self: (made.append(1) or c for c in clauses(self)))
    dominoes = [[[row, column], [row, column + 1]] for row in range(100) for column in range(0, 100, 2)]
    running = ENGINES[engine].load()(Board(100, 100, dominoes), Budget())
    assert next(running) is None
    assert 0 < len(made) <= 5000


def test_clauses_grow_with_the_logarithm_of_the_pairs():
    dominoes = [[[row, column], [row, column + 1]] for row in range(30) for column in range(0, 30, 2)]
    assert sum(1 for _ in encode.Encoding(Board(30, 30, dominoes)).clauses()) < 70 * 30 * 30
