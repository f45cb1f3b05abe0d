"""Each tactic alone against brute force: a race would let one hide another's mistake."""

from dataclasses import replace
from itertools import pairwise

import pytest

from flowlink import Board, verify
from flowlink._board.board import graph
from flowlink._library.journey import journey
from flowlink._solve.parity import chessboard_mismatch
from tests.core.driver import SLACK, TAUT, TIGHT, Options, cases
from tests.support.boards import GRIDS, VARIANTS, random_board
from tests.support.brute import all_solutions

both_rules = pytest.mark.parametrize("fill", [True, False])
every_variant = pytest.mark.parametrize("variant", VARIANTS)


def node_paths(board, solution):
    net = graph(board)
    for path in solution:
        nodes = [net.nodes_at[path[0]][0]]
        for step in pairwise(path):
            nodes.append(sum(net.links[net.link_numbers[step]]) - nodes[-1])
        yield nodes


def is_tight(board, solution):
    neighbours = graph(board).neighbours
    touches = (
        sum(other in path for node in path for other in neighbours[node])
        for path in node_paths(board, solution)
    )
    return list(touches) == [2 * (len(path) - 1) for path in solution]


def could_flip(board, solution):
    """Whether a bend has an empty inside that comes later in the order of the nodes."""
    neighbours, paths = graph(board).neighbours, list(node_paths(board, solution))
    used = {node for path in paths for node in path}
    return any(
        inside > bend
        for path in paths
        for a, bend, b in zip(path, path[1:], path[2:], strict=False)
        for inside in {*neighbours[a]} & {*neighbours[b]} - used
    )


def differ_in_one_path(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True)) == 1


@every_variant
@both_rules
@pytest.mark.parametrize("tactic", ["learner", "grower"])
def test_exact_searches_list_every_solution_once(native, tactic, variant, fill):
    boards, truths = cases(variant, fill)
    for board, truth, result in zip(boards, truths, native(tactic, boards, fill=fill), strict=True):
        assert (sorted(result.solutions), result.complete) == (sorted(truth), True), board


@every_variant
@both_rules
@pytest.mark.parametrize(("method", "seat"), [("portfolio", 0), ("eager", 3), ("prove", 0), ("grow", 0)])
def test_races_list_every_solution_once(native, method, seat, variant, fill):
    boards, truths = cases(variant, fill)
    for board, truth, result in zip(boards, truths, native(method, boards, variant=seat), strict=True):
        assert (sorted(result.solutions), result.complete) == (sorted(truth), True), board


@every_variant
@pytest.mark.parametrize(
    ("tactic", "tension", "seat"), [("learner", TAUT, 0), ("learner", TAUT, 3), ("grower", TIGHT, 0)]
)
def test_every_solution_is_a_few_loosenings_from_one_in_the_census(native, tactic, tension, seat, variant):
    boards, truths = cases(variant, False)
    results = native(tactic, boards, fill=False, tension=tension, variant=seat)
    for board, truth, result in zip(boards, truths, results, strict=True):
        assert result.complete and set(result.solutions) <= truth, board
        reached, left = list(result.solutions), truth - set(result.solutions)
        for solution in reached:
            near = {other for other in left if differ_in_one_path(solution, other)}
            reached += near
            left -= near
        assert not left, board
    assert sum(len(result.solutions) for result in results) < sum(map(len, truths))


@every_variant
@pytest.mark.parametrize(("tension", "seat"), [(TIGHT, 0), (TAUT, 0), (TAUT, 1)])
def test_the_learner_lists_every_solution_of_its_tension(native, tension, seat, variant):
    boards, truths = cases(variant, False)
    results = native("learner", boards, fill=False, tension=tension, variant=seat)
    for board, truth, result in zip(boards, truths, results, strict=True):
        wanted = {solution for solution in truth if is_tight(board, solution)}
        if tension == TAUT:
            wanted = {solution for solution in wanted if not could_flip(board, solution)}
        assert result.complete and sorted(result.solutions) == sorted(wanted), board


@every_variant
@pytest.mark.parametrize("tension", [TAUT, SLACK])
def test_a_loosening_is_found_exactly_when_there_is_one(native, variant, tension):
    boards, truths = cases(variant, False)
    for board, truth, result in zip(boards, truths, native("loosen", boards, tension=tension), strict=True):
        if truth:
            draft, *loosened = result.solutions
            possible = {other for other in truth if differ_in_one_path(draft, other)}
            assert bool(loosened) == bool(possible) and set(loosened) <= possible, board


