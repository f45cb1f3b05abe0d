"""What the field guide says about its boards is true."""

from dataclasses import replace
from itertools import pairwise

import pytest

from flowlink import Board, verify
from flowlink._board import graph
from flowlink._parity import chessboard_mismatch
from flowlink._verify import as_solution
from tests.brute import all_solutions
from tests.typescript import evaluate


@pytest.fixture(scope="module")
def guide():
    return evaluate('import * as result from "./site/pages/guide/boards.ts";')


def board_of(example):
    return Board.from_json(example["board"])


def links_of(paths):
    return {frozenset(link) for path in as_solution(paths) for link in pairwise(path)}


def test_each_board_has_exactly_the_solutions_shown(guide):
    examples = [one for one in guide.values() if "solutions" in one] + list(guide["VARIANTS"].values())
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


@pytest.mark.parametrize("name", ["WORKED", "CORNERS", "WALLS", "STRANDED"])
def test_a_walk_through_draws_only_the_solution_unless_it_shows_a_mistake(guide, name):
    (solution,) = guide[name]["solutions"]
    for moment in guide[name]["moments"]:
        assert (links_of(moment["paths"]) <= links_of(solution)) != moment.get("mistake", False)
        for mark in moment["marks"]:
            if mark["kind"] == "on":
                paths = [solution[mark["pair"]]] if "pair" in mark else solution
                assert links_of([mark["link"]]) <= links_of(paths)
