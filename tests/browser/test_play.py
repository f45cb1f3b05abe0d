"""Free play, the Daily, the Journey, progress and the guide."""

import datetime
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flowlink import solve
from flowlink._formats.share import decode
from flowlink._library.daily import daily
from flowlink._library.journey import journey
from tests.browser.helpers import (
    assert_accessible,
    expect_verdict,
    hold_back_python,
    link,
    wait_until_offline_ready,
)
from tests.browser.player import MONDAY, ROWS, Player, free_board, heading, sketch, stored

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def without_python(page):
    hold_back_python(page)
    return Player(page)


@pytest.fixture
def player(page):
    return without_python(page)


def test_free_play_works_before_python_and_survives_a_reload(player, site_url):
    page = player.page
    page.goto(site_url + "#play")
    board = free_board(page)
    expect(page.locator(".game-certificate")).to_contain_text("One solution · No guessing")
    paths = solve(board).paths
    drawn = player.draw(board, paths[:2]).pipes()
    assert_accessible(page)
    page.reload()
    expect(player.counter("pairs")).to_have_text(f"2/{len(paths)}")
    assert player.pipes() == drawn
    player.draw(board, paths[2:])
    expect_verdict(page, status="won", perfect="true")
    assert_accessible(page)
    player.click("Next puzzle")
    second = free_board(page)
    assert second != board
    player.draw(second, solve(second).paths[:1]).click("New board")
    expect(page.get_by_text("Making a new board")).to_be_visible()
    player.click("Go back")
    expect(player.counter("moves")).to_have_text("1")

    player.click("Change")
    for name in ("5×5", "Medium", "Hexes"):  # noqa: RUF001
        page.get_by_label(name, exact=True).check()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(heading(page)).to_contain_text("Medium")
    assert (free_board(page).width, free_board(page).hex is None) == (5, False)


def test_the_timer_pauses_with_the_tab_and_can_be_hidden(player, site_url):
    page = player.page
    page.clock.install(time=0)
    player.open(site_url, ROWS)
    page.clock.pause_at(1000)
    player.swipe((0, 0), (0, 2))
    for hidden, seconds in ((False, 5), (True, 60), (False, 2)):
        page.evaluate(HIDE, hidden)
        page.clock.run_for(seconds * 1000 + 300)
    expect(player.counter("time")).to_have_text("0:07")
    player.menu("Settings").page.get_by_label("Show the timer").uncheck()
    expect(player.counter("time")).to_be_hidden()


def test_the_solution_is_behind_a_confirmation_and_keeps_the_pipes(player, site_url):
    page = player.open(site_url, ROWS).swipe((0, 0), (0, 1), (1, 1)).page
    expect(page.locator(".game-certificate")).to_have_attribute("data-certified", "false")
    assert player.menu("Show solution").click("Cancel").pipes() == "AA. .A. ..."
    player.menu("Show solution").click("Show solution")
    expect_verdict(page, status="shown")
    assert player.pipes() == "AAA BBB CCC"
    assert player.click("Back to my pipes").pipes() == "AA. .A. ..."
    page.get_by_role("grid").evaluate("(board) => board.scrollIntoView({ block: 'center' })")
    player.win(ROWS)
    expect_verdict(page, perfect="false")
    page.reload()
    expect_verdict(page, status="playing")


def test_a_game_opens_in_the_solver_with_its_pipes(player, site_url):
    player.open(site_url, ROWS).swipe((1, 0), (1, 2)).menu("Open in the solver")
    expect(player.page.get_by_role("button", name="Solve", exact=True)).to_be_visible()
    assert player.pipes() == "... BBB ..."


