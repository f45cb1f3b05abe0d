"""Verdicts: what is claimed, on what grounds, and what happens when an engine fails."""

import json
from dataclasses import replace

import pytest

from flowlink import Board, EngineError, solve, verify
from flowlink._solve.engines import ENGINES, Engine
from flowlink._solve.task import Budget
from flowlink._solve.verdict import confirm, links_of, solving

ROWS = Board(3, 3, [((row, 0), (row, 2)) for row in range(3)])
STRAIGHT = tuple(tuple((row, column) for column in range(3)) for row in range(3))
OPEN = Board(3, 3, [((0, 0), (2, 2))])
CROSSED = Board(3, 3, [((0, 0), (2, 2)), ((0, 2), (2, 0))], fill=False)
LARGE = Board(12, 12, [((1, 1), (10, 10)), ((1, 10), (10, 1)), ((5, 5), (0, 7)), ((6, 2), (7, 8))])


@pytest.fixture
def stand_in(monkeypatch):
    """Replace engines by name with search functions, or with an error to raise on loading."""

    def replace_engines(**searches):
        real = Engine.load

        def load(engine):
            if isinstance(search := searches.get(engine.name), Exception):
                raise search
            return search or real(engine)

        monkeypatch.setattr(Engine, "load", load)

    return replace_engines


@pytest.mark.parametrize("engine", ["auto", *ENGINES])
def test_each_kind_of_verdict(engine):
    one, several, none = (solve(board, engine=engine) for board in (ROWS, OPEN, CROSSED))
    assert (one.status, one.unique, one.paths, one.second) == ("solved", True, STRAIGHT, None)
    assert one.engine == ("core" if engine == "auto" else engine)
    assert (several.status, several.unique) == ("solved", False)
    assert not verify(OPEN, several.second) and links_of(several.paths) != links_of(several.second)
    assert (none.status, none.unique, none.paths) == ("impossible", None, None)
    first = solve(ROWS, engine=engine, first=True)
    assert first.unique is None
    assert [verdict.reason for verdict in (one, several, none, first)] == [None, None, "search", None]
    assert {verdict.limit for verdict in (one, several, none, first)} == {None}


@pytest.mark.parametrize("engine", ["auto", *ENGINES])
@pytest.mark.parametrize(("limit", "name"), [({"steps": 2}, "steps"), ({"timeout": 0}, "time")])
def test_a_spent_budget_proves_nothing(engine, limit, name):
    board = Board(30, 30, LARGE.pairs, hex="even-q")
    verdict = solve(board, engine=engine, **limit)
    assert verdict.status != "impossible" and (verdict.unique, verdict.reason, verdict.limit) == (
        None,
        None,
        name,
    )
    assert verdict.steps <= limit.get("steps", verdict.steps)


def test_the_chessboard_check_comes_before_any_engine(stand_in):
    stand_in(**dict.fromkeys(ENGINES, ImportError()))
    verdict = solve(Board(4, 4, [((0, 0), (3, 3))]))
    assert (verdict.status, verdict.engine, verdict.reason) == ("impossible", "parity", "parity")


def test_auto_falls_back_and_says_so(stand_in):
    stand_in(core=OSError("no core.wasm"))
    assert solve(ROWS).engine == "pysat"
    stand_in(pysat=ImportError("no python-sat"))
    verdict = solve(ROWS)
    assert (verdict.engine, verdict.unique) == ("cdcl", True)
    assert "no core.wasm" in verdict.message and "no python-sat" in verdict.message
    with pytest.raises(EngineError, match="no python-sat"):
        solve(ROWS, engine="pysat")


def test_a_wrong_answer_is_never_shown(stand_in):
    stand_in(core=lambda board, budget: (paths for paths in [STRAIGHT[::-1]]))
    assert (solve(ROWS).engine, solve(ROWS).paths) == ("pysat", STRAIGHT)
    verdict = solve(ROWS, engine="core")
    assert (verdict.status, verdict.paths) == ("timeout", None) and "joins-its-dots" in verdict.message


def test_a_solution_outlives_its_engine_but_proves_nothing(stand_in):
    def breaks(board, budget):
        yield STRAIGHT
        raise MemoryError

    stand_in(core=breaks)
    verdict = solve(ROWS, engine="core")
    assert (verdict.status, verdict.unique, verdict.limit) == ("solved", None, "memory")
    assert (solve(ROWS).unique, solve(ROWS).limit) == (True, None)
    stand_in(pysat=lambda board, budget: (paths for paths in ()))
    verdict = solve(ROWS)
    assert (verdict.engine, verdict.unique) == ("cdcl", True) and "missed a solution" in verdict.message


def test_the_same_links_backwards_are_no_second_solution(stand_in):
    backwards = tuple(path[::-1] for path in STRAIGHT)
    stand_in(core=lambda board, budget: (paths for paths in (STRAIGHT, backwards)))
    assert solve(ROWS).unique is True


def test_the_first_solution_is_reported_before_the_proof():
    assert {"first": STRAIGHT, "engine": "core"} in solving(ROWS, budget=Budget())


def test_what_a_core_worker_found_is_checked():
    assert confirm(ROWS, [STRAIGHT], complete=True).unique is True
    assert confirm(ROWS, [STRAIGHT], complete=False).unique is None
    assert confirm(CROSSED, [], complete=False).status == "timeout"
    assert confirm(replace(OPEN, width=4, height=4), [], complete=True).reason == "parity"
    with pytest.raises(EngineError):
        confirm(ROWS, [STRAIGHT[:2]], complete=True)


def test_a_verdict_is_plain_json():
    data = solve(OPEN).to_json()
    assert json.loads(json.dumps(data)) == data and data["paths"][0][0] == [0, 0]


def test_an_unknown_engine_is_refused():
    with pytest.raises(ValueError, match="choose from auto, core"):
        solve(ROWS, engine="z3")
