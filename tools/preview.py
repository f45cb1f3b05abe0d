"""The picture with which a link to the site is shown in a chat, and its Open Graph tags."""

import io
import os
import re
from html import escape
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from tools import words
from tools.files import BuildError
from tools.icons import BACKGROUND

FILE = "preview.png"
ADDRESS = "FLOWLINK_URL"
SIZE = (1200, 630)

_OVERSAMPLING = 2
_TILE, _TEXT, _MUTED = "#202438", "#eef0fa", "#a4a9c2"
_CELL, _SIDE, _CORNER = 94, 5, (660, 80)
_MARGIN = 70
# A board one move from its end, and no daily's: a row digit and a column digit for each cell.
_PIPES = {
    "#ff5470": "02 01 00 10 20 30 40 41",
    "#3ddc84": "03 04 14 24 34 33",
    "#35d6ff": "13 12 11 21 31",
    "#ffd23f": "23 22 32 42",
}
_WAITING = ("#ffd23f", "44")


def _said(id: str) -> str:
    return words.catalogue()[id].strip()


def address() -> str:
    """Where the site will be published, with its last slash; empty if the build was not told."""
    given = os.environ.get(ADDRESS, "")
    if given and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", given):
        raise BuildError(
            f"{ADDRESS} must be the site's folder, such as https://example.org/flowlink/, not {given!r}."
        )
    return given and given.rstrip("/") + "/"


def tags() -> list[str]:
    """The protocol asks for an absolute address, and only some readers resolve one that is not.

    There is no og:url: some readers would link to it, and lose the fragment that names the puzzle.
    """
    properties = {
        "og:image": address() + FILE,
        "og:image:width": str(SIZE[0]),
        "og:image:height": str(SIZE[1]),
    }
    return [
        *(f'<meta property="{name}" content="{escape(value)}">' for name, value in properties.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def _bar(draw: ImageDraw.ImageDraw, a: str, b: str, radius: float, colour: str, corner: float = 1) -> None:
    """A rounded box that reaches ``radius`` cells beyond the centres of two cells."""
    box = [
        (origin + (int(digit) + 0.5 + reach) * _CELL) * _OVERSAMPLING
        for cell, reach in ((min(a, b), -radius), (max(a, b), radius))
        for origin, digit in zip(_CORNER, cell[::-1], strict=True)
    ]
    draw.rounded_rectangle(box, corner * radius * _CELL * _OVERSAMPLING, colour)


def _board(draw: ImageDraw.ImageDraw) -> None:
    for cell in (f"{row}{column}" for row in range(_SIDE) for column in range(_SIDE)):
        _bar(draw, cell, cell, 0.47, _TILE, corner=0.3)
    for colour, path in _PIPES.items():
        cells = path.split()
        for step in pairwise(cells):
            _bar(draw, *step, 0.16, colour)
        for dot in (cells[0], _WAITING[1] if colour == _WAITING[0] else cells[-1]):
            _bar(draw, dot, dot, 0.33, colour)


def png() -> bytes:
    image = Image.new("RGB", (SIZE[0] * _OVERSAMPLING, SIZE[1] * _OVERSAMPLING), BACKGROUND)
    draw = ImageDraw.Draw(image)

    def write(text: str, baseline: int, size: int, colour: str, weight: int = 0) -> None:
        font = ImageFont.load_default(size * _OVERSAMPLING)
        place = (_MARGIN * _OVERSAMPLING, baseline * _OVERSAMPLING)
        draw.text(place, text, colour, font, "ls", stroke_width=weight * _OVERSAMPLING, stroke_fill=colour)

    _board(draw)
    write("Flowlink", 275, 128, _TEXT, weight=3)
    write(_said("play-goal-drag"), 365, 35, _MUTED)
    write(_said("play-goal-fill"), 415, 35, _MUTED)
    buffer = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(buffer, "PNG")
    return buffer.getvalue()
