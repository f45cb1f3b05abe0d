"""Steps that browser tests share."""

import datetime
import json
import random
from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.pictures.painter import paint
from tests.support.pictures.style import Style
from tests.support.pictures.wear import saved
from tools import esbuild
from tools.files import NODE_MODULES

# When the tests begin, as every page sees it, unless a test sets `page.clock`.
NOW = datetime.datetime(2027, 1, 11, 12)
THREE_ROWS = "A.A\nB.B\nC.C"
GUESS = "4 4\nR###\nB--#\n#--R\n###B"  # Either mark may be the hole.
ROWS = {"width": 3, "height": 3, "pairs": [[[row, 0], [row, 2]] for row in range(3)]}


def link(route, board, engine=None):
    """The fragment that opens a board, given as text or as JSON data."""
    text = board if isinstance(board, str) else json.dumps(board)
    return f"#{route}={quote(text, safe='')}" + (f"&engine={engine}" if engine else "")


def screenshot(board, pipes=()):
    """A PNG of the game's screen. Like the game, it holds one pipe a pair, from a dot."""
    drawn = [next((pipe for pipe in pipes if pipe[0] in dots), ()) for dots in board.pairs]
    return saved(paint(board, Style(glow=0.2, margin=0.05), drawn).image())


def expect_verdict(page, **data):
    """Wait until #verdict carries these, as in ``status="solved", unique="true"``."""
    for name, value in data.items():
        expect(page.locator("#verdict")).to_have_attribute(f"data-{name}", value)


def wait_until_offline_ready(page):
    """For a context made with ``service_workers="allow"``."""
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def assert_accessible(page):
    """axe-core has no serious or critical finding on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8") + ";0")
    page.evaluate("document.getAnimations().forEach((a) => { try { a.finish() } catch {} })")
    found = page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false }).then((r) => r.violations)"
    )
    serious = [
        f"{finding['id']}: {node['target']}: {node['failureSummary']}"
        for finding in found
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]
    assert not serious, "\n".join(serious)


def open_probe(page, url):
    """Open the site at ``url`` with `call`, `solve` and `notices` as globals, in place of its interface."""
    probe = esbuild.script("tests/browser/probe.ts", format="esm").decode()
    page.route("**/assets/main-*.js", lambda route: route.fulfill(body=probe, content_type="text/javascript"))
    page.goto(url)


def python_worker(page):
    [worker] = [worker for worker in page.workers if "python-worker" in worker.url]
    return worker


def endless_board():
    """Sixty pairs scattered over a large board: no engine decides it in minutes."""
    dots = random.Random(1).sample([[r, c] for r in range(1, 48, 2) for c in range(1, 48, 2)], 120)
    return {"width": 49, "height": 49, "fill": False, "pairs": [dots[at : at + 2] for at in range(0, 120, 2)]}


def place_a_dot(page):
    """Tap the square 1,1 of the editor, and return what that square is then called."""
    square = page.locator('[data-cell="1,1"]')
    empty = square.get_attribute("aria-label")
    square.click()
    expect(square).not_to_have_attribute("aria-label", empty)
    return square.get_attribute("aria-label")


def hold_back_python(page):
    """In all the context's pages Python seems ready and never answers, which spares a test its boot."""
    page.context.add_init_script(
        """window.Worker = new Proxy(Worker, { construct(Real, [url, options]) {
            const mute = {
                postMessage: ({ type }) => setTimeout(() =>
                    mute.onmessage({ data: { type: type === "boot" ? "ready" : "alive" } })),
                terminate() {},
            };
            return options.name === "python-worker" ? mute : new Real(url, options);
        } })"""
    )


def press_back(page):
    """The browser's Back button. `go_back` would wait for a navigation, which an open dialog undoes."""
    browser = page.context.new_cdp_session(page)
    history = browser.send("Page.getNavigationHistory")
    browser.send(
        "Page.navigateToHistoryEntry", {"entryId": history["entries"][history["currentIndex"] - 1]["id"]}
    )
