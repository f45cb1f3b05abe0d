"""Plane geometry for boards of any shape: what makes polygons a board, and where the middle of one is.

Corners are whole numbers, so that whether two cells share a side is never a matter of rounding. The limits
keep every product of coordinates exact in a float.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

from flowlink._words import Message

Corner: TypeAlias = tuple[int, int]  # (x, y), with y growing downwards
Polygon: TypeAlias = tuple[Corner, ...]
Ring: TypeAlias = Sequence[complex]  # a polygon's corners as points
Edge: TypeAlias = tuple[complex, complex]

MAX_CELLS = 1000
MAX_CORNERS = 64  # of one cell
MAX_ALL_CORNERS = 12_000
MAX_COORDINATE = 100_000

_THINNEST = 1 / 100  # a cell's area over its perimeter squared: a square has 1/16, a 1x23 strip 1/100
_SMALLEST = 1 / 50  # a cell's area over the mean
_NEAR_MISS = 1 / 100  # of a cell's width: a narrower gap would be invisible, yet part two cells
_CENTRE_SAMPLES = 15
_ROOMY_ENOUGH = 0.8  # the centroid is the centre if it has this share of the roomiest point's clearance


class Flaw(NamedTuple):
    message: Message
    cells: tuple[int, ...]  # by their place in the list


def ring_of(polygon: Polygon) -> Ring:
    return [complex(*corner) for corner in polygon]


def edges(ring: Ring) -> Iterator[Edge]:
    return pairwise((*ring, ring[0]))


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def area(ring: Ring) -> float:
    """Positive if the corners run clockwise."""
    return sum(cross(a, b) for a, b in edges(ring)) / 2


def perimeter(ring: Ring) -> float:
    return sum(abs(b - a) for a, b in edges(ring))


def cell_width(rings: Sequence[Ring]) -> float:
    """The usual distance across a cell, which is exact for regular polygons of one size."""
    return 4 * sum(map(area, rings)) / sum(map(perimeter, rings))


def tidied(corners: Sequence[Corner]) -> Polygon:
    """The one spelling of a polygon: clockwise from its least corner, with no corner said twice running."""
    kept = [corner for at, corner in enumerate(corners) if corner != corners[at - 1]] or [corners[0]]
    if area(ring_of(tuple(kept))) < 0:
        kept.reverse()
    first = kept.index(min(kept))
    return (*kept[first:], *kept[:first])


def encloses(ring: Ring, point: complex) -> bool:
    """Either answer may be given for a point on the outline."""
    inside = False
    for a, b in edges(ring):
        if (a.imag > point.imag) != (b.imag > point.imag):
            inside ^= (cross(b - a, point - a) > 0) == (b.imag > a.imag)
    return inside


def _distance(point: complex, edge: Edge) -> float:
    a, b = edge
    return abs(point - a - (b - a) * min(1, max(0, ((point - a) / (b - a)).real)))


def clearance(ring: Ring, point: complex) -> float:
    """The distance from a point to the outline, negative outside it."""
    return min(_distance(point, edge) for edge in edges(ring)) * (1 if encloses(ring, point) else -1)


def bounds(points: Sequence[complex]) -> Edge:
    """The top left and the bottom right of the box around some points."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def centre_of(ring: Ring) -> complex:
    """Where a dot sits: at the centroid, unless the cell bends so far round it that it has little room."""
    centroid = sum((a + b) * cross(a, b) for a, b in edges(ring)) / (6 * area(ring))
    if all(cross(b - a, c - b) >= 0 for (a, b), (_, c) in pairwise(edges([*ring, ring[0], ring[1]]))):
        return centroid
    low, high = bounds(ring)
    shares = [(step + 0.5) / _CENTRE_SAMPLES for step in range(_CENTRE_SAMPLES)]
    samples = (low + complex((high - low).real * x, (high - low).imag * y) for y in shares for x in shares)
    roomiest = max(samples, key=lambda point: round(clearance(ring, point), 6))
    return centroid if clearance(ring, centroid) >= _ROOMY_ENOUGH * clearance(ring, roomiest) else roomiest


