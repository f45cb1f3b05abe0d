"""Hints and Explain, as a stuck player uses them."""

import re
from itertools import takewhile

import pytest
from playwright.sync_api import expect

import flowlink
from flowlink._coach.explanation import explaining
from flowlink._solve.task import Budget, finish
from tests.browser.helpers import assert_accessible, expect_verdict, link
from tests.browser.player import Player, card, sketch
from tools.screenshots import SIZES, resize

ROWS = sketch("A..A B..B C..C")
WHAT_IF = sketch("..... ....B ..B.. ...AA")
MISTYPED = sketch("..AB. ...C. ...D. .C.B. A...D")
REST = "every step of the reason"
COORDINATES = re.compile(r"\b(row|column) \d")

# Takes the next hint through all its pages, and gives what each of them showed.
_FOLLOW = """async () => {
    const card = document.querySelector(".hint-card");
    const frame = () => new Promise(requestAnimationFrame);
    [...document.querySelectorAll(".game-tools button")].find((tool) => tool.textContent === "Hint").click();
    while (card.dataset.state === "waiting") await frame();
    const pages = [];
    while (!card.hidden) {
        const text = card.querySelector(".hint-text");
        const scrolls = [text, card.parentElement].some((box) => box.scrollHeight > box.clientHeight + 1);
        pages.push({ stage: card.dataset.state, words: text.firstChild.textContent, scrolls });
        card.querySelector(".primary").click();
    }
    return pages;
}"""

_UNTIL_SKIP = """async () => {
    const card = document.querySelector(".hint-card");
    const named = (name) => [...document.querySelectorAll("button")].find((one) => one.textContent === name);
    for (let frames = 0; frames < 3000 && !(named("Skip") && document.querySelector(".way")); frames++) {
        (card.hidden ? named("Hint") : card.querySelector(".primary"))?.click();
        await new Promise(requestAnimationFrame);
    }
}"""


@pytest.fixture
def page(shared_page, site_url):
    shared_page.set_viewport_size(SIZES["small"])
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.goto(site_url + "#journey=0")
    expect_verdict(shared_page, status="invalid")
    shared_page.evaluate("localStorage.clear()")
    return shared_page


def press(page, *names):
    for name in names:
        if name == REST:
            while page.locator('.hint-card[data-state="why"]').count():
                page.locator(".hint-card .primary").click()
        else:
            page.get_by_role("button", name=name, exact=True).click()


def drawn(page, name):
    return page.locator(f".board-window .{name}")


def edit(page, url, board, pipes=()):
    page.goto(url + link("edit", board.to_json() | {"paths": pipes}))
    expect(page.locator("[data-cell]")).to_have_count(board.width * board.height)
    return Player(page)


def explain(page):
    press(page, "More")
    page.get_by_role("dialog").get_by_role("button", name="Explain").click()


def test_hints_alone_finish_a_12_by_12_on_a_small_phone(page, site_url):
    board = next(rated.board for rated in map(flowlink.journey, range(1, 201)) if rated.board.width == 12)
    assert board.height == 12
    Player(page).open(site_url, board)
    pages = []
    for _ in range(board.width * board.height):
        pages += page.evaluate(_FOLLOW)
        if page.locator('#verdict[data-status="won"]').count():
            break
    expect_verdict(page, status="won", perfect="false")
    assert {shown["stage"] for shown in pages} == {"where", "why", "move"}
    assert not [shown for shown in pages if shown["scrolls"] or COORDINATES.search(shown["words"])]


def test_a_hint_points_then_says_why_then_shows_a_move_that_can_be_drawn_by_hand(page, site_url):
    player, move = Player(page).open(site_url, ROWS), flowlink.hint(ROWS, marks=()).coach
    press(page, "Hint")
    expect(card(page, "where")).to_contain_text(move.where)
    expect(page.locator(".hint-text .visually-hidden")).to_contain_text(COORDINATES)
    expect(drawn(page, "ring")).to_have_count(1)
    press(page, "Why?")
    expect(card(page, "why")).to_contain_text(str(move.steps[0].text))
    expect(drawn(page, "link-core")).to_have_count(0)
    assert_accessible(page)
    for _ in move.steps:
        page.keyboard.press("Enter")
    expect(card(page, "move")).to_contain_text(move.action)
    expect(drawn(page, "link-core")).to_have_count(len(move.draws))
    first, *rest = move.on
    player.swipe(*first)
    expect(card(page, "move")).to_be_visible()
    for step in rest:
        player.swipe(*step)
    expect(page.locator(".hint-card")).to_be_hidden()
    expect(drawn(page, "veil")).to_have_count(0)


