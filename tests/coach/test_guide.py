"""What the field guide and the lessons say about their own boards is true."""

from dataclasses import replace

import pytest

from flowlink import Board, solve, verify
from flowlink._board.board import graph
from flowlink._board.verify import as_solution
from flowlink._solve.engines.astar import _Router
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
    examples = [one for one in guide.values() if isinstance(one, dict) and "solutions" in one] + list(
        guide["VARIANTS"].values()
    )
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


def test_the_ways_to_join_without_fill_are_counted(guide):
    assert len(set(all_solutions(replace(board_of(guide["FILL"]), fill=False)))) == guide["FILL_ROUTES"]


def ways_from(board, cell, *paths):
    """The neighbours of a cell that hold no dot, and lie on none of the paths."""
    taken = {tuple(one) for path in (*paths, *board.pairs) for one in path}
    net = graph(board)
    return {net.cells[node] for node in net.neighbours[net.nodes_at[tuple(cell)][0]]} - taken


def test_the_sat_solvers_moments(guide):
    board, sat, looped = board_of(guide["FIRST"]), guide["SAT"], guide["LOOPED"]
    assert ways_from(board, sat["trapped"], *sat["corners"])
    assert not ways_from(board, sat["trapped"], *sat["corners"], sat["guess"])
    assert sat["learned"] == guide["FIRST"]["solutions"][0][0][:4]
    assert [fault.check for fault in verify(board_of(looped), looped["paths"])] == ["fills-the-board"]
    covered = [tuple(cell) for path in (*looped["paths"], looped["loop"][1:]) for cell in path]
    assert sorted(covered) == sorted(graph(board_of(looped)).cells)


def test_the_lookahead_judges_the_routes_as_told(guide):
    def passes(path, fill):
        board = replace(board_of(guide["FIRST"]), fill=fill)
        router = _Router(board)
        for cell in path:
            router.free[graph(board).nodes_at[tuple(cell)][0]] = False
        return router._can_finish(router.pairs[1:])

    routes = guide["ROUTES"]["cuts"], guide["ROUTES"]["strands"], guide["FIRST"]["solutions"][0][0]
    assert [passes(route, fill=False) for route in routes] == [False, True, True]
    assert [passes(route, fill=True) for route in routes] == [False, False, True]


def test_the_growing_searchs_moments(guide):
    board, growth, drawn = board_of(guide["FIRST"]), guide["GROWTH"], []
    for head, *rest in growth["forced"]:
        for cell in rest:
            assert ways_from(board, head, drawn) == {tuple(cell)}
            drawn.append(head := cell)
    assert len(ways_from(board, growth["deadEnd"], *growth["turned"])) == 1
    for cell in growth["sealed"]:
        ways = ways_from(board, cell, growth["seals"])
        assert len(ways) == 2
        assert ways < set(map(tuple, growth["sealed"]))


@pytest.mark.parametrize("engine", ["cdcl", "astar", "grow"])
def test_each_engine_that_the_guide_runs_proves_its_board(guide, engine):
    assert solve(board_of(guide["FIRST"]), engine=engine).unique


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