def _crosses(one: Edge, other: Edge) -> bool:
    (a, b), (c, d) = one, other
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 and cross(d - c, a - c) * cross(d - c, b - c) < 0


def _lies_within(point: complex, edge: Edge) -> bool:
    a, b = edge[0] - point, edge[1] - point
    return cross(a, b) == 0 and (a * b.conjugate()).real < 0


def _own_flaw(ring: Ring) -> str | None:
    if len(set(ring)) < 3 or all(cross(ring[1] - ring[0], corner - ring[0]) == 0 for corner in ring):
        return "flat"
    if (
        len(set(ring)) < len(ring)
        or any(_lies_within(corner, edge) for corner, edge in product(ring, edges(ring)))
        or any(_crosses(*two) for two in combinations(edges(ring), 2))
    ):
        return "tangled"
    return "thin" if area(ring) < _THINNEST * perimeter(ring) ** 2 else None


def _close_pairs(rings: Sequence[Ring], gap: float) -> Iterator[tuple[int, int]]:
    """The cells whose boxes come within `gap` of each other."""
    boxes = [bounds(ring) for ring in rings]
    reaching: list[int] = []
    for index in sorted(range(len(rings)), key=lambda index: boxes[index][0].real):
        low, high = boxes[index]
        reaching = [other for other in reaching if boxes[other][1].real + gap >= low.real]
        for other in reaching:
            if boxes[other][0].imag - gap <= high.imag and low.imag <= boxes[other][1].imag + gap:
                yield min(index, other), max(index, other)
        reaching.append(index)


def _edges_near(ring: Ring, other: Ring, gap: float) -> list[Edge]:
    """The edges of `ring` that come near the box of `other`, but for those that the two share."""
    low, high = bounds(other)
    low, high, theirs = low - gap * (1 + 1j), high + gap * (1 + 1j), set(edges(other))
    return [
        (a, b)
        for a, b in edges(ring)
        if (b, a) not in theirs
        and (a.real >= low.real or b.real >= low.real)
        and (a.real <= high.real or b.real <= high.real)
        and (a.imag >= low.imag or b.imag >= low.imag)
        and (a.imag <= high.imag or b.imag <= high.imag)
    ]


def _joint_flaw(rings: Sequence[Ring], one: int, other: int, gap: float) -> Message | None:
    """Where outlines meet only at common corners, an overlap puts a whole edge inside or along the other."""
    near = {
        one: _edges_near(rings[one], rings[other], gap),
        other: _edges_near(rings[other], rings[one], gap),
    }
    overlap = Message("board-overlap", cell=one + 1, other=other + 1)
    for ours, theirs in ((one, other), (other, one)):
        for corner in dict.fromkeys(end for edge in near[ours] for end in edge if end not in rings[theirs]):
            if any(_distance(corner, edge) < gap for edge in near[theirs]):
                point = f"[{corner.real:.0f}, {corner.imag:.0f}]"
                return Message("board-near-miss", corner=point, cell=ours + 1, other=theirs + 1)
        if any(edge in near[theirs] or encloses(rings[theirs], sum(edge) / 2) for edge in near[ours]):
            return overlap
    return overlap if any(_crosses(*two) for two in product(near[one], near[other])) else None


@lru_cache(maxsize=32)
def first_flaw(polygons: tuple[Polygon, ...]) -> Flaw | None:
    """Why some `tidied` polygons are not the cells of a board, if they are not."""
    rings = [ring_of(polygon) for polygon in polygons]
    for index, ring in enumerate(rings):
        if flaw := _own_flaw(ring):
            return Flaw(Message(f"board-cell-{flaw}", cell=index + 1), (index,))
    areas = [area(ring) for ring in rings]
    if min(areas) < _SMALLEST * sum(areas) / len(areas):
        index = areas.index(min(areas))
        return Flaw(Message("board-cell-small", cell=index + 1), (index,))
    gap = _NEAR_MISS * cell_width(rings)
    for two in _close_pairs(rings, gap):
        if said := _joint_flaw(rings, *two, gap):
            return Flaw(said, two)
    return None
