"""A picture's board is searched once on its way to a hint, and no other board gets its proof."""

import json
from dataclasses import replace

import pytest

from flowlink import Board, hint, read, solve
from flowlink._bridge import call
from flowlink._solve import proofs, verdict
from flowlink._solve.task import Budget, finish
from tests.support.pictures import levels
from tests.support.pictures.painter import paint
from tests.support.pictures.style import Style
from tests.support.pictures.wear import saved

BOARD = levels()["plain-7x7"]
IMAGE = paint(BOARD, Style(screen=(360, 640))).image()


@pytest.fixture
def searches(monkeypatch):
    """The engine of each search so far."""
    started, run = [], verdict._run
    monkeypatch.setattr(verdict, "_run", lambda name, findings: started.append(name) or run(name, findings))
    return started


def answer(method, data=None, **params):
    *_, last = call(method, json.dumps(params), data)
    return json.loads(last)["result"]


def test_from_a_file_to_a_hint(searches):
    [entry] = read(saved(IMAGE))
    hint(entry.board)
    assert searches == ["core"]


def test_from_the_sites_pixels_to_its_hint(searches):
    board = answer("picture.read", IMAGE.convert("RGBA").tobytes(), width=360, height=640)["board"]
    assert answer("solver.recall", board=board)["unique"]
    answer("hints.hint", board=board)
    assert searches == ["core"]


def test_a_corrected_board_is_not_searched_after_the_core_workers(searches):
    paths = solve(BOARD).paths
    searches.clear()
    answer("solver.confirm", board=BOARD.to_json(), solutions=[paths], complete=True)
    answer("hints.hint", board=BOARD.to_json())
    assert searches == []


def test_a_proof_follows_the_order_of_the_pairs_and_of_their_dots():
    paths = finish(proofs.proven(BOARD, Budget())).paths
    turned = replace(BOARD, pairs=[pair[::-1] for pair in BOARD.pairs[::-1]])
    assert proofs.recall(turned).paths == tuple(path[::-1] for path in paths[::-1])


@pytest.mark.parametrize(
    "edit",
    [
        {"fill": False},
        {"width": 5},
        {"height": 5},
        {"hex": "odd-q"},
        {"holes": [(1, 1)]},
        {"bridges": [(1, 1)]},
        {"walls": [((1, 1), (1, 2))]},
        {"warps": [((1, 0), (1, 3))]},
        {"pairs": [((0, 0), (0, 3))]},
        {"pairs": [((0, 0), (3, 0)), ((0, 3), (3, 3))]},
    ],
    ids=str,
)
def test_an_edited_board_has_no_proof(edit):
    board = Board(4, 4, [((0, 0), (0, 3)), ((3, 0), (3, 3))])
    finish(proofs.proven(board, Budget()))
    assert proofs.recall(board)
    assert proofs.recall(replace(board, **edit)) is None


def test_a_search_that_was_cut_short_is_no_proof():
    assert finish(proofs.proven(BOARD, Budget(steps=0))).status == "timeout"
    answer("solver.confirm", board=BOARD.to_json(), solutions=[solve(BOARD).paths], complete=False)
    assert proofs.recall(BOARD) is None
