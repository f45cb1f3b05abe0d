"""Hints and Explain, as a stuck player uses them."""

import re

from playwright.sync_api import expect

import flowlink
from tests.browser.helpers import THREE_ROWS, assert_accessible, expect_verdict, link
from tests.sketch import sketch

WHAT_IF = sketch("..... ....B ..B.. ...AA")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def card(page, state):
    found = page.locator(".hint-card")
    expect(found).to_have_attribute("data-state", state)
    return found


def explain(page, url, board):
    page.goto(url + link("edit", board))
    press(page, "More")
    page.get_by_role("dialog").get_by_role("button", name="Explain").click()


def test_a_hint_comes_in_three_stages_and_can_be_drawn(shared_page, site_url):
    page = shared_page
    page.goto(site_url + link("edit", THREE_ROWS))
    press(page, "Give me a hint")
    expect(card(page, "where")).to_contain_text("Look at red A at row 1, column 1.")
    expect(page.locator(".cell-mark.is-focus")).to_have_count(1)
    press(page, "Why?")
    expect(card(page, "why")).to_contain_text("it would run into green B")
    expect(page.locator(".cell-mark.is-evidence")).to_have_count(1)
    expect(page.locator(".link-core")).to_have_count(0)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(card(page, "move")).to_contain_text("take red A right")
    expect(page.locator(".link-core")).to_have_count(1)
    press(page, "Draw it")
    expect(card(page, "where")).not_to_contain_text("red A at row 1, column 1.")
    expect(page.locator('[data-cell="0,1"]')).to_have_attribute("aria-label", re.compile("A"))
    page.keyboard.press("Escape")
    expect(page.locator(".hint-card")).to_be_hidden()
    expect(page.locator(".cell-mark")).to_have_count(0)


def test_explain_steps_through_with_its_evidence(shared_page, site_url):
    page, steps = shared_page, flowlink.explain(WHAT_IF).steps
    explain(page, site_url, WHAT_IF.to_json())
    expect(card(page, "step")).to_contain_text(steps[0].text)
    press(page, "Next step")
    expect(card(page, "step")).to_contain_text(f"2 / {len(steps)}")
    index = next(index for index, step in enumerate(steps) if step.rule == "what-if")
    page.get_by_role("slider", name="Step").fill(str(index))
    expect(card(page, "step")).to_contain_text(steps[index].text)
    expect(page.locator(".link-dash")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("slider", name="Step").press("End")
    expect(card(page, "complete")).to_contain_text("Solved by logic alone")
    expect(page.locator('[data-cell="0,0"]')).to_have_attribute("aria-label", re.compile("[AB]"))
    press(page, "Close explanation")
    expect(page.locator('[data-cell="0,0"]')).not_to_have_attribute("aria-label", re.compile("[AB]"))


def test_explain_says_when_the_rules_run_out(shared_page, site_url):
    explain(shared_page, site_url, "A..\n...\n..A")
    shared_page.get_by_role("slider", name="Step").press("End")
    expect(card(shared_page, "incomplete")).to_contain_text("more than one solution")


def test_in_a_game_a_mistake_is_found_and_hints_lead_to_the_win(shared_page, site_url):
    page = shared_page
    page.goto(site_url + link("play", THREE_ROWS))
    page.locator('[data-cell="0,0"]').hover()
    page.mouse.down()
    for cell in ("0,1", "1,1"):
        page.locator(f'[data-cell="{cell}"]').hover()
    page.mouse.up()
    press(page, "Check")
    expect(card(page, "wrong")).to_contain_text("One pipe goes wrong, at row 1, column 2.")
    expect(page.locator(".link-glow.is-wrong")).to_have_count(1)
    press(page, "Help me fix it")
    expect(card(page, "where")).to_contain_text("Red A goes wrong at row 1, column 2.")
    for name in ("Why?", "Show the move", "Take it back"):
        press(page, name)
    for _ in range(5):
        for name in ("Hint", "Why?", "Show the move", "Draw it"):
            press(page, name)
        if page.locator('#verdict[data-status="won"]').count():
            break
    expect_verdict(page, status="won")
