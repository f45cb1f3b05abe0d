"""The view that runs all five engines."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import THREE_ROWS, assert_accessible, link

ENGINES = ("core", "grow", "pysat", "cdcl", "astar")
# A and B must cross. The board is too open for `astar` ever to refute, and its verdict is the last.
CROSSING = {"width": 14, "height": 14, "fill": False, "pairs": [[[0, 0], [13, 13]], [[0, 13], [13, 0]]]}


def open_compare(page, url, board):
    page.goto(url + link("edit", board))
    expect(page.locator("dialog")).to_have_count(0)
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^Compare")).click()
    return page.get_by_role("dialog", name="Compare engines")


def row(dialog, engine):
    return dialog.locator(f"[data-compared={engine}]")


def test_charts_time_steps_loading_and_verdict_for_all_five(shared_page, site_url):
    dialog = open_compare(shared_page, site_url, THREE_ROWS)
    expect(dialog.get_by_role("status")).to_contain_text("All 5 engines finished, and agree.")
    for engine in ENGINES:
        expect(row(dialog, engine).locator(".badge")).to_have_text("One solution")
        for bar, figure in (("solving", r"[\d.] m?s$"), ("loading", r"[\d.] m?s$"), ("steps", r"\d\w? \w+$")):
            expect(row(dialog, engine).locator(f".compare-{bar}")).to_have_text(re.compile(figure))
    assert_accessible(shared_page)

    dialog.get_by_role("radio", name="Just solve").check()
    expect(dialog.locator(".badge")).to_have_text(["Solved"] * 5)


def test_cancel_stops_the_run_and_the_time_limit_ends_it(shared_page, site_url):
    dialog = open_compare(shared_page, site_url, CROSSING)
    dialog.get_by_role("radio", name="30 s").check()
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog.get_by_role("status")).to_have_text("Cancelled.")
    expect(row(dialog, "astar").locator(".badge")).to_have_text("Cancelled")

    dialog.get_by_role("radio", name="1 s").check()
    expect(row(dialog, "astar").locator(".badge")).to_have_text("Undecided")
    expect(dialog.get_by_role("button", name="Run again")).to_be_visible()


def test_says_when_the_chessboard_check_answered(shared_page, site_url):
    dialog = open_compare(shared_page, site_url, "A..\n...\n.A.")
    expect(dialog.get_by_role("status")).to_contain_text("no engine had to search")


def test_an_engine_that_cannot_load_does_not_stop_the_others(page, site_url):
    page.context.route("**/*python_sat*", lambda route: route.abort())
    dialog = open_compare(page, site_url, THREE_ROWS)
    expect(dialog.get_by_role("status")).to_contain_text("4 of the 5 engines finished")
    expect(row(dialog, "pysat").locator(".badge")).to_have_text("Could not run")
