"""Apple's browsers, and those that lack WebAssembly or a part of the site."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import ROWS, THREE_ROWS, hold_back_python, link, open_probe, python_worker

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Safari/605.1.15"
MAC = {"userAgent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "platform": "MacIntel"}
IPHONE = {
    "userAgent": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {SAFARI}",
    "platform": "iPhone",
}
# Pyodide's two modules that use wasm-gc, by an export of each.
WASM_GC = {"Jsv_GetError_import", "trampoline_call"}
NOTE_EXPORTS = """
const exported = (globalThis.exported = []);
const noted = (module) => (exported.push(...WebAssembly.Module.exports(module).map((e) => e.name)), module);
WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (real, _, args) => real(...args).then(noted) });
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Real, args) => noted(new Real(...args)) });
"""
BROWSERS = "Safari 16.4, Chrome or Edge 111, Firefox 121"


def posing_as(traits):
    described = {name: {"value": value} for name, value in traits.items()}
    return f"Object.defineProperties(navigator, {json.dumps(described)});"


@pytest.mark.parametrize(
    ("device", "touch_points", "compiled"),
    [(IPHONE, 5, set()), (MAC, 5, set()), (MAC, 0, WASM_GC)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_starts_without_wasm_gc_on_ios(page, site_url, site_dir, device, touch_points, compiled):
    """wasm-gc crashes iOS 18 (WebKit bug 293113). The Mac shows that the test would see those modules."""
    [script] = site_dir.glob("assets/python-worker-*.js")
    body = f"{{{posing_as(device)}{NOTE_EXPORTS}}}{script.read_text('utf-8')}"
    page.context.route(
        f"**/{script.name}", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    page.add_init_script(posing_as(device | {"maxTouchPoints": touch_points}))
    open_probe(page, site_url)
    assert page.evaluate("(board) => solve(board, { engine: 'grow' })", ROWS)["unique"] is True
    assert WASM_GC & set(python_worker(page).evaluate("exported")) == compiled


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "WebAssembly is turned off"),
        ("WebAssembly.validate = () => false", "lacks SIMD"),
    ],
    ids=["off", "no SIMD"],
)
def test_a_browser_that_cannot_solve_is_told_why_and_which_can(page, site_url, script, cause):
    page.add_init_script(script)
    page.context.route("**/pyodide-*.wasm", lambda route: route.fulfill(body="Too new for this browser"))
    page.goto(site_url + link("solve", THREE_ROWS))
    expect(page.locator("#verdict")).to_contain_text(cause)
    expect(page.locator("#verdict")).to_contain_text(BROWSERS)
    expect(page.locator("body")).not_to_contain_text("connection")


def test_a_part_of_the_site_that_does_not_arrive_is_reported_in_a_players_words(page, site_url):
    hold_back_python(page)
    page.goto(site_url + link("edit", THREE_ROWS))
    expect(page.locator('[data-cell="0,0"]')).to_be_visible()
    page.context.route("**/assets/*.js", lambda route: route.abort())
    page.evaluate("location.hash = 'guide'")
    alert = page.get_by_role("alert").filter(has_text="This page did not load")
    expect(alert).to_contain_text("Check your connection and reload")
    expect(alert).not_to_contain_text("import")
