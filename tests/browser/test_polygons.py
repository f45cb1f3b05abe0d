"""Boards of polygons, and numbers in black on white, as a player meets them."""

from playwright.sync_api import expect

from flowlink import generate, solve, write
from tests.browser.helpers import expect_verdict, hold_back_python, link
from tests.browser.player import Player
from tests.browser.solver_page import choose, configure, press, square, tap


def test_a_cube_from_a_link_is_won_by_touch_across_a_reload(new_context, site_url):
    board = generate(5, 5, tier="easy", variant="cube", seed=1).board
    *paths, last = solve(board).paths
    page = new_context(has_touch=True, is_mobile=True).new_page()
    hold_back_python(page)
    page.goto(site_url + link("play", write(board, "share")))
    expect_verdict(page, status="playing")
    player = Player(page, "touch").draw(board, paths)
    page.reload()
    expect(player.counter("pairs")).to_contain_text(f"{len(paths)}/{len(board.pairs)}")
    player.draw(board, [last])
    expect_verdict(page, status="won", perfect="true")


def test_a_figure_is_edited_kept_turned_and_solved_in_numbers(page, site_url):
    hold_back_python(page)
    board = generate(5, 5, tier="easy", variant="rings", seed=1).board
    page.goto(site_url + link("edit", {"width": 5, "height": 5, "pairs": [[[0, 0], [4, 4]]]}))
    page.get_by_role("button", name="size and shape").click()
    choose(page, "Rings")
    expect(page.get_by_role("dialog")).to_contain_text("This is a new board")
    press(page, "Done")
    tap(page, *(cell for pair in board.pairs for cell in pair))
    choose(page, "Warps")
    expect(page.locator("#verdict")).to_contain_text("has no warps")

    page.goto(site_url + "#solve")
    page.reload()
    page.get_by_role("button", name="24 cells: size and shape").click()
    press(page, "Mirror")
    press(page, "Done")
    configure(page, letters="Numbers, black on white")
    press(page, "Solve")
    expect_verdict(page, status="solved", unique="true")
    dot = board.pairs[1][0]
    expect(square(page, dot)).to_have_attribute("aria-label", f"Cell {dot[1] + 1}, dot 2, pipe 2")
    expect(page.locator(".board-view .backing")).to_have_css("fill", "rgb(255, 255, 255)")
