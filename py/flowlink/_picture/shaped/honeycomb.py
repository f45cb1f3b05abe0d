"""A regular grid of hexagons, fitted to the areas that look like them.

A hexagon is named `(steps down, steps to the lower right)` from one in the middle.
"""

from cmath import phase, rect
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import pi, sqrt
from statistics import median

from flowlink._board.graph import Cell
from flowlink._board.polygons import cross
from flowlink._picture.shaped.mesh import Area, Border, Mesh, mean

STEPS = ((-1, 1), (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0))  # clockwise from the upper right

_ROUNDNESS = 1.34  # a hexagon's corners are 1.15 times as far from its centre as its sides, a square's 1.41
_SAME_SIZE = 0.15
_FEWEST = 5
_ON_THE_GRID = 0.1  # in steps
_STATIONS = 9  # along a side
_MOST_TILT = pi / 12
_SIXTH = rect(1, pi / 3)


@dataclass(frozen=True)
class Honeycomb:
    origin: complex
    down: complex
    right: complex  # and half a step down

    def place(self, down: float, right: float) -> complex:
        return self.origin + down * self.down + right * self.right

    def nearest(self, point: complex) -> Cell:
        offset, span = point - self.origin, cross(self.down, self.right)
        down, right = cross(offset, self.right) // span, cross(self.down, offset) // span
        around = ((int(down) + a, int(right) + b) for a, b in product((0, 1), repeat=2))
        return min(around, key=lambda cell: abs(self.place(*cell) - point))

    def holds(self, area: Area) -> bool:
        off = abs(self.place(*self.nearest(area.centre)) - area.centre)
        return _is_round(area) and off < _ON_THE_GRID * abs(self.down)

    @property
    def has_columns(self) -> bool:
        """Whether its hexagons stand on a side, as those of a hex board do."""
        return abs(phase(self.down / 1j)) < _MOST_TILT

    def _area(self, cell: Cell) -> Area:
        around = [(cell[0] + down, cell[1] + right) for down, right in STEPS]
        # Sums of whole numbers give the three cells at a corner the very same point.
        threes = ((cell, a, b) for a, b in pairwise([around[-1], *around, around[0]]))
        corners = [self.place(*(sum(axis) / 3 for axis in zip(*three, strict=True))) for three in threes]
        borders = (
            Border(
                cell, beyond, (a, *(a + (b - a) * at / (_STATIONS + 1) for at in range(1, _STATIONS + 1)), b)
            )
            for beyond, (a, b) in zip(around, pairwise(corners), strict=True)
        )
        return Area(tuple(borders))

    def mesh(self, points: Collection[complex]) -> Mesh:
        """The hexagons at some points, and those within two steps of them."""
        cells = set(map(self.nearest, points))
        for _ in range(2):
            cells |= {(cell[0] + down, cell[1] + right) for cell in cells for down, right in STEPS}
        return {cell: self._area(cell) for cell in sorted(cells)}


def _is_round(area: Area) -> bool:
    return area.reach < _ROUNDNESS * area.radius


def _refitted(comb: Honeycomb, centres: Sequence[complex]) -> Honeycomb:
    """By least squares, which also takes up a stretched picture."""
    names = [complex(*comb.nearest(centre)) for centre in centres]
    name, centre = mean(names), mean(centres)
    rows = [((n - name).real, (n - name).imag, c - centre) for n, c in zip(names, centres, strict=True)]
    dd, dr, rr = (
        sum(d * d for d, _, _ in rows),
        sum(d * r for d, r, _ in rows),
        sum(r * r for _, r, _ in rows),
    )
    dc, rc = sum(d * c for d, _, c in rows), sum(r * c for _, r, c in rows)
    if (spread := dd * rr - dr * dr) < 1 / 2:  # all in one line
        return comb
    down, right = (dc * rr - rc * dr) / spread, (rc * dd - dc * dr) / spread
    return Honeycomb(centre - name.real * down - name.imag * right, down, right)


def fitted(mesh: Mesh) -> Honeycomb | None:
    """The grid that the mesh's hexagons lie on, if it has enough of them."""
    size = median([area.size for area in mesh.values() if _is_round(area)] or [1])
    hexes = {
        cell: area
        for cell, area in mesh.items()
        if _is_round(area) and abs(area.size / size - 1) < _SAME_SIZE
    }
    steps = [
        hexes[other].centre - area.centre
        for area in hexes.values()
        for other in area.neighbours
        if other in hexes
    ]
    if len(hexes) < _FEWEST or not steps:
        return None
    centres = [area.centre for area in hexes.values()]
    middle = mean(centres)
    down = 1j * rect(sqrt(size * 2 / sqrt(3)), phase(sum((step / 1j) ** 6 for step in steps)) / 6)
    comb = Honeycomb(min(centres, key=lambda centre: abs(centre - middle)), down, down / _SIXTH)
    centres.sort(key=lambda centre: abs(centre - comb.origin))
    count = _FEWEST
    while count < 3 * len(centres):  # outwards, so that no error grows to half a step
        comb, count = _refitted(comb, centres[:count]), 3 * count
    return comb if 2 * sum(map(comb.holds, hexes.values())) > len(hexes) else None