def test_a_hint_can_be_for_one_colour(page, site_url):
    player = Player(page).open(site_url, ROWS)
    press(page, "Hint", "Pick a colour", "C (blue)", "Why?", REST, "Draw it")
    assert "C" in player.pipes()


def test_a_wrong_pipe_and_a_wrong_cross_are_found_and_taken_back(page, site_url):
    player = Player(page).open(site_url, ROWS).swipe((0, 0), (0, 1), (1, 1))
    player.click("Notes").click("No pipe").swipe((2, 1.5))
    press(page, "Check")
    card(page, "wrong")
    expect(page.locator(".link-glow.is-wrong")).to_have_count(1)  # The cross is not drawn as a pipe.
    expect(drawn(page, "wrong-disc")).to_have_count(2)
    press(page, "Help me fix it", "Why?", REST, "Take it back")
    press(page, "Hint", "Why?", REST, "Take it back", "Check")
    card(page, "right")
    assert player.pipes() == "AA.. .... ...."
    expect(drawn(page, "cross")).to_have_count(0)


def test_a_supposition_is_built_a_mark_at_a_time_and_can_be_skipped(page, site_url):
    Player(page).open(site_url, flowlink.journey(200).board)
    page.evaluate(_UNTIL_SKIP)
    ghosts = page.locator(".board-window .ghost-core")
    expect(page.locator(".hint-key")).to_contain_text("open way")
    expect(ghosts).to_have_count(0)
    press(page, "Go on")
    expect(page.locator(".hint-key")).to_have_text("supposed")
    expect(ghosts).to_have_count(1)
    press(page, "Back", "Skip")
    card(page, "move")
    expect(ghosts).to_have_count(0)


def test_a_close_up_makes_small_squares_readable_and_ends_with_the_hint(page, site_url):
    Player(page).open(site_url, flowlink.Board(14, 14, [((0, 0), (1, 0)), ((0, 1), (1, 1))], fill=False))
    square = page.locator("[data-cell]").first
    whole = square.bounding_box()
    press(page, "Hint", "Why?")
    assert square.bounding_box()["width"] > 1.3 * whole["width"]
    expect(page.locator(".board-map")).to_be_visible()
    press(page, "Close hint")
    assert square.bounding_box() == whole
    expect(page.locator(".board-map")).to_be_hidden()


def test_a_close_up_keeps_its_subject_in_view_when_the_screen_changes(page, site_url):
    Player(page).open(site_url, flowlink.Board(14, 14, [((0, 0), (1, 0)), ((0, 1), (1, 1))], fill=False))
    press(page, "Hint", "Why?")
    resize(page, SIZES["desktop"])
    expect(page.locator('[data-cell="0,0"]')).to_be_in_viewport(ratio=0.9)


def test_a_hint_on_a_board_with_no_solution_leads_to_its_repair(page, site_url):
    Player(page).open(site_url, MISTYPED)
    press(page, "Hint", "Find the slip")
    expect(page.get_by_role("button", name="Fix it")).to_be_visible()


def test_explain_starts_from_the_players_pipes_and_returns_to_them(page, site_url):
    pipes = [flowlink.solve(WHAT_IF).paths[1][:2]]
    player = edit(page, site_url, WHAT_IF, pipes)
    own, moves = player.pipes(), finish(explaining(WHAT_IF, Budget(), pipes=pipes)).moves
    explain(page)
    expect(card(page, "step")).to_contain_text(f"1 / {len(moves)}")
    assert player.pipes() == own
    index = next(
        at for at, move in enumerate(moves) if any(s["mark"] == "ghost" for s in move.to_json()["picture"])
    )
    page.get_by_role("slider", name="Move").fill(str(index))
    expect(card(page, "step")).to_contain_text(str(moves[index].steps[0].text))
    for _ in takewhile(lambda step: step.marks[-1]["case"] == 0, moves[index].steps):
        press(page, "Next step")
    expect(drawn(page, "ghost-core").first).to_be_attached()
    assert_accessible(page)
    page.get_by_role("slider", name="Move").press("End")
    card(page, "complete")
    assert "." not in player.pipes()
    press(page, "Close explanation")
    assert player.pipes() == own


def test_explain_says_when_reasons_run_out(page, site_url):
    edit(page, site_url, sketch("A.. ... ..A"))
    explain(page)
    page.get_by_role("slider", name="Move").press("End")
    expect(card(page, "incomplete")).to_contain_text("more than one solution")
