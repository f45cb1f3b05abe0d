"""A time limit bounds a whole command. The clock here ticks once a look, so no test depends on speed."""

import json
from itertools import count
from types import SimpleNamespace

import pytest

import flowlink
from flowlink import Board
from flowlink._cli import main
from flowlink._solve import proofs
from flowlink._solve import task as _task
from flowlink._solve.verdict import solving

OPEN_FIELD = Board(30, 30, [((0, 0), (29, 0))])
ROWS = Board(40, 40, [((row, 0), (row, 39)) for row in range(40)])
CROSSED = Board(8, 8, [((0, 0), (7, 7)), ((0, 7), (7, 0))])


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    ticks = count()
    flowlink.solve(CROSSED)  # Time spent loading the core would be given back.
    monkeypatch.setattr(_task, "time", SimpleNamespace(perf_counter=ticks.__next__))
    return ticks


@pytest.fixture
def run(capsys):
    def running(command, board, *flags):
        status = main([command, flowlink.write(board), "--json", *flags])
        return status, json.loads(capsys.readouterr().out)

    return running


def test_an_explanation_keeps_the_moves_that_it_had_time_for(run):
    whole = flowlink.explain(ROWS, timeout=None).to_json()
    assert (whole["coached"], whole["limit"]) == (True, None)
    cut_short = [
        line
        for ticks in range(30)
        if not (line := run("explain", ROWS, "--timeout", f"{ticks}.5")[1])["coached"]
    ]
    assert any(line["moves"] for line in cut_short)
    for line in cut_short:
        assert (line["limit"], line["moves"]) == ("time", whole["moves"][: len(line["moves"])])


def test_a_search_for_one_reason_is_cut_short(clock):
    assert flowlink.explain(OPEN_FIELD, timeout=40).limit == "time"
    assert next(clock) < 50


def test_a_hint_out_of_time_is_still_a_right_move(clock):
    found = flowlink.hint(Board(30, 30, [((5, 5), (20, 20))], fill=False), timeout=20)
    assert (found.kind, len(found.on)) == ("reveal", 1) and "time limit" in found.why
    assert next(clock) < 30


@pytest.mark.parametrize("flags", [(), ("--hint",)])
def test_explain_exits_with_0_only_if_the_clock_took_nothing_from_its_answer(run, flags):
    whole = run("explain", ROWS, *flags, "--timeout", "1000000")
    for ticks in range(1, 60):
        proofs.forget()
        status, line = run("explain", ROWS, *flags, "--timeout", str(ticks))
        assert (status, line["limit"]) in ((0, None), (3, "time"))
        assert status or line.get("coached") or line == whole[1]


def test_a_rating_shares_its_limit_with_the_proof(run, monkeypatch):
    monkeypatch.setattr("flowlink._make.rating.points", lambda *_: (None for _ in range(1000)))
    status, line = run("rate", ROWS, "--timeout", "50")
    assert (status, line["status"]) == (3, "timeout") and "has one solution" in line["message"]
    with pytest.raises(TimeoutError):
        flowlink.rate(ROWS, timeout=50)


def test_repairs_get_only_the_time_that_the_verdict_left(run, clock, monkeypatch):
    def slow_verdict(*args, **options):
        verdict = yield from solving(*args, **options)
        while next(clock) < 100:
            pass
        return verdict

    monkeypatch.setattr("flowlink._cli.solve.solving", slow_verdict)
    monkeypatch.setattr("flowlink._cli.solve._SUGGEST_SECONDS", 1000)
    assert run("solve", CROSSED, "--timeout", "110", "--suggest")[0] == 1
    assert next(clock) < 150


def test_convert_can_give_up_on_a_solution(run):
    assert (
        run("convert", Board(100, 100, [((0, 0), (99, 0))]), "--to", "svg", "--solution", "--timeout", "0.1")[
            0
        ]
        == 3
    )
