"""Boards, their graphs, and the refusal of what is not a board."""

import pickle

import pytest

from flowlink import Board, BoardError
from flowlink._board.board import graph
from flowlink._board.palette import default_colour, default_label
from tests.support.boards import VARIANTS, random_board

GOOD = {"width": 3, "height": 3, "pairs": [[[0, 0], [2, 2]]]}


def neighbours(board, cell, lane=0):
    net = graph(board)
    return {net.cells[node] for node in net.neighbours[net.nodes_at[cell][lane]]}


@pytest.mark.parametrize("variant", VARIANTS)
def test_json_and_pickle_give_the_board_back(variant):
    for seed in range(20):
        board = random_board(seed, variant, fill=seed % 2 == 0)
        graph(board)
        for copy in (Board.from_json(board.to_json()), pickle.loads(pickle.dumps(board))):
            assert (copy, copy.id, hash(copy)) == (board, board.id, hash(board))


def test_only_size_and_pairs_are_required_and_unknown_keys_are_ignored():
    board = Board.from_json(GOOD | {"author": "x", "holes": None, "width": 3.0, "id": 7})
    assert (board, board.fill, board.id) == (Board(3, 3, [((0, 0), (2, 2))]), True, "7")


def test_walls_and_holes_are_sets():
    a = Board.from_json(GOOD | {"walls": [[[0, 1], [0, 0]], [[0, 0], [0, 1]]], "holes": [[1, 1], [0, 2]]})
    assert a == Board.from_json(GOOD | {"walls": [[[0, 0], [0, 1]]], "holes": [[0, 2], [1, 1]]})


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"width": 101}, "101x3; the largest supported is 100x100"),
        ({"height": 10**40}, "the largest supported"),
        ({"width": 0}, "width must be a whole number"),
        ({"width": True}, "width must be a whole number"),
        ({"height": "3"}, "height must be a whole number"),
        ({"pairs": None}, 'no "pairs"'),
        ({"pairs": []}, "no dots"),
        ({"pairs": "AB"}, '"pairs" must be a list'),
        ({"pairs": [[[0, 0]]]}, "pairs[0] must be a list of two cells"),
        ({"pairs": [[[0, 0], [0.5, 1]]]}, "pairs[0]: a cell is [row, column]"),
        ({"pairs": [[[0, 0], [3, 0]]]}, "pairs[0]: the cell [3, 0] is outside"),
        ({"pairs": [[[0, 0], [-1, 0]]]}, "is outside"),
        ({"pairs": [[[0, 0], [0, 0]]]}, "A at row 1, column 1 is on another dot"),
        ({"holes": [[2, 2]]}, "A at row 3, column 3 is on a hole"),
        ({"bridges": [[0, 0]]}, "is on a bridge"),
        ({"bridges": [[1, 1]], "holes": [[1, 1]]}, "bridge at row 2, column 2 is on a hole"),
        ({"walls": [[[0, 0], [1, 1]]]}, "do not touch"),
        ({"warps": [[[1, 0], [1, 0]]]}, "leads to its own square"),
        ({"warps": [[[1, 0], [0, 2]]], "bridges": [[1, 0]]}, "does not line up"),
        ({"fill": "no"}, '"fill" must be true or false'),
        ({"hex": True}, '"hex" must be'),
        ({"labels": ["a", "b"]}, '"labels" has 2 entries for 1 pairs'),
        ({"colours": ["url(x)"]}, "colours[0] must look like"),
    ],
)
def test_errors_name_the_cause_and_the_place(change, words):
    with pytest.raises(BoardError) as caught:
        Board.from_json(GOOD | change)
    assert words in str(caught.value)


def test_a_bridge_is_a_node_for_each_lane():
    board = Board.from_json(GOOD | {"bridges": [[1, 1]]})
    assert [neighbours(board, (1, 1), lane) for lane in (0, 1)] == [{(1, 0), (1, 2)}, {(0, 1), (2, 1)}]


def test_a_warp_is_one_more_link_and_a_wall_closes_it():
    warp = [[[1, 0], [1, 2]]]
    assert (1, 2) in neighbours(Board.from_json(GOOD | {"warps": warp}), (1, 0))
    assert (1, 2) not in neighbours(Board.from_json(GOOD | {"warps": warp, "walls": warp}), (1, 0))
    assert len(graph(Board.from_json(GOOD | {"warps": [[[0, 0], [0, 1]]]})).links) == 12


def test_even_columns_of_hexes_sit_lower():
    board = Board(4, 3, [((0, 0), (2, 2))], hex="even-q")
    assert neighbours(board, (1, 2)) == {(0, 2), (2, 2), (1, 1), (2, 1), (1, 3), (2, 3)}
    assert neighbours(board, (1, 1)) == {(0, 1), (2, 1), (0, 0), (1, 0), (0, 2), (1, 2)}


def test_every_pair_has_its_own_label_and_colour():
    assert [default_label(pair) for pair in (0, 25, 26)] == ["A", "Z", "27"]
    assert len({default_colour(pair) for pair in range(200)}) == 200
