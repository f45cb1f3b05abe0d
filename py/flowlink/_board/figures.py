"""Our own boards of polygons. `site/puzzle/figures.ts` draws the same ones for the editor."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, TypeAlias, get_args

from flowlink._board.graph import Shape
from flowlink._board.polygons import Ring, tidied

Figure: TypeAlias = Literal["cube", "stack", "rings", "mosaic"]
FIGURES: tuple[Figure, ...] = get_args(Figure)

# Three edges from a cube's near corner. 26 is 30 cos 30° to a thousandth.
_LEFT, _RIGHT, _DOWN = -26 - 15j, 26 - 15j, 30j
_HUB, _RING_WIDTH, _ARCS = 140, 100, 48  # a circle is drawn as this many straight pieces
_ORDERS = range(2, 11)


def _cube(order: int, near: complex = 0) -> Iterator[Ring]:
    for u, v in ((_LEFT, _RIGHT), (_LEFT, _DOWN), (_RIGHT, _DOWN)):
        for a, b in product(range(order), repeat=2):
            corner = near + a * u + b * v
            yield [corner, corner + u, corner + u + v, corner + v]


def _stack(order: int) -> Iterator[Ring]:
    """One cube on two."""
    for near in (0, _DOWN - _LEFT, _DOWN - _RIGHT):
        yield from _cube(order, order * near)


def _rings(order: int) -> Iterator[Ring]:
    """Around an empty hub. The cells of a ring double in number where they would grow too long."""
    for ring in range(order):
        inner, arcs = _HUB + ring * _RING_WIDTH, 4 if ring < 2 else 2 if ring < 5 else 1
        for first in range(0, _ARCS, arcs):
            rays = [cmath.rect(1, math.tau * arc / _ARCS) for arc in range(first, first + arcs + 1)]
            yield [(inner + _RING_WIDTH) * ray for ray in rays] + [inner * ray for ray in rays[::-1]]


def _mosaic(order: int) -> Iterator[Ring]:
    """A band of squares, joined above and below by pentagons to a honeycomb that tapers."""
    columns, band = order + 3, 52 * (order - 1)
    square, house = (0, 52, 52 + 52j, 52j), (0, 52, 52 + 41j, 26 + 56j, 41j)
    hexagon = (0, 26 + 15j, 26 + 45j, 60j, -26 + 45j, -26 + 15j)
    for row, column in product(range(order - 1), range(columns)):
        yield [52 * complex(column, row) + point for point in square]
    cap = [[52 * column + point for point in house] for column in range(columns)]
    for row in range(1, max(2, columns // 3) + 1):
        tips = (complex(26 * (row + 1) + 52 * column, 45 * row - 4) for column in range(columns - row))
        cap += [[tip + point for point in hexagon] for tip in tips]
    for ring in cap:
        yield [point + band * 1j for point in ring]
        yield [point.conjugate() for point in ring]


_DRAW: dict[Figure, Callable[[int], Iterator[Ring]]] = {
    "cube": _cube,
    "stack": _stack,
    "rings": _rings,
    "mosaic": _mosaic,
}


@lru_cache(maxsize=32)
def figure(name: Figure, cells: int) -> Shape:
    """The size of a figure that comes nearest to so many cells, which are numbered from the top."""
    rings = min(([*_DRAW[name](order)] for order in _ORDERS), key=lambda rings: abs(len(rings) - cells))
    polygons = [tidied([(round(point.real), round(point.imag)) for point in ring]) for ring in rings]
    polygons.sort(key=lambda corners: (min(y for _, y in corners), corners[0]))
    return Shape(len(polygons), 1, polygons=tuple(polygons))
