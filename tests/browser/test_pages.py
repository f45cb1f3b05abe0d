"""What holds on every page of the site."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, hold_back_python
from tools import site
from tools.files import ROOT


def test_every_route_is_accessible_and_carries_the_notice(new_context, site_url):
    routes = re.findall(r"^  (\w+): \{", (ROOT / "site/app/routes.ts").read_text("utf-8"), re.MULTILINE)
    assert {"solve", "daily", "guide"} < set(routes)
    # The pages' own tests look at them on a phone, in the light theme.
    page = new_context(color_scheme="dark", viewport={"width": 1280, "height": 800}).new_page()
    hold_back_python(page)
    for route in routes:
        page.goto(f"{site_url}?{route}#{route}", wait_until="networkidle")
        expect(page.locator("main h1")).to_be_attached()
        assert_accessible(page)
        expect(page.locator("body > footer")).to_contain_text(
            "not affiliated with or endorsed by Big Duck Games LLC"
        )


def test_the_footer_offers_the_single_file_and_the_licences(page, site_url):
    page.goto(site_url + "#guide")
    with page.expect_download() as offered:
        page.locator("footer a[download]").click()
    assert offered.value.suggested_filename == "flowlink.html"
    assert offered.value.path().read_bytes() == site.SINGLE_FILE.read_bytes()
    address = page.get_by_role("link", name=re.compile("licences", re.IGNORECASE)).get_attribute("href")
    text = page.request.get(address).text()
    assert all(
        name in text for name in ("Pyodide", "PYTHON SOFTWARE FOUNDATION", "python-sat", "CaDiCaL", "six")
    )
