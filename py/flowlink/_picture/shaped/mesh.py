"""Areas and the borders between them, traced from basins."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flowlink._board.graph import Cell
from flowlink._board.polygons import area, cross, edges
from flowlink._picture.shaped.basins import Basins

_MERE_CORNER = 0.6  # a border shorter than this share of its cells' radius is where their corners touch


class Border(NamedTuple):
    """A line with a cell on its right. The other cell lists the same points in reverse."""

    cell: Cell
    beyond: Cell
    points: tuple[complex, ...]

    def stations(self) -> list[tuple[complex, complex]]:
        """Each point but the ends, with the unit vector along the line there."""
        points = self.points
        ways = (
            points[min(at + 2, len(points) - 1)] - points[max(at - 2, 0)] for at in range(1, len(points) - 1)
        )
        return [(point, way / abs(way)) for point, way in zip(points[1:-1], ways, strict=True) if way]


def mean(points: Iterable[complex]) -> complex:
    listed = list(points)
    return sum(listed) / len(listed)


@dataclass(frozen=True)
class Area:
    borders: tuple[Border, ...]  # clockwise

    @cached_property
    def outline(self) -> list[complex]:
        return [point for border in self.borders for point in border.points[:-1]]

    @cached_property
    def size(self) -> float:
        return area(self.outline)

    @cached_property
    def centre(self) -> complex:
        return sum((a + b) * cross(a, b) for a, b in edges(self.outline)) / (6 * self.size)

    @cached_property
    def radius(self) -> float:
        return min(abs(point - self.centre) for point in self.outline)

    @cached_property
    def reach(self) -> float:
        return max(abs(point - self.centre) for point in self.outline)

    @cached_property
    def neighbours(self) -> list[Cell]:
        return list(dict.fromkeys(border.beyond for border in self.borders))


Mesh = dict[Cell, Area]


def _walk(labels: list[int], width: int, start: int) -> Iterator[tuple[int, list[int]]]:
    """Clockwise round a basin: each stretch between two junctions, after the label beyond it.

    It starts at the basin's first pixel. A corner has the number of the pixel to its lower right.
    """
    steps, right = (1, width, -1, -width), (0, -1, -width - 1, -width)  # east, south, west and north
    label, corner, heading = labels[start], start, 0
    stretches = [(labels[start - width], [start])]
    while True:
        corner += steps[heading]
        stretches[-1][1].append(corner)
        if labels[corner + right[heading]] != label:
            heading = (heading + 1) % 4
        elif labels[corner + right[heading - 1]] == label:
            heading = (heading - 1) % 4
        if len({labels[corner + pixel] for pixel in right}) > 2:
            stretches.append((labels[corner + right[heading - 1]], [corner]))
        if corner == start and heading == 0:
            break
    if len(stretches) > 1:
        stretches[0][1][:1] = stretches.pop()[1]
    yield from stretches


def _junctions(short: Iterable[tuple[int, int]]) -> dict[int, frozenset[int]]:
    """The corners that short stretches join into one."""
    groups: dict[int, frozenset[int]] = {}
    for ends in short:
        group = frozenset(ends).union(*(groups.get(end, ()) for end in ends))
        groups |= dict.fromkeys(group, group)
    return groups


def _smoothed(points: Sequence[complex]) -> list[complex]:
    """Every other point but the ends, without the pixels' stairs."""
    return [(points[at - 1] + 2 * points[at] + points[at + 1]) / 4 for at in range(2, len(points) - 2, 2)]


def traced(found: Basins, place: Callable[[complex], complex]) -> Mesh:
    """Each basin as an area, named `(0, label)`. `place` takes a corner of a pixel to the picture."""

    def spot(corner: int) -> complex:
        return complex(corner % found.width, corner // found.width)

    def is_short(label: int, beyond: int, corners: list[int]) -> bool:
        limit = _MERE_CORNER * min(found.depths[label], found.depths.get(beyond, found.depths[label]))
        return abs(spot(corners[0]) - spot(corners[-1])) < limit and len(corners) < 3 * limit

    def end(corner: int) -> complex:
        return mean(map(spot, sorted(groups.get(corner, [corner]))))

    labels, width = found.labels, found.width
    firsts = dict(zip(reversed(labels), reversed(range(len(labels))), strict=True))
    stretches = [
        (label, *stretch) for label in found.depths for stretch in _walk(labels, width, firsts[label])
    ]
    groups = _junctions((each[2][0], each[2][-1]) for each in stretches if is_short(*each))
    borders: dict[Cell, list[Border]] = defaultdict(list)
    for label, beyond, corners in stretches:
        if not is_short(label, beyond, corners):
            way = 1 if label > beyond else -1  # both cells smooth it from the same end
            inner = _smoothed([*map(spot, corners[::way])])[::way]
            points = map(place, (end(corners[0]), *inner, end(corners[-1])))
            borders[0, label].append(Border((0, label), (0, beyond), tuple(points)))
    return {cell: each for cell, around in borders.items() if (each := Area(tuple(around))).size > 0}
