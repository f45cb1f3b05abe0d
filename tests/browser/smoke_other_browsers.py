"""Firefox and WebKitGTK, each through its own WebDriver server: `python build.py test --browsers`."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

import pytest

from flowlink._solve.engines import ENGINES
from tests.browser.helpers import THREE_ROWS, link
from tools.browser import apt_install
from tools.files import CACHE, run

VERDICT = "const v = document.getElementById('verdict'); return v && { ...v.dataset, text: v.textContent }"
PATIENCE_S = 300


def find(*names, debian):
    if not any(map(shutil.which, names)):
        apt_install(debian)
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {debian} first.")


def geckodriver():
    """Debian has no package of it."""
    ours = CACHE / "geckodriver"
    if not shutil.which("geckodriver") and not ours.exists() and shutil.which("micromamba"):
        run(
            ["micromamba", "create", "-y", "-p", ours, "-c", "conda-forge", "geckodriver"],
            "install geckodriver",
        )
    found = shutil.which("geckodriver") or shutil.which(ours / "bin" / "geckodriver")
    return found or pytest.fail("Put geckodriver, or micromamba to fetch it with, on PATH.")


def firefox():
    options = {"binary": find("firefox", "firefox-esr", debian="firefox-esr"), "args": ["-headless"]}
    return [geckodriver()], {"moz:firefoxOptions": options}


def webkit():
    find("xauth", debian="xauth")
    return [find("xvfb-run", debian="xvfb"), "-a", find("WebKitWebDriver", debian="webkit2gtk-driver")], {}


def until(attempt, accept=bool):
    deadline = time.monotonic() + PATIENCE_S
    outcome = None
    while time.monotonic() < deadline:
        with suppress(OSError):
            if accept(outcome := attempt()):
                return outcome
        time.sleep(0.2)
    pytest.fail(f"Still {outcome!r} after {PATIENCE_S} s.")


@contextmanager
def session(command, capabilities):
    """Gives a function that posts a WebDriver command to a new session."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def send(path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", data, headers, method=method)
        with urllib.request.urlopen(request, timeout=PATIENCE_S) as response:
            return json.load(response)["value"]

    driver = subprocess.Popen([*command, f"--port={port}"], start_new_session=True)
    try:
        until(lambda: send("/status"))
        root = "/session/" + send("/session", {"capabilities": {"alwaysMatch": capabilities}})["sessionId"]
        yield lambda path, **body: send(root + path, body)
        send(root, method="DELETE")
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with session(*request.param()) as send:
        yield send


@pytest.mark.parametrize("edition", ["site_url", "single_file_url"])
def test_every_engine_solves_a_board(driver, edition, request):
    for engine in ENGINES:
        driver("/url", url=request.getfixturevalue(edition) + link("solve", THREE_ROWS, engine))
        wanted = {"status": "solved", "unique": "true", "engine": engine}.items()
        until(
            lambda: driver("/execute/sync", script=VERDICT, args=[]),
            lambda verdict, wanted=wanted: wanted <= (verdict or {}).items(),
        )
