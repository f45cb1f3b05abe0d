"""Traced cells as polygons: few corners, each where the lines that meet there would cross."""

from cmath import phase, rect, sqrt
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from flowlink._board.graph import Cell
from flowlink._board.polygons import cross, edges
from flowlink._picture.shaped.mesh import Border, mean
from flowlink._picture.shaped.survey import Survey

# Shares of the usual cell's radius.
_STRAIGHT = 0.07  # how far a line may stray from the edge that stands for it
_BLOT = 0.25  # lines run into each other this near a corner
_FURTHEST_SHIFT = 0.45
_INERTIA = 0.04  # holds a corner whose edges are nearly in line, against a weight of 1 for each
_TURNS = 24  # most boards have their sides at whole numbers of such parts of a turn
_AGREED = 0.6  # the share of their length that must agree before a board is turned upright


class _Ruler(NamedTuple):
    """The straight line that an edge was seen to lie on."""

    point: complex
    normal: complex


def _bends(points: Sequence[complex], first: int, last: int, tolerance: float) -> list[int]:
    """The points between two others that a line must keep, by Douglas and Peucker's rule."""
    chord = points[last] - points[first]

    def away(at: int) -> float:
        offset = points[at] - points[first]
        return abs(cross(chord, offset) / chord) if chord else abs(offset)

    furthest = max(range(first + 1, last), key=away, default=None)
    if furthest is None or away(furthest) < tolerance:
        return []
    return [*_bends(points, first, furthest, tolerance), furthest, *_bends(points, furthest, last, tolerance)]


def _ruler(points: Sequence[complex], chord: complex) -> _Ruler:
    """Through the points. They set its direction too if they are spread along the edge."""
    middle = mean(points)
    way = (
        sqrt(sum((point - middle) ** 2 for point in points))
        if abs(points[-1] - points[0]) > abs(chord) / 2
        else chord
    )
    return _Ruler(middle, 1j * way / abs(way))


def _edges(survey: Survey, border: Border) -> Iterator[tuple[complex, complex, _Ruler | None]]:
    radius, crossings = survey.lines.radius, survey.side(border.cell, border.beyond).crossings
    start, *inner, end = border.points
    seen = (crossings[point].middle for point in inner if point in crossings)
    points = [
        start,
        *(point for point in seen if min(abs(point - start), abs(point - end)) > _BLOT * radius),
        end,
    ]
    last = len(points) - 1
    # The ends are known only roughly, so they have no say in where the line bends.
    bends = _bends(points, 1, last - 1, _STRAIGHT * radius)
    for a, b in pairwise([0, *bends, last]):
        between = points[a + 1 : b]
        yield (
            points[a],
            points[b],
            _ruler(between, points[b] - points[a]) if between and points[a] != points[b] else None,
        )


def _meeting(corner: complex, rulers: Sequence[_Ruler], furthest: float) -> complex:
    """The point nearest to all the rulers, by least squares."""
    even, skew = len(rulers) / 2 + _INERTIA, sum(ruler.normal**2 for ruler in rulers) / 2
    pull = sum(normal * ((point - corner) / normal).real for point, normal in rulers)
    shift = (even * pull - skew * pull.conjugate()) / (even**2 - abs(skew) ** 2)
    return corner + shift if abs(shift) < furthest else corner


def outlines(survey: Survey) -> dict[Cell, list[complex]]:
    """Each cell's corners. A border is drawn once, so that both of its cells have the same ones."""
    drawn: dict[tuple[Cell, Cell, complex], list[complex]] = {}
    rulers: dict[complex, list[_Ruler]] = defaultdict(list)
    rough: dict[Cell, list[complex]] = defaultdict(list)
    for cell in sorted(survey.cells):
        for border in survey.mesh[cell].borders:
            if (line := drawn.get((border.beyond, cell, border.points[-1]), [])[::-1]) == []:
                line = drawn[cell, border.beyond, border.points[0]] = [border.points[0]]
                for a, b, ruler in _edges(survey, border):
                    line.append(b)
                    for corner in (a, b):
                        rulers[corner] += [ruler] if ruler else []
            rough[cell] += line[:-1]
    furthest = _FURTHEST_SHIFT * survey.lines.radius
    exact = {corner: _meeting(corner, seen, furthest) for corner, seen in rulers.items()}
    # A junction that has moved may have passed a bend beside it, which would fold the outline.
    passed = {
        bend
        for start, *bends, end in drawn.values()
        for bend in bends
        if min(abs(exact[bend] - exact[start]), abs(exact[bend] - exact[end])) < furthest
    }
    return {cell: [exact[each] for each in corners if each not in passed] for cell, corners in rough.items()}


def tilt(rings: Sequence[Sequence[complex]]) -> complex:
    """The turn, as a unit vector, by which the picture of some polygons is askew. Curves tell none."""
    sides = [b - a for ring in rings for a, b in edges(ring)]
    agreed = sum(rect(abs(side), _TURNS * phase(side)) for side in sides) / sum(map(abs, sides))
    return rect(1, phase(agreed) / _TURNS) if abs(agreed) > _AGREED else 1
