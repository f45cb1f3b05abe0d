"""Photograph the site on a phone and a desktop, light and dark: python -m tools.screenshots '#daily' OUT."""

import argparse
from pathlib import Path
from typing import Literal

from playwright.sync_api import Page, ViewportSize

from flowlink._cli.static_server import serving
from tools import site
from tools.browser import chromium

SIZES: dict[str, ViewportSize] = {
    "phone": {"width": 390, "height": 844},
    "desktop": {"width": 1280, "height": 800},
}
SCHEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")


def photograph(page: Page, stem: Path, *, full_page: bool = False) -> list[Path]:
    """Write STEM-phone-light.png and its three fellows, of the page as it stands."""
    paths = []
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        for scheme in SCHEMES:
            page.emulate_media(color_scheme=scheme)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            paths.append(stem.with_name(f"{stem.name}-{name}-{scheme}.png"))
            page.screenshot(path=paths[-1], full_page=full_page, animations="disabled")
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="what follows the site's folder, such as '#solve=...'")
    parser.add_argument("stem", type=Path, help="the start of the four files' names")
    parser.add_argument("--wait", default="body", help="a selector to wait for")
    parser.add_argument("--click", action="append", default=[], help="a selector to click first; repeatable")
    parser.add_argument("--full-page", action="store_true")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    options = parser.parse_args()
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        page = browser.new_page(
            service_workers="block", reduced_motion="reduce", device_scale_factor=options.scale
        )
        page.on("pageerror", lambda error: print("Page error:", error))
        page.goto(server.url + options.address, wait_until="networkidle")
        for selector in options.click:
            page.click(selector)
        page.wait_for_selector(options.wait)
        print(*photograph(page, options.stem, full_page=options.full_page), sep="\n")


if __name__ == "__main__":
    main()
