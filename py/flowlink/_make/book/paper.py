"""Page sizes and margins, in points."""

import re
from typing import NamedTuple

from flowlink._board.board import BoardError
from flowlink._words import Message

INCH = 72
MM = INCH / 25.4

_NAMED = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in"}
_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM}
_NUMBER = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_SIZE = re.compile(rf"{_NUMBER}\s*[x\u00d7]\s*{_NUMBER}\s*({'|'.join(_UNITS)})")
_SHORTEST, _LONGEST = 100 * MM, 1200 * MM

_MARGIN = 0.5 * INCH
_FOOTER = 20  # for the page number, inside the margin
_GUTTER, _THICK_GUTTER = 0.75 * INCH, 1 * INCH
THIN_BOOK = 150  # pages; a thicker one does not open as flat


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def below(self, depth: float) -> "Box":
        return self._replace(top=self.top + depth, height=self.height - depth)


class Paper(NamedTuple):
    width: float
    height: float
    thick: bool = False

    def body(self, page: int) -> Box:
        """The room on a page, counted from 1. Odd pages are bound on their left."""
        gutter = _THICK_GUTTER if self.thick else _GUTTER
        left = gutter if page % 2 else _MARGIN
        return Box(left, _MARGIN, self.width - gutter - _MARGIN, self.height - 2 * _MARGIN - _FOOTER)

    @property
    def footer(self) -> float:
        """The baseline of the page number."""
        return self.height - _MARGIN - 2


def paper_of(name: str) -> Paper:
    """Raises `BoardError` unless it is a size that a book can have."""
    text = name.strip().lower() if isinstance(name, str) else ""
    if not (size := _SIZE.fullmatch(_NAMED.get(text, text))):
        raise BoardError(Message("book-bad-page", names=", ".join(_NAMED), given=f"{name!r:.40}"))
    width, height = (float(side) * _UNITS[size[3]] for side in size.groups()[:2])
    if not _SHORTEST <= min(width, height) <= max(width, height) <= _LONGEST:
        raise BoardError(Message("book-bad-page-size", given=name.strip()))
    return Paper(width, height)
