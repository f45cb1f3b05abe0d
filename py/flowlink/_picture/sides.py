"""The sides of a lattice's cells, each measured across its line: absent, a grid line, or a wall."""

from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from math import ceil, floor
from statistics import median
from typing import NamedTuple

from flowlink._board.graph import Cell, Link, ordered
from flowlink._picture.lines import SLACK, Lattice, Run
from flowlink._picture.pixels import Picture
from flowlink._solve.task import Task

# Where a side is measured, as shares of its length: near both ends, clear of a pipe through its middle.
_STATIONS = ((0.13, 0.17, 0.21), (0.79, 0.83, 0.87))
_VISIBLE = 0.78  # a cell is read if the picture holds this share of it
_BEYOND = 3  # how many cells past the lines found the board may go on
_NOISE = 4.0  # in levels of grey
WALL = 2.5  # a wall holds this many times the ink of a grid line
_FAINT = 0.22  # of a grid line's contrast: the least that shows
_LETTERING = 0.7  # a stroke this many contrasts brighter is no grid line
_BRIGHTER = 0.25  # a side this much brighter is judged by its ink alone
_BRIGHT_INK = 1.3  # what the ink of a bright side counts for
_BRIGHT = 0.45
_RIM = 0.6  # the least rise from a tile to the gap beside it
_GROOVE = 50  # in levels of grey: the least depth of a wall among gaps
_FOOT = 5  # a line ends where it is this many times fainter than its peak
_REACH = 0.18  # of a cut to each side of its line, in squares
_BRINK = 0.08  # a line this near to the picture's edge may not show

_INVERTED = bytes(range(255, -1, -1))


class Kind(Enum):
    ABSENT = 0
    UNSEEN = 1  # no line shows, at the picture's edge
    RIM = 2  # a tile ends, and the colour of the gaps between tiles goes on
    THIN = 3
    THICK = 4


class Section(NamedTuple):
    """A cut across a line, in levels of grey that rise towards the line's."""

    contrast: float = 0.0  # above both flanks
    ink: float = 0.0  # the contrast summed over the line's width
    peak: float = 0.0
    drops: tuple[float, float] = (0.0, 0.0)  # to each flank, the top or left one first
    groove: float = 0.0  # below both flanks, as a light wall is among dark gaps


_UNMEASURED = (Section(), Section())


@dataclass(frozen=True)
class Sides:
    """The sides of the cells ``rows`` by ``columns`` of a lattice, and the stubs of those just beyond."""

    lattice: Lattice
    rows: range
    columns: range
    halves: dict[Link, tuple[Section, Section]]  # the top or left half first
    at_edge: frozenset[Link]
    line: Section  # a typical grid line

    def _shows(self, half: Section) -> bool:
        return half.contrast > max(_NOISE, _FAINT * self.line.contrast)

    def is_line(self, link: Link, end: int) -> bool:
        """Whether half of a side looks like a grid line, and not like the stroke of a letter."""
        half, line = self.halves.get(link, _UNMEASURED)[end], self.line
        return (
            self._shows(half) and half.peak < line.peak + _LETTERING * line.contrast and self._bulk(half) < 2
        )

    def _bulk(self, half: Section) -> float:
        line = self.line
        if half.groove > max(_GROOVE, 2 * line.contrast):
            return 2 * WALL
        ink, brighter = half.ink / line.ink, (half.peak - line.peak) / line.contrast
        if brighter > _BRIGHTER:
            return ink * (_BRIGHT_INK if brighter > _BRIGHT else 1)
        # A line that only lies between darker squares has more ink too, but is no brighter and no wider.
        return ink * line.contrast / max(half.contrast, line.contrast)

    def thickness(self, a: Cell, b: Cell) -> float:
        """A side's ink, in grid lines."""
        return min(map(self._bulk, self.halves.get(ordered(a, b), _UNMEASURED)))

    def kind(self, cell: Cell, other: Cell) -> Kind:
        """A side as seen from a cell. A rim belongs to the tile alone."""
        link, line = ordered(cell, other), self.line
        halves = self.halves.get(link, _UNMEASURED)
        if self.thickness(cell, other) > WALL:
            return Kind.THICK
        if all(map(self._shows, halves)):
            return Kind.THIN
        if link in self.at_edge:
            return Kind.UNSEEN
        rise = min(min(half.drops[cell > other], half.peak - line.peak + line.contrast) for half in halves)
        return Kind.RIM if rise > _RIM * line.contrast else Kind.ABSENT


