"""A pack, from its setter to its players."""

import re

from playwright.sync_api import expect

from flowlink import read, solve
from flowlink._formats.share import decode_pack, encode_pack
from tests.browser.helpers import assert_accessible, expect_verdict, hold_back_python, link
from tests.browser.player import Player, heading, sketch
from tests.browser.solver_page import command, expect_rows, press
from tools.serving import serving

TITLE = "<i>Room 12</i> & 🧩"
BOARDS = [sketch(rows) for rows in ("A.A B.B", "A.A B.B C.C", "A..A B..B")]


def fresh(new_context, **options):
    page = new_context(**options).new_page()
    hold_back_python(page)
    return page


def expect_order(page, *sizes):
    shown = [re.compile(f"^{at} .*{size[0]}.{size[2]}") for at, size in enumerate(sizes, 1)]
    expect(page.locator(".make-caption")).to_have_text(shown)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def handle(page, number):
    return page.get_by_role("button", name=f"Move board {number}", exact=True)


def make_and_reorder(page, site_url):
    """Returns the link and the embed code of BOARDS, in the reverse order."""
    for board in BOARDS:
        page.goto(site_url + link("make", board.to_json()))
        press(page, "Add to the pack")
    page.get_by_role("link", name="Pack · 3").click()
    page.get_by_label("Title").fill(TITLE)
    expect_order(page, "3x2", "3x3", "4x2")
    handle(page, 1).focus()
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect_order(page, "3x3", "4x2", "3x2")
    expect(handle(page, 3)).to_be_focused()
    finger = page.context.new_cdp_session(page)
    start, end = centre(handle(page, 1)), centre(handle(page, 3))
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_order(page, "4x2", "3x2", "3x3")
    handle(page, 3).click()
    press(page, "One earlier")
    page.reload()
    expect_order(page, "4x2", "3x3", "3x2")
    press(page, "Share")
    press(page, "Copy embed code")
    expect(page.locator(".toast")).to_be_visible()
    return page.get_by_label("Link", exact=True).input_value(), page.evaluate(
        "navigator.clipboard.readText()"
    )


def draw(page, within, paths):
    for path in paths:
        for step, (row, column) in enumerate(path):
            page.mouse.move(**centre(within.locator(f'[data-cell="{row},{column}"]')))
            if step == 0:
                page.mouse.down()
        page.mouse.up()


def play_to_the_end(page, within, on_the_way=lambda: None):
    """The second board is left half done for a reload."""
    for number, board in enumerate(reversed(BOARDS), 1):
        place = within.get_by_role("button", name=f"{number} of 3")
        expect(place).to_be_visible()
        expect(heading(within)).to_have_text(TITLE)
        first, *others = solve(board).paths
        within.locator('[data-cell="0,0"]').hover(force=True)
        expect(within.locator(".tap-shield")).to_have_count(0)
        draw(page, within, [first])
        if number == 2:
            page.reload()
            expect(place).to_be_visible()
            expect(within.locator('[data-counter="pairs"]')).to_contain_text("1/3")
            on_the_way()
        draw(page, within, others)
        expect_verdict(within, status="won")
        if number < 3:
            within.get_by_role("button", name="Next").click()
    expect(within.locator("#verdict h2")).to_have_text("Pack complete!")
    expect(within.locator(".game-confetti")).to_be_attached()
    expect(within.get_by_role("button", name="Next")).to_have_count(0)
    within.get_by_role("button", name="See all").click()
    expect(within.locator('.pack-entry[data-mark="perfect"] .board-view')).to_have_count(3)


def test_a_pack_is_made_reordered_and_played_to_its_end_from_its_link_and_its_embed(
    new_context, site_url, tmp_path
):
    setter = fresh(new_context, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    address, snippet = make_and_reorder(setter, site_url)
    assert decode_pack(address.partition("=")[2])[0] == TITLE
    assert [entry.board.pairs for entry in read(address)] == [board.pairs for board in reversed(BOARDS)]

    def export():
        Player(player).menu("Your progress")
        with player.expect_download() as offered:
            press(player, "Export")
        offered.value.save_as(tmp_path / "progress.json")
        player.keyboard.press("Escape")

    player = fresh(new_context)
    player.goto(address)
    play_to_the_end(player, player, export)
    assert_accessible(player)

    # Another browser goes on from the export alone.
    Player(setter).open(site_url, BOARDS[0]).menu("Your progress")
    setter.locator("dialog input[type=file]").set_input_files(tmp_path / "progress.json")
    expect(setter.get_by_text("Added 1 pack")).to_be_visible()
    Player(setter).keys("Escape").menu("Games under way").click("1 of 3 solved")
    expect_rows(setter, "AAA", "...", "...")

    (tmp_path / "index.html").write_text(snippet, "utf-8")
    reader = fresh(new_context)
    with serving({"/": tmp_path}) as server:
        reader.add_init_script("wins = []; addEventListener('won', ({ detail }) => wins.push(detail.pack))")
        reader.goto(server.url)
        play_to_the_end(reader, reader.frame_locator("iframe"))
        assert reader.evaluate("wins") == [{"number": n, "solved": n, "total": 3} for n in (2, 3)]


def test_no_way_in_drops_a_board_and_no_pack_displaces_another(page, site_url):
    typed = "A.A\nB.B\n\n\nA.A\nB..\n\n\nA..A\nB..B"
    page.goto(site_url + link("play", typed))
    expect(page.locator(".toast")).to_contain_text("1 could not be read")
    expect(page.locator(".game-certificate")).to_have_attribute("data-certified", "true")
    expect(page.locator(".game-tier")).to_have_count(0)
    press(page, "1 of 2")
    press(page, "Edit or print")
    expect_order(page, "3x2", "4x2")
    code = encode_pack(TITLE, BOARDS)
    page.goto(f"{site_url}#make={code}")
    expect_order(page, "3x2", "3x3", "4x2")
    page.get_by_role("button", name="Pack with no title, 2 puzzles").click()
    expect_order(page, "3x2", "4x2")

    page.goto(f"{site_url}#play={code[:-4]}")
    expect(page.locator("#verdict")).to_contain_text("cut short")
    page.goto(f"{site_url}#solve={code}")
    press(page, "Next board")
    command(page, "Play this board")
    expect(page.get_by_role("button", name="2 of 3", exact=True)).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="2 of 3").click()
    press(page, "Play all as a pack")
    expect(heading(page)).to_have_text(TITLE)
    page.goto(f"{site_url}embed.html#solve={code}")
    press(page, "Next board")
    expect_rows(page, "AAA", "BBB", "CCC")
