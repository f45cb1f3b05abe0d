"""Why a picture cannot be read."""

from itertools import pairwise, product
from math import cos, radians, sin
from statistics import median
from typing import Literal, TypeAlias

from flowlink._board.board import BoardError
from flowlink._picture.lines import halved, ridges
from flowlink._picture.pixels import Picture
from flowlink._solve.task import Task
from flowlink._words import Message

Cause: TypeAlias = Literal[
    "no-board", "no-pairs", "no-dots", "covered", "cut-off", "untraced", "bridges", "warps"
]

_SIDE = 640  # slanted lines are sought at about this many pixels across
_SIDE_PER_REACH = 200  # a thin line stands out from the pixels this share of the side away
_SHORTEST = 14  # in pixels: a shorter stroke is no line
_SIDE_PER_LINE = 36  # nor is one shorter than this share of the side
_CONTRAST = 6  # in half levels of grey
_NOISE, _NOISE_ROWS = 28, 8  # in levels of grey, and the rows that are sampled
_MANY = 0.5  # pixels that start a slanted line, against the side
_LEAD = 4  # and against those that start one at 45 degrees


class Unreadable(BoardError):
    """A picture that holds no board that can be read."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(Message(f"picture-refused-{cause}"))
        self.cause = cause


def is_noise(picture: Picture) -> bool:
    """Whether most pixels are unlike the next. Lines and dots can be found anywhere in such a picture."""
    rows = (picture.row(y)[:_SIDE] for y in range(0, picture.height, 1 + picture.height // _NOISE_ROWS))
    return median([abs(a - b) for row in rows for a, b in pairwise(row)] or [0]) > _NOISE


def _lengthwise(found: int, width: int, angle: int, length: int) -> int:
    """How many marked pixels start a straight line of them at this angle."""
    dx, dy = cos(radians(angle)), sin(radians(angle))
    along = found
    for step in range(1, 7):
        along &= found >> 8 * (round(dy * length * step / 6) * width + round(dx * length * step / 6))
    return along.bit_count()


def _crossing(found: int, width: int, angle: int, length: int) -> int:
    """The same for the angle or its mirror image, whichever has fewer."""
    return min(_lengthwise(found, width, turn, length) for turn in (angle, 180 - angle))


def has_slanted_lines(picture: Picture) -> Task[bool]:
    """Hexagons and cubes have many thin lines at 30 or 60 degrees, both ways."""
    if min(picture.width, picture.height) < _SIDE // 8:
        return False
    step = max(1, round(min(picture.width, picture.height) / _SIDE))
    rows = [picture.row(y)[::step] for y in range(0, picture.height, step)]
    width, side, grey = len(rows[0]), min(len(rows[0]), len(rows)), b"".join(rows)
    ones = int.from_bytes(b"\1" * len(grey), "little")
    reach, short = max(2, side // _SIDE_PER_REACH), max(_SHORTEST, side // _SIDE_PER_LINE)
    for dark, (angle, across) in product((False, True), ((60, 1), (30, width))):
        yield None
        found = ridges(halved(grey, dark), ones, reach * across, _CONTRAST)
        found |= found >> 8 * across
        count = _crossing(found, width, angle, short)
        # Lettering and rings have as many strokes at 45 degrees.
        if count > max(_MANY * side, _LEAD * _crossing(found, width, 45, short)):
            return True
    return False
