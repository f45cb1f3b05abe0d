"""Editing, and the board view under it. None of this may wait for Python, which never arrives here."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import THREE_ROWS, assert_accessible, expect_verdict, hold_back_python, link
from tests.browser.solver_page import command, expect_no_verdict, expect_rows, press, set_shape, square, tap

# The page never hears that a search has ended.
ENDLESS_PROOF = """window.Worker = new Proxy(Worker, { construct(Real, args) {
    const worker = new Real(...args);
    const swallow = (event) => event.data.type === "ended" && event.stopImmediatePropagation();
    worker.addEventListener?.("message", swallow);
    return worker;
} })"""


@pytest.fixture
def page(new_context, site_url):
    page = new_context(has_touch=True, reduced_motion="reduce").new_page()
    hold_back_python(page)
    page.goto(site_url + "#solve")
    return page


def expect_dots(page, *cells):
    dots = page.get_by_role("gridcell", name=", dot ")
    expect(dots).to_have_count(len(cells))
    assert [dot.get_attribute("data-cell") for dot in dots.all()] == list(cells)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tab_to(page, locator):
    for _ in range(30):
        page.keyboard.press("Tab")
        if locator.evaluate("(element) => element === document.activeElement"):
            return
    pytest.fail("Tab never reached it")


def test_the_keyboard_alone_enters_and_solves_a_board(page):
    tab_to(page, page.get_by_role("grid"))
    for _ in range(4):
        for key in ("Home", "Enter", "End", "Space", "ArrowDown"):
            page.keyboard.press(key)
    for key in ("p", "ArrowLeft", "p", "Delete", "Control+z", "Control+z", "Home", "p"):
        page.keyboard.press(key)
    cursor = page.get_by_role("grid").get_attribute("aria-activedescendant")
    expect(page.locator(f"#{cursor}")).to_have_attribute("aria-label", "Row 5, column 1, dot P (pink)")
    tab_to(page, page.get_by_role("button", name="Solve"))
    page.keyboard.press("Enter")
    expect_verdict(page, status="solved", unique="true")
    expect_rows(page, "AAAAA", "BBBBB", "CCCCC", "DDDDD", "PPPPP")


def test_neither_a_reload_nor_a_link_loses_the_board(page, site_url):
    for cell in ((0, 0), (1, 3), (4, 4)):
        square(page, cell).tap()
    page.reload()
    expect_dots(page, "0,0", "1,3", "4,4")
    page.goto(site_url + link("solve", THREE_ROWS))
    expect_verdict(page, status="solved")
    page.reload()
    expect_verdict(page, status="solved")
    press(page, "Undo")
    expect_dots(page, "0,0", "1,3", "4,4")
    page.reload()
    expect_dots(page, "0,0", "1,3", "4,4")


def test_a_second_tab_does_not_overwrite_the_first_tabs_board(page, site_url):
    other = page.context.new_page()
    other.goto(site_url + "#solve")
    expect(square(other, (2, 2))).to_be_visible()
    tap(page, (0, 0))
    other.wait_for_function("localStorage.length > 0")
    tap(other, (2, 2))
    other.reload()
    expect_dots(other, "2,2")
    tap(page, (0, 1))
    other.wait_for_function("() => Object.values(localStorage).join().includes('[[0,0],[0,1]]')")
    command(other, "Recent boards")
    made = other.get_by_role("dialog").get_by_role("button", name="Made")
    expect(made).to_have_count(2)
    assert_accessible(other)
    made.first.click()
    expect_dots(other, "0,0", "0,1")
    command(page, "Recent boards")
    page.get_by_role("dialog").get_by_role("button", name="Made").last.click()
    expect_dots(page, "2,2")


def test_the_first_solution_shows_while_the_proof_runs_and_outlasts_cancel(page, site_url):
    page.goto("about:blank")
    page.add_init_script(ENDLESS_PROOF)
    page.goto(site_url + link("solve", THREE_ROWS))
    expect_rows(page, "AAA", "BBB", "CCC")
    expect(page.locator("#verdict")).to_contain_text("Checking whether it is the only one")
    expect_no_verdict(page)
    press(page, "Cancel")
    expect_verdict(page, status="solved", unique="null", engine="core")
    expect_rows(page, "AAA", "BBB", "CCC")


def test_a_dot_is_dragged_and_survives_resizing_and_turning(page):
    tap(page, (0, 0), (4, 4))
    page.mouse.move(*centre(square(page, (0, 0))))
    page.mouse.down()
    page.mouse.move(*centre(square(page, (0, 2))), steps=4)
    page.mouse.up()
    expect_dots(page, "0,2", "4,4")
    page.get_by_role("button", name="size and shape").click()
    places = "(buttons) => buttons.map((button) => [button.offsetTop, button.offsetParent.offsetTop])"
    before = page.locator("dialog button").evaluate_all(places)
    press(page, "Fewer rows")
    expect(page.get_by_text("no room for 1 dot")).to_be_visible()
    assert page.locator("dialog button").evaluate_all(places) == before
    assert_accessible(page)
    press(page, "6\N{MULTIPLICATION SIGN}6")
    press(page, "Rotate")
    press(page, "Done")
    expect_dots(page, "2,5", "4,1")
    press(page, "Undo")
    expect_dots(page, "0,2", "4,4")
    press(page, "Redo")
    expect_dots(page, "2,5", "4,1")


def test_a_large_board_is_pinched_and_panned_and_taps_still_land(page):
    set_shape(page, 48, 35)
    target = square(page, (17, 24))
    small = target.bounding_box()["width"]
    x, y = centre(target)
    screen = page.context.new_cdp_session(page)

    def gesture(*moments):
        for index, fingers in enumerate([*moments, []]):
            kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
            points = [{"x": x + dx, "y": y, "id": finger} for finger, dx in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    gesture(*([-spread, spread] for spread in (20, 40, 70, 100)))
    assert target.bounding_box()["width"] == pytest.approx(5 * small, rel=0.05)
    assert centre(target) == pytest.approx((x, y), abs=12)
    before = centre(target)[0]
    gesture([0], [-30], [-80])
    assert centre(target)[0] == pytest.approx(before - 80, abs=2)
    page.touchscreen.tap(*centre(target))
    expect_dots(page, "17,24")
    press(page, "Show the whole board")
    tap(page, (34, 47))
    expect_dots(page, "17,24", "34,47")


def test_the_main_action_needs_no_scrolling_and_every_control_fits_a_finger(page):
    for width, height in ((390, 844), (360, 640), (844, 390), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (page.get_by_role("button", name="Solve"), page.get_by_role("grid")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        sizes = page.locator("button:visible, a:visible, label:visible").evaluate_all(
            "(all) => all.map((control) => Math.min(control.offsetWidth, control.offsetHeight))"
        )
        assert min(sizes) >= 44


def test_the_theme_is_remembered_and_the_dialogs_are_accessible(page):
    press(page, "Switch to the dark theme")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("footer")).to_contain_text("not affiliated with or endorsed by Big Duck Games LLC")
    command(page, "Settings")
    page.get_by_label("Chessboard shading").check()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".tile.light")).to_have_attribute("d", re.compile("^(M[^M]+){13}$"))
    press(page, "Try an example")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Mixed").click()
    press(page, "Solve")
    expect_verdict(page, status="solved", unique="true")
