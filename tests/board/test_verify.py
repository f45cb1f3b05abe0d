"""The verifier and the chessboard check."""

from dataclasses import replace
from itertools import islice

import pytest

from flowlink import Board, verify
from flowlink._board.board import place
from flowlink._board.verify import CHECKS
from flowlink._solve.parity import chessboard_mismatch
from flowlink._words import Message
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import all_solutions
from tests.support.words import facts

TOP, BOTTOM = [(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1), (1, 2)]
ROWS = Board(3, 2, [((0, 0), (0, 2)), ((1, 0), (1, 2))])
CROSS = Board(3, 3, [((0, 1), (1, 0))], bridges=[(1, 1)], fill=False)

FAILING = {
    "one-path-a-pair": (ROWS, [TOP]),
    "joins-its-dots": (ROWS, [BOTTOM, TOP]),
    "stays-on-board": (replace(ROWS, holes=[(0, 1)]), [TOP, BOTTOM]),
    "takes-single-steps": (ROWS, [[(0, 0), (0, 2)], BOTTOM]),
    "crosses-no-wall": (replace(ROWS, walls=[((0, 2), (0, 1))]), [TOP, BOTTOM]),
    "goes-straight-on-bridges": (CROSS, [[(0, 1), (1, 1), (1, 0)]]),
    "shares-no-square": (ROWS, [[(0, 0), (0, 1), (1, 1), (0, 1), (0, 2)], BOTTOM]),
    "fills-the-board": (replace(ROWS, height=3), [TOP, BOTTOM]),
}


@pytest.mark.parametrize("check", CHECKS)
def test_each_check_has_paths_that_fail_it(check):
    assert {fault.check for fault in verify(*FAILING[check])} == {check}


def test_a_path_may_run_either_way_and_alongside_itself():
    assert verify(ROWS, [TOP[::-1], BOTTOM]) == []
    assert verify(Board(3, 2, [((0, 0), (1, 0))]), [TOP + BOTTOM[::-1]]) == []


def test_fill_needs_both_lanes_of_a_bridge():
    board = Board(3, 3, [((0, 0), (0, 2)), ((1, 0), (1, 2)), ((2, 0), (2, 2))], bridges=[(1, 1)])
    (fault,) = verify(board, [[(row, column) for column in range(3)] for row in range(3)])
    assert (fault.check, fault.cells) == ("fills-the-board", ((1, 1),))


def test_a_path_cannot_turn_back_on_a_bridge():
    assert verify(CROSS, [[(0, 1), (1, 1), (0, 1), (0, 0), (1, 0)]])[0].check == "shares-no-square"


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("fill", [True, False])
def test_what_brute_force_finds_passes_both_checks(variant, fill):
    solvable = 0
    for board in (random_board(seed, variant, fill, largest=4) for seed in range(60)):
        for solution in islice(all_solutions(board), 4):
            solvable += 1
            assert verify(board, solution) == [] and chessboard_mismatch(board) is None, board
    assert solvable > 10


@pytest.mark.parametrize("name", ["flow_bridges", "flow_hexes", "flow_warps"])
def test_published_solutions_pass(name):
    assert not [board.id for board, expect in corpus(name) if verify(board, expect["paths"])]


def test_the_mismatch_is_named_in_a_players_words():
    said = facts(chessboard_mismatch(Board(4, 4, [((0, 0), (3, 3))])))
    assert said["parity-tally"]["surplus"] == Message("parity-even")
    assert said["parity-pairs"] == {"light": 1, "dark": 0}
    assert said["parity-reach"]["surplus"] == Message("parity-more-light", count=1)


def test_the_count_on_a_board_with_bridges_can_be_confirmed_square_by_square():
    board = Board(8, 8, [((0, 0), (0, 1))], bridges=[(2, 2), (4, 4), (5, 5), (2, 5)])
    tally = facts(chessboard_mismatch(board))["parity-tally-bridges"]
    assert tally["counted"] == Message("parity-count", light=32, dark=32)
    assert (tally["light"], tally["dark"], tally["surplus"]) == (3, 1, Message("parity-more-light", count=2))


def test_a_shading_that_a_warp_has_shifted_is_not_called_a_chessboard():
    board = Board(3, 1, [((0, 0), (0, 2))], walls=[((0, 0), (0, 1))], warps=[((0, 0), (0, 2))])
    said = facts(chessboard_mismatch(board))
    assert said["parity-from-light"]["place"] == place((0, 0)) and "parity-chessboard" not in said
    assert said["parity-count"] == {"light": 2, "dark": 1}


def test_each_walled_off_area_is_counted_alone():
    walls = [((row, 1), (row, 2)) for row in range(2)]
    board = Board(4, 2, [((0, 0), (1, 1)), ((0, 3), (1, 2))], walls=walls)
    assert facts(chessboard_mismatch(board))["parity-chessboard"] == {"whole": False, "place": place((0, 0))}


def test_warps_within_a_shade_make_up_for_one_square_each():
    board = Board(3, 3, [((0, 1), (1, 0))], warps=[((0, 0), (0, 2))])
    said = facts(chessboard_mismatch(board))
    assert said["parity-reach-unwarped"]["surplus"] == Message("parity-more-dark", count=1)
    assert said["parity-light-warps"] == {"count": 1}
    assert chessboard_mismatch(replace(board, warps=[*board.warps, ((2, 0), (2, 2))])) is None
    said = facts(chessboard_mismatch(replace(board, warps=[((0, 1), (2, 1))])))
    assert said["parity-light-warps"] == {"count": 0}


@pytest.mark.parametrize("change", [{"fill": False}, {"hex": "even-q"}, {"warps": [((0, 0), (0, 2))]}])
def test_the_chessboard_check_abstains(change):
    board = Board(3, 3, [((0, 0), (0, 1))])
    assert chessboard_mismatch(board) and chessboard_mismatch(replace(board, **change)) is None
