"""The areas that lines enclose, even where a pipe or a faint stretch breaks them.

Each pixel is as deep as it is far from a line. A cell is then a basin, and a gap in its side is a pass much
shallower than its middle. Basins are flooded from their deepest points, and meet along the lines.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import itemgetter

from flowlink._picture.shaped.planes import Plane, framed, packed
from flowlink._solve.task import Task

OUTSIDE = 1  # the label of all that is open to the picture's edge
BORDER = 3  # blank pixels round the mask

_PASS = 0.74  # basins are one if they meet at more than this share of the shallower one's depth


@dataclass(frozen=True)
class Basins:
    width: int
    labels: list[int]  # of each pixel
    depths: dict[int, int]  # of each label but the outside's

    def joined(self, joins: Mapping[int, int]) -> "Basins":
        """With some basins made part of others."""

        def whole(label: int) -> int:
            return whole(joins[label]) if label in joins else label

        names = {label: whole(label) for label in (OUTSIDE, *self.depths)}
        depths = {names[label]: depth for label, depth in sorted(self.depths.items(), key=itemgetter(1))}
        return Basins(self.width, [names[label] for label in self.labels], depths)


def _places(data: bytes | bytearray, value: int) -> Iterator[int]:
    at = data.find(value)
    while at >= 0:
        yield at
        at = data.find(value, at + 1)


def _without_specks(plane: Plane, mask: int, speck: int) -> int:
    """A mask without its parts of up to `speck` pixels, which would make a cell shallow."""
    kept, unseen = bytearray(plane.unpacked(mask)), bytearray(plane.unpacked(mask))
    around = [
        down + right for down in (-plane.width, 0, plane.width) for right in (-1, 0, 1) if down or right
    ]
    for start in _places(unseen, 1):
        part, unseen[start] = [start], 0
        for pixel in part:
            for step in around:
                if unseen[pixel + step]:
                    unseen[pixel + step] = 0
                    part.append(pixel + step)
        if len(part) <= speck:
            for pixel in part:
                kept[pixel] = 0
    return packed(bytes(kept))


def _open_at_the_edge(plane: Plane, depths: bytes, deepest: int) -> bytearray:
    """The outermost ring is never flooded, and the outside starts from the next."""
    ringed, width, size = bytearray(depths), plane.width, len(depths)
    for ring in (1, 0):
        top, bottom = ring * width, size - (ring + 1) * width
        for line in (
            slice(top, top + width),
            slice(bottom, bottom + width),
            slice(ring, size, width),
            slice(width - 1 - ring, size, width),
        ):
            ringed[line] = bytes([deepest - ring]) * len(ringed[line])
    return ringed


class _Flood:
    def __init__(self, width: int, depths: bytearray, shallowest: int, deepest: int) -> None:
        self._steps, self._depths, self._shallowest = (-width, -1, 1, width), depths, shallowest
        self.labels = [OUTSIDE if depth == deepest else 0 for depth in depths]
        self.bottoms = [0, deepest]  # each basin's depth
        self._merged = [0, OUTSIDE]  # the basin that each has joined, or itself
        self._shores: list[list[int]] = [[] for _ in range(deepest)]  # pixels to spread from, by depth

    def root(self, label: int) -> int:
        while self._merged[label] != label:
            label = self._merged[label]
        return label

    def _meet(self, a: int, b: int, level: int) -> None:
        shallow, deep = sorted((self.root(a), self.root(b)), key=self.bottoms.__getitem__)
        if level > _PASS * self.bottoms[shallow] or self.bottoms[shallow] < self._shallowest:
            self._merged[shallow] = deep

    def _spread(self, level: int) -> None:
        labels, depths, shores, met = self.labels, self._depths, self._shores, set()
        for pixel in shores[level]:
            label = labels[pixel]
            for step in self._steps:
                if not (other := labels[beside := pixel + step]):
                    labels[beside] = label
                    shores[min(depths[beside], level)].append(beside)
                elif other != label and depths[beside] >= level and (label, other) not in met:
                    met.add((label, other))
                    self._meet(label, other, level)
        shores[level] = []

    def rise_to(self, level: int) -> None:
        """Spread every basin over the pixels of this depth, and start new ones where none reaches."""
        self._spread(level)
        for pixel in _places(self._depths, level):
            if not self.labels[pixel]:
                self.labels[pixel] = len(self._merged)
                self._merged.append(OUTSIDE if level == len(self._shores) - 1 else len(self._merged))
                self.bottoms.append(level)
                self._shores[level].append(pixel)
                self._spread(level)


def basins(mask: list[bytes], speck: int, shallowest: int, deepest: int) -> Task[Basins]:
    """The basins of a mask. Those too shallow join a neighbour, and those too deep the outside."""
    plane, lines = framed(mask, BORDER)
    depths = plane.depths(_without_specks(plane, lines, speck), deepest)
    flood = _Flood(plane.width, _open_at_the_edge(plane, depths, deepest), shallowest, deepest)
    for level in reversed(range(deepest)):
        yield None
        flood.rise_to(level)
    roots = [flood.root(label) for label in range(len(flood.bottoms))]
    found = {root: flood.bottoms[root] for root in roots if root > OUTSIDE}
    return Basins(plane.width, [roots[label] for label in flood.labels], found)
