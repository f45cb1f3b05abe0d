"""The sides of a lattice's cells, each measured across its line: absent, a grid line, or a wall."""

from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from math import ceil, floor
from statistics import median
from typing import NamedTuple

from flowlink._screenshot.lines import Lattice, Run
from flowlink._screenshot.pixels import Picture
from flowlink._shapes import Cell, Link, ordered
from flowlink._task import Task

# Where a side is measured, as shares of its length: near both ends, clear of a pipe through its middle.
_STATIONS = ((0.15, 0.2, 0.25), (0.75, 0.8, 0.85))
_VISIBLE = 0.78  # a cell is read if the picture holds this share of it
_BEYOND = 3  # how many cells past the lines found the board may go on
_NOISE = 4.0  # in levels of grey
WALL = 2.5  # a wall holds this many times the ink of a grid line

_INVERTED = bytes(range(255, -1, -1))


class Kind(Enum):
    ABSENT = 0
    UNSEEN = 1  # no line shows, at the picture's edge
    THIN = 2
    THICK = 3


class Section(NamedTuple):
    """A cut across a line, in levels of grey."""

    contrast: float
    ink: float  # the contrast summed over the line's width
    peak: float


_NOTHING = Section(0.0, 0.0, 0.0)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Above, left, right and below."""
    row, column = cell
    return ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))


@dataclass(frozen=True)
class Sides:
    """The sides of the cells ``rows`` by ``columns`` of a lattice, and the stubs of those just beyond."""

    lattice: Lattice
    rows: range
    columns: range
    halves: dict[Link, tuple[Section, Section]]  # the top or left half first
    at_edge: frozenset[Link]
    line: Section  # a typical grid line

    def shows(self, half: Section) -> bool:
        return half.contrast > max(_NOISE, 0.22 * self.line.contrast)

    def is_line(self, link: Link, half: int) -> bool:
        """Whether half of a side looks like a grid line, and not like the stroke of a letter."""
        section = self.halves.get(link, (_NOTHING, _NOTHING))[half]
        return (
            self.shows(section)
            and section.contrast < 1.7 * self.line.contrast
            and section.ink < 2 * self.line.ink
        )

    def thickness(self, a: Cell, b: Cell) -> float:
        """A side's ink, in grid lines. A wall is brighter too, which a line between darker squares is not."""
        halves = self.halves.get(ordered(a, b), (_NOTHING,))
        ink = min(half.ink for half in halves) / self.line.ink
        brighter = min(half.peak for half in halves) > self.line.peak + 0.25 * self.line.contrast
        return ink if brighter or ink > 2 * WALL else min(ink, 1.0)

    def kind(self, a: Cell, b: Cell) -> Kind:
        link = ordered(a, b)
        if all(map(self.shows, self.halves.get(link, (_NOTHING,)))):
            return Kind.THICK if self.thickness(a, b) > WALL else Kind.THIN
        return Kind.UNSEEN if link in self.at_edge else Kind.ABSENT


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
    if not near:
        return _NOTHING
    peak = max(near)
    at = start + near.index(peak)
    # The picture's edge may hide one flank.
    flanks = [flank for flank in (total[:at], total[at + 1 :]) if len(flank) > slack + 1]
    ground = max((sorted(flank)[len(flank) // 4] for flank in flanks), default=peak)
    # A line crosses every cut; the strokes of a heading rarely do.
    weakest = 3 * min(max(cut[max(0, at - 1) : at + 2]) for cut in cuts)
    if weakest - ground < max(3, (peak - ground) / 2):
        return _NOTHING
    low = ground + (peak - ground) / 5
    body = [level for half in (total[at::-1], total[at + 1 :]) for level in takewhile(low.__lt__, half)]
    return Section((peak - ground) / 3, (sum(body) - ground * len(body)) / 3, peak / 3)


def _line(picture: Picture, lattice: Lattice, upright: bool, index: int, cells: range) -> list[list[Section]]:
    """Both halves of each side along one line."""
    across, along = (lattice.x, lattice.y) if upright else (lattice.y, lattice.x)
    size, length = (picture.width, picture.height) if upright else (picture.height, picture.width)
    stride, advance = (1, picture.width) if upright else (picture.width, 1)
    centre, reach = floor(across.at(index)), max(3, round(0.18 * across.pitch))
    start, stop = max(0, centre - reach), min(size, centre + reach + 1)
    slack, grey = max(1, round(0.045 * across.pitch)), picture.grey

    def half(cell: int, stations: tuple[float, ...]) -> Section:
        places = [floor(along.at(cell + station)) for station in stations]
        if places[0] < 0 or places[-1] >= length or start >= stop:
            return _NOTHING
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
    return Section(*map(median, zip(*usual, strict=True)))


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
            outermost = not 0.08 * run.pitch < run.at(index) < size - 0.08 * run.pitch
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
