"""From a picture to a hint on the site."""

import base64
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from flowlink._board.board import layout
from flowlink._picture.read import read_file
from tests.browser.helpers import (
    THREE_ROWS,
    assert_accessible,
    expect_verdict,
    link,
    press_back,
    wait_until_offline_ready,
)
from tests.support.pictures import levels, shapes, solution
from tests.support.pictures.painter import paint, paint_cube
from tests.support.pictures.shape_painter import paint_shape
from tests.support.pictures.style import Style
from tests.support.pictures.wear import claiming, level, saved, turned
from tools.screenshots import SIZES, resize

BOARD = levels()["plain-7x7"]
STYLE = Style(glow=0.2, margin=0.05)

TRIAGE = ".hint-card[data-state=triage]"

HAND_OVER = """([kind, text]) => {
    const files = new DataTransfer();
    const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    files.items.add(new File([bytes], "shot", { type: "image/png" }));
    const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
    const event = new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options);
    document.querySelector("main").dispatchEvent(event);
}"""


@pytest.fixture
def solver(shared_page, site_url):
    shared_page.set_viewport_size(SIZES["phone"])
    shared_page.goto(site_url + "#guide")
    # A picture of a level that has had hints would skip its review.
    shared_page.evaluate("localStorage.clear()")
    shared_page.goto(site_url + "#solve")
    expect(shared_page.get_by_role("button", name="screenshot")).to_be_visible()
    return shared_page


def pick(page, data):
    picker = page.locator('main input[type=file][accept="image/*"]')
    picker.set_input_files({"name": "shot.png", "mimeType": "image/png", "buffer": data})
    return page.get_by_role("dialog")


def press(dialog, name):
    dialog.get_by_role("button", name=name, exact=True).click()


def wrong_turn():
    """A pair's number, and a first step that its solution does not take."""
    dots = {dot for pair in BOARD.pairs for dot in pair}
    for pair, path in enumerate(solution("plain-7x7")):
        step = (path[0][0], path[0][1] + 1)
        if step[1] < BOARD.width and step not in dots and step != path[1]:
            return pair, (path[0], step)
    raise AssertionError


def expect_one_wrong_pipe(page):
    expect(page.locator(TRIAGE)).to_be_visible()
    expect(page.locator(".board-window .pipe-faded")).to_have_count(1)


def test_offline_a_picture_leads_to_the_wrong_pipe_with_no_tap(new_context, site_url):
    context = new_context(service_workers="allow")
    page = context.new_page()
    page.goto(site_url + "#solve")
    wait_until_offline_ready(page)
    context.set_offline(True)
    page.reload()
    pair, pipe = wrong_turn()
    dialog = pick(page, saved(paint(BOARD, STYLE, [()] * pair + [pipe]).image()))
    expect_one_wrong_pipe(page)
    press(page, "Misread?")
    expect(dialog).to_contain_text("7\u00d77, 6 pairs, 1 pipe drawn. It has exactly one solution")
    assert_accessible(page)


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_a_picture_handed_over_is_solved(solver, kind):
    data = turned(paint(levels()["plain-8x10"], STYLE).image())
    solver.evaluate(HAND_OVER, [kind, base64.b64encode(data).decode()])
    dialog = solver.get_by_role("dialog")
    expect(dialog).to_contain_text("8\u00d710, 8 pairs.")
    press(dialog, "Solve")
    expect_verdict(solver, status="solved", unique="true")


def square(dialog, cell):
    return dialog.locator(f'[data-cell="{cell[0]},{cell[1]}"]')


def with_a_covered_dot(seed):
    """A picture whose wrong pipe's pair lacks its other dot, with that dot's letter and cell."""
    pair, pipe = wrong_turn()
    screen, hidden = paint(BOARD, STYLE, [()] * pair + [pipe], seed), solution("plain-7x7")[pair][-1]
    screen.disc(screen.at(*hidden), 0.4 * screen.pitch, STYLE.paper)
    return saved(screen.image()), BOARD.label(pair), hidden


def put_dot(dialog, letter, cell):
    square(dialog, cell).click()
    dialog.get_by_role("button", name=f"Dot {letter} (").click()


CORRECTED = "6 pairs, 1 pipe drawn. It has exactly one solution"


