"""Every drawing rule, through real input events, while Python has not loaded."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import expect_verdict, hold_back_python
from tests.browser.player import Player, sketch

OPEN = sketch("A... .... .... ...A")
CROSS = sketch(".B.. .... A..A .B..")
ROWS = sketch("A.A B.B C.C")
BRIDGE = sketch("C.BA .+.. ..A. B..C")
WARP = sketch("C..B A... C.B. A...", warps=[((1, 0), (1, 3))])
HEXES = sketch("B... ..AC ...A .B.C", hex="odd-q")


@pytest.fixture(scope="module")
def game_page(shared_page):
    hold_back_python(shared_page)
    shared_page.context.new_cdp_session(shared_page).send(
        "Emulation.setTouchEmulationEnabled", {"enabled": True}
    )
    return shared_page


@pytest.fixture
def start(game_page, site_url):
    def fresh(board, device="touch"):
        game_page.goto(site_url + "#journey=0")
        expect_verdict(game_page, status="invalid")
        game_page.evaluate("localStorage.clear()")
        return Player(game_page, device).open(site_url, board)

    return fresh


@pytest.mark.parametrize("device", ["mouse", "touch", "pen"])
def test_each_pointer_wins_a_perfect_game(start, device):
    player = start(BRIDGE, device).win(BRIDGE)
    expect_verdict(player.page, perfect="true")
    expect(player.page.locator("#verdict")).to_contain_text("Perfect!")
    for name, text in {"pairs": "3/3", "moves": "3", "filled": "100%"}.items():
        expect(player.counter(name)).to_have_text(text)
    assert player.pipes() == "CCBA B+BA BCAA BCCC"


def test_the_keyboard_wins_and_undoes(start):
    player = start(ROWS)
    player.page.locator(".board-cells").focus()
    player.keys("Enter", "ArrowRight", "ArrowDown")
    assert player.pipes() == "AA. .A. ..."
    assert player.keys("Escape").pipes() == "... ... ..."
    player.keys("ArrowUp", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown")
    assert player.pipes() == "AAA ... ..."
    assert player.keys("Control+z").pipes() == "... ... ..."
    assert player.keys("Control+y").pipes() == "AAA ... ..."
    player.keys("Space", "ArrowLeft", "ArrowLeft", "n", "Enter", "ArrowRight", "ArrowRight")
    expect_verdict(player.page, status="won", perfect="true")


def test_the_keyboard_goes_through_warps_over_bridges_and_along_hexes(start):
    for board, keys, drawn in (
        (WARP, "s Enter ArrowLeft ArrowDown", ".... A..A ...A ...."),
        (BRIDGE, "Enter d s d s", "CC.. .C.. .C.. ...."),
        (HEXES, "Enter d e d Backspace", "BBB. .... .... ...."),
    ):
        player = start(board)
        player.page.locator(".board-cells").focus()
        assert player.keys(*keys.split()).pipes() == drawn


def test_drag_from_any_point_retract_and_tap_to_clear(start):
    player = start(OPEN).press((0, 0), (0, 3), (1, 3))
    assert player.pipes() == "AAAA ...A .... ...."
    assert player.move((0, 3), (0, 2)).lift().pipes() == "AAA. .... .... ...."
    assert player.swipe((0, 1), (2, 1)).pipes() == "AA.. .A.. .A.. ...."
    assert player.swipe((0, 0)).pipes() == ".... .... .... ...."


COUNT_ELEMENTS_CHANGED = """(board) => {
    globalThis.changes = 0;
    const counter = new MutationObserver((found) => (changes += found.length));
    counter.observe(board, { subtree: true, childList: true });
}"""


def test_no_element_comes_or_goes_under_a_moving_finger(start):
    """Each would cost a recalculation of the page's styles."""
    player = start(OPEN).press((0, 0))
    player.pipes()
    player.page.locator(".board-view").evaluate(COUNT_ELEMENTS_CHANGED)
    assert player.move((0, 1)).pipes() != player.move((0, 0)).pipes()
    assert player.move((0, 3), (3, 3)).pipes() == "AAAA ...A ...A ...A"
    assert player.page.evaluate("changes") == 0


def test_a_cut_pipe_comes_back_and_one_drag_is_one_undo_step(start):
    player = start(CROSS).swipe((2, 0), (2, 3)).press((0, 1), (0, 2), (2, 2))
    assert player.pipes() == ".BB. ..B. AAB. ...."
    assert player.move((1, 2)).pipes() == ".BB. ..B. AAAA ...."
    assert player.move((3, 2)).lift().pipes() == ".BB. ..B. AAB. ..B."
    assert player.click("Undo").pipes() == ".... .... AAAA ...."
    assert player.click("Redo").pipes() == ".BB. ..B. AAB. ..B."
    assert player.click("Restart").pipes() == ".... .... .... ...."
    expect(player.counter("moves")).to_have_text("0")


def test_fast_diagonal_and_straying_swipes_draw_the_intended_line(start):
    player = start(OPEN)
    assert player.swipe((0, 0), (3, 0)).pipes() == "A... A... A... A..."
    assert player.swipe((0, 0.1), (2, 2.1)).pipes() == "AA.. .AA. ..A. ...."
    assert player.swipe((0, 0), (-1, 1), (-1, 3), (1, 3)).pipes() == "AAAA ...A .... ...."


def test_clipping_a_corner_leaves_a_finished_pipe(start):
    player = start(sketch("A... ...A B... .B..")).swipe((2, 0), (2, 1), (3, 1))
    assert player.swipe((0, 0), (1, 0), (1, 1), (1.75, 1.3), (2, 2)).pipes() == "A... AAA. BBA. .B.."


