"""Reading Numberlink off pages that we typeset and photograph."""

from dataclasses import replace

import pytest

from flowlink import BoardError, generate, solve
from flowlink._picture.read import read_file
from flowlink._words import message_of
from tests.support.pictures.press import Edition, Page, ladder, photographed, random_edition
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
    reading = read_file(saved(Page(board, edition).image()))
    assert (level(reading.board), reading.notes) == (level(board), ())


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
