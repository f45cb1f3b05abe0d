"""A first visit, what is shown of Python's loading, and the three dailies."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from flowlink import daily
from tests.browser.helpers import THREE_ROWS, expect_verdict, hold_back_python, link, place_a_dot
from tests.browser.player import Player

DAY = datetime.date(2027, 1, 4)


@pytest.fixture
def page(new_context):
    page = new_context(reduced_motion="reduce").new_page()
    hold_back_python(page)
    return page


def test_a_first_visit_has_three_ways_in_and_a_later_one_the_editor(page, site_url):
    page.goto(site_url)
    ways = page.locator(".door-way")
    expect(ways).to_contain_text(["Stuck on a level?", "Today", "Learn to play"])
    ways.nth(1).click()
    expect_verdict(page, status="playing")
    page.go_back()
    ways.first.click()
    Player(page).click("Tap in the dots")
    dot = place_a_dot(page)
    page.goto(site_url + "?again")
    square = page.locator('[data-cell="1,1"]')
    expect(square).to_have_attribute("aria-label", dot)
    page.goto(site_url + "?again#start")
    Player(page).click("Stuck on a level").click("Tap in the dots")
    expect(square).not_to_have_attribute("aria-label", dot)
    Player(page).click("Undo")
    expect(square).to_have_attribute("aria-label", dot)


def test_loading_shows_only_to_one_who_waits_and_the_engine_only_under_details(new_context, site_url):
    page = new_context(reduced_motion="reduce").new_page()
    with page.context.expect_event("request", lambda request: "python-worker" in request.url):
        page.context.route("**/python-worker*", lambda route: None)
        page.goto(site_url + link("solve", THREE_ROWS))
    expect_verdict(page, unique="true", engine="core")
    loading = page.locator(".top-loading")
    expect(loading).to_be_hidden()
    expect(page.locator("#verdict")).not_to_contain_text("core")
    player = Player(page).click("Details")
    expect(page.get_by_role("dialog")).to_contain_text("The engine “core” searched for")
    page.goto(site_url + "#journey=1")
    player.click("Hint")
    expect(loading).to_have_text("Getting ready…")
    expect(loading).to_be_visible()
    player.click("Close hint")
    expect(loading).to_be_hidden()


def test_each_track_has_its_own_game_streak_and_times_which_travel_in_the_file(page, site_url):
    page.clock.install(time=datetime.datetime.combine(DAY, datetime.time(12)))
    page.goto(site_url + "#daily")
    player = Player(page).click("choose a daily")
    page.get_by_role("link", name="Gentle").click()
    expect(page.locator("[data-cell]")).to_have_count(36)
    player.win(daily(DAY, track="gentle").board)
    expect(page.get_by_role("button", name="Streak: 1 day")).to_be_visible()
    page.get_by_role("link", name="Next: classic").click()
    expect(page.get_by_role("button", name="Streak: 0 days")).to_be_visible()

    player.menu("Your progress")
    with page.expect_download() as offered:
        player.click("Export")
    assert list(json.loads(offered.value.path().read_text())["results"]) == [f"gentle/{DAY}"]
    page.evaluate("localStorage.clear()")
    page.locator("dialog input[type=file]").set_input_files(offered.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("1 daily puzzle")
    player.click("Close").click("choose a daily").click("Your times")
    expect(page.locator(".times")).to_contain_text("Solve a classic daily")
    page.get_by_role("radio", name="Gentle").check()
    expect(page.locator(".times-list time")).to_have_text(["Mon 4 Jan"])

    page.goto(site_url + "#daily&track=hard")
    expect(page.locator("#verdict")).to_contain_text("There is no track “hard”")