def test_dots_walls_and_holes_stop_a_pipe(start):
    player = start(sketch("A.DA B..B C.#C D...", walls=[((1, 1), (1, 2))]))
    for row in range(3):
        player.swipe((row, 0), (row, 3))
    assert player.pipes() == "AA.. BB.. CC.. ...."


def test_a_pipe_cannot_turn_on_a_bridge(start):
    assert start(BRIDGE).swipe((0, 0), (0, 1), (1, 1), (1, 2)).pipes() == "CC.. .C.. .... ...."


def test_dragging_off_the_edge_goes_through_a_warp(start):
    player = start(WARP, "mouse").press((1, 0), (1, -0.9))
    assert player.pipes() == ".... A..A .... ...."
    assert player.move((1, 0)).lift().pipes() == ".... .... .... ...."
    start(WARP).win(WARP)


def test_hexes_and_free_boards_are_won(start):
    start(HEXES).win(HEXES)
    expect_verdict(start(replace(OPEN, fill=False)).swipe((0, 0), (0, 3), (3, 3)).page, status="won")


def test_the_page_does_not_scroll_under_the_finger(start):
    player = start(OPEN)
    assert player.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    player.swipe((3, 3), (2, 3), (1, 3), (0, 3), (-1, 3)).swipe((3, 0), (2, 0), (1, 0), (-1, 0))
    assert player.pipes() == "A..A A..A A..A A..A"
    assert player.page.evaluate("scrollY") == 0


def test_joined_pairs_with_empty_squares_are_told_and_shown(start):
    page = start(sketch("A.A ... B.B")).swipe((0, 0), (0, 2)).swipe((2, 0), (2, 2)).page
    expect(page.locator("#verdict")).to_contain_text("3 squares are still empty")
    expect(page.locator(".cell-mark.is-empty")).to_have_count(3)


def test_letters_are_on_dots_and_can_run_along_pipes(start):
    player = start(CROSS).swipe((2, 0), (2, 3))
    letters = player.page.locator(".board-art text", has_text="A")
    expect(letters).to_have_count(2)
    player.menu("Settings").page.get_by_label("On pipes").check()
    expect(letters).to_have_count(6)


def test_the_largest_board_and_its_controls_fit_a_phone(start):
    page = start(sketch("A" + "." * 14 + (" " + "." * 15) * 16 + " " + "." * 14 + "A")).page
    tabs = page.locator(".tabs").bounding_box()
    tools = page.locator(".game-tools").bounding_box()
    assert tools["y"] + tools["height"] <= tabs["y"]
    assert page.locator('[data-cell="17,14"]').bounding_box()["width"] >= 22


def test_a_pipe_is_counted_when_the_finger_rests_and_tints_its_squares_when_it_lifts(start):
    player = start(OPEN).press((0, 0), (0, 1), (0, 2))
    tints = player.page.locator(".tints path[d]")
    expect(player.counter("filled")).to_have_text("14%")
    expect(tints).to_have_count(0)
    player.lift()
    expect(tints).to_have_count(1)


def square(player, cell):
    return player.page.locator(f'[data-cell="{cell}"]')


def crosses(player):
    return player.page.locator(".board-art .cross")


def test_a_finger_draws_pieces_crosses_and_a_trial_and_a_reload_keeps_them(start):
    player = start(OPEN).swipe((0, 2), (0, 3), (1, 3))
    player.click("Notes").click("No pipe").swipe((2, 0.5))
    expect(crosses(player)).to_have_count(1)
    player.click("Start a trial").swipe((0, 0), (0, 2))
    player.page.reload()
    expect(square(player, "0,1")).to_have_accessible_name("Row 1, column 2, pipe A (red), on trial")
    assert player.pipes() == "AAAA ...A .... ...."
    assert player.click("Take back").pipes() == ".... .... .... ...."
    expect(square(player, "0,3")).to_have_accessible_name("Row 1, column 4, pipe")
    assert player.click("Undo").click("Keep").pipes() == "AAAA ...A .... ...."
    expect(player.page.locator(".link-trial")).to_have_count(0)
    expect(crosses(player)).to_have_count(1)


def test_the_right_button_and_the_keyboard_cross_sides_and_the_keyboard_draws_a_piece(start):
    player = start(OPEN, "mouse")
    size = square(player, "1,1").bounding_box()["width"]
    square(player, "1,1").click(button="right", position={"x": size * 0.9, "y": size / 2})
    expect(square(player, "1,2")).to_have_accessible_name("Row 2, column 3, a side marked no pipe")
    player.page.locator(".board-cells").focus()
    player.keys("x", "ArrowDown")
    expect(crosses(player)).to_have_count(2)
    player.keys("End", "Enter", "ArrowLeft", "Enter")
    expect(square(player, "0,3")).to_have_accessible_name("Row 1, column 4, pipe")
    player.keys("Delete", "z", "z", "z")
    expect(square(player, "0,3")).to_have_accessible_name("Row 1, column 4, empty")
    expect(crosses(player)).to_have_count(1)


def test_one_finger_on_an_empty_square_pans_a_zoomed_board_until_notes_are_open(start):
    player = start(OPEN)
    player.page.locator(".board-cells").press("+")
    player.swipe((1, 1)).swipe((1, 1), (1, 2))
    expect(player.page.get_by_role("button", name="Undo")).to_be_disabled()
    player.click("Notes").swipe((1, 1), (2, 1))
    expect(square(player, "2,1")).to_have_accessible_name("Row 3, column 2, pipe")