@pytest.mark.parametrize(
    ("tactic", "variant", "orientation"),
    [
        *((tactic, variant, 0) for tactic in ("learner", "grower") for variant in VARIANTS),
        *(("sweep", variant, turn) for variant in ("plain", "holes", "walls") for turn in range(8)),
    ],
)
def test_finders_list_the_tight_fillings(native, tactic, variant, orientation):
    boards, truths = cases(variant, True)
    results = native(tactic, boards, tension=TIGHT, variant=orientation)
    for board, truth, result in zip(boards, truths, results, strict=True):
        tight = {solution for solution in truth if is_tight(board, solution)}
        assert result.complete and sorted(result.solutions) == sorted(tight), board


@pytest.mark.parametrize("variant", ["plain", "holes", "walls"])
def test_the_loose_sweep_finds_the_tight_fillings_and_only_solutions(native, variant):
    boards, truths = cases(variant, True)
    for board, truth, result in zip(boards, truths, native("sweep", boards, tension=SLACK), strict=True):
        assert {s for s in truth if is_tight(board, s)} <= set(result.solutions) <= truth, board


def test_only_the_loose_sweep_lets_a_path_touch_itself(native):
    board = Board(3, 4, [((0, 0), (0, 1)), ((1, 1), (2, 1))])
    (tight,), (loose,) = (native("sweep", [board], tension=tension) for tension in (TIGHT, SLACK))
    assert tight.solutions == [] and len(loose.solutions) == 1


@every_variant
def test_the_count_refutes_only_impossible_boards_and_all_that_python_does(native, variant):
    boards, truths = cases(variant, True)
    for board, truth, result in zip(boards, truths, native("parity", boards), strict=True):
        assert bool(chessboard_mismatch(board)) <= result.complete <= (not truth), board


@every_variant
@pytest.mark.parametrize(("tactic", "fill"), [("router", False), ("filler", True)])
def test_local_searches_give_only_solutions(native, tactic, fill, variant):
    boards, truths = cases(variant, fill)
    results = native(tactic, boards, fill=fill, most=3, steps=20_000)
    assert any(result.solutions for result in results)
    for board, truth, result in zip(boards, truths, results, strict=True):
        assert set(result.solutions) <= truth and not (result.complete and truth), board


@every_variant
def test_the_search_nearby_gives_only_other_solutions(native, variant):
    boards, truths = cases(variant, True)
    results = native("nearby", boards, most=2, steps=10_000)
    assert any(len(result.solutions) > 1 for result in results)
    for board, truth, result in zip(boards, truths, results, strict=True):
        assert set(result.solutions) <= truth and not result.complete, board
        assert not set(result.solutions[:1]) & set(result.solutions[1:]), board


@every_variant
@both_rules
def test_a_learner_that_leans_finds_that_solution_first_and_loses_no_other(native, variant, fill):
    boards, truths = cases(variant, fill)
    for board, truth, result in zip(boards, truths, native("leaning", boards, fill=fill), strict=True):
        if truth:
            known, *listed = result.solutions
            assert (listed[0], sorted(listed), result.complete) == (known, sorted(truth), True), board


@pytest.mark.parametrize("tactic", ["nearby", "filler"])
def test_parts_of_a_larger_board_are_put_back_in_place(native, tactic):
    boards = [
        random_board(seed, kind, True, smallest=8, largest=10) for kind in VARIANTS for seed in range(6)
    ]
    results = native(tactic, boards, most=4, steps=100_000)
    assert sum(len(result.solutions) > 1 for result in results) > 5
    for board, result in zip(boards, results, strict=True):
        assert not any(verify(board, solution) for solution in result.solutions), board


