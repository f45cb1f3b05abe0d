"""A player who is stuck in the real game, and goes to and fro between it and the site on a small phone."""

import re
from base64 import b64encode
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import THREE_ROWS, assert_accessible, link, screenshot
from tests.browser.player import Player, card, stored
from tests.support.pictures import levels, solution
from tests.support.positions import links, messy
from tools.screenshots import SIZES

LEVEL = "plain-14x14"
BOARD = levels()[LEVEL]
# What the service worker does with a picture that another app shares.
SHARE = """async (text) => {
    const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const cache = await caches.open(`flowlink ${location.pathname} shared`);
    await cache.put("share", new Response(bytes));
    location.hash = "solve&shared";
}"""
COUNT_TAPS = "window.taps = 0; addEventListener('click', (event) => (taps += event.isTrusted), true)"


@pytest.fixture
def page(shared_page, site_url):
    shared_page.set_viewport_size(SIZES["small"])
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.goto(site_url + "#start")
    expect(shared_page.locator(".door")).to_be_visible()
    shared_page.evaluate("localStorage.clear()")
    return shared_page


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).last.click()


def bring(page, button, board, pipes):
    with page.expect_file_chooser() as picker:
        press(page, button)
    old = page.locator("main .stage, main .door").element_handle()
    picker.value.set_files({"name": "shot.png", "mimeType": "image/png", "buffer": screenshot(board, pipes)})
    old.wait_for_element_state("hidden")


def seen(page, selector=".pipe .pipe-core"):
    """The lines that the board shows, as cells."""
    drawn = page.locator(f"main .board-window {selector}").evaluate_all(
        "(all) => all.map((one) => one.getAttribute('d'))"
    )
    lines = (re.findall(r"(\d+) (\d+)", line) for data in drawn for line in data.split("M")[1:])
    return [tuple((int(y) // 100, int(x) // 100) for x, y in line) for line in lines]


def test_the_round_trip_takes_few_taps_and_outlasts_the_tab(page):
    drawn, right = messy(Random(1), BOARD), links(solution(LEVEL))
    page.evaluate(COUNT_TAPS)
    press(page, "Stuck on a level?")
    bring(page, "From a screenshot", BOARD, drawn)
    wrong = [pipe for pipe in drawn if not links([pipe]) <= right]
    expect(card(page, "triage")).to_contain_text(re.compile(rf"{len(wrong)} of your {len(drawn)} pipes"))
    kept = links(seen(page))
    assert kept <= right
    assert kept | links(seen(page, ".pipe-faded")) == links(drawn)
    press(page, "Now a hint")
    first = card(page, "directions").locator(".hint-text").inner_text()
    assert re.search(r"(left|right|up|down) \d", first)
    assert page.evaluate("taps") == 3
    held, new = seen(page), links(seen(page, ".link-core"))
    assert kept < links(held) == kept | new <= right
    assert all(any(pipe[0] in dots for dots in BOARD.pairs) for pipe in held)
    assert_accessible(page)

    page.reload()
    expect(card(page, "directions").locator(".hint-text")).to_have_text(first, use_inner_text=True)
    page.evaluate(COUNT_TAPS)
    bring(page, "New screenshot", BOARD, held)
    expect(card(page, "right")).to_contain_text("correctly")
    press(page, "Give me a hint")
    card(page, "directions")
    assert page.evaluate("taps") == 2
    assert links(held) < links(seen(page)) <= right

    page.evaluate(SHARE, b64encode(screenshot(BOARD, drawn)).decode())
    expect(card(page, "triage")).to_contain_text("Newly joined")
    expect(page.locator(".hint-card")).not_to_contain_text("correctly")
    assert len(stored(page, ":stuck-levels")) == 1
    # The hint that was seen again after the reload counts once.
    assert [one["outcome"] for one in stored(page, ":techniques").values()] == ["hint", "hint"]


def test_a_player_who_wants_less_is_shown_no_more(page, site_url):
    board = levels()["plain-8x10"]
    drawn = messy(Random(1), board)
    press(page, "Stuck on a level?")
    page.get_by_label("Show my wrong pipes").select_option("count")
    bring(page, "From a screenshot", board, drawn)
    card(page, "count")
    assert links(seen(page)) == links(drawn)
    press(page, "Show me one")
    card(page, "one")
    [[_, (row, column), *_]] = seen(page, ".pipe-faded")
    page.locator(f'[data-cell="{row},{column}"]').click()
    card(page, "reason")
    press(page, "Close the reason")
    card(page, "one")
    press(page, "Why?")
    card(page, "reason")
    page.go_back()
    card(page, "one")
    page.goto(site_url + "?again")
    card(page, "one")
    press(page, "Less or more", "All of them", "Now a hint")
    card(page, "directions")
    press(page, "Less or more", "Only where to look")
    card(page, "look")
    assert not seen(page, ".link-core")
    press(page, "Less or more", "The whole solution")
    card(page, "solution")
    assert links(seen(page)) == links(solution("plain-8x10"))


def test_a_typed_level_is_drawn_on_and_finished_with_no_screenshot(page, site_url):
    page.goto(site_url + link("edit", THREE_ROWS))
    expect(page.locator('.swatch[data-dots="2"]')).to_have_count(3)
    press(page, "Give me a hint")
    card(page, "directions")
    press(page, "Back", "Draw my pipes")
    card(page, "drawing")
    Player(page).swipe((0, 0), (0, 1), (1, 1))
    press(page, "Check them")
    card(page, "triage")
    press(page, "Now a hint")
    card(page, "directions")
    press(page, "Less or more", "A colour", "C (blue)")
    expect(card(page, "directions")).to_contain_text("blue")
    for _ in range(3):
        if page.locator(".hint-card").get_attribute("data-state") != "solved":
            press(page, "Done, next")
            expect(page.locator(".hint-card")).not_to_have_attribute("data-state", "waiting")
    card(page, "solved")


def test_a_mistyped_level_gets_its_repair_and_no_advice(page, site_url):
    page.goto(site_url + link("stuck", "A..A\n....\nB..B"))
    expect(page.locator('[data-doubt="several"]')).to_contain_text("forget a pair")
    press(page, "Hint anyway")
    card(page, "directions")
    page.goto(site_url + link("stuck", "A.A.\nB..B"))
    expect(page.locator('[data-doubt="none"]')).to_be_visible()
    press(page, "Fix it")
    card(page, "directions")
    expect(page.locator('[data-cell="0,3"]')).to_have_accessible_name(re.compile("dot A"))
    assert len(stored(page, ":stuck-levels")) == 2
    page.goto(site_url + link("stuck", "A..A.\nB...B"))
    expect(page.locator('[data-doubt="none"]')).to_be_visible()
    Player(page).swipe((0, 3), (0, 4))
    card(page, "directions")
    page.goto(site_url + link("stuck", "A..A\nB.B."))
    expect(page.locator('[data-doubt="none"]')).to_be_visible()
    Player(page).swipe((1, 2), (1, 3))
    card(page, "directions")
    expect(page.locator('[data-cell="1,3"]')).to_have_accessible_name(re.compile("dot B"))


def test_a_link_tells_of_the_pipes_that_it_left_out(page, site_url):
    pairs = [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]
    page.goto(site_url + link("stuck", {"width": 3, "height": 2, "pairs": pairs, "paths": pairs}))
    expect(page.locator(".toast")).to_contain_text("left out")
