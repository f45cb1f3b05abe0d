"""Text that must fit a width, in a font that only whoever draws the page can measure."""

from collections.abc import Iterator
from functools import cache
from unicodedata import category, combining, east_asian_width

# In ems, for a bold, wide face such as Vera or Verdana. Any other letter is taken to be `_USUAL`.
_WIDTHS = {"iljI.,:;'!| ": 0.38, "ftr()-": 0.5, "mwMW@%&": 1.1}
_USUAL, _CAPITAL, _IDEOGRAPH = 0.69, 0.84, 1.05
_REGULAR = 0.88  # of bold
_SMALL_KANA = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"


@cache
def _ems(letter: str, bold: bool) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return _IDEOGRAPH
    usual = _CAPITAL if letter.isupper() or not letter.isascii() else _USUAL
    ems = next((width for letters, width in _WIDTHS.items() if letter in letters), usual)
    return ems if bold else ems * _REGULAR


def width_of(text: str, size: float, bold: bool = True) -> float:
    return sum(_ems(letter, bold) for letter in text) * size


def _breaks_before(text: str, at: int) -> bool:
    """At a space, or beside an ideograph or kana, but never between a mark and what it belongs to."""
    before, after = text[at - 1], text[at]
    if " " in (before, after):
        return True
    is_wide = any(east_asian_width(letter) in "WF" for letter in (before, after))
    clings = category(after) in ("Pe", "Pf", "Po", "Lm") or after in _SMALL_KANA
    return is_wide and not clings and category(before) not in ("Ps", "Pi")


def wrapped(text: str, width: float, size: float, bold: bool = True) -> Iterator[str]:
    """Lines. One with no place to break is cut where it is full."""
    while text:
        end = 1
        while end < len(text) and width_of(text[: end + 1], size, bold) <= width:
            end += 1
        if end < len(text):
            end = next((at for at in range(end, 0, -1) if _breaks_before(text, at)), end)
        yield text[:end].rstrip()
        text = text[end:].lstrip()
