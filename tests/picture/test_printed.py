"""Reading Numberlink off pages that we typeset and photograph."""

from dataclasses import replace
from pathlib import Path

import pytest

from flowlink import Board, BoardError, generate, read, solve
from flowlink._picture.read import read_file
from flowlink._words import message_of, plain
from tests.support.pictures.press import Edition, Page, ladder, photographed, random_edition, slanted
from tests.support.pictures.wear import level, saved

BOARD = replace(generate(8, 7, seed=1).board, fill=False)
DRAWN = solve(BOARD).paths[:2]


@pytest.mark.parametrize("seed", range(4))
def test_a_tilted_photograph_is_read_without_the_fill_rule(seed):
    page = Page(BOARD, random_edition(seed, pitches=(28, 40)), seed=seed)
    reading = read_file(photographed(page.image(), seed))
    assert (level(reading.board), reading.board.fill) == (level(BOARD), False)


@pytest.mark.parametrize("edition", [Edition(), Edition(dashes=4, line=120), Edition(letters=True)])
def test_like_marks_are_paired_with_no_doubt(edition):
    board = ladder(20)
    page = Page(board, edition)
    reading = read_file(saved(page.image()))
    assert page.has_labels_of(reading.board)
    assert (level(reading.board), reading.notes) == (level(board), ())


def test_bold_letters_do_not_pass_for_figures():
    typeface = next(Path("/usr/share/fonts").rglob("DejaVuSans-BoldOblique.ttf"), None)
    if not typeface:
        pytest.skip("DejaVu is not installed.")
    board = Board(5, 10, [((row, 0), (row, 4)) for row in range(10)])
    page = Page(board, Edition(pitch=36.5, typeface=str(typeface), size=0.64, letters=True))
    assert page.has_labels_of(read_file(photographed(page.image(), 3)).board)


def test_lines_in_pen_come_in_as_progress():
    reading = read_file(saved(Page(BOARD, Edition(), DRAWN).image()))
    assert level(reading.board) == level(BOARD)
    assert {frozenset(path) for path in reading.paths if path} == set(map(frozenset, DRAWN))


def test_a_number_with_no_partner_is_named():
    page, (kept, lost) = Page(BOARD, Edition()), BOARD.pairs[0]
    page.erase(lost)
    with pytest.raises(BoardError) as refusal:
        read_file(saved(page.image()))
    assert (message_of(refusal.value).id, refusal.value.cells) == ("picture-lone-numbers", (kept,))


def test_two_pairs_with_one_number_are_never_paired_without_a_doubt():
    board = ladder(11)
    page = Page(board, Edition())
    for cell in (*board.pairs[0], *board.pairs[1]):
        page.erase(cell)
        page.write(cell, "7")
    assert set(read_file(saved(page.image())).doubts) >= {*board.pairs[0], *board.pairs[1]}


def test_a_slanted_photograph_has_its_corners_found():
    page = Page(BOARD, Edition(pitch=30))
    board = read_file(slanted(page.image(), "s1")).board
    assert level(board) == level(BOARD)
    assert page.has_labels_of(board)


@pytest.mark.parametrize("marks", ["356890", "BDOPRQ"])
def test_unlike_marks_are_no_pairs(marks):
    board = Board(5, 5, [[(0, 0), (0, 4)], [(2, 0), (2, 3)], [(4, 1), (4, 4)]])
    page = Page(board, Edition())
    for cell, mark in zip(sum(board.pairs, ()), marks, strict=True):
        page.erase(cell)
        page.write(cell, mark)
    with pytest.raises(BoardError):
        read_file(saved(page.image()))


@pytest.mark.parametrize(("fill", "notes"), [(None, ["picture-note-fill"]), (True, [])])
def test_the_fill_rule_is_offered_where_only_it_gives_one_solution(fill, notes):
    board = Board(4, 3, [[(0, 0), (1, 0)], [(0, 2), (0, 3)], [(1, 2), (1, 3)], [(2, 0), (2, 3)]], fill=False)
    assert (solve(board).unique, solve(replace(board, fill=True)).unique) == (False, True)
    [entry] = read(saved(Page(board, Edition()).image()), fill=fill)
    assert ([plain(note).id for note in entry.notes], entry.board.fill) == (notes, bool(fill))
