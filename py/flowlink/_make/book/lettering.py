"""Text that must fit a width, in a font that only whoever draws the page can measure."""

from collections.abc import Iterator
from functools import cache
from unicodedata import combining, east_asian_width

# In ems, for a bold, wide face such as Vera or Verdana. Any other letter is taken to be `_USUAL`.
_WIDTHS = {"iljI.,:;'!| ": 0.38, "ftr()-": 0.5, "mwMW@%&": 1.1}
_USUAL, _CAPITAL, _IDEOGRAPH = 0.69, 0.84, 1.05
_REGULAR = 0.88  # of bold


@cache
def _ems(letter: str) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return _IDEOGRAPH
    usual = _CAPITAL if letter.isupper() or not letter.isascii() else _USUAL
    return next((width for letters, width in _WIDTHS.items() if letter in letters), usual)


def width_of(text: str, size: float, bold: bool = True) -> float:
    return sum(map(_ems, text)) * size * (1 if bold else _REGULAR)


def wrapped(text: str, width: float, size: float, bold: bool = True) -> Iterator[str]:
    """Lines, broken at spaces where there are any."""
    while text:
        end = 1
        while end < len(text) and width_of(text[: end + 1], size, bold) <= width:
            end += 1
        if end < len(text) and " " in text[: end + 1]:
            end = text.rindex(" ", 0, end + 1)
        yield text[:end]
        text = text[end:].lstrip()
