"""Photograph a page at four sizes, light and dark: python -m tools.screenshots '#daily' OUT.png."""

import argparse
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal

from PIL import Image
from playwright.sync_api import Page, ViewportSize

from tools import site
from tools.browser import chromium
from tools.serving import serving

# The phones are what their browsers' bars leave of them.
SIZES: dict[str, ViewportSize] = {
    "small": {"width": 375, "height": 553},
    "phone": {"width": 390, "height": 664},
    "sideways": {"width": 760, "height": 340},
    "desktop": {"width": 1280, "height": 800},
}
SCHEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")
_GUTTER = 16


def resize(page: Page, size: ViewportSize) -> None:
    """Returns once the page has been drawn at its new size."""
    page.set_viewport_size(size)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def contact_sheet(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    width = max(sum(shot.width + _GUTTER for shot in row) for row in rows)
    heights = [max(shot.height for shot in row) + _GUTTER for row in rows]
    sheet = Image.new("RGB", (width + _GUTTER, sum(heights) + _GUTTER), "gray")
    for index, row in enumerate(rows):
        left = _GUTTER
        for shot in row:
            sheet.paste(shot, (left, _GUTTER + sum(heights[:index])))
            left += shot.width + _GUTTER
    return sheet


def photograph(page: Page, path: Path, *, full_page: bool = False) -> None:
    """Write the page as it stands to one picture: a row of phones for each scheme, then the desktops."""
    shots = {}
    for scheme in SCHEMES:
        page.emulate_media(color_scheme=scheme)
        for name, size in SIZES.items():
            resize(page, size)
            png = page.screenshot(full_page=full_page, animations="disabled")
            shots[scheme, name] = Image.open(BytesIO(png))
    phones = [[shots[scheme, name] for name in SIZES if name != "desktop"] for scheme in SCHEMES]
    desktops = [shots[scheme, "desktop"] for scheme in SCHEMES]
    smaller = [shot.resize((shot.width * 3 // 5, shot.height * 3 // 5)) for shot in desktops]
    contact_sheet([*phones, smaller]).save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="what follows the site's folder, such as '#solve=...'")
    parser.add_argument("out", type=Path, help="the PNG file to write")
    parser.add_argument("--wait", default="body", help="a selector to wait for")
    parser.add_argument("--click", action="append", default=[], help="a selector to click first; repeatable")
    parser.add_argument("--full-page", action="store_true")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    options = parser.parse_args()
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        page = browser.new_page(
            viewport=SIZES["phone"],
            service_workers="block",
            reduced_motion="reduce",
            device_scale_factor=options.scale,
        )
        page.on("pageerror", lambda error: print("Page error:", error))
        page.goto(server.url + options.address, wait_until="networkidle")
        for selector in options.click:
            page.click(selector)
        page.wait_for_selector(options.wait)
        path = options.out.with_suffix(".png")
        photograph(page, path, full_page=options.full_page)
        print(path)


if __name__ == "__main__":
    main()