def _span(run: Run, size: int) -> range:
    """The cells of a run that the picture shows."""
    first = ceil(-run.origin / run.pitch - (1 - _VISIBLE))
    stop = floor((size - run.origin) / run.pitch + (1 - _VISIBLE))
    return range(max(first, -_BEYOND), min(stop, run.count - 1 + _BEYOND))


def _section(cuts: list[bytes], centre: int, slack: int) -> Section:
    """Measure three cuts across a line that should be within the slack of their centre."""
    total = [a + b + c for a, b, c in zip(*cuts, strict=True)]
    start = max(0, centre - slack)
    near = total[start : max(0, centre + slack + 1)]
    if not near or max(total) - min(total) < 3 * _NOISE:
        return _UNMEASURED[0]
    peak = max(near)
    at = start + near.index(peak)
    before, after = sorted(total[:at]), sorted(total[at + 1 :])
    # The picture's edge may hide one flank.
    if len(before) <= slack + 1 or len(after) <= slack + 1:
        before = after = max(before, after, [peak], key=len)
    grounds = (before[len(before) // 4], after[len(after) // 4])
    drops = ((peak - grounds[0]) / 3, (peak - grounds[1]) / 3)
    groove = (min(total[0], total[-1]) - min(near)) / 3
    ground = max(grounds)
    # A line crosses every cut; the strokes of a heading rarely do.
    weakest = 3 * min(max(cut[max(0, at - 1) : at + 2]) for cut in cuts)
    if min(weakest, peak) - ground < max(3, (peak - ground) / 2):
        return Section(0.0, 0.0, weakest / 3, drops, groove)
    low = ground + (peak - ground) / _FOOT
    body = [level for half in (total[at::-1], total[at + 1 :]) for level in takewhile(low.__lt__, half)]
    return Section((peak - ground) / 3, (sum(body) - ground * len(body)) / 3, peak / 3, drops, groove)


def _line(picture: Picture, lattice: Lattice, upright: bool, index: int, cells: range) -> list[list[Section]]:
    """Both halves of each side along one line."""
    across, along = (lattice.x, lattice.y) if upright else (lattice.y, lattice.x)
    size, length = (picture.width, picture.height) if upright else (picture.height, picture.width)
    stride, advance = (1, picture.width) if upright else (picture.width, 1)
    centre, reach = floor(across.at(index)), max(3, round(_REACH * across.pitch))
    start, stop = max(0, centre - reach), min(size, centre + reach + 1)
    slack, grey = max(1, round(SLACK * across.pitch)), picture.grey

    def half(cell: int, stations: tuple[float, ...]) -> Section:
        places = [floor(along.at(cell + station)) for station in stations]
        if places[0] < 0 or places[-1] >= length or start >= stop:
            return _UNMEASURED[0]
        cuts = [grey[p * advance + start * stride : p * advance + stop * stride : stride] for p in places]
        if lattice.dark:
            cuts = [cut.translate(_INVERTED) for cut in cuts]
        return _section(cuts, centre - start, slack)

    return [[half(cell, stations) for stations in _STATIONS] for cell in cells]


def _typical(halves: list[Section]) -> Section:
    """A grid line. Walls and outlines may be many, so the fainter lines are the ones that count."""
    seen = sorted((half for half in halves if half.contrast > _NOISE), key=lambda half: half.ink)
    if not seen:
        return Section(255.0, 255.0, 255.0)
    usual = seen[len(seen) // 4 : len(seen) * 3 // 5 + 1]
    return Section(*(median(values) for values in zip(*(half[:3] for half in usual), strict=True)))


def measure(picture: Picture, lattice: Lattice) -> Task[Sides]:
    """Measure every side in and around the lattice."""
    rows, columns = _span(lattice.y, picture.height), _span(lattice.x, picture.width)
    halves: dict[Link, tuple[Section, Section]] = {}
    at_edge = set()
    inner = []
    for upright, lines, span in ((True, columns, rows), (False, rows, columns)):
        run, size = (lattice.x, picture.width) if upright else (lattice.y, picture.height)
        cells = range(span.start - 1, span.stop + 1)
        for index in range(lines.start, lines.stop + 1):
            yield None
            outermost = not _BRINK * run.pitch < run.at(index) < size - _BRINK * run.pitch
            for cell, (first, second) in zip(
                cells, _line(picture, lattice, upright, index, cells), strict=True
            ):
                link = ((cell, index - 1), (cell, index)) if upright else ((index - 1, cell), (index, cell))
                halves[link] = (first, second)
                if outermost:
                    at_edge.add(link)
                elif 0 <= index < run.count:
                    inner.append(min(first, second))
    return Sides(lattice, rows, columns, halves, frozenset(at_edge), _typical(inner))
