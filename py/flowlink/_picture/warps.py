"""The signs of warps at a grid's edges: pipes that leave and return, gaps in the outline, and lanes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from flowlink._board.graph import Cell, Link
from flowlink._board.layout import neighbours
from flowlink._picture.cells import Look
from flowlink._picture.layout import Layout
from flowlink._picture.pipes import goes_on
from flowlink._picture.sides import WALL, Kind

_AXES = (("top", "bottom"), ("left", "right"))
_OUTLINE = 1.3  # in walls: plainly the board's outline
_OPENING = 0.7  # and plainly a gap in it


@dataclass(frozen=True)
class Edges:
    """An *exit* is a cell at the edge, and the place beyond it."""

    layout: Layout
    looks: Mapping[Cell, Look]
    squares: Collection[Cell]
    dots: Collection[Cell]

    def _facing(self, axis: tuple[str, str]) -> list[tuple[Link, Link]]:
        """The exits at both ends of each row or column. In a shorter one, the ends touch."""
        if len(self.layout.rows if "top" in axis else self.layout.columns) < 3:
            return []
        ends = zip(*(self.layout.borders[edge] for edge in axis), strict=True)
        return [(a, b) for a, b in ends if a[0] in self.squares and b[0] in self.squares]

    def _is_piped(self, near: Link, far: Link) -> bool:
        side = neighbours(near[0]).index(near[1])
        return goes_on(self.looks[near[0]], side, self.looks[far[0]]) and not any(
            # A dot that reaches several of its sides is only large.
            cell in self.dots and sum(map(self.looks[cell].is_piped, range(4))) > 1
            for cell in (near[0], far[0])
        )

    @cached_property
    def piped(self) -> frozenset[Link]:
        """Where a pipe leaves the board, and one of its colour comes in opposite."""
        return frozenset(
            (a[0], b[0]) for axis in _AXES for a, b in self._facing(axis) if self._is_piped(a, b)
        )

    @cached_property
    def is_outlined(self) -> bool:
        exits = (
            (cell, other) for cell in self.squares for other in neighbours(cell) if other not in self.squares
        )
        return sum(self.layout.sides.thickness(*link) > _OUTLINE * WALL for link in exits) >= 2

    def _has_lanes(self, axis: tuple[str, str]) -> bool:
        """Whether the grid's lines go on past both edges. A heading may hide one of all four."""
        edges = [edge for edge in self.layout.borders if self.layout.runs_on(edge)]
        return set(axis) <= set(edges) or len(edges) == 3

    def _is_open(self, cell: Cell, beyond: Cell, gaps: bool) -> bool:
        sides = self.layout.sides
        if sides.thickness(cell, beyond) > _OPENING * WALL:
            return False
        return (gaps and sides.kind(cell, beyond) is not Kind.RIM) or self.looks[cell].has_lane(beyond)

    @cached_property
    def openings(self) -> frozenset[Link]:
        """All that may be warps. Where one is known and no outline shows, the whole edge may be open."""
        found = set(self.piped)
        for axis in _AXES:
            gaps = self.is_outlined or bool(self.piped) or self._has_lanes(axis)
            ends = self._facing(axis)
            found |= {(a[0], b[0]) for a, b in ends if self._is_open(*a, gaps) and self._is_open(*b, gaps)}
        return frozenset(found)

    @cached_property
    def warps(self) -> frozenset[Link]:
        """Those beyond doubt. A pipe through one gap or lane shows what the others are."""
        are_plain = self.piped and (self.is_outlined or any(map(self._has_lanes, _AXES)))
        return self.openings if are_plain else self.piped
