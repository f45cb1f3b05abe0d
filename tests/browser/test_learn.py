"""The lessons, and what a board says it needs. None of it waits for Python."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from flowlink import Board, journey
from flowlink._coach.needs import needing
from flowlink._formats.share import decode
from flowlink._solve.task import Budget, finish
from flowlink._words import Message
from tests.browser.helpers import NOW, assert_accessible, hold_back_python, press_back
from tests.browser.player import Player, stored
from tests.support.typescript import evaluate
from tests.support.words import from_json
from tools.screenshots import SIZES
from tools.teaching.drills import DRILLS
from tools.teaching.files import unpacked

LESSONS = unpacked(DRILLS)
# What release e445614 showed on the screen of a small phone's game.
RELEASED_CONTROLS = {"playing": 9, "won": 5}

# Presses the card's last button until the lesson asks for a move, and notes every text that scrolls.
_READ_ON = """() => {
    const card = document.querySelector(".hint-card"), text = card.querySelector(".hint-text"), cut = [];
    for (;;) {
        if (text.scrollHeight > text.clientHeight + 1) cut.push(text.textContent);
        const next = card.querySelector(".hint-controls > :last-child");
        if (["move", "finished"].includes(card.dataset.state)) return cut;
        if (card.dataset.state === "where") return cut;
        next.click();
    }
}"""


@pytest.fixture
def player(new_context):
    page = new_context(viewport=SIZES["small"], has_touch=True, reduced_motion="reduce").new_page()
    hold_back_python(page)
    return Player(page)


def expect_card(page, state):
    expect(page.locator(".hint-card")).to_have_attribute("data-state", state)


def read_on(page):
    assert page.evaluate(_READ_ON) == []


def make_the_move(player, drill):
    player.draw(decode(drill["code"]), [as_path(draw["cells"]) for draw in drill["move"]["draws"]])


def title_of(technique):
    return str(Message(f"technique-title-{technique}"))


def as_path(cells):
    return [tuple(cell) for cell in cells]


def test_every_lesson_can_be_finished_on_a_small_phone_and_stays_finished(player, site_url):
    page = player.page
    page.goto(site_url)
    page.get_by_role("link", name="Learn to play").click()
    for first in evaluate('import { FIRST_BOARDS as result } from "./site/pages/learn/boards.ts";'):
        expect_card(page, "playing")
        player.draw(Board.from_json(first["board"]), map(as_path, first["solutions"][0]))
        page.locator(".hint-controls .primary").press("Enter")
    for technique, drills in LESSONS.items():
        expect(page.get_by_role("heading", level=1)).to_have_text(title_of(technique))
        assert page.url.endswith(f"#learn={technique}")
        for drill in drills:
            read_on(page)
            make_the_move(player, drill)
        expect(page.locator(".hint-title")).to_contain_text("Mastered")
        page.locator(".hint-controls .primary").press("Enter")
    expect(page.locator("[data-cell]").first).to_be_visible()
    page.goto(site_url + "?again#learn")
    expect(page.locator('[data-standing="mastered"]')).to_have_count(len(LESSONS) + 1)
    assert_accessible(page)


def test_the_first_lesson_points_at_the_squares_left_empty(player, site_url):
    page = player.page
    page.goto(site_url + "#learn=basics")
    player.swipe((1, 0), (0, 0), (0, 2), (2, 2)).swipe((1, 1), (2, 1), (2, 0)).click("Next board")
    player.swipe((0, 0), (0, 3), (1, 3)).swipe((1, 0), (1, 2), (2, 2), (2, 3)).swipe((2, 1), (3, 1), (3, 3))
    expect(page.locator(".hint-title")).to_have_text("Joined, but not full")
    player.swipe((2, 1), (2, 0), (3, 0), (3, 3))
    expect_card(page, "done")


def test_a_wrong_move_is_answered_with_its_reason_and_the_lesson_travels_in_the_file(player, site_url):
    page, drills = player.page, LESSONS["dead-end"]
    page.goto(site_url + "#learn=dead-end")
    expect_card(page, "idea")
    for drill in drills:
        read_on(page)
        objection = next(one for one in drill["objections"] if one["link"][0] == drill["move"]["focus"])
        player.swipe(*objection["link"])
        expect(page.locator(".hint-text")).to_contain_text(str(from_json(objection["steps"][0]["text"])))
        make_the_move(player, drill)
    expect(page.locator(".hint-title")).to_have_text("Lesson complete!")

    page.goto(site_url + "#journey=1")
    player.menu("Your progress")
    with page.expect_download() as offered:
        player.click("Export")
    page.evaluate("localStorage.clear()")
    page.goto(site_url + "?elsewhere#journey=1")
    player.menu("Your progress")
    page.locator("dialog input[type=file]").set_input_files(offered.value.path())
    expect(page.get_by_role("dialog")).to_contain_text("Lessons finished: 1")
    page.goto(site_url + "?elsewhere#learn=nonsense")
    expect(page.get_by_role("main").get_by_role("alert")).to_have_text("There is no lesson “nonsense”.")
    expect(page.locator('[data-standing="done"]')).to_contain_text(["Dead end"])


def controls(page):
    return page.locator(".stage.game").locator("button:visible, a:visible").count()


def test_a_clean_win_is_reviewed_without_python_and_leads_to_practice_and_back(player, site_url):
    page, board = player.page, journey(12).board
    hardest = title_of(finish(needing(board, Budget())).techniques[-1])
    page.goto(site_url + "#journey=12")
    expect(page.locator(".game-tier")).to_contain_text(hardest)
    assert controls(page) <= RELEASED_CONTROLS["playing"]
    player.win(board)
    assert controls(page) <= RELEASED_CONTROLS["won"]
    player.click("Review my game")
    expect(page.locator(".hint-title")).to_have_text("A clean game")
    player.click("Practise")
    expect(page.get_by_role("heading", level=1)).to_have_text(hardest)
    player.click("Close practice").click("Close review")
    expect(page).to_have_url(site_url + "#journey=12")


def test_practice_deals_without_python_and_takes_the_ring_away_after_three_passes(player, site_url):
    page, drills = player.page, LESSONS["corner"]
    page.goto(site_url + "#practice=corner")
    for drill in drills[1:]:
        expect_card(page, "where")
        make_the_move(player, drill)
        page.locator(".hint-controls .primary").press("Enter")
    expect_card(page, "find")
    player.click("Where?")
    make_the_move(player, drills[0])
    page.locator(".hint-controls .primary").press("Enter")
    expect_card(page, "where")
    page.goto(site_url + "?again#learn")
    expect(page.locator("[data-skill=corner]")).to_contain_text("Right: 3 · Hints: 1 · Mistakes: 0")
    assert_accessible(page)


def test_a_drill_whose_answer_was_shown_comes_again_even_after_a_reload(player, site_url):
    page, drills = player.page, LESSONS["corner"]
    page.goto(site_url + "#learn=corner")
    expect_card(page, "idea")
    for drill in drills[:-1]:
        read_on(page)
        make_the_move(player, drill)
    read_on(page)
    player.click("Why?")
    read_on(page)
    page.reload()
    for ending in ("done", "finished"):
        expect_card(page, "where")
        assert "drills/corner" not in stored(page, ":results")
        make_the_move(player, drills[-1])
        expect_card(page, ending)
        read_on(page)
    expect(page.locator(".hint-title")).to_have_text("Lesson complete!")


def test_back_closes_a_sheet_and_done_leaves_a_lesson_for_its_game_even_on_an_old_phone(player, site_url):
    page = player.page
    page.add_init_script("navigation = undefined")
    page.goto(site_url + "#learn")
    page.evaluate("location.hash = 'daily'")
    player.click("Notes")
    for _ in range(2):
        player.click("Game menu")
        press_back(page)
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page).to_have_url(site_url + "#daily")
    expect(page.locator(".game-notes")).to_be_visible()

    page.evaluate("location.hash = 'learn=corner'")
    expect_card(page, "idea")
    page.clock.set_fixed_time(NOW + timedelta(days=1))
    player.click("Close lesson")
    expect(page).to_have_url(f"{site_url}#daily={NOW.date()}")
    expect(page.locator("h1")).to_contain_text(str(NOW.day))
    press_back(page)
    expect(page.locator(".course-lesson").first).to_be_visible()


def test_a_reload_returns_to_the_drill(player, site_url):
    page = player.page
    page.goto(site_url + "#learn=corner")
    expect_card(page, "idea")
    for drill in LESSONS["corner"][:2]:
        read_on(page)
        make_the_move(player, drill)
    page.reload()
    expect(page.locator(".game-title .eyebrow")).to_have_text("Drill 2 of 3")