def test_midnight_keeps_the_game_and_the_streak(new_context, site_url):
    context = new_context(timezone_id="America/New_York", permissions=["clipboard-read", "clipboard-write"])
    player = without_python(page := context.new_page())
    page.clock.set_fixed_time("2027-01-04T23:59:00-05:00")
    page.goto(site_url + "#daily")
    expect(heading(page)).to_have_text("Mon 4 Jan")
    board = daily(MONDAY).board
    paths = solve(board).paths
    player.draw(board, paths[:1])
    page.clock.set_fixed_time("2027-01-05T00:01:00-05:00")
    expect(page.get_by_text("The date has changed")).to_be_visible()
    page.reload()
    player.draw(board, paths[1:])
    expect_verdict(page, status="won")
    expect(page.get_by_role("button", name="Streak: 1 day")).to_be_visible()

    page.get_by_role("link", name="Next").click()
    expect(heading(page)).to_have_text("Tue 5 Jan")
    player.win(daily(MONDAY + datetime.timedelta(1)).board).click("Share")
    expect(page.get_by_text("Result copied")).to_be_visible()
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "5 Jan 2027" in shared
    assert "2 days in a row" in shared
    assert re.search(r"#daily=2027-01-05&beat=\d+$", shared)
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_accessible_name(re.compile("5 Jan 2027"))
    assert_accessible(page)

    player.click("Close").click("Calendar")
    expect(page.locator('[data-day][data-state="perfect"]')).to_have_count(2)
    expect(page.locator("[data-day]")).to_have_count(5)
    assert_accessible(page)
    page.locator('[data-day="2027-01-02"]').click()
    expect(heading(page)).to_have_text("Sat 2 Jan")
    page.goto(site_url + "#daily=2027-01-06")
    expect(page.locator("#verdict")).to_contain_text("It opens on Wednesday")


