"""Checking and correcting the pairs of a printed board."""

from playwright.sync_api import expect

from flowlink import Board
from tests.browser.helpers import assert_accessible, expect_verdict
from tests.browser.test_picture import pick, press, solver  # noqa: F401
from tests.support.pictures.press import Edition, Page, inked, ladder
from tests.support.pictures.wear import saved


def test_65_pairs_are_compared_and_one_is_corrected(solver):  # noqa: F811
    board = ladder(65)
    page = Page(board, Edition(pitch=40))
    first, second = board.pairs[-1]
    page.erase(second)
    page.write(second, "X")
    dialog = pick(solver, saved(inked(page.image())))
    expect(dialog).to_contain_text("BM (pink) has no partner")
    press(dialog, "Pairs")
    items = dialog.get_by_role("list", name="The pairs as read").get_by_role("listitem")
    expect(items).to_have_count(66)
    assert_accessible(solver)

    items.nth(1).get_by_role("button", name=f"BN at row 13, column {second[1] + 1}").click()
    dialog.get_by_role("button", name="Dot BM").click()
    expect(dialog).to_contain_text("15\u00d713, 65 pairs. It has exactly one solution")
    expect(items).to_have_count(65)
    expect(items.last.get_by_role("button", name=f"BM at row 13, column {first[1] + 1}")).to_be_visible()
    press(dialog, "Solve")
    expect_verdict(solver, status="solved")


def test_the_fill_rule_is_offered(solver):  # noqa: F811
    pairs = [[(0, 0), (1, 0)], [(0, 2), (0, 3)], [(1, 2), (1, 3)], [(2, 0), (2, 3)]]
    dialog = pick(solver, saved(Page(Board(4, 3, pairs), Edition()).image()))
    press(dialog, "Use that rule")
    press(dialog, "Solve")
    expect_verdict(solver, status="solved", unique="true")
