"""Fixtures for tests in Chromium. The site is served under a sub-path, as GitHub Pages serves it.

A test fails if a page throws, breaks its Content-Security-Policy, cannot word a message or
asks another origin for anything.
"""

import os
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import NOW
from tools import site
from tools.browser import chromium
from tools.serving import serving

# Only a failing test waits this long, so it can be generous to a slow machine. The variable is in seconds.
PATIENCE_MS = int(os.environ.get("FLOWLINK_PATIENCE", 90)) * 1000
expect.set_options(timeout=PATIENCE_MS)

# Playwright's clock would replace timers and frames too. If a test sets it, this one gives it the true time.
_SET_THE_DATE = f"""{{
    const Real = Date;
    const now = () => Real.now() + (Date === Shifted ? {round((NOW.timestamp() - time.time()) * 1000)} : 0);
    const Shifted = new Proxy(Real, {{
        construct: (_, parts, kind) => Reflect.construct(Real, parts.length ? parts : [now()], kind),
        get: (_, key) => (key === "now" ? now : Real[key]),
    }});
    Date = Shifted;
}}"""
# A style's animation, such as a spinner's, keeps a core drawing. What scripts animate still moves.
_STILL_THE_STYLES = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets.push(sheet);
}"""


@pytest.fixture(scope="session")
def site_dir():
    return site.build()


@pytest.fixture(scope="session")
def site_url(site_dir):
    """Ends with a slash: append a fragment."""
    with serving({"/some/where/": site_dir}) as server:
        yield server.url


@pytest.fixture(scope="session")
def single_file_url(site_dir):
    return site.SINGLE_FILE.as_uri()


@pytest.fixture(scope="session")
def browser():
    # To optimise Pyodide, anew in each profile, pays only in a test that keeps it busy for seconds.
    with chromium("--js-flags=--wasm-tiering-budget=2000000000") as launched:
        yield launched


def watch(context, problems):
    """Note in ``problems`` whatever a page must never do."""

    def on_console(message):
        if any(sign in message.text for sign in ("Content Security Policy", "Traceback", "cannot be worded")):
            problems.append(message.text)

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            problems.append(f"A request left this computer: {request.url}")

    context.on("weberror", lambda error: problems.append(f"Uncaught: {error.error.stack or error.error}"))
    context.on("console", on_console)
    context.on("request", on_request)


def contexts(browser):
    made, problems = [], []

    def new(**options):
        defaults = {"service_workers": "block", "viewport": {"width": 390, "height": 844}}
        made.append(browser.new_context(**defaults | options))
        made[-1].set_default_timeout(PATIENCE_MS)
        made[-1].add_init_script(_SET_THE_DATE + _STILL_THE_STYLES)
        watch(made[-1], problems)
        return made[-1]

    yield new
    for context in made:
        context.close()
    assert not problems


@pytest.fixture
def new_context(browser):
    """Makes fresh phone-sized profiles, given Playwright's options such as ``service_workers="allow"``."""
    yield from contexts(browser)


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(scope="module")
def shared_page(browser):
    """One page for a whole module. Python stays booted as long as only the fragment changes."""
    for new in contexts(browser):
        yield new().new_page()