def test_a_missed_dot_is_put_back_and_the_hint_finds_its_wrong_pipe(solver):
    data, letter, hidden = with_a_covered_dot(seed=1)
    dialog = pick(solver, data)
    expect(dialog).to_contain_text(re.compile(rf"{letter} \(\w+\) has no partner"))
    expect(dialog.get_by_role("button", name="Hint")).to_be_disabled()
    square(dialog, hidden).click()
    assert_accessible(solver)
    put_dot(dialog, letter, hidden)
    expect(dialog).to_contain_text(CORRECTED)
    press(dialog, "Hint")
    expect_one_wrong_pipe(solver)


def test_pipes_are_corrected_by_tap_and_by_drag(solver):
    pair, (dot, astray) = wrong_turn()
    dialog = pick(solver, saved(paint(BOARD, STYLE, [()] * pair + [(dot, astray)]).image()))
    press(solver, "Misread?")
    square(dialog, astray).click()
    dialog.get_by_role("radio", name="Pipe").check()
    press(dialog, "No pipe here")
    expect(dialog).to_contain_text("6 pairs. It has")
    square(dialog, dot).drag_to(square(dialog, astray))
    expect(dialog).to_contain_text("1 pipe drawn")
    press(dialog, "Undo")
    expect(dialog).to_contain_text("6 pairs. It has")
    other = (pair + 1) % len(BOARD.pairs)
    start, right = solution("plain-7x7")[other][:2]
    square(dialog, start).drag_to(square(dialog, right))
    press(dialog, "Edit")
    expect(square(solver, right)).to_have_attribute("aria-label", re.compile(rf"\b{BOARD.label(other)}\b"))
    expect(square(solver, astray)).not_to_have_attribute("aria-label", re.compile("pipe"))


def test_no_way_out_of_the_review_discards_a_correction(solver):
    data, letter, hidden = with_a_covered_dot(seed=2)
    resize(solver, SIZES["desktop"])
    dialog = pick(solver, data)
    put_dot(dialog, letter, hidden)
    for way_back in ("Back", "Read this grid"):
        press(dialog, "Adjust grid")
        press(dialog, way_back)
        expect(dialog).to_contain_text(CORRECTED)
    press(dialog, "Adjust grid")
    dialog.locator(".picture-handle").first.press("ArrowRight")
    press(dialog, "Read this grid")
    press(dialog, "Undo")
    expect(dialog).to_contain_text(CORRECTED)
    solver.mouse.click(2, 2)
    square(dialog, hidden).click()
    solver.keyboard.press("Escape")
    expect(dialog.get_by_text(CORRECTED)).to_be_visible()
    press(dialog, "Close")
    expect(pick(solver, data)).to_contain_text(CORRECTED)
    for leave in (lambda: solver.keyboard.press("Escape"), lambda: press_back(solver)):
        leave()
        solver.get_by_role("button", name="Resume").click()
        expect(dialog).to_contain_text(CORRECTED)
    press(dialog, "Solve")
    expect_verdict(solver, status="solved", unique="true")


def test_corrections_outlast_a_reload_until_they_are_undone_and_the_picture_is_not_stored(page, site_url):
    data, letter, hidden = with_a_covered_dot(seed=3)
    page.goto(site_url + "#solve")
    dialog = pick(page, data)
    put_dot(dialog, letter, hidden)
    expect(dialog).to_contain_text(CORRECTED)
    assert page.evaluate("JSON.stringify(localStorage).length") < len(data) / 4
    page.reload()
    expect(pick(page, data)).to_contain_text(CORRECTED)
    press(dialog, "Undo")
    expect(dialog).to_contain_text("has no partner")
    press(dialog, "Close")
    expect(pick(page, data)).to_contain_text("has no partner")


@pytest.mark.parametrize(
    ("action", "shown"),
    [
        ("Hint", TRIAGE),
        ("Solve", "#verdict[data-status=solved]"),
        ("Edit", "button:text-is('Solve'), button:has(:text-is('Solve'))"),
        ("Play", "text=Your board"),
    ],
)
def test_from_play_each_action_does_what_it_says(solver, site_url, action, shown):
    solver.goto(site_url + link("play", THREE_ROWS))
    expect(solver.locator("[data-cell]")).to_have_count(9)
    pair, pipe = wrong_turn()
    data = saved(paint(BOARD, replace(STYLE, screen=(360, 640)), [()] * pair + [pipe]).image())
    solver.evaluate(HAND_OVER, ["paste", base64.b64encode(data).decode()])
    press(solver.get_by_role("dialog"), action)
    expect(solver.locator("main [data-cell]")).to_have_count(49)
    expect(solver.locator("main").locator(shown).first).to_be_visible()


