"""From a picture to a hint on the site."""

import base64
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from flowlink._api.picture import read_file
from tests.browser.helpers import assert_accessible, expect_verdict, link, wait_until_offline_ready
from tests.pictures import levels, solution
from tests.pictures.painter import paint, paint_hexes
from tests.pictures.style import Style
from tests.pictures.wear import claiming, level, saved, turned

BOARD = levels()["plain-7x7"]
STYLE = Style(glow=0.2, margin=0.05)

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
    shared_page.goto(site_url + "#guide")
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


def test_offline_a_picture_leads_to_the_wrong_pipe_in_one_tap(new_context, site_url):
    context = new_context(service_workers="allow")
    page = context.new_page()
    page.goto(site_url + "#solve")
    wait_until_offline_ready(page)
    context.set_offline(True)
    page.reload()
    pair, pipe = wrong_turn()
    dialog = pick(page, saved(paint(BOARD, STYLE, [()] * pair + [pipe]).image()))
    expect(dialog).to_contain_text("7\u00d77, 6 pairs, 1 pipe drawn. It has exactly one solution")
    assert_accessible(page)
    press(dialog, "Hint")
    expect(page.locator(".hint-card")).to_contain_text(f"{BOARD.label(pair)} goes wrong")


@pytest.mark.parametrize("kind", ["paste", "drop"])
def test_a_picture_handed_over_is_solved(solver, kind):
    data = turned(paint(levels()["plain-8x10"], STYLE).image())
    solver.evaluate(HAND_OVER, [kind, base64.b64encode(data).decode()])
    dialog = solver.get_by_role("dialog")
    expect(dialog).to_contain_text("8\u00d710, 8 pairs.")
    press(dialog, "Solve")
    expect_verdict(solver, status="solved", unique="true")


def test_a_missed_dot_is_put_back_by_tapping(solver):
    screen = paint(BOARD, STYLE)
    row, column = BOARD.pairs[-1][0]
    screen.disc(screen.at(row, column), 0.4 * screen.pitch, STYLE.paper)
    dialog = pick(solver, saved(screen.image()))
    expect(dialog).to_contain_text("F (cyan) has no partner")
    expect(dialog.get_by_role("button", name="Hint")).to_be_disabled()
    dialog.locator(f'[data-cell="{row},{column}"]').click()
    assert_accessible(solver)
    press(dialog, "Dot F (cyan)")
    expect(dialog).to_contain_text("exactly one solution")
    press(dialog, "Solve")
    expect_verdict(solver, status="solved", unique="true")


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


def test_refusals_name_their_cause(solver):
    for data, cause in (
        (saved(paint_hexes(STYLE).image()), "hexagons"),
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
