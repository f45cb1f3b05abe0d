"""The board that surveyed cells make, and its place in the picture."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.polygons import bounds
from flowlink._picture.pixels import Point
from flowlink._picture.shaped.honeycomb import Honeycomb
from flowlink._picture.shaped.outlines import outlines, tilt
from flowlink._picture.shaped.survey import Survey

_RADIUS = 30  # of the usual polygon, in the whole numbers that its corners are


@dataclass(frozen=True)
class Plan:
    width: int
    height: int
    options: Mapping[str, Any]  # for `Board`: its `hex` or its `polygons`
    names: Mapping[Cell, Cell]  # of the cells and the holes, on the board
    corners: tuple[Point, ...]  # of the box around them, clockwise from the top left
    warps: Mapping[Link, Link]  # each gap in the outline that faces another, and that other
    has_bridges: bool  # whether such a board can

    @property
    def warp_links(self) -> frozenset[Link]:
        return frozenset(ordered(gap[0], other[0]) for gap, other in self.warps.items())


def _points(*corners: complex) -> tuple[Point, ...]:
    return tuple((corner.real, corner.imag) for corner in corners)


def _facing(survey: Survey) -> dict[Link, Link]:
    """A warp leads to the far end of its line of hexagons."""
    found: dict[Link, Link] = {}
    for (down, right), beyond in survey.gaps:
        step = (down - beyond[0], right - beyond[1])
        line = [(down + count * step[0], right + count * step[1]) for count in range(len(survey.cells) + 1)]
        last = max(at for at, cell in enumerate(line[:-1]) if cell in survey.cells)
        near, far = ((down, right), beyond), (line[last], line[last + 1])
        if last > 1 and not survey.is_wall(*far):
            found |= {near: far, far: near}
    return found


def hex_plan(survey: Survey, comb: Honeycomb) -> Plan:
    columns, halves = [right for _, right in survey.cells], [2 * down + right for down, right in survey.cells]
    left, top = min(columns), min(halves)
    width, height = max(columns) - left + 1, (max(halves) - top) // 2 + 1
    names = {
        ((top - left - column + 1) // 2 + row, left + column): (row, column)
        for row, column in product(range(height), range(width))
    }
    # A hexagon's side corners are two thirds of a column from its centre.
    west, east, north, south = left - 2 / 3, left + width - 1 / 3, (top - 1) / 2, top / 2 + height
    box = (comb.place(y - x / 2, x) for x, y in ((west, north), (east, north), (east, south), (west, south)))
    options = {"hex": "even-q" if (top - left) % 2 else "odd-q"}
    return Plan(width, height, options, names, _points(*box), _facing(survey), has_bridges=True)


def polygon_plan(survey: Survey) -> Plan:
    """Upright, and numbered in rows from the top."""
    seen = outlines(survey)
    unit = tilt([*seen.values()]) * survey.lines.radius / _RADIUS
    low, high = bounds([corner / unit for ring in seen.values() for corner in ring])

    def whole(corner: complex) -> tuple[int, int]:
        return round((corner / unit - low).real), round((corner / unit - low).imag)

    def reading_order(cell: Cell) -> tuple[int, int]:
        x, y = whole(survey.mesh[cell].centre)
        return round(2 * y / _RADIUS), x

    cells = sorted(seen, key=reading_order)
    options = {"polygons": tuple(tuple(map(whole, seen[cell])) for cell in cells)}
    box = (low, complex(high.real, low.imag), high, complex(low.real, high.imag))
    names = {cell: (0, number) for number, cell in enumerate(cells)}
    return Plan(
        len(cells), 1, options, names, _points(*(corner * unit for corner in box)), {}, has_bridges=False
    )
