"""What the field guide and the lessons say about their own boards is true."""

from dataclasses import replace

import pytest

from flowlink import Board, verify
from flowlink._board.board import graph
from flowlink._board.verify import as_solution
from flowlink._solve.parity import chessboard_mismatch
from tests.support.brute import all_solutions
from tests.support.typescript import evaluate


@pytest.fixture(scope="module")
def guide():
    return evaluate(
        'import * as guide from "./site/pages/guide/boards.ts";'
        'import * as learn from "./site/pages/learn/boards.ts";'
        "const result = { ...guide, ...learn };"
    )


def board_of(example):
    return Board.from_json(example["board"])


def test_each_board_has_exactly_the_solutions_shown(guide):
    examples = [one for one in guide.values() if "solutions" in one] + list(guide["VARIANTS"].values())
    examples += guide["FIRST_BOARDS"]
    assert len(examples) >= 14
    for example in examples:
        found = set(all_solutions(board_of(example)))
        assert found == set(map(as_solution, example["solutions"])), example["board"]
    counts = [len(guide[name]["solutions"]) for name in ("FIRST", "FILL", "AMBIGUOUS", "MISTYPED", "CROSSED")]
    assert counts == [1, 1, 2, 0, 0]


def test_the_short_cut_wins_only_without_fill(guide):
    board = board_of(guide["FILL"])
    assert [fault.check for fault in verify(board, guide["SHORT_CUT"])] == ["fills-the-board"]
    assert not verify(replace(board, fill=False), guide["SHORT_CUT"])


def test_each_variant_needs_its_feature(guide):
    for name, example in guide["VARIANTS"].items():
        plain = replace(board_of(example), fill=False, holes=(), walls=(), bridges=(), warps=(), hex=None)
        assert set(all_solutions(plain)) != set(map(as_solution, example["solutions"])), name


def test_the_chessboard_counts(guide):
    for name, key in (("MISTYPED", "mistyped"), ("FIRST", "corrected")):
        board = board_of(guide[name])
        shades = [[sum(dot) % 2 for dot in pair] for pair in board.pairs]
        assert guide["COUNTS"][key] == {"light": shades.count([0, 0]), "dark": shades.count([1, 1])}
        assert guide["COUNTS"]["surplus"] == sum((-1) ** sum(cell) for cell in graph(board).cells)
        assert (chessboard_mismatch(board) is None) == (key == "corrected")
    assert chessboard_mismatch(board_of(guide["CROSSED"])) is None


def test_the_second_board_of_the_first_lesson_can_be_joined_without_filling_it(guide):
    example = guide["FIRST_BOARDS"][1]
    red, green, blue = example["solutions"][0]
    faults = verify(board_of(example), [red, green, [blue[0], *blue[3:]]])
    assert [fault.check for fault in faults] == ["fills-the-board"]


def test_the_u_turn_is_what_changes_hands(guide):
    example = guide["U_TURN"]
    (red, green, _), (longer_red, shorter_green, _) = example["solutions"]
    assert [cell for cell in green if cell not in shorter_green] == example["bulge"]
    assert [cell for cell in longer_red if cell not in red] == example["bulge"]
