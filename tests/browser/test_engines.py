"""Every engine on the real page, from a server and from disk, and what happens when files or workers fail."""

import re

import pytest
from playwright.sync_api import expect

from flowlink._solve.engines import ENGINES
from tests.browser.helpers import (
    THREE_ROWS,
    assert_accessible,
    expect_verdict,
    hold_back_python,
    link,
    python_worker,
)


def solve_by_link(page, url, engine=None, answered_by=None):
    page.goto(url + link("solve", THREE_ROWS, engine))
    expect_verdict(page, engine=answered_by or engine, status="solved", unique="true")


def test_the_first_answer_needs_no_python(page, site_url):
    hold_back_python(page)
    solve_by_link(page, site_url, answered_by="core")


def test_auto_falls_back_past_blocked_files_and_returns_to_them_later(page, site_url):
    core, wheel = "**/core-*.wasm", "**/python_sat-*.whl"
    for pattern in (core, wheel):
        page.context.route(pattern, lambda route: route.abort())
    solve_by_link(page, site_url, answered_by="cdcl")
    failures = "The core engine could not start. The pysat engine could not start."
    expect(page.locator("#verdict p")).to_have_text(f"This is the only solution. {failures}")
    expect(page.locator(".toast", has_text="python-sat")).to_contain_text("(the connection failed)")
    page.context.unroute(wheel)
    solve_by_link(page, site_url, "auto", answered_by="pysat")
    page.context.unroute(core)
    solve_by_link(page, site_url, answered_by="core")


def test_a_failed_download_offers_a_retry_and_a_killed_worker_is_restarted(page, site_url):
    page.context.route("**/python_stdlib-*", lambda route: route.fulfill(status=503))
    page.clock.install(time=0)
    page.clock.pause_at(1000)  # so that the page's own preload comes after the failure
    page.goto(site_url + link("solve", THREE_ROWS, "cdcl"))
    toast = page.locator(".toast", has_text="Python could not be loaded")
    expect(toast).to_contain_text("503")
    page.context.unroute("**/python_stdlib-*")
    page.clock.run_for(1000)
    page.clock.resume()
    expect(toast).to_be_visible()
    with page.expect_event("worker", lambda worker: "python-worker" in worker.url):
        toast.get_by_role("button", name="Retry").click()
    solve_by_link(page, site_url, "astar")

    python_worker(page).evaluate("setTimeout(close)")
    expect(page.locator(".toast", has_text="has been restarted")).to_be_visible()
    solve_by_link(page, site_url, "cdcl")


def test_the_single_file_solves_with_every_engine_and_asks_for_nothing(new_context, single_file_url):
    page = new_context(offline=True).new_page()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url[:200]))
    for engine in ENGINES:
        solve_by_link(page, single_file_url, engine)
    assert {url.split("#")[0] for url in asked if not url.startswith("data:")} == {single_file_url}
    with page.expect_popup() as opened:
        page.get_by_role("link", name=re.compile("licences", re.IGNORECASE)).click()
    expect(opened.value.locator("body")).to_contain_text("Mozilla Public License")


def test_the_index_opened_from_disk_points_to_the_single_file(page, site_dir):
    hold_back_python(page)
    page.goto((site_dir / "index.html").as_uri() + link("solve", THREE_ROWS))
    expect(page.get_by_role("heading")).to_have_text("This page needs a web server")
    assert_accessible(page)
    page.get_by_role("link", name="flowlink.html").click()
    expect_verdict(page, status="solved")


@pytest.mark.parametrize("edition", ["site_url", "single_file_url"])
def test_the_policy_stops_injected_scripts_and_other_origins(browser, site_url, edition, request):
    other_origin = site_url.replace("127.0.0.1", "localhost")
    attempt = """async (url) => {
        document.head.appendChild(document.createElement("script")).text = "globalThis.ran = true";
        return ["ran" in globalThis, await fetch(url, { mode: "no-cors" }).then(() => true, () => false)];
    }"""
    with browser.new_context(service_workers="block") as unwatched:
        page = unwatched.new_page()
        hold_back_python(page)
        page.goto(request.getfixturevalue(edition) + "#guide")
        assert page.evaluate(attempt, other_origin) == [False, False]