@pytest.mark.parametrize("variant", GRIDS)
@both_rules
def test_sides_and_cuts_lose_no_solution_on_boards_too_large_for_brute_force(native, variant, fill):
    least = 5 if variant in ("hexes", "mixed") or not fill else 6
    boards = [random_board(seed, variant, fill, smallest=least, largest=least + 2) for seed in range(30)]
    boards += [replace(board, pairs=board.pairs[1:]) for board in boards if len(board.pairs) > 1]
    # Without fill only the tight solutions are few enough to list.
    goal = {"fill": fill, "tension": SLACK if fill else TIGHT, "most": 60}
    grown, learnt = native("grower", boards, steps=200_000, **goal), native("learner", boards, **goal)
    assert sum(result.complete for result in grown) > 5
    for board, a, b in zip(boards, grown, learnt, strict=True):
        assert not b.complete or set(a.solutions) <= set(b.solutions), board
        assert not a.complete or set(b.solutions) <= set(a.solutions), board


@both_rules
def test_counted_crossings_lose_no_solution(native, fill):
    boards, truths = cases("plain", fill)
    for board, truth, result in zip(boards, truths, native("counting", boards, fill=fill), strict=True):
        assert (sorted(result.solutions), result.complete) == (sorted(truth), True), board


def test_counted_crossings_lose_no_winding_solution(native):
    """Real levels wind. With a pair left out they have several ways to, too many for brute force."""
    levels = [replace(journey(level).board, fill=False) for level in range(1, 200, 4)]
    levels = [board for board in levels if board == Board(board.width, board.height, board.pairs, fill=False)]
    boards = levels + [replace(board, pairs=board.pairs[1:]) for board in levels]
    goal = {"fill": False, "tension": TAUT, "most": 100}
    plain, counted = (native(name, boards, **goal) for name in ("learner", "counting"))
    assert sum(result.complete and len(result.solutions) > 1 for result in plain) > 10
    for board, a, b in zip(boards, plain, counted, strict=True):
        assert a.complete == b.complete and (not a.complete or set(a.solutions) == set(b.solutions)), board


def test_more_pairs_than_the_sides_can_track(native):
    pairs = [((row, column), (row, column + 1)) for row in range(16) for column in range(0, 8, 2)]
    pairs += [((16, 0), (16, 7)), ((17, 0), (17, 7))]
    board = Board(8, 19, pairs)
    (result,) = native("learner", [board])
    assert result.complete and sorted(result.solutions) == sorted(all_solutions(board))
    assert len(result.solutions) > 1


def test_a_node_with_many_warps(native):
    others = [(row, column) for row in range(3) for column in range(4) if row + column > 0]
    board = Board(4, 3, [((0, 1), (2, 2)), ((1, 0), (0, 3))], warps=[((0, 0), cell) for cell in others])
    for method in ("portfolio", "grow"):
        (result,) = native(method, [board])
        assert result.complete and sorted(result.solutions) == sorted(all_solutions(board))


def test_the_largest_boards_stay_in_bounds(native):
    rows = Board(100, 100, [((row, 0), (row, 99)) for row in range(100)])
    dominoes = Board(100, 100, [((row, c), (row, c + 1)) for row in range(100) for c in range(0, 100, 2)])
    snake = Board(100, 100, [((0, 0), (99, 0))])
    boards = [rows, dominoes, snake]
    results = native("portfolio", boards, most=2)
    assert [(len(result.solutions), result.complete) for result in results] == [
        (1, True),
        (1, True),
        (2, False),
    ]
    for board, result in zip(boards, results, strict=True):
        assert not any(verify(board, solution) for solution in result.solutions)


@pytest.mark.parametrize(
    "words",
    [
        [],
        [2, 1, 2, 1, 0, 1, 0, 1, 1, 1, 0],  # cut short
        [2, 1, 2, 1, 0, 1, 0, 2, 1, 1, 0, 1],  # a link to no node
        [2, 1, 2, 1, 0, 5, 0, 1, 1, 1, 0, 1],  # a cell off the board
        [2, 1, 2, 1, 0, 1, 0, 1, 1, 1, 1, 1],  # two dots on a node
        [2, 1, -2, 1, 0, 1, 0, 1, 1, 1, 0, 1],
        [200, 1, 2, 1, 0, 1, 0, 1, 1, 1, 0, 1],
    ],
)
def test_bad_input_proves_nothing(native, words):
    good = [2, 1, 2, 1, 0, 1, 0, 1, 1, 1, 0, 1]
    lines = native.on_words("portfolio", [(good, Options()), (words, Options())])
    assert lines == ["2 0 1 ;complete", "failed"]
