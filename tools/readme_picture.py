"""Retake the README's picture, docs/flowlink.webp: python -m tools.readme_picture."""

import io
import json
from random import Random
from urllib.parse import quote

from PIL import Image, ImageDraw
from playwright.sync_api import Page

import flowlink
from tests.support.positions import messy
from tools import site
from tools.browser import chromium
from tools.core import ROOT
from tools.serving import serving

SOLVED_LEVEL, STUCK_LEVEL = 101, 42
SCALE, GAP, CORNER = 2, 40, 48


def link_to(level: int, with_mistakes: bool) -> str:
    board = flowlink.journey(level).board
    pipes = messy(Random(1), board) if with_mistakes else []
    return quote(json.dumps({**board.to_json(), "paths": pipes}))


def take_shots(page: Page, url: str) -> list[bytes]:
    def shot(selector: str) -> bytes:
        page.wait_for_selector(selector, timeout=120_000)
        return page.screenshot(animations="disabled")

    page.goto(f"{url}#stuck={link_to(STUCK_LEVEL, with_mistakes=True)}")
    judged = shot(".hint-card[data-state=triage]")
    page.get_by_role("button", name="Now a hint").click()
    hinted = shot(".hint-card[data-state=directions]")
    page.emulate_media(color_scheme="dark")
    page.goto(f"{url}#solve={link_to(SOLVED_LEVEL, with_mistakes=False)}")
    return [judged, hinted, shot("#verdict[data-unique=true]")]


def side_by_side(shots: list[bytes]) -> Image.Image:
    phones = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = phones[0].size
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    sheet = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for index, phone in enumerate(phones):
        sheet.paste(phone, (index * (width + GAP), 0), mask)
    return sheet


def main() -> None:
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        page = browser.new_page(
            viewport={"width": 390, "height": 844},
            device_scale_factor=SCALE,
            service_workers="block",
            reduced_motion="reduce",
        )
        side_by_side(take_shots(page, server.url)).save(ROOT / "docs" / "flowlink.webp", quality=85)


if __name__ == "__main__":
    main()
