"""The site in its reader's language: chosen, remembered, offline, and fitting the smallest phone."""

import pytest
from playwright.sync_api import expect

from flowlink._words import Message
from tests.browser.conftest import contexts
from tests.browser.helpers import THREE_ROWS, expect_verdict, hold_back_python, link, wait_until_offline_ready
from tests.browser.reaching import SMALLEST, faults_on
from tests.browser.states import walker, walks
from tools.serving import serving

# The variant dailies differ only in their boards.
WALKS = [walk for walk in walks() if not walk[0].name.startswith("daily with")]
STORED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await caches.open(name)).keys()))).flat()
    .map(({ url }) => /words-(.*)-/.exec(url)?.[1]).filter(Boolean)"""


def speaks(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator(".footer p")).to_have_text(Message("app-notice").say(tag))


def choose(page, tag, now):
    page.get_by_role("button", name=Message("app-language").say(now), exact=True).click()
    page.locator(f'dialog [lang="{tag}"]').click()
    speaks(page, tag)


def test_a_choice_is_remembered_and_stored_and_no_other_language_is_fetched(new_context, site_dir):
    page = new_context(service_workers="allow", locale="en-US").new_page()
    hold_back_python(page)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with serving({"/": site_dir}) as server:
        page.goto(server.url + "#guide")
        wait_until_offline_ready(page)
        assert not page.evaluate(STORED) + [url for url in asked if "/words-" in url]
        choose(page, "ja", "en")
        wait_until_offline_ready(page)
        assert page.evaluate(STORED) == ["ja"]
    page.reload()
    speaks(page, "ja")
    page.get_by_role("button", name=Message("app-language").say("ja"), exact=True).click()
    page.locator('dialog [lang="de"]').click()
    expect(page.locator("dialog .toast")).to_contain_text(Message("app-language-offline").say("ja"))


def test_a_link_an_embed_and_pythons_errors_follow_the_browser(new_context, site_url):
    page = new_context(locale="pt-PT").new_page()
    page.goto(site_url + link("solve", "A.B\nA.."))
    expect_verdict(page, status="invalid")
    speaks(page, "pt-BR")
    expect(page.locator("#verdict")).to_contain_text(Message("name-place", row=1, column=3).say("pt-BR"))
    page.goto(site_url + "embed.html" + link("solve", THREE_ROWS))
    expect(page.locator("#verdict")).to_contain_text(Message("verdict-one").say("pt-BR"))


def test_the_single_file_has_every_language(new_context, single_file_url):
    page = new_context(locale="zh-CN").new_page()
    page.goto(single_file_url + "#guide")
    speaks(page, "zh-Hans")
    choose(page, "en", "zh-Hans")


@pytest.fixture(scope="module", params=["de", "ja"])
def phone(request, browser, site_url):
    for new in contexts(browser):
        page = walker(new(locale=request.param).new_page(), site_url, "reach.ts")
        expect(page.locator("html")).to_have_attribute("lang", request.param)
        yield page


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk[0].name.replace(" ", "_"))
def test_every_screen_fits_the_smallest_phone(phone, site_url, walk):
    faults = faults_on(phone, site_url, walk, [SMALLEST])
    assert not faults, "\n".join(faults)
