"""Did you mean."""

import json
import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, product

import pytest

from flowlink import Board, solve
from flowlink._board.board import layout, place
from flowlink._bridge import call
from flowlink._library.journey import journey
from flowlink._make.repair import MOST_REPAIRS, Edit, Move, Repair, edited, leaps, repairing
from flowlink._solve.engines import Engine, EngineError
from flowlink._solve.task import Budget, finish
from flowlink._words import Message
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import truth

UNIQUE = ("solved", True)
# Three rows, with the right-hand dots of the first two swapped.
CROSSED = Board(3, 3, [[[0, 0], [1, 2]], [[1, 0], [0, 2]], [[2, 0], [2, 2]]])
# One row, with a square left over at its end.
SHORT = Board(4, 1, [[[0, 0], [0, 2]]], labels=["D"])


def repairs(board, steps=10**9):
    return finish(repairing(board, Budget(steps=steps)))


def is_near(board, dot, cell):
    touches = layout(board).side_touching
    steps = (step for step in product(range(board.height), range(board.width)) if touches(dot, step))
    return any(cell == step or touches(step, cell) for step in steps)


def one_slip_away(board):
    dots = [dot for pair in board.pairs for dot in pair]
    cells = {(row, column) for row in range(board.height) for column in range(board.width)}
    empty = sorted(cells - {*dots, *board.holes, *board.bridges})
    changes = [{dot: cell} for dot in dots for cell in empty if is_near(board, dot, cell)]
    changes += [{dots[i]: dots[j], dots[j]: dots[i]} for i, j in combinations(range(len(dots)), 2)]
    return [
        replace(board, pairs=[[c.get(dot, dot) for dot in pair] for pair in board.pairs]) for c in changes
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_offers_only_true_repairs_and_some_whenever_brute_force_finds_one(variant):
    mended = 0
    for seed, fill in product(range(30), (True, False)):
        board = random_board(seed, variant, fill, largest=4)
        if truth(board) != UNIQUE:
            possible = [other for other in one_slip_away(board) if truth(other) == UNIQUE]
            found = repairs(board)
            moved = [repair.board for repair in found if repair.edit.moves]
            assert found or not possible, board
            assert len(found) <= MOST_REPAIRS
            assert all(other in possible for other in moved), board
            assert all(truth(repair.board) == UNIQUE for repair in found if repair.edit.added), board
            mended += bool(found)
    assert mended


def test_mends_nine_in_ten_levels_with_a_moved_dot():
    moved = [board for board, known in corpus("mistyped") if "moved" in board.id and not known.get("unique")]
    sample = random.Random(1).sample(moved, 20)
    assert sum(bool(repairs(board, steps=100_000_000)) for board in sample) >= 18


@pytest.mark.parametrize("level", [3, 12, 25])
def test_finds_whichever_pair_was_forgotten(level):
    meant = journey(level).board
    for forgotten in meant.pairs:
        typed = replace(meant, pairs=[pair for pair in meant.pairs if pair != forgotten])
        if not solve(typed).unique:
            assert set(forgotten) in [set(repair.edit.added or ()) for repair in repairs(typed)]


@pytest.mark.parametrize(("labels", "new"), [((), "C"), (("A", "C"), "B"), (("1", "3"), "2")])
def test_a_forgotten_pair_is_named_and_gets_a_label_and_colour_of_its_own(labels, new):
    rows = [[[0, 0], [0, 4]], [[2, 0], [2, 4]]]
    walls = [[[row, column], [row + 1, column]] for row in (0, 1) for column in range(5)]
    (repair,) = repairs(Board(5, 3, rows, walls=walls, labels=labels, colours=["#ff0000", "#0c29fe"]))
    assert (repair.board.label(2), repair.board.colour(2)) == (new, "#008d00")
    assert repair.to_json() | {"board": None} == {
        "message": "Did you forget a pair?",
        "detail": "Add dots at row 2, column 1 and row 2, column 5.",
        "moves": [],
        "added": [[1, 0], [1, 4]],
        "board": None,
    }


@pytest.mark.parametrize("level", [12, 25])
def test_finds_a_dot_that_is_a_diagonal_or_two_squares_off(level):
    meant = journey(level).board
    for edit in random.Random(level).sample(list(leaps(meant)), 8):
        if not solve(typed := edited(meant, edit)).unique:
            assert meant.pairs in [repair.board.pairs for repair in repairs(typed)]


@pytest.mark.parametrize(
    ("new", "id", "ways"),
    [((1, 0), "repair-moved-two", {"left"}), ((0, 3), "repair-moved-round", {"up", "right"})],
)
def test_names_both_steps(new, id, ways):
    said = Repair(Board(4, 4, [[new, (3, 3)]]), Edit((Move(0, (1, 2), new),))).message
    assert said.id == id and all(way in str(said) for way in ways)


def test_names_the_dot_and_its_way():
    (repair,) = repairs(SHORT)
    assert repair.message.id == "repair-moved" and repair.message.values["way"] == Message("repair-way-right")
    assert repair.message.values["pair"].values == {"colour": Message("colour-red"), "label": "D"}
    assert repair.detail == Message("repair-move", one=place((0, 2)), other=place((0, 3)))


@pytest.mark.parametrize(
    ("hex", "new", "words"),
    [
        (None, (0, 2), "up"),
        (None, (2, 2), "down"),
        (None, (1, 1), "to the left"),
        ("even-q", (1, 3), "up and to the right"),
        ("even-q", (2, 1), "down and to the left"),
        ("odd-q", (1, 3), "down and to the right"),
        ("odd-q", (0, 1), "up and to the left"),
    ],
)
def test_directions(hex, new, words):
    board = Board(4, 4, [[new, (3, 3)]], hex=hex)
    assert (
        str(Repair(board, Edit((Move(0, (1, 2), new),))).message) == f"Did you mean red A one square {words}?"
    )


def test_the_site_gets_the_whole_board_with_its_labels_and_rule():
    board = replace(CROSSED, labels=("x", "y", "z"))
    events = [json.loads(e) for e in call("repair.suggest", json.dumps({"board": board.to_json()})) if e]
    first = events[-1]["result"][0]
    assert events[-2]["progress"]["repairs"] == events[-1]["result"]
    assert first["message"] == "Did you mean red x and green y swapped?"
    assert first["moves"] == [
        {"pair": 0, "from": [0, 0], "to": [1, 0]},
        {"pair": 1, "from": [1, 0], "to": [0, 0]},
    ]
    assert first["board"]["labels"] == ["x", "y", "z"]


def test_keeps_to_its_budget_on_the_largest_board():
    dominoes = [[[row, column], [row, column + 1]] for row in range(100) for column in range(0, 100, 2)]
    budget = Budget(steps=3_000_000)
    dominoes[0][1], dominoes[-1][1] = dominoes[-1][1], dominoes[0][1]
    assert finish(repairing(Board(100, 100, dominoes), budget)) == []
    assert budget.steps == 3_000_000


def test_offers_nothing_without_the_core(monkeypatch):
    def broken(self):
        raise EngineError("core.wasm is missing")

    monkeypatch.setattr(Engine, "load", broken)
    assert repairs(SHORT) == []


def test_the_command_suggests_to_people_and_in_json_only_when_asked(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))

    def printed(*flags):
        command = [sys.executable, "-m", "flowlink", "solve", "-", *flags]
        done = subprocess.run(command, input=json.dumps(SHORT.to_json()), capture_output=True, text=True)
        assert done.returncode == 1
        return done.stdout

    assert "Did you mean red D one square to the right? Move the dot at row 1, column 3" in printed(
        "--suggest"
    )
    assert "repairs" not in json.loads(printed("--json"))
    (repair,) = json.loads(printed("--json", "--suggest"))["repairs"]
    assert repair["board"]["pairs"] == [[[0, 0], [0, 3]]]
