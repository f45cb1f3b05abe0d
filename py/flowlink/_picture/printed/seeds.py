"""Where a grid may be: three evenly spaced dark lines each way, in a window too small to bend them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import dist
from typing import NamedTuple

from flowlink._picture.lines import halved, peaks, ridges
from flowlink._picture.pixels import Point
from flowlink._picture.printed.sheet import Sheet

_LEAST_PITCH = 11  # in pixels
_WINDOWS = ((1, 0.5), (0.5, 0.5), (0.25, 1))  # their sides in the picture's shorter one, and their strides
_CUTS = 61  # through a window, each way; a prime, so that they keep no step with dashes
GENTLE = tuple(step / 80 for step in sorted(range(-14, 15), key=abs))  # to 10 degrees
STEEP = tuple(step / 50 for step in sorted(range(-32, 33), key=abs))  # to 33
_CONTRAST = 5  # of a line, in half levels of grey
_WINDOW_PER_REACH = 150  # a larger window looks for wider lines
_SEEN = 0.2  # the share of the cuts that meet a line, beyond those that noise would
_LINES = 24  # the most lines considered in a window
_PITCHES = 5  # and the most spacings
_SQUARE = 0.7  # the least ratio of a square's sides
_NEARBY = 7  # a trio is sought among so many lines in a row
_UNEVEN = 0.04  # of the pitch: how far its middle line may be off centre
_SAME_PITCH = 0.1


class Window(NamedTuple):
    left: int
    top: int
    side: int


class _Trio(NamedTuple):
    """Three lines. The middle one crosses the window's middle cut at ``at``."""

    weight: float
    at: float
    pitch: float


@dataclass(frozen=True)
class Seed:
    """A crossing of two lines, and the steps to the next ones."""

    crossing: Point
    right: Point
    down: Point

    @property
    def pitch(self) -> float:
        return (self.right[0] + self.down[1]) / 2


def windows(sheet: Sheet) -> Iterator[Window]:
    """The large ones first, and of those the central ones."""
    for share, stride in _WINDOWS:
        side = int(share * min(sheet.width, sheet.height))
        if side >= 3 * _LEAST_PITCH:
            rooms = (sheet.width - side, sheet.height - side)
            counts = [round(room / (stride * side)) for room in rooms]
            places = (
                [room * step // count for step in range(count + 1)] if count else [room // 2]
                for room, count in zip(rooms, counts, strict=True)
            )
            centre = (rooms[0] / 2, rooms[1] / 2)
            for left, top in sorted(product(*places), key=lambda corner: dist(corner, centre)):
                yield Window(left, top, side)


def _profile(
    sheet: Sheet, window: Window, down: bool, reach: int, slopes: Sequence[float]
) -> tuple[float, bytes]:
    """The slope at which the ridges in parallel cuts line up best, and how many then lie at each place."""
    side = window.side
    start, first = (window.top, window.left) if down else (window.left, window.top)
    levels = [side * (2 * cut + 1) // (2 * _CUTS) for cut in range(_CUTS)]
    grey = b"".join(sheet.cut(down, first + level, start, start + side) for level in levels)
    ones = int.from_bytes(b"\1" * len(grey), "little")
    found = ridges(halved(grey, dark=True), ones, reach, _CONTRAST)
    marked = (found | found << 8 | found >> 8).to_bytes(len(grey) + 1, "little")
    cuts = [int.from_bytes(marked[at : at + side], "little") for at in range(0, len(grey), side)]

    def lined_up(slope: float) -> bytes:
        shifts = (8 * (side // 3 - round(slope * (level - side / 2))) for level in levels)
        total = sum(cut << shift for cut, shift in zip(cuts, shifts, strict=True))
        return total.to_bytes(2 * side, "little")[side // 3 : side // 3 + side]

    blank = bytes(side)
    return max(((slope, lined_up(slope)) for slope in slopes), key=lambda tried: dist(tried[1], blank))


def _trios(profile: bytes, reach: int) -> list[_Trio]:
    """The best three lines at each of the finest few spacings."""
    noise = sorted(profile)[len(profile) // 3]
    clear = [count - noise if count - noise >= _SEEN * _CUTS else 0 for count in profile]
    lines = sorted(sorted(peaks(clear, reach), key=lambda line: -line[1])[:_LINES])
    found = [
        _Trio(min(a[1], b[1], c[1]) * (1 - abs(b[0] / len(profile) - 0.5)), b[0], pitch)
        for first, a in enumerate(lines)
        for b, c in combinations(lines[first + 1 : first + _NEARBY], 2)
        if (pitch := (c[0] - a[0]) / 2) >= _LEAST_PITCH and abs(b[0] - a[0] - pitch) < 1 + _UNEVEN * pitch
    ]
    best: list[_Trio] = []
    for trio in sorted(found, reverse=True):
        if all(abs(trio.pitch / other.pitch - 1) > _SAME_PITCH for other in best):
            best.append(trio)
    return sorted(best, key=lambda trio: trio.pitch)[:_PITCHES]


def seeds(sheet: Sheet, window: Window, slopes: Sequence[float] = GENTLE) -> Iterator[Seed]:
    """The finest first."""
    reach, half = max(2, window.side // _WINDOW_PER_REACH), window.side / 2
    lean, profile = _profile(sheet, window, False, reach, slopes)
    if not (columns := _trios(profile, reach)):
        return
    rise, profile = _profile(sheet, window, True, reach, slopes)
    for column, row in product(columns, _trios(profile, reach)):
        if _SQUARE < column.pitch / row.pitch < 1 / _SQUARE:
            x = (column.at - half + lean * (row.at - half)) / (1 - lean * rise)
            crossing = (window.left + half + x, window.top + row.at + rise * x)
            across, down = column.pitch / (1 - lean * rise), row.pitch / (1 - lean * rise)
            yield Seed(crossing, (across, rise * across), (lean * down, down))
