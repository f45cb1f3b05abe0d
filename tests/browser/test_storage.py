"""The site when the browser's storage is blocked, full or damaged."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import THREE_ROWS, expect_verdict, hold_back_python, link, place_a_dot

BLOCK = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)
FILL = """for (let size = 1 << 22, n = 0; size; size >>= 1)
    try { for (;;) localStorage.setItem(n++, 'x'.repeat(size)) } catch {}"""


@pytest.fixture
def page(page):
    hold_back_python(page)
    return page


@pytest.mark.parametrize(
    ("script", "notice"), [(BLOCK, "not letting Flowlink save"), (FILL, "storage is full")]
)
def test_the_site_works_and_says_that_it_cannot_save(page, site_url, script, notice):
    page.add_init_script(script)
    page.goto(site_url + "#solve")
    place_a_dot(page)
    expect(page.locator(".toast", has_text=notice)).to_be_visible()
    page.goto(site_url + link("solve", THREE_ROWS))
    expect_verdict(page, status="solved")


def test_damaged_work_is_left_as_it_is_and_new_work_is_kept(page, site_url):
    page.goto(site_url + "#solve")
    place_a_dot(page)
    page.goto(site_url + "licences.txt")
    damaged = {key: text[:-5] for key, text in page.evaluate("({ ...localStorage })").items()}
    page.evaluate("(entries) => { Object.assign(localStorage, entries) }", damaged)
    page.goto(site_url + "#solve")
    expect(page.locator(".toast", has_text="could not be read")).to_be_visible()
    dot = place_a_dot(page)
    page.reload()
    expect(page.locator('[data-cell="1,1"]')).to_have_attribute("aria-label", dot)
    assert damaged.items() < page.evaluate("({ ...localStorage })").items()