def test_a_grid_that_is_not_found_is_marked_by_hand(solver):
    screen = paint(levels()["plain-8x10"], replace(STYLE, line=STYLE.paper, glow=0))
    dialog = pick(solver, saved(screen.image()))
    expect(dialog).to_contain_text("No board was found")
    press(dialog, "Mark the board")
    assert_accessible(solver)
    sheet = dialog.locator(".picture-sheet").bounding_box()
    left, top, right, bottom = (value * sheet["width"] / screen.width for value in screen.box)
    for index, (x, y) in enumerate(((left, top), (right, top), (right, bottom), (left, bottom))):
        dialog.locator(".picture-handle").nth(index).hover()
        solver.mouse.down()
        solver.mouse.move(sheet["x"] + x, sheet["y"] + y, steps=2)
        solver.mouse.up()
    for name in ("More columns", "More rows", "More rows", "More rows", "Read this grid"):
        press(dialog, name)
    expect(dialog).to_contain_text("8\u00d710, 8 pairs. It has exactly one solution")


def test_a_picture_of_a_cube_leads_to_its_wrong_pipe(solver):
    board, paths = shapes.level("cube", 1)
    dots, (dot, right, *_) = {dot for pair in board.pairs for dot in pair}, paths[0]
    astray = next(
        cell for cell in layout(board).neighbours(dot) if cell[0] == 0 and cell not in {*dots, right}
    )
    dialog = pick(solver, saved(paint_shape(board, STYLE, [(dot, astray)]).image()))
    expect_one_wrong_pipe(solver)
    press(solver, "Misread?")
    expect(dialog).to_contain_text(
        re.compile(r"48 cells, \d+ pairs, 1 pipe drawn. It has exactly one solution")
    )
    expect(dialog.get_by_role("button", name="Adjust grid")).to_have_count(0)


def test_a_dot_a_wall_and_a_pipe_are_corrected_on_hexes(solver):
    board, paths = shapes.level("hexes", 0)
    path, screen = paths[0], paint_shape(board, STYLE)
    screen.disc(screen.spot(layout(board).centre(path[-1])), 0.4 * screen.pitch, STYLE.paper)
    dialog = pick(solver, saved(screen.image()))
    expect(dialog).to_contain_text("A (red) has no partner. Tap the cell")
    square(dialog, path[-1]).click()
    dialog.get_by_role("button", name="Dot A (").click()
    expect(dialog).to_contain_text("exactly one solution")

    square(dialog, path[1]).click()
    dialog.get_by_role("radio", name="Pipe").check()
    assert_accessible(solver)
    way = dialog.locator(".picture-side:enabled").first
    side = way.get_attribute("aria-label").removeprefix("Pipe from the ")
    way.click()
    expect(dialog).to_contain_text("1 pipe drawn")

    square(dialog, path[1]).click()
    dialog.get_by_role("radio", name="Walls").check()
    press(dialog, f"Wall at the {side}")
    expect(square(dialog, path[1])).to_have_attribute("aria-label", re.compile(f"wall at the {side}"))
    expect(dialog).not_to_contain_text("pipe drawn")


def test_refusals_name_their_cause(solver):
    for data, cause in (
        (saved(paint_cube(STYLE).image()), "could not be made out"),
        (claiming(8000, 7000), "over 50 megapixels"),
        (claiming(100, 100), "damaged"),
        (b"hello", "not a picture"),
    ):
        dialog = pick(solver, data)
        expect(dialog.get_by_role("alert")).to_contain_text(cause)
        press(dialog, "Close")


@pytest.mark.parametrize("name", ["holes-11x12", "walls-7x7", "bridges-7x7", "warps-7x7"])
def test_our_own_board_can_be_read_off_the_page(shared_page, site_url, name):
    board = levels()[name]
    shared_page.goto(site_url + link("edit", board.to_json()))
    expect(
        shared_page.get_by_role("grid", name=f"{board.height} rows by {board.width} columns")
    ).to_be_visible()
    assert level(read_file(shared_page.screenshot(animations="disabled")).board) == level(board)
