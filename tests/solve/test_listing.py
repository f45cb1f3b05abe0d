"""Counting and listing solutions, and solving with given links."""

import gc
import html
import json
import pickle
import random
import subprocess
import sys
from itertools import islice, pairwise
from xml.etree import ElementTree

import pytest

import flowlink
from flowlink import Board, BoardError, EngineError
from flowlink._board import notebook
from flowlink._board.board import graph
from flowlink._cli import main
from flowlink._solve.engines import Engine
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions


def corners(side, fill):
    return Board(side, side, [((0, 0), (side - 1, side - 1))], fill=fill)


@pytest.mark.parametrize(("side", "fill", "published"), [(4, False, 184), (5, False, 8512), (5, True, 104)])
def test_counts_match_the_published_tables(side, fill, published):
    """OEIS A007764 without fill, and A001184 with it."""
    assert flowlink.count(corners(side, fill)) == flowlink.Count(published, True)


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_lists_and_given_links_match_brute_force(variant, fill):
    for seed in range(12):
        board, rng = random_board(seed, variant, fill, largest=4), random.Random(seed)
        truth = [links_of(solution) for solution in islice(all_solutions(board), 301)]
        if len(truth) > 300:
            continue
        listed = [links_of(solution) for solution in flowlink.solutions(board)]
        assert len(listed) == len(truth) and set(listed) == set(truth), board.id
        net = graph(board)
        pool = sorted(rng.choice(truth)) if truth and seed % 3 else [net.path_of(link) for link in net.links]
        given = rng.sample(pool, min(len(pool), rng.randint(1, 3)))
        fitting = {solution for solution in truth if solution >= set(given)}
        assert set(map(links_of, flowlink.solutions(board, links=given))) == fitting, board.id
        verdict = flowlink.solve(board, links=given, engine=("auto", "pysat", "cdcl", "astar")[seed % 4])
        expected = ("solved", len(fitting) == 1) if fitting else ("impossible", None)
        assert (verdict.status, verdict.unique, verdict.failures) == (*expected, ()), board.id


def test_an_open_board_is_listed_lazily_and_takes_a_far_piece():
    board = corners(12, False)
    assert len(set(islice(flowlink.solutions(board), 5))) == 5
    piece = [(0, 10), (0, 11), (1, 11)]
    assert links_of(flowlink.solve(board, links=[piece], first=True).paths) >= set(pairwise(piece))


def test_a_count_is_exact_only_when_proven():
    board = corners(3, False)
    assert [flowlink.count(board, limit=limit).exact for limit in (11, 12, 13)] == [False, True, True]
    assert len(flowlink.count(board, limit=5, keep=True).to_json()["solutions"]) == 5
    assert not flowlink.count(corners(9, False), timeout=0).exact
    with pytest.raises(TimeoutError):
        next(flowlink.solutions(corners(9, False), timeout=0))


def test_engines_that_fail_midway_neither_repeat_a_solution_nor_prove_a_count(monkeypatch):
    board, load = corners(3, False), Engine.load

    def failing(broken):
        def search(board, budget):
            yield from islice(all_solutions(board), 3)
            raise MemoryError

        return lambda engine: search if engine.name in broken else load(engine)

    monkeypatch.setattr(Engine, "load", failing({"core"}))
    assert flowlink.count(board) == flowlink.Count(12, True)
    monkeypatch.setattr(Engine, "load", failing({"core", "pysat", "cdcl"}))
    with pytest.raises(EngineError, match="cdcl engine failed"):
        flowlink.count(board)


def test_bad_arguments_are_named():
    with pytest.raises(BoardError, match="from row 1, column 1 to row 3, column 3"):
        flowlink.solutions(corners(3, False), links=[((0, 0), (2, 2))])
    with pytest.raises(ValueError, match="limit"):
        flowlink.count(corners(3, False), limit=0)


def test_the_command(tmp_path, capsys):
    file = tmp_path / "boards.jsonl"
    file.write_text("\n".join(flowlink.write(board) for board in (corners(3, False), corners(2, True))))
    assert main(["count", str(file), "--limit", "2", "--list", "--json"]) == 1
    many, none = map(json.loads, capsys.readouterr().out.splitlines())
    assert (many["count"], many["exact"], len(many["solutions"])) == (2, False, 2)
    assert (none["count"], none["exact"], none["solutions"]) == (0, True, [])
    assert main(["count", str(file), "--no-fill"]) == 0
    assert "exactly 12 solutions" in capsys.readouterr().out


def test_boards_and_verdicts_draw_themselves():
    board = Board(2, 2, [((0, 0), (1, 1))], fill=False, id="<b>")
    assert board._repr_svg_() == flowlink.write(board, "svg")
    verdict = flowlink.solve(board)
    assert len(ElementTree.fromstring(f"<all>{verdict._repr_html_()}</all>").findall("div/{*}svg")) == 2
    assert verdict.message in pickle.loads(pickle.dumps(verdict))._repr_html_()
    key = id(verdict)
    del verdict
    gc.collect()
    assert key not in notebook._boards


def test_hints_and_explanations_draw_themselves():
    def pictures(result):
        found = ElementTree.fromstring(f"<all>{result._repr_html_()}</all>").findall("div/{*}svg")
        return [ElementTree.tostring(picture) for picture in found]

    board = flowlink.journey(12).board
    told = flowlink.explain(board)
    *each, end = pictures(told)
    assert len(set(each)) == len(told.moves) > 1 and end == each[-1]
    assert told.moves[-1].spoken in html.unescape(pickle.loads(pickle.dumps(told))._repr_html_())
    dot = board.pairs[0][0]
    for pipes in ([], [[dot, (dot[0] - 2, dot[1] - 2)], [(0, 0), (0, 1), (4, 4), (3, 4), (0, 4)]]):
        advice = flowlink.hint(board, [[(r % 5, c % 5) for r, c in pipe] for pipe in pipes])
        assert len(pictures(advice)) == 1 and advice.why in html.unescape(advice._repr_html_())


def test_a_listing_left_unfinished_is_silent_at_exit():
    script = (
        "import flowlink, sys, threading\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "sys.kept = flowlink.solutions(flowlink.Board(4, 4, [((0, 0), (3, 3))], fill=False))\n"
        "next(sys.kept)"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ended.stderr == ""
