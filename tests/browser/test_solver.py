"""The solver page's answers. One page serves all the tests, so that Python boots once."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import ROWS, THREE_ROWS, assert_accessible, endless_board, expect_verdict, link
from tests.browser.player import Player
from tests.browser.solver_page import (
    choose,
    command,
    configure,
    enter,
    expect_no_verdict,
    expect_rows,
    press,
    square,
    tap,
)

# Each has one solution, and would not have it without its feature.
BY_HAND = {
    "holes": ({"pairs": [[[0, 0], [1, 0]]], "holes": [[1, 1]]}, ("AAA", "A.A", "AAA")),
    "walls": (
        {"pairs": [[[0, 0], [2, 2]]], "walls": [[[0, 0], [1, 0]]]},
        ("AAA", "AAA", "AAA"),
    ),
    "bridges": (
        {"pairs": [[[0, 0], [2, 0]], [[1, 0], [0, 2]]], "bridges": [[1, 1]], "holes": [[2, 2]]},
        ("AAB", "B+B", "AA."),
    ),
    "warps": (
        {
            "pairs": [[[0, 1], [2, 1]], [[0, 0], [0, 2]], [[2, 0], [2, 2]]],
            "warps": [[[0, 0], [0, 2]], [[1, 0], [1, 2]]],
        },
        ("BAB", "CAC", "CAC"),
    ),
    "hexes": (
        {"pairs": [[[0, 0], [1, 1]], [[0, 1], [1, 2]], [[1, 0], [2, 0]], [[2, 1], [2, 2]]], "hex": "even-q"},
        ("ABB", "CAB", "CDD"),
    ),
}


@pytest.fixture
def page(shared_page, site_url):
    """With an empty board."""
    shared_page.emulate_media(reduced_motion="reduce", color_scheme="light")
    shared_page.goto(site_url + link("edit", "A...A\n.....\n....."))
    expect(square(shared_page, (0, 4))).to_have_attribute("aria-label", "Row 1, column 5, dot A (red)")
    command(shared_page, "Clear")
    return shared_page


def test_a_tapped_board_is_solved_by_each_engine(page):
    enter(page, ROWS)
    for engine, label in (
        ("core", "core (fastest)"),
        ("pysat", "pysat (python-sat)"),
        ("cdcl", "cdcl (SAT in Python)"),
    ):
        configure(page, engine=label)
        press(page, "Solve")
        expect_verdict(page, status="solved", unique="true", engine=engine)
        expect_rows(page, "AAA", "BBB", "CCC")
        press(page, "Edit")
        expect_no_verdict(page)
    configure(page, engine="Automatic")


@pytest.mark.parametrize("variant", BY_HAND)
def test_each_variant_is_built_by_hand_and_solved(page, variant):
    board, rows = BY_HAND[variant]
    enter(page, {"width": 3, "height": 3} | board)
    press(page, "Solve")
    expect_verdict(page, status="solved", unique="true")
    expect_rows(page, *rows)


def test_the_solution_comes_a_colour_at_a_time_and_can_be_copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    enter(page, ROWS)
    page.get_by_label("No spoilers").check()
    press(page, "Solve")
    expect_verdict(page, status="solved")
    expect(page.locator(".announcer")).to_have_text("Solved. This is the only solution.")
    expect_rows(page, "...", "...", "...")
    tap(page, (1, 2))
    expect_rows(page, "...", "BBB", "...")
    page.get_by_role("slider").fill("1")
    expect_rows(page, "AAA", "...", "...")
    page.emulate_media(reduced_motion="no-preference")
    press(page, "Replay")
    expect_rows(page, "AAA", "BBB", "CCC")
    tap(page, (2, 0))
    expect_rows(page, "...", "...", "CCC")
    press(page, "Copy solution")
    assert page.evaluate("navigator.clipboard.readText()").split() == ["AAA", "BBB", "CCC"]
    assert_accessible(page)
    press(page, "Edit")
    page.get_by_label("No spoilers").uncheck()


def test_a_lone_dot_is_named_and_marked(page):
    tap(page, (0, 0), (0, 2), (1, 1))
    press(page, "Solve")
    expect_verdict(page, status="invalid", unique="null")
    expect(page.locator("#verdict")).to_have_text("B (green) at row 2, column 2 has no partner.")
    expect(page.get_by_role("gridcell", name="marked as wrong")).to_have_attribute("data-cell", "1,1")
    assert_accessible(page)
    tap(page, (2, 2))
    expect_no_verdict(page)


def test_a_second_solution_is_shown_with_where_it_differs(page, site_url):
    page.emulate_media(color_scheme="dark")
    page.goto(site_url + link("solve", "A..B\n....\nA..B"))
    expect_verdict(page, status="solved", unique="false")
    expect(page.locator("#verdict")).to_contain_text("check the dots")
    expect(page.get_by_role("gridcell", name="differs").first).to_be_visible()
    first = page.locator(".pipe-core").first.get_attribute("d")
    choose(page, "Second solution")
    expect(page.locator(".pipe-core").first).not_to_have_attribute("d", first)
    assert_accessible(page)


def test_an_impossible_board_is_explained_and_repaired(page, site_url):
    page.goto(site_url + link("solve", "A...\n.B..\n..B.\nA..."))
    expect_verdict(page, status="impossible")
    expect(page.locator("#verdict")).to_contain_text("chessboard")
    expect(page.locator(".tile.light")).to_be_visible()
    expect(page.get_by_text("Did you mean")).to_be_visible()
    assert_accessible(page)
    press(page, "Fix it")
    expect_verdict(page, status="solved", unique="true")


def test_every_repair_is_marked_and_a_tap_names_one_but_never_takes_it(page, site_url):
    page.goto(site_url + link("solve", "A.A.\nB..B"))
    expect(page.get_by_text("Compare with your level")).to_be_visible()
    expect(page.get_by_role("button", name="Or…")).to_be_visible()
    # Both repairs put a dot in the corner, so a tap there cannot choose.
    tap(page, (0, 3))
    expect(page.get_by_text("2. Did you mean green B one square up?")).to_be_visible()
    expect(page.locator(".link-dash")).to_have_count(2)
    press(page, "Fix it")
    expect_verdict(page, status="solved", unique="true")
    expect_rows(page, "AAAB", "BBBB")
    # A number lies half in the corner, and all of it means its own repair.
    page.goto(site_url + link("solve", "A.A.\nB..B"))
    expect(page.locator(".badge-disc")).to_have_count(2)
    press(page, "Or…")
    corner = square(page, (0, 3)).bounding_box()
    page.mouse.click(corner["x"] + corner["width"] / 10, corner["y"] + corner["height"] / 2)
    expect_verdict(page, status="impossible")
    press(page, "Fix it")
    expect_rows(page, "AAAA", "BBBB")
    # A dot that is dragged is solved for where it lands.
    page.goto(site_url + link("solve", "A.A.\nB..B"))
    expect_verdict(page, status="impossible")
    Player(page).swipe((0, 2), (0, 3))
    expect_verdict(page, status="solved", unique="true")
    # A tap on a dot removes it, though a repair would move it, and whichever tool was last in hand.
    page.goto(site_url + link("edit", "A.A.\nB..B"))
    choose(page, "Walls")
    press(page, "Solve")
    expect(page.locator(".badge-disc")).to_have_count(2)
    tap(page, (1, 3))
    expect_no_verdict(page)
    expect(page.get_by_role("gridcell", name=", dot ")).to_have_count(3)


def test_a_forgotten_pair_is_offered_and_can_be_declined(page, site_url):
    page.goto(site_url + link("edit", "A..A\n....\nB..B"))
    press(page, "Solve")
    expect(page.locator(".badge-disc")).to_have_count(6)
    press(page, "My board is right")
    expect(page.locator(".badge-disc")).to_have_count(0)
    expect(page.get_by_role("slider")).to_be_visible()
    press(page, "Edit the board")
    press(page, "Solve")
    expect(page.locator(".badge-disc")).to_have_count(6)
    tap(page, (1, 0))
    press(page, "Fix it")
    expect_rows(page, "AAAA", "CCCC", "BBBB")


def test_a_file_of_many_boards_is_remembered_with_next_and_previous(page, site_url):
    rows = [{"width": width, "height": 1, "pairs": [[[0, 0], [0, width - 1]]]} for width in (2, 1, 3, 4)]
    file = {"name": "a.jsonl", "mimeType": "text/plain", "buffer": "\n".join(map(json.dumps, rows)).encode()}
    page.goto(site_url + "#solve")
    command(page, "Paste a grid")
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="#3").click()
    pager = page.get_by_role("group", name="Pack")
    expect(pager).to_have_text("a.jsonl 3 of 4")
    page.reload()
    for name, place, squares in (("Next", 4, 4), ("Previous", 3, 3), ("Previous", 1, 2)):
        press(page, f"{name} board")
        expect(pager).to_have_text(f"a.jsonl {place} of 4")
        expect(page.locator("[data-cell]")).to_have_count(squares)
    expect(page.locator(".toast")).to_contain_text("Board 2 was skipped")
    expect(page.get_by_role("button", name="Previous board")).to_be_disabled()
    assert_accessible(page)
    pager.get_by_role("button", name="1 of 4").click()
    page.get_by_role("button", name="#4").click()
    expect(pager).to_have_text("a.jsonl 4 of 4")


def test_authors_hear_about_uniqueness_with_fill_on_and_off(page, site_url):
    page.goto(site_url + link("solve", THREE_ROWS))
    expect_verdict(page, status="solved", unique="true")
    press(page, "Unique with fill off too?")
    expect(page.get_by_text("Yes: it is the only solution with fill off too.")).to_be_visible()
    page.goto(site_url + link("solve", {"width": 3, "height": 3} | BY_HAND["holes"][0]))
    press(page, "Unique with fill off too?")
    choose(page, "With fill off")
    expect_rows(page, "A..", "A..", "...")

    press(page, "Edit")
    command(page, "Settings")
    page.get_by_label("Check while editing").check()
    press(page, "Close")
    expect(page.locator(".solver-live .badge")).to_have_text(["One solution", "Fill off: Several solutions"])
    tap(page, (1, 0), (2, 2))
    expect(page.locator(".solver-live .badge").first).to_have_text("No solution")
    expect_no_verdict(page)
    command(page, "Settings")
    page.get_by_label("Check while editing").uncheck()
    press(page, "Close")


@pytest.mark.parametrize("engine", ["core", "pysat", "cdcl", "astar", "grow"])
def test_cancel_and_both_limits_stop_each_engine(page, site_url, engine):
    page.goto(site_url + link("solve", endless_board(), engine))
    expect(page.locator("#verdict")).to_contain_text("Solving")
    expect_no_verdict(page)
    press(page, "Cancel")
    expect(page.locator("#verdict")).to_contain_text("Cancelled")
    configure(page, step_limit="10")
    press(page, "Solve")
    expect_verdict(page, status="timeout", unique="null", engine=engine)
    expect(page.locator("#verdict")).to_contain_text("step limit")
    configure(page, step_limit="None", time_limit="1 s")
    expect(page.locator("#verdict")).to_contain_text("time limit")
    press(page, "Edit")
    configure(page, time_limit="30 s")


def test_links_set_the_verdict_afresh_or_say_what_is_wrong(page, site_url):
    page.goto(site_url + link("solve", THREE_ROWS))
    expect_verdict(page, status="solved", unique="true", engine="core")
    page.goto(site_url + link("edit", THREE_ROWS))
    expect_no_verdict(page)
    expect_rows(page, "...", "...", "...")
    page.goto(site_url + link("solve", THREE_ROWS, "magic"))
    expect_verdict(page, status="invalid")
    expect(page.locator("#verdict")).to_contain_text("no engine “magic”")
    page.goto(site_url + link("solve", "A.A\nB.B\nB.."))
    expect(page.locator("#verdict")).to_contain_text("B appears 3 times")
    expect_verdict(page, status="invalid", unique="null")


def test_an_edit_takes_the_link_out_of_the_address(page, site_url):
    page.goto(site_url + link("edit", THREE_ROWS))
    expect(square(page, (2, 2))).to_have_attribute("aria-label", "Row 3, column 3, dot C (blue)")
    tap(page, (2, 2))
    expect(page).to_have_url(site_url + "#solve")


def test_a_link_is_not_lost_to_a_late_change_in_the_page_that_it_replaces(page):
    # The click comes after the address has changed, and before the browser says so.
    square(page, (0, 0)).evaluate(
        """(square, link) => {
            location.hash = link;
            square.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        }""",
        link("solve", THREE_ROWS),
    )
    expect_verdict(page, status="solved", unique="true")
    expect_rows(page, "AAA", "BBB", "CCC")


def test_a_link_that_holds_its_solution_opens_unsolved(page, site_url):
    level = "3,0,1,3;0,1,2;5,4,3;6,7,8"
    for route in ("edit", "play"):
        page.goto(site_url + link(route, level))
        expect(page.locator("#verdict")).to_contain_text("Tap two" if route == "edit" else "Drag from")
        expect(square(page, (2, 2))).to_have_attribute("aria-label", "Row 3, column 3, dot C (blue)")
        expect_rows(page, "...", "...", "...")


def test_no_spoilers_leaves_out_a_pasted_solution(page):
    page.get_by_label("No spoilers").check()
    command(page, "Open")
    page.get_by_role("textbox").fill("AAA\nBBB\nCCC")
    page.get_by_role("dialog").get_by_role("button", name="Open", exact=True).click()
    expect(page.locator("[data-cell]")).to_have_count(9)
    expect_rows(page, "...", "...", "...")
    page.get_by_label("No spoilers").uncheck()


def test_a_label_stays_text(page, site_url):
    label = "<img src=x onerror=alert(1)>"
    page.goto(site_url + link("edit", ROWS | {"labels": [label, "B", "C"]}))
    expect(square(page, (0, 0))).to_have_attribute("aria-label", f"Row 1, column 1, dot {label} (red)")
    tap(page, (0, 2))
    press(page, "Solve")
    expect(page.locator("#verdict")).to_contain_text(label)
    expect(page.locator("img")).to_have_count(0)