COUNT_NOTES = """() => {
    globalThis.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def test_a_friend_a_day_ahead_is_beaten_and_sounds_wait_to_be_asked_for(player, site_url):
    page, board = player.page, daily(MONDAY).board
    page.clock.set_fixed_time("2027-01-03T20:00:00Z")
    page.goto(site_url + "#daily=2027-01-05&beat=600")
    expect_verdict(page, status="invalid")
    page.goto(site_url + "#daily=2027-01-04&beat=600")
    expect(page.locator(".game-counters")).to_contain_text("10:00")
    page.evaluate(COUNT_NOTES)
    first, *rest = solve(board).paths
    player.draw(board, [first]).menu("Settings")
    assert page.evaluate("notes") == 0
    page.get_by_label("Sounds").check()
    player.click("Close").draw(board, rest)
    expect(page.locator(".game-remark[data-met]")).to_contain_text("10:00")
    page.wait_for_function("(joins) => notes > joins", arg=len(rest))

    player.input.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.evaluate(
        "() => { navigator.canShare = () => true; navigator.share = async (it) => (self.sent = it); }"
    )
    player.click("Share").click("Send")
    page.wait_for_function("() => self.sent?.files[0].type === 'image/png' && sent.text.includes('&beat=')")


def test_the_daily_follows_a_change_of_time_zone(player, site_url):
    page = player.page

    def fly_to(zone):
        player.input.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    fly_to("America/Los_Angeles")
    page.clock.set_fixed_time("2027-01-03T20:00:00Z")
    page.goto(site_url + "#daily")
    expect(heading(page)).to_have_text("Sun 3 Jan")
    fly_to("Pacific/Auckland")
    expect(heading(page)).to_have_text("Mon 4 Jan")
    player.win(daily(MONDAY).board)
    fly_to("America/Los_Angeles")
    expect(heading(page)).to_have_text("Sun 3 Jan")
    player.click("Streak: 1 day")
    expect(page.locator('[data-day="2027-01-04"]')).to_have_attribute("data-state", "perfect")


def test_two_tabs_and_a_file_keep_every_journey_result(player, new_context, site_url):
    page, other = player.page, Player(player.page.context.new_page())
    page.goto(site_url + "#journey")
    expect(page.locator("[data-level]")).to_have_count(200)
    page.get_by_role("link", name="Start").click()
    other.page.goto(site_url + "#journey=3")
    other.win(journey(3).board)
    player.win(journey(1).board)
    page.get_by_role("link", name="Next level").click()
    expect(heading(page)).to_have_text("Level 2")
    player.click("Map")
    expect(page.locator('[data-level][data-state="perfect"]')).to_have_count(2)
    expect(page.locator('[data-level="2"]')).to_have_attribute("aria-current", "step")
    assert_accessible(page)
    player.click("Export or import")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export", exact=True).click()
    text = Path(download.value.path()).read_text()

    away = without_python(page := new_context().new_page())
    page.goto(site_url + "#journey=2")
    away.win(journey(2).board).click("Map").click("Export or import")
    for content, message, solved in (
        (text[:-20], "nothing has changed", 1),
        (text, "Merged in 2 results", 3),
    ):
        file = {"name": "p.json", "mimeType": "application/json", "buffer": content.encode()}
        page.locator("dialog input[type=file]").set_input_files(file)
        expect(page.get_by_role("status").filter(has_text=message)).to_be_visible()
        expect(page.locator('[data-level][data-state="perfect"]')).to_have_count(solved)
    assert_accessible(page)


def play_a_daily_and_a_level(page, url):
    player = Player(page)
    page.clock.set_fixed_time(datetime.datetime(2027, 1, 4, 12))
    page.goto(url + "#daily")
    player.win(daily(MONDAY).board)
    page.goto(url + "#journey=21")
    expect(heading(page)).to_have_text("Level 21")
    player.win(journey(21).board)


def test_the_daily_and_the_journey_work_offline(new_context, site_url):
    page = new_context(service_workers="allow").new_page()
    page.goto(site_url + "#journey=0")
    wait_until_offline_ready(page)
    page.context.set_offline(True)
    page.goto("about:blank")
    play_a_daily_and_a_level(page, site_url)


def test_the_daily_and_the_journey_work_in_the_single_file(page, single_file_url):
    play_a_daily_and_a_level(page, single_file_url)


def test_the_guide_is_live_and_accessible(player, site_url):
    page = player.page
    page.goto(site_url + "#guide=solver")
    solver = page.locator('[data-section="solver"]')
    solver.get_by_label("Board 2").check()
    solver.get_by_role("button", name="Solve it").click()
    expect(solver).to_contain_text("more than one solution")
    solver.get_by_role("button", name="Run this engine").nth(1).click()
    expect(solver.locator(".guide-caption").nth(3)).to_contain_text("Solving")
    solver.get_by_label("Kept").check()
    expect(solver.locator(".guide-caption").nth(3)).not_to_contain_text("Solving")
    page.get_by_role("button", name="Show me").first.click()
    expect(page.locator(".guide-caption").first).to_have_text("Solved!")
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)


def test_what_needs_python(new_context, site_url):
    """Hints, certificates and new boards, on one boot."""
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    player = Player(page).open(site_url, sketch("..AB. ...C. ...D. .C.B. .A..D"))
    certificate, hint = page.locator(".game-certificate"), page.locator(".hint-card")
    expect(certificate).to_contain_text("One solution · No guessing")
    certificate.click()
    player.click("Copy a report")
    expect(page.get_by_text("Report copied")).to_be_visible()
    assert "Board: fl1-" in page.evaluate("navigator.clipboard.readText()")
    player.keys("Escape").swipe((0, 2), (1, 2)).click("Check")
    expect(hint).to_have_attribute("data-state", "wrong")
    player.click("Undo")
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(hint).to_have_attribute("data-state", "where")
    assert_accessible(page)
    while hint.is_visible():
        hint.locator(".button.primary").click()
    assert set(player.pipes()) > set(". ")

    player.open(site_url, sketch(".CA. CB.. B... A..."))
    expect(certificate).to_contain_text("More than one solution")
    player.open(site_url, sketch("AB BA"))
    expect(certificate).to_contain_text("No solution")
    page.goto(site_url + link("play", "A.A\nB.B\nB.."))
    expect(page.locator("#verdict")).to_contain_text("3 times")

    page.goto(site_url + "#play")
    first = free_board(page)
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith('spare-boards'))")
    (spare,) = stored(page, ":spare-boards")
    player.click("New board")
    assert free_board(page) == decode(spare["code"]) != first
