"""Mending a draft by cuts and shifted ends."""

import json
from dataclasses import replace
from itertools import pairwise, product

import pytest

from flowlink import Board, make_unique, solutions, solve
from flowlink._cli import main
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import truth

UNIQUE = ("solved", True)
CORNERS = Board(3, 3, [((0, 0), (2, 2))])
SNAKE = (((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)),)


def dots(board):
    return {dot for pair in board.pairs for dot in pair}


def single_cuts(board, found):
    for paths in found:
        for pair, path in enumerate(paths):
            for before, after in pairwise(path[1:-1]):
                if not {before, after} & set(board.bridges):
                    others = board.pairs[:pair] + board.pairs[pair + 1 :]
                    yield replace(board, pairs=(*others, (path[0], before), (after, path[-1])))


@pytest.mark.parametrize("variant", VARIANTS)
def test_one_cut_is_found_wherever_brute_force_finds_one(variant):
    mended = 0
    for seed, fill in product(range(20), (True, False)):
        draft = random_board(seed, variant, fill, largest=4 - (variant in ("hexes", "warps")))
        if truth(draft) != ("solved", False):
            continue
        if any(truth(board) == UNIQUE for board in single_cuts(draft, solutions(draft))):
            (rated,) = make_unique(draft, keep="dots", seed=1)
            assert truth(rated.board) == UNIQUE and dots(draft) < dots(rated.board)
            assert len(rated.board.pairs) == len(draft.pairs) + 1
            mended += 1
    assert mended


@pytest.mark.parametrize(("fill", "turned"), list(product((True, False), (1, -1))))
def test_cuts_keep_the_drawn_routes(fill, turned):
    snake = tuple((r, c)[::turned] for r in range(4) for c in range(4)[:: -1 if r % 2 else 1])
    draft = Board(4, 4, [(snake[0], snake[-1])], fill=fill)
    (rated,) = make_unique(draft, keep="dots", pipes=[snake], seed=1)
    assert truth(rated.board) == UNIQUE and links_of(rated.paths) < links_of([snake])
    assert sum(map(len, rated.paths)) == len(snake)


def test_a_shifted_end_comes_before_a_cut_and_only_if_dots_may_move():
    draft = Board(4, 2, [((0, 0), (0, 3)), ((1, 0), (1, 1))], fill=False)
    assert not solve(draft).unique
    (shifted,) = make_unique(draft, keep="routes", seed=1)
    assert len(shifted.board.pairs) == 2 and truth(shifted.board) == UNIQUE
    assert dots(draft) < dots(make_unique(draft, keep="dots", seed=1)[0].board)


def test_the_command_cuts_a_drawn_path(tmp_path, capsys):
    (file := tmp_path / "draft.json").write_text(json.dumps(CORNERS.to_json() | {"paths": SNAKE}))
    assert main(["generate", "--from", str(file), "--keep", "dots", "--json", "--jobs", "1"]) == 0
    paths = [list(map(tuple, path)) for path in json.loads(capsys.readouterr().out)["paths"]]
    assert len(paths) == 2 and links_of(paths) < links_of(SNAKE)


def test_a_verdict_says_whether_its_solution_fills_the_board():
    rows = [Board(3, 1, [((0, 0), (0, end))], fill=fill) for end, fill in ((2, False), (1, False), (1, True))]
    assert [solve(board).to_json()["fills"] for board in rows] == [True, False, None]
    cross = [((0, 1), (2, 1)), ((1, 0), (1, 2))]
    assert solve(Board(3, 3, cross, bridges=[(1, 1)], holes=list(product((0, 2), (0, 2))))).fills
