"""Pipes as evidence of a board's shape, and the pictures that were once misread."""

import json
from dataclasses import replace

import pytest

from flowlink import Board, BoardError, read, verify
from flowlink._picture.read import read_file
from tests.support.boards import shared
from tests.support.pictures import levels, solution
from tests.support.pictures.boardless import BOARDLESS
from tests.support.pictures.painter import paint
from tests.support.pictures.players import players_picture, shows
from tests.support.pictures.style import DIAGRAM, Style
from tests.support.pictures.wear import level, saved

SMALL = (320, 568)
VARIANTS = [name for name, board in levels().items() if board.warps or board.bridges]


def reading_of(board, style, paths):
    return read_file(saved(paint(board, replace(style, screen=SMALL), paths).image()))


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize("stage", ["half-played", "diagram"])
def test_warps_and_bridges_are_read_with_their_pipes(name, stage):
    data, board, paths = players_picture(levels()[name], solution(name), stage, name)
    assert shows(read_file(data), board, paths) == (True, True)


def test_a_pipe_that_crosses_itself_is_on_a_bridge():
    loop = ((0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (1, 2), (1, 1), (1, 0))
    rest = ((0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (3, 0), (2, 0))
    board = Board(4, 4, [(loop[0], loop[-1]), (rest[0], rest[-1])], bridges=[(1, 1)])
    reading = reading_of(board, DIAGRAM, [loop, rest])
    assert shows(reading, board, [loop, rest]) == (True, True)


def test_both_halves_of_a_pair_are_kept():
    board, path = levels()["plain-7x7"], max(solution("plain-7x7"), key=len)
    pair, halves = solution("plain-7x7").index(path), [path[:3], path[:-3:-1]]

    class Halves(Style):
        def colour(self, number):
            return super().colour(pair if number >= len(board.pairs) else number)

    reading = reading_of(board, Halves(), [*[()] * len(board.pairs), *halves])
    assert shows(reading, board, halves) == (True, True)


def test_squares_that_the_pipes_leave_empty_are_no_holes():
    paths = [((0, 1), (0, 2)), *(tuple((row, column) for column in range(4)) for row in (1, 2, 3))]
    board = Board(4, 4, [(path[0], path[-1]) for path in paths])
    reading = reading_of(board, Style(), paths)
    assert (level(reading.board), reading.board.fill) == (level(board), False)
    assert [note.id for note in reading.notes] == ["picture-note-unfilled"]


@pytest.mark.parametrize(("name", "cause"), [("noise", "no-board"), ("graph paper, blotted", "no-pairs")])
def test_nothing_is_said_to_cover_a_board_that_is_not_there(name, cause):
    with pytest.raises(BoardError) as refusal:
        read_file(BOARDLESS[name]())
    assert refusal.value.cause == cause


CAUSES = {
    "six-different-numbers": "no-pairs",
    "blank-graph-paper": "no-pairs",
    "tight-crop-half-played": "cut-off",
    "thick-lines": "no-board",
    "pipes-app-shaped-board": "no-pairs",
}
PAIRS = {"small-letters": 4, "print-only-solution-not-confirmed": 25}


def test_the_pictures_that_were_misread():
    folder = shared("faults")
    for row in map(json.loads, (folder / "index.jsonl").read_text("utf-8").splitlines()):
        if not row["file"].startswith("pictures/"):
            continue
        file = folder / row["file"]
        if file.stem in CAUSES:
            with pytest.raises(BoardError) as refusal:
                read_file(file.read_bytes())
            assert (row["may_refuse"], refusal.value.cause) == (True, CAUSES[file.stem])
            continue
        [entry] = read(file)
        if "verify" in row:
            assert verify(entry.board, entry.pipes) == [], file.stem
        elif "boards" in row:
            [board] = map(Board.from_json, row["boards"])
            assert (level(entry.board), entry.board.fill) == (level(board), board.fill), file.stem
        else:
            assert len(entry.board.pairs) == PAIRS[file.stem]
