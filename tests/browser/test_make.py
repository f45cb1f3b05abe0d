"""The studio and the book, as a setter uses them."""

import json
import re

import pytest
from playwright.sync_api import expect

from flowlink import Board, rate, read, solve
from flowlink._formats.share import decode
from tests.browser.helpers import THREE_ROWS, assert_accessible, link
from tests.browser.player import Player
from tests.browser.solver_page import choose, expect_rows, press, set_shape
from tests.support.pictures.wear import level
from tests.support.printing import assert_fit_to_print

LOOSE = "A....\n.....\n..A..\n.....\n....."


@pytest.fixture
def page(shared_page, site_url):
    shared_page.emulate_media(reduced_motion="reduce", media="screen")
    shared_page.goto(site_url + "#journey=0")
    shared_page.evaluate("localStorage.clear()")
    return shared_page


def expect_standing(page, text):
    expect(page.locator(".make-standing")).to_contain_text(text)


def in_book(page):
    stored = page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith(':book'))[1]")
    return [decode(code) for code in json.loads(stored)["data"]["codes"]]


def test_a_solution_is_drawn_first_and_its_board_goes_into_the_book(page, site_url):
    page.goto(site_url + "#make")
    set_shape(page, 3, 3)
    choose(page, "Pipes")
    player = Player(page).swipe((0, 0), (0, 1)).swipe((1, 0), (1, 2)).swipe((2, 0), (2, 2))
    expect_standing(page, "No solution")
    player.swipe((0, 1), (0, 2))
    expect_rows(page, "AAA", "BBB", "CCC")
    expect_standing(page, re.compile("One solution.*Easy"))
    assert_accessible(page)
    press(page, "Add to the pack")
    assert list(map(level, in_book(page))) == [level(Board(3, 3, [((r, 0), (r, 2)) for r in range(3)]))]
    press(page, "Undo")
    expect_rows(page, "AA.", "BBB", "CCC")
    page.reload()
    expect_rows(page, "AA.", "BBB", "CCC")


def test_a_loose_draft_shows_its_solutions_and_is_made_unique_with_a_symmetry(page, site_url):
    page.goto(site_url + link("make", LOOSE))
    expect_standing(page, "Several solutions")
    assert page.url.endswith("#make")
    press(page, "Solutions")
    expect(page.locator(".hint-title")).to_have_text("In every solution")
    press(page, "Next solution")
    expect(page.locator(".hint-title")).to_contain_text("Solution 1 of")
    assert "." not in Player(page).pipes()
    press(page, "Close findings")
    press(page, "Make it unique")
    choose(page, "Mirror")
    expect(page.get_by_role("dialog")).to_contain_text("Each has one solution")
    page.locator(".make-tile").first.click()
    press(page, "Add to the pack")
    (board,) = in_book(page)
    dots = {dot for pair in board.pairs for dot in pair}
    assert board.pairs[0] == ((0, 0), (2, 2)) and dots == {(row, 4 - column) for row, column in dots}
    assert solve(board).unique


def test_the_pairs_that_clash_are_marked(page, site_url):
    page.goto(site_url + link("make", "A.B.C\n.....\nB.A.C"))
    press(page, "Why not?")
    expect(page.locator(".hint-text")).to_contain_text("A and B cannot both be joined")
    expect(page.locator(".cell-mark.is-wrong")).to_have_count(4)
    Player(page).swipe((2, 0), (1, 0), (1, 1), (1, 2))
    expect(page.locator(".cell-mark.is-wrong")).to_have_count(0)
    expect(page.locator(".make-standing")).to_be_visible()


def test_an_order_that_cannot_be_met_says_why_and_can_be_changed(page, site_url):
    page.goto(site_url + "#make")
    press(page, "Generate")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Symmetry").select_option(label="Half turn")
    for pairs, outcome in (
        ("7", dialog.get_by_text("even in number")),
        ("8", page.get_by_text("One solution")),
    ):
        dialog.get_by_label("Pairs").select_option(pairs)
        dialog.get_by_role("button", name="Generate").click()
        expect(outcome).to_be_visible()
    expect(page.locator('.swatch[data-dots="2"]')).to_have_count(8)


def test_a_book_prints_what_its_tiles_show_and_a_printer_accepts_it(page, site_url):
    page.goto(site_url + "#make=book")
    file = {"name": "draft.txt", "mimeType": "text/plain", "buffer": LOOSE.encode()}
    page.locator("main input[type=file]").set_input_files(file)
    expect(page.locator(".make-tile")).to_have_count(1)
    press(page, "Generate puzzles")
    page.get_by_role("spinbutton", name="Puzzles").fill("12")
    page.get_by_label("Sizes").select_option(label="Growing by 1")
    press(page, "Generate")
    expect(page.locator(".make-tile")).to_have_count(13)
    press(page, "Order by effort")
    efforts = [rate(board).effort for board in in_book(page)[:-1]]
    assert efforts == sorted(efforts)
    press(page.locator(".toasts"), "Undo")
    title = "<b>Winter</b> & co"
    page.get_by_label("Title").fill(title)
    page.get_by_label("Author").fill("Ann")
    page.get_by_label("Page", exact=True).select_option("6x9in")
    expect(page.locator(".make-proofs .notice")).to_contain_text("Board X1 is left out")
    expect(page).to_have_title(title)
    assert_accessible(page)
    page.emulate_media(media="print")
    texts, metadata = assert_fit_to_print(page.pdf(prefer_css_page_size=True), (432, 648))
    page.emulate_media(media="screen")
    expect(page.locator(".make-proofs")).to_contain_text(f"12 puzzles on {len(texts)} pages")
    assert metadata["Title"] == title.encode() and texts[0].endswith("Ann")
    tiles = [text.replace("\u00b7", " ").split() for text in page.locator(".make-tile").all_inner_texts()[1:]]
    assert all(f"{number}{grade}\u00b7{size}" in "".join(texts) for number, size, grade in tiles), tiles
    assert {size[0] for _, size, _ in tiles} == {"8", "9"}

    boards = in_book(page)
    for place in (1, 2):
        page.get_by_role("button", name="Remove").nth(place).dblclick()
        assert len(in_book(page)) == len(boards) - place
    press(page, "Empty the pack")
    for _ in range(3):
        press(page, "Undo")
    with page.expect_download() as offered:
        press(page, "Save the boards as a file")
    assert [level(entry.board) for entry in read(offered.value.path())] == list(map(level, boards))


def test_retry_finishes_what_a_failed_download_left_undone(new_context, site_url):
    page = new_context(reduced_motion="reduce").new_page()
    page.context.route("**/pyodide-*.wasm", lambda route: route.abort())
    page.goto(site_url + link("make", THREE_ROWS))
    press(page, "Add to the pack")
    page.goto(site_url + "#make=book")
    expect(page.locator(".make-proofs .bad")).to_be_visible()
    page.context.unroute("**/pyodide-*.wasm")
    press(page, "Retry")
    expect(page.get_by_role("button", name="Print or save as PDF")).to_be_enabled()
