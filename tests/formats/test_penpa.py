"""Penpa+ links. Those in penpa.json came from Penpa+ 3.2.3: a board drawn there, turned and enlarged."""

import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

import flowlink
from flowlink import Board, BoardError
from flowlink._board.board import identity
from flowlink._formats.writers import written

THEIRS = json.loads(Path(__file__).with_name("penpa.json").read_text())
PAIRS = [((0, 0), (0, 4)), ((1, 0), (3, 1)), ((1, 2), (3, 3))]
DRAWN = Board(
    5, 4, PAIRS, fill=False, holes=[(3, 0), (3, 4)], walls=[((1, 1), (1, 2))], labels=["1", "2", "12"]
)
ROWS = Board(3, 2, [((0, 0), (0, 2)), ((1, 0), (1, 2))], fill=False)


def read(text):
    (entry,) = flowlink.read(text)
    return entry


def part(link, key):
    data = dict(field.split("=", 1) for field in link.partition("#")[2].split("&"))[key]
    return zlib.decompress(base64.b64decode(data), -15).decode()


def linked(text):
    return "https://example.org/?m=edit&p=" + base64.b64encode(zlib.compress(text.encode(), 9, -15)).decode()


@pytest.mark.parametrize("form", ["{}", "Try <{}>, by Ann", "https://example.org/#edit={quoted}"])
def test_a_board_drawn_in_penpa_opens_with_its_lines(form):
    entry = read(form.format(THEIRS["drawn"], quoted=quote(THEIRS["drawn"], safe="")))
    assert (replace(entry.board, id=None), entry.pipes) == (DRAWN, (((0, 0), (0, 1), (0, 2)),))
    assert [note.said.id for note in entry.notes] == ["format-penpa-shaded"]


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("turned", lambda row, column: (column, 3 - row)),
        ("mirrored", lambda row, column: (column, row)),
        ("again", lambda row, column: (3 - row, 4 - column)),
        ("grown", lambda row, column: (4 - row, 5 - column)),
    ],
)
def test_a_board_is_read_as_it_is_seen(name, move):
    board = read(THEIRS[name]).board
    for key in ("pairs", "walls"):
        assert list(map(set, getattr(board, key))) == [{move(*a), move(*b)} for a, b in getattr(DRAWN, key)]
    assert set(board.holes) == {move(*hole) for hole in DRAWN.holes}


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", ["plain", "walls", "holes"])
def test_there_and_back(variant, fill):
    board = replace(flowlink.generate(6, 7, tier="easy", variant=variant, seed=1).board, fill=fill)
    entry = read(flowlink.write(board, "penpa"))
    assert (identity(entry.board), entry.notes, entry.pipes) == (identity(board), (), ())


def test_labels_and_a_row_of_holes_come_back():
    board = replace(ROWS, height=3, holes=[(2, 0), (2, 1), (2, 2)], labels=["zO", "\u6d41"])
    assert replace(read(flowlink.write(board, "penpa")).board, id=None) == board


def test_the_answer_check_is_set_unless_it_would_reject_a_solution():
    lines = ["16,17,1", "17,18,1", "23,24,1", "24,25,1"]
    assert json.loads(part(flowlink.write(ROWS, "penpa"), "a")) == [[], lines, [], [], [], []]
    assert written(ROWS, "penpa", [((0, 0), (0, 1))]) == written(ROWS, "penpa")
    for board in (Board(3, 3, [((0, 0), (2, 2))]), Board(2, 2, [((0, 0), (1, 1))])):
        text, notes = written(board, "penpa")
        assert "&a=" not in text and len(notes) == 1
    with pytest.raises(BoardError, match="bridges"):
        flowlink.write(Board(3, 3, [((0, 1), (2, 1))], bridges=[(1, 1)]), "penpa")


@pytest.mark.parametrize(
    ("rules", "fill"),
    [
        ("Join the numbers. All cells must be used.", True),
        ("Paths must cover every square of the grid", True),
        ("Paths may not cross%2C and every cell is visited by a path.", True),
        ("Not all cells must be used.", False),
        ("It is not required that every cell is used.", False),
        ("Each cell is used at most once.", False),
        ("Each cell is used by at most one path.", False),
    ],
)
def test_the_fill_rule_is_read_from_the_words_and_named(rules, fill):
    head, rest = part(flowlink.write(ROWS, "penpa"), "p").split("\n", 1)
    entry = read(linked(",".join([*head.split(",")[:18], rules]) + "\n" + rest))
    assert (entry.board.fill, len(entry.notes)) == (fill, 1)


def test_marks_that_are_not_read_are_told():
    text = part(flowlink.write(ROWS, "penpa"), "p").replace('"symbol":{}', '"symbol":{"17":[1,"circle_L",1]}')
    assert [note.said.id for note in read(linked(text)).notes] == ["format-penpa-marks"]


def test_a_bad_link_is_refused():
    link = flowlink.write(ROWS, "penpa").partition("&a=")[0]
    text = part(link, "p")
    assert all(read(link[:end]).board is None for end in range(len(link) - 6, 60, -37))
    assert "hex" in read(linked(text.replace("square", "hex", 1))).error
    assert "only once" in read(linked(text.replace('["2",1', '["3",1', 1))).error
    for old, new in (("3,2", "3000,2"), ("[16,", "[99999,"), ("[0,0,0,0]", "7"), ('["1",1,"1"]', "1")):
        assert read(linked(text.replace(old, new, 1))).board is None
    assert "damaged" in read(linked(text + " " * (1 << 23))).error


def test_penpa_may_carry_a_puzzlink_address():
    address = flowlink.write(ROWS, "puzzlink")
    assert read(f"https://example.org/penpa-edit/?m=edit&p={address}").board == read(address).board
