"""Nothing that a player did is lost: imports, games under way, a second tab, and a browser's clearing."""

import datetime
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flowlink import solve
from flowlink._formats.share import encode
from flowlink._library.daily import daily
from flowlink._library.journey import journey
from tests.browser.helpers import assert_accessible, expect_verdict, hold_back_python, place_a_dot
from tests.browser.player import MONDAY, ROWS, Player, free_board, heading, sketch, stored
from tests.browser.solver_page import expect_rows, press

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)


@pytest.fixture
def new_player(new_context):
    def new(**options):
        page = new_context(timezone_id="UTC", reduced_motion="reduce", **options).new_page()
        hold_back_python(page)
        page.clock.set_fixed_time("2027-01-04T12:00:00Z")
        return Player(page)

    return new


def begin(player, board):
    """Draw two pipes, and return the rows that are then on show."""
    return player.draw(board, solve(board).paths[:2]).pipes().split()


def exported(player):
    player.menu("Your progress")
    with player.page.expect_download() as download:
        press(player.page, "Export")
    player.keys("Escape")
    return Path(download.value.path()).read_bytes()


def give(page, content):
    file = {"name": "p.json", "mimeType": "application/json", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator("dialog .notice.good")).to_be_visible()


def test_an_import_reaches_whatever_is_open_and_every_game_has_a_way_back(new_player, site_url):
    home = new_player()
    page = home.page
    page.goto(site_url + "#journey=2")
    pipes = {"level 2": begin(home, journey(2).board)}
    page.goto(site_url + "#daily")
    expect(heading(page)).to_have_text("Mon 4 Jan")
    pipes["Daily, 4 Jan"] = begin(home, daily(MONDAY).board)
    pipes["Your board"] = begin(home.open(site_url, ROWS), ROWS)
    page.goto(site_url + "#play")
    expect(heading(page)).to_contain_text("Easy")
    skipped = begin(home, free_board(page))
    [skipped_key] = (key for key in stored(page, ":games") if key.startswith("free/"))
    home.click("New board")
    expect(home.counter("moves")).to_have_text("0")
    latest = begin(home, free_board(page))
    home.click("Switch to the dark theme").menu("Settings").page.get_by_label("Show the timer").uncheck()
    file = exported(home.keys("Escape"))

    away = new_player()
    page = away.page
    page.clock.set_fixed_time("2027-01-04T13:00:00Z")
    level, atlas = (Player(page.context.new_page()) for _ in range(2))
    level.page.goto(site_url + "#journey=2")
    level.swipe(journey(2).board.pairs[0][0]).page.reload()
    atlas.page.goto(site_url + "#journey")
    page.goto(site_url + "#play")
    give(away.menu("Your progress").page, file)
    expect_rows(page, *latest)
    expect(away.counter("time")).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect_rows(level.page, *pipes["level 2"])
    expect(atlas.page.locator('[data-level="2"]')).to_have_attribute("data-state", "begun")

    page.get_by_role("dialog").get_by_role("button", name="Games under way").click()
    expect(page.locator("[data-game]")).to_have_count(5)
    assert_accessible(page)
    page.locator(f'[data-game="{skipped_key}"]').click()
    expect_rows(page, *skipped)
    page.reload()
    expect_verdict(page, status="playing")
    expect_rows(page, *skipped)
    for name, rows in pipes.items():
        away.menu("Games under way").click(name)
        expect(away.counter("moves")).to_have_text("2")
        expect_rows(page, *rows)


def test_both_copies_of_a_game_can_be_played_and_one_discarded(new_player, site_url):
    player = new_player().open(site_url, ROWS).swipe((0, 0), (0, 1), (2, 1))
    page, old = player.page, exported(player)
    player.click("Restart").swipe((0, 0), (0, 2))
    give(player.menu("Your progress").page, old)
    expect_rows(page, "AAA", "...", "...")
    assert_accessible(page)
    page.locator("[data-copy] [data-game]").click()
    expect_rows(page, "AA.", ".A.", ".A.")
    page.reload()
    player.menu("Games under way").page.locator("[data-copy] [data-game]").click()
    expect_rows(page, "AAA", "...", "...")
    player.menu("Your progress").click("Discard")
    page.get_by_role("dialog").last.get_by_role("button", name="Discard").click()
    expect(page.locator("[data-copy]")).to_have_count(0)


def test_a_second_tab_on_free_play_saves_nothing(new_player, site_url):
    page = new_player().page
    page.goto(site_url + "#play")
    free_board(page)
    before = stored(page, ":games")
    other = page.context.new_page()
    other.goto(site_url + "#play")
    free_board(other)
    assert stored(other, ":games") == before


def test_next_puzzle_passes_over_a_board_that_was_won_in_other_colours(new_player, site_url):
    player = new_player().open(site_url, ROWS).win(ROWS)
    page = player.page
    fresh = sketch("ABC ... ABC")
    spares = [
        {"choice": "6x6/easy/plain", "code": encode(board), "score": 1, "tier": "easy"}
        for board in (sketch("B.B C.C A.A"), fresh)
    ]
    entry = ["flowlink:/some/where/:spare-boards", json.dumps({"version": 1, "data": spares})]
    page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    page.get_by_role("link", name="Next puzzle").click()
    assert free_board(page) == fresh


def test_a_streak_lasts_past_midnight_and_a_past_daily_is_shared_as_itself(new_player, site_url):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.goto(site_url + "#daily")
    player.win(daily(MONDAY).board)
    calendar = Player(page.context.new_page())
    page.clock.set_fixed_time("2027-01-05T23:59:00Z")
    expect(heading(page)).to_have_text("Tue 5 Jan")
    calendar.page.goto(site_url + "#daily=2027-01-04")
    calendar.click("Calendar")
    begin(player, daily(MONDAY + datetime.timedelta(1)).board)
    expect(calendar.page.locator('[data-day="2027-01-05"]')).to_have_attribute("data-state", "begun")
    page.clock.set_fixed_time("2027-01-06T00:01:00Z")
    expect(page.get_by_text("The date has changed")).to_be_visible()
    expect(page.get_by_role("button", name="Streak: 1 day")).to_be_visible()

    page.goto(site_url + "#daily=2027-01-04")
    expect_verdict(page, status="won")
    player.click("Restart")
    expect_verdict(page, status="playing")
    press(page, "Share")
    expect(page.get_by_text("Result copied")).to_be_visible()
    assert "#daily=2027-01-04&beat=" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("address", ["#solve", "#play"])
def test_lasting_storage_is_asked_for_once_something_is_made(new_player, site_url, address):
    page = (player := new_player()).page
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked")
    page.goto(site_url + address)
    player.click("Switch to the dark theme")
    page.wait_for_load_state("networkidle")
    assert page.evaluate("asked") == 0
    place_a_dot(page) if address == "#solve" else begin(player, free_board(page))
    page.wait_for_function("() => asked === 1")


@pytest.mark.parametrize(("options", "advice"), [({"user_agent": IPHONE}, 1), ({}, 0)], ids=["ios", "other"])
def test_ios_is_advised_once_after_a_win(new_player, site_url, options, advice):
    player = new_player(**options).open(site_url, ROWS)
    page = player.page
    for told in (advice, 0):
        player.win(ROWS)
        expect(page.get_by_text("Home Screen")).to_have_count(told)
        page.reload()
        expect_verdict(page, status="playing")
