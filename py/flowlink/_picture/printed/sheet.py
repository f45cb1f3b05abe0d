"""A picture as grey levels alone."""

from dataclasses import dataclass
from functools import cached_property

from flowlink._picture.pixels import Picture

_QUARTER = bytes(level // 4 for level in range(256))
_INVERTED = bytes(range(255, -1, -1))
_DARK, _LIGHT = 90, 130  # paper is lighter than the first, and a dark screen is darker than the second
_LEAST_GROUND = 0.12  # the share of a picture that a board's ground takes
_SAMPLE = 997  # one pixel in so many tells which there is


@dataclass(frozen=True)
class Sheet:
    """Grey levels, row by row. A pixel is ``scale`` of the picture's pixels wide."""

    width: int
    height: int
    grey: bytes
    is_negative: bool = False
    scale: int = 1

    @cached_property
    def halved(self) -> "Sheet":
        """Each four pixels as one, which also halves the noise."""
        width, height, total = self.width // 2, self.height // 2, 0
        for top in (0, 1):
            rows = b"".join(self.cut(False, 2 * y + top, 0, 2 * width) for y in range(height))
            total += sum(int.from_bytes(rows[left::2].translate(_QUARTER), "little") for left in (0, 1))
        return Sheet(
            width, height, total.to_bytes(width * height, "little"), self.is_negative, 2 * self.scale
        )

    def size(self, down: bool) -> int:
        return self.height if down else self.width

    def cut(self, down: bool, at: int, start: int, stop: int) -> bytes:
        """Part of column ``at`` if the cut runs down, and otherwise of that row."""
        if down:
            return self.grey[start * self.width + at : stop * self.width : self.width]
        return self.grey[at * self.width + start : at * self.width + stop]


def sheets(picture: Picture) -> list[Sheet]:
    """The picture, its negative or both: those on which a board may have dark lines, the likelier first."""
    levels = picture.grey[::_SAMPLE]
    grounds = {False: sum(level > _DARK for level in levels), True: sum(level < _LIGHT for level in levels)}
    return [
        Sheet(
            picture.width, picture.height, picture.grey.translate(_INVERTED if negative else None), negative
        )
        for negative in sorted(grounds, key=lambda negative: -grounds[negative])
        if grounds[negative] >= _LEAST_GROUND * len(levels)
    ]
