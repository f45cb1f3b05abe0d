"""The score: its quick checks are sound, it ignores how a board is written down, and its formula stands."""

import random
import statistics
from dataclasses import replace
from itertools import islice, pairwise

import pytest

from flowlink import Board, BoardError, Rating, generate, rate, solve
from flowlink._board.board import graph
from flowlink._make.rating import TIERS, effort, nodes_of, rating, scores_of, tier_of, turns
from flowlink._make.rating.turns import count_wrong_turns
from flowlink._solve.task import finish
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions
from tests.support.turning import views
from tools.library.check import everything


def unique_boards(variant, fill, seeds):
    """With fill many are not tight, and without it many leave gaps. Cuts pin a loose board down."""
    for seed in range(seeds):
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        while len(solutions := list(islice(all_solutions(board), 2))) == 2:
            path = max(solutions[0], key=len)
            if len(path) < 4 or {path[1], path[2]} & set(board.bridges):
                break
            others = [pair for pair in board.pairs if pair[0] != path[0]]
            board = replace(board, pairs=[*others, path[:2], (path[2], path[-1])])
        if len(solutions) == 1:
            yield board, solutions[0]


def wrong_turns(board):
    net = graph(board)
    return finish(count_wrong_turns(net, [nodes_of(net, path) for path in solve(board).paths]))


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_quick_checks_agree_with_brute_force(variant, fill, monkeypatch):
    decided = []
    decide = turns._Sketch.decide

    def watched(sketch, a, b, drawn):
        if b in sketch.open[a]:
            decided.append(({a, b}, drawn))
        decide(sketch, a, b, drawn)

    monkeypatch.setattr(turns._Sketch, "decide", watched)
    cases = list(unique_boards(variant, fill, 60))
    assert cases
    for board, solution in cases:
        decided.clear()
        rate(board)
        links = [set(link) for path in solution for link in pairwise(nodes_of(graph(board), path))]
        assert all((link in links) == drawn for link, drawn in decided), board
        assert sum(drawn for _, drawn in decided) == len(links)


def test_every_view_of_a_board_has_the_same_counts_and_score():
    boards = [rated.board for rated in random.Random(1).sample(everything(), 25)]
    boards += [
        b for variant in VARIANTS for fill in (True, False) for b, _ in unique_boards(variant, fill, 5)
    ]
    assert any(wrong_turns(board).on_the_way for board in boards)
    for board in boards:
        assert (
            len({(wrong_turns(view), finish(rating(view, solve(view).paths))) for view in views(board)}) == 1
        ), board


def test_a_board_that_falls_at_a_glance():
    board = Board(5, 5, [[(row, 0), (row, 4)] for row in range(5)])
    assert wrong_turns(board) == (0, 0, 0)
    assert rate(board) == Rating(10 + 30 * 5 // 5 + 2 * 5 // 5 - 6 * 5, "easy")


def test_the_formula_on_the_ratings_page():
    for rated in random.Random(2).sample(everything(), 40):
        net, paths = graph(rated.board), solve(rated.board).paths
        glance, look, way = wrong_turns(rated.board)
        side = len(net.cells) ** 0.5
        confusion = (glance + look + 10 * way) / (len(net.links) - sum(len(path) - 1 for path in paths))
        sparsity, length = min(side / len(paths), 2), min(max(map(len, paths)) / side, 5)
        exact = 10 + 20 * confusion + 30 * sparsity + 2 * length - 6 * min(max(side, 5), 18)
        assert -0.02 < min(max(exact, 1), 100) - rated.score < 1.06, (
            rated.board.id
        )  # thousandths, rounded down


@pytest.mark.parametrize("length", [2, 3, 25, 100])
def test_a_corridor_is_never_hard(length):
    assert rate(Board(length, 1, [[(0, 0), (0, length - 1)]])).tier in ("easy", "medium")


def test_tiers_are_the_quarters_of_the_scale():
    assert [score for tier in TIERS for score in scores_of(tier)] == list(range(1, 101))
    assert [tier_of(score) for score in (1, 25, 26, 50, 51, 75, 76, 100)] == sorted(
        TIERS * 2, key=TIERS.index
    )


def test_only_a_board_with_one_solution_is_rated():
    with pytest.raises(BoardError, match="more than one solution"):
        rate(Board(3, 3, [[(0, 0), (2, 2)]]))
    with pytest.raises(BoardError, match="no solution"):
        rate(Board(3, 3, [[(0, 0), (2, 2)], [(0, 2), (2, 0)]]))
    with pytest.raises(TimeoutError, match="stopped"):
        rate(Board(100, 100, [[(0, 0), (99, 0)]]), timeout=0)


def test_effort_rises_with_the_size_and_with_the_tier():
    def median(side, tier):
        return statistics.median(rate(generate(side, side, tier=tier, seed=n).board).effort for n in range(3))

    assert median(6, "easy") < median(6, "hard") < median(10, "hard") > median(10, "easy") > median(6, "easy")


def test_a_board_that_the_coach_has_no_work_left_for_is_counted_pro_rata(monkeypatch):
    board = Board(4, 30, [[(row, 0), (row, 3)] for row in range(30)])
    whole = rate(board).effort
    monkeypatch.setattr(effort, "_WORK", 100)
    assert rate(board).effort == pytest.approx(whole, rel=0.3)
