"""Retake the README's picture, docs/flowlink.webp: python -m tools.readme_picture."""

import datetime
import io

from PIL import Image, ImageDraw
from playwright.sync_api import Page

import flowlink
from tools import site
from tools.browser import chromium
from tools.core import ROOT
from tools.serving import serving

DAY = datetime.date(2026, 12, 24)
SOLVED_LEVEL, HINTED_LEVEL = 101, 42
SCALE, GAP, CORNER = 2, 40, 48


def code_of(level: int) -> str:
    return flowlink.write(flowlink.journey(level).board, "share").strip()


def draw_pipes(page: Page, board: flowlink.Board, count: int) -> None:
    for path in (flowlink.solve(board).paths or ())[:count]:
        for index, (row, column) in enumerate(path):
            page.hover(f'[data-cell="{row},{column}"]')
            if index == 0:
                page.mouse.down()
        page.mouse.up()


def take_shots(page: Page, url: str) -> list[bytes]:
    page.clock.set_fixed_time(datetime.datetime.combine(DAY, datetime.time(12)))
    page.goto(f"{url}#edit={code_of(HINTED_LEVEL)}")
    page.get_by_role("button", name="Give me a hint").click()
    page.get_by_role("button", name="Why").click(timeout=120_000)
    hinted = page.screenshot(animations="disabled")
    page.emulate_media(color_scheme="dark")
    page.goto(f"{url}#solve={code_of(SOLVED_LEVEL)}")
    page.wait_for_selector("#verdict[data-unique=true]")
    solved = page.screenshot(animations="disabled")
    page.goto(f"{url}#daily")
    draw_pipes(page, flowlink.daily(DAY).board, 5)
    return [solved, hinted, page.screenshot(animations="disabled")]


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
