"""Find or install Chromium for the tests and benchmarks."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.files import BuildError, locked, run, say

SETTING = "FLOWLINK_CHROMIUM"
# The shell has no windows to draw, and runs the tests in half the time.
_SHELL = "chromium-headless-shell"
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def apt_install(*packages: str) -> bool:
    """Install Debian packages if this is root on a system that has them."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    say(f"Installing {', '.join(packages)}")
    run(["apt-get", "update"], "list the system's packages")
    install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "--no-install-recommends"]
    run([*install, *packages], f"install {', '.join(packages)}")
    return True


def _find(playwright: Playwright) -> str | None:
    return next(filter(None, map(shutil.which, (*_NAMES, playwright.chromium.executable_path))), None)


def _download() -> None:
    say("Downloading Playwright's Chromium")
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=600, check=False)


def chromium_path(playwright: Playwright) -> str:
    if chosen := os.environ.get(SETTING):
        return chosen
    with locked("chromium"):
        if not shutil.which(_SHELL):
            with suppress(BuildError):
                apt_install(_SHELL, "fonts-dejavu-core", "fonts-wqy-microhei")
        if not _find(playwright):
            _download()
        if path := _find(playwright):
            return path
    raise BuildError(
        f"No Chromium was found or could be installed. Put one on PATH, or its path in {SETTING}."
    )


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(playwright), args=[*_QUIET, *flags]
        )
        try:
            yield browser
        finally:
            browser.close()
