"""Hints and "check my pipes", as a player meets them."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

import flowlink
from flowlink._board.board import graph
from flowlink._board.graph import ordered
from flowlink._bridge import call
from flowlink._cli import main
from flowlink._coach.hints import checking, hinting
from flowlink._solve.task import Budget, finish
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import all_solutions
from tests.support.sketch import sketch

ROWS = sketch("A.A B.B C.C")


def check(board, pipes):
    return finish(checking(board, pipes, Budget()))


def scribble(rng, board):
    """Pipes that wander from some of the dots, over each other and round on bridges."""
    net, pipes = graph(board), []
    for dot in (dot for pair in board.pairs for dot in pair if rng.random() < 0.5):
        pipe = [dot]
        for _ in range(rng.randint(1, 4)):
            if ahead := [b for a, b in net.link_numbers if a == pipe[-1] and b not in pipe]:
                pipe.append(rng.choice(ahead))
        pipes.append(pipe)
    return pipes


def follow(board, pipes):
    """Take every hint until the board is solved, and return them."""
    hints = []
    while (hint := flowlink.hint(board, pipes, timeout=None)).kind != "solved":
        assert hint.where and hint.why and hint.move, board
        before, after = links_of(pipes), links_of(hint.pipes)
        if hint.kind != "wrong":
            assert hint.on and after - before == {ordered(*link) for link in hint.on}, board
            assert after > before, board
        hints.append((pipes, hint))
        pipes = hint.pipes
        assert len(hints) < 500, board
    return hints, pipes


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_lead_from_any_scribble_to_a_solution(variant, fill):
    rng, kinds = random.Random(f"{variant}/{fill}"), set()
    for seed in range(25):
        board = random_board(seed, variant, fill, largest=4)
        solutions = [links_of(solution) for solution in islice(all_solutions(board), 500)]
        if not solutions:
            assert flowlink.hint(board).kind == check(board, []).kind == "impossible"
        if not 0 < len(solutions) < 500:
            continue
        hints, pipes = follow(board, scribble(rng, board))
        assert links_of(pipes) in solutions
        for drawn, hint in hints:
            kinds.add(hint.kind)
            fitting = [links for links in solutions if links >= links_of(drawn)]
            assert (check(board, drawn).kind == "wrong") == (hint.kind == "wrong")
            # Both links of a turn on a bridge can be in a solution, and the pipe is wrong all the same.
            assert (hint.kind == "wrong") == (not fitting) or (board.bridges and fitting), board
            if hint.kind == "step":
                decided = [*hint.on, *(link for step in hint.steps for link in step.on)]
                assert all(ordered(*link) in links for link in decided for links in fitting), board
    assert kinds >= {"wrong", "step"}


def test_hints_alone_solve_official_levels():
    for name in ("flow_plain", "flow_hexes", "flow_warps", "flow_bridges"):
        board, known = next(level for level in reversed(corpus(name)) if level[0].width == 9)
        hints, pipes = follow(board, [])
        assert {hint.kind for _, hint in hints} == {"step"}
        assert links_of(pipes) == links_of([tuple(map(tuple, path)) for path in known["paths"]])


def test_the_three_stages():
    hint = flowlink.hint(ROWS)
    assert hint.where == "Look at red A at row 1, column 1."
    assert hint.why.startswith("Red A at row 1, column 1 has only one way to go without meeting another")
    assert hint.move == "From row 1, column 1, take red A right 2."
    assert hint.pipes == (((0, 0), (0, 1), (0, 2)),)


def test_a_wrong_link_comes_first_with_its_reason():
    hint = flowlink.hint(ROWS, [[(2, 0), (2, 1)], [(1, 1), (0, 1), (0, 0)]])
    assert (hint.kind, hint.off) == ("wrong", (((0, 1), (1, 1)),))
    assert hint.why.startswith("If red A at row 1, column 2 went down")
    assert hint.pipes == (((2, 0), (2, 1)), ((0, 0), (0, 1)))


def test_taking_a_detour_back_keeps_both_good_ends():
    board = sketch("A....A B....B")
    hint = flowlink.hint(board, [[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (0, 3), (0, 4), (0, 5)]])
    assert hint.pipes == (((0, 0), (0, 1), (0, 2)), ((0, 5), (0, 4), (0, 3)))


@pytest.mark.parametrize(
    ("board", "pipe", "why"),
    [
        (ROWS, [(0, 0), (0, 2)], "jump"),
        (ROWS, [(0, 0), (0, 1), (0, 0)], "turn back"),
        (ROWS, [(0, 0), (1, 0)], "run into green B"),
        (replace(ROWS, walls=[[(0, 1), (1, 1)]]), [(0, 0), (0, 1), (1, 1)], "wall"),
        (sketch("A#A ..."), [(0, 0), (0, 1)], "hole"),
        (sketch("#A# B+B #A#"), [(0, 1), (1, 1), (1, 2)], "turn on a bridge"),
    ],
)
def test_a_step_that_no_pipe_may_take_is_named(board, pipe, why):
    hint = flowlink.hint(board, [pipe])
    assert hint.kind == "wrong" and why in hint.why
    assert check(board, [pipe]).wrong == hint.off == (tuple(pipe[-2:]),)


def test_messy_pipes_give_the_same_hint_as_clean_ones():
    messy = [[], [[2, 2]], [[0, 1], [0, 1], [0, 0]], [[0, 0], [0, 1]]]
    assert flowlink.hint(ROWS, messy) == flowlink.hint(ROWS, [[(0, 0), (0, 1)]])


def test_a_piece_that_touches_no_dot_is_checked_and_kept():
    board, piece = sketch("A....A B....B"), ((1, 2), (1, 3))
    assert piece in flowlink.hint(board, [piece]).pipes
    assert flowlink.hint(board, [[(0, 2), (1, 2)]]).where == "A pipe goes wrong at row 1, column 3."


@pytest.mark.parametrize("pipes", ["AB", [3], [[(0, 0), (0, 9)]], [[(0, 0), (0, "1")]], [[(0,)]]])
def test_what_is_not_pipes_is_refused(pipes):
    with pytest.raises(flowlink.BoardError, match="pipes"):
        flowlink.hint(ROWS, pipes)


def test_on_an_ambiguous_board_any_solution_is_right_and_a_move_without_a_reason_says_so():
    board = sketch("A... .... .... A...")
    for (path,) in all_solutions(board):
        assert check(board, [path[:9]]).kind == "right"
        assert check(board, [path]).kind == flowlink.hint(board, [path]).kind == "solved"
    hint = flowlink.hint(replace(sketch("A.. ... ..A"), fill=False))
    assert hint.kind == "reveal" and not hint.steps
    assert "more than one solution" in hint.why and "comes from one solution" in hint.why


def test_without_a_solution_in_time_nothing_is_claimed():
    board = sketch("A....... .B...... ..C..... ........ ........ .....C.. ......B. .......A")
    assert finish(hinting(replace(board, fill=False), [], Budget(steps=0))).kind == "unknown"


def test_the_site_gets_moves_and_no_glimpse_of_the_solution():
    board = sketch("..... ....B ..B.. ...AA").to_json()
    *progress, last = call("hints.explain", json.dumps({"board": board}))
    reports = [json.loads(event).get("progress", {}) for event in progress if event]
    assert {key for report in reports for key in report} == {"fraction"}
    assert json.loads(last)["result"]["coached"]


def run(capsys, tmp_path, boards, *flags):
    file = tmp_path / "boards.jsonl"
    file.write_text("".join(json.dumps(board) + "\n" for board in boards))
    return main(["explain", str(file), *flags]), capsys.readouterr().out


def test_the_command_prints_one_object_a_board(capsys, tmp_path):
    boards = [ROWS.to_json(), sketch("A. .A").to_json(), {"width": 0, "height": 1, "pairs": []}]
    status, out = run(capsys, tmp_path, boards, "--json")
    solved, impossible, invalid = map(json.loads, out.splitlines())
    assert (status, solved["id"], solved["complete"]) == (2, ROWS.id, True)
    assert solved["steps"][0] | {"text": ""} == {
        "rule": "colours-meet",
        "text": "",
        "on": [[[0, 0], [0, 1]]],
        "off": [[[0, 0], [1, 0]]],
        "cells": [[0, 0], [1, 0]],
    }
    assert [(line["status"], line["complete"], line["steps"]) for line in (impossible, invalid)] == [
        ("impossible", False, []),
        ("invalid", False, []),
    ]
    assert run(capsys, tmp_path, boards[:2], "--json")[0] == 1


def test_the_command_prints_a_walk_through_or_a_hint(capsys, tmp_path):
    board = replace(ROWS, labels=("\x1b[2J", "B", "C")).to_json()
    status, out = run(capsys, tmp_path, [board])
    assert status == 0 and "  1. [forced-run] Red" in out and "Solved in " in out
    steps = run(capsys, tmp_path, [board], "--steps")[1]
    assert "  1. [colours-meet] Red" in steps and "Solved by logic alone" in steps
    assert "\x1b" not in out
    assert "Move:  From row 1, column 1" in run(capsys, tmp_path, [board], "--hint")[1]


def test_solving_does_not_load_the_rules():
    code = f"import sys; sys.path[:] = {sys.path}; import flowlink; print('flowlink._coach' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
