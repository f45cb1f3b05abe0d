"""The ratings page."""

from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, hold_back_python


def test_the_page_gives_the_formula_and_a_board_of_each_tier(page, site_url):
    hold_back_python(page)
    page.goto(f"{site_url}#ratings")
    formula = "score = 10 + 20 × confusion + 30 × sparsity + 2 × length − 6 × size"  # noqa: RUF001
    expect(page.locator(".ratings-formula")).to_have_text(formula)
    expect(page.locator(".ratings-tier a")).to_have_count(4)
    assert_accessible(page)
    page.get_by_role("link", name="Play this expert board").click()
    expect(page.get_by_role("button", name="Restart")).to_be_visible()
    expect(page.locator("[data-cell]")).to_have_count(64)
