"""Which areas are the board's cells, where its dots and walls are, and where its outline is open."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf, sqrt
from statistics import median

from flowlink._board.graph import Cell, Link, ordered
from flowlink._picture.shaped.lines import Lines
from flowlink._picture.shaped.looks import Look, Pipe, Side
from flowlink._picture.shaped.mesh import Mesh

_ENCLOSED = 0.88  # the share of a cell's outline that is drawn
_HALF_OPEN = 0.45  # and of a cell's with warps
_LIGHTEST_WALL, _HEAVIEST_LINE = 1.55, 2.6  # in thin lines; the limit between the two lies in this range
_THIN_OUTLINE = 0.78  # of that limit: an outline has the benefit of the doubt
_FAINT_STRETCH = 0.6  # of the threshold: enough where a line is known to be
_OUTLINED = 0.25  # a board has a thick outline if this share of its rim is thick
_SMALLEST_DOT = 0.62  # across, in radii of its cell
_DOT_IN_PIPES = 1.36  # a dot is this much wider than its pipe, and a pipe's end is not
_DOT_DOUBT = 0.16  # of either limit
_MARK_REACH = 0.5  # a line within this share of a cell's radius from its centre, each way, is a mark
_MARK_HEIGHT = 2  # in thresholds
_DOUBLE = 1.45  # a cell this much larger than any beside it may be two
_HALF, _FEWEST_SMALL = 0.72, 5  # a cell this much smaller may be part of one, unless so many are
_MISSHAPEN = 14  # in square radii; a cell three times as long as it is wide has 12
_SHORTEST_SIDE = 0.72  # in radii; an octagon's is 0.83
_FEWEST_APART = 4  # cells, in a part of the board that touches no other


@dataclass(frozen=True)
class Survey:
    lines: Lines
    threshold: int  # the height of the faintest line
    mesh: Mesh
    is_regular: bool = False  # whether the mesh is a grid, whose areas need no lines to give them a shape

    @cached_property
    def looks(self) -> dict[Cell, Look]:
        return {cell: Look(self.lines.sheet, area) for cell, area in self.mesh.items()}

    @cached_property
    def _sides(self) -> dict[Link, Side]:
        return {}

    def side(self, cell: Cell, beyond: Cell) -> Side:
        if (link := ordered(cell, beyond)) not in self._sides:
            borders = [border for border in self.mesh[cell].borders if border.beyond == beyond]
            looks = sorted(
                (self.looks[each] for each in link if each in self.mesh), key=lambda look: look.area.radius
            )
            faintest = max(self.lines.faintest, round(_FAINT_STRETCH * self.threshold))
            self._sides[link] = Side(self.lines, faintest, borders, looks)
        return self._sides[link]

    def sides(self, cell: Cell) -> list[Side]:
        return [self.side(cell, beyond) for beyond in self.mesh[cell].neighbours]

    def pipes(self, cell: Cell) -> list[Pipe]:
        return [side.pipe for side in self.sides(cell) if side.pipe] if self.looks[cell].ink else []

    def _drawn_share(self, cell: Cell) -> float:
        sides = self.sides(cell)
        return sum(side.length for side in sides if side.is_drawn) / max(
            1, sum(side.length for side in sides)
        )

    @cached_property
    def enclosed(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.mesh if self._drawn_share(cell) >= _ENCLOSED)

    @cached_property
    def _wall_weight(self) -> float:
        """Midway between the thin lines, which most are, and the thick."""
        sides = (side for cell in self.enclosed for side in self.sides(cell))
        if not (weights := sorted(side.weight for side in sides if side.weight and not side.pipe)):
            return inf
        thin = weights[len(weights) // 3]
        thick = median([weight / thin for weight in weights if weight > _LIGHTEST_WALL * thin] or [inf])
        rim = [weight / thin for link in self._rim(self.enclosed) if (weight := self.side(*link).weight)]
        # A tint dims thin lines, so that the others may seem thick. The outline shows what thick is.
        thick = max(thick, median(rim or [0]))
        return thin * min(max(sqrt(thick), _LIGHTEST_WALL), _HEAVIEST_LINE)

    def thickness(self, cell: Cell, beyond: Cell) -> float:
        """Above 1 for a wall."""
        side = self.side(cell, beyond)
        return 0.0 if side.pipe else side.weight / self._wall_weight

    def is_wall(self, cell: Cell, beyond: Cell) -> bool:
        return self.thickness(cell, beyond) > 1

    def dotness(self, cell: Cell) -> float:
        """Above 0 for a dot. Between -1 and 1, it is in doubt."""
        look, pipes = self.looks[cell], self.pipes(cell)
        if look.ink is None or len(pipes) > 1:
            return -inf
        least = _DOT_IN_PIPES * pipes[0].width if pipes else _SMALLEST_DOT * look.area.radius
        return (look.girth / least - 1) / _DOT_DOUBT

    def _parts(self, areas: frozenset[Cell]) -> Iterator[set[Cell]]:
        """The groups of areas that no wall divides."""
        unseen = set(areas)
        while unseen:
            part = [unseen.pop()]
            for cell in part:
                reached = [
                    other
                    for other in self.mesh[cell].neighbours
                    if other in unseen and not self.is_wall(cell, other)
                ]
                unseen.difference_update(reached)
                part += reached
            yield set(part)

    def _board_among(self, areas: frozenset[Cell]) -> frozenset[Cell]:
        """The parts with dots. One without is a hole, and a small one by itself is a button or a picture."""
        dotted = [
            part
            for part in self._parts(areas)
            if len(part) > 1 and any(self.dotness(cell) > 0 for cell in part)
        ]
        cells = max(dotted, key=len, default=set())
        for part in sorted(dotted, key=len, reverse=True):
            touches = any(not cells.isdisjoint(self.mesh[cell].neighbours) for cell in part)
            dots = sum(self.dotness(cell) > 0 for cell in part)
            if touches or (len(part) >= _FEWEST_APART and 2 <= dots < len(part)):
                cells = cells | part
        return frozenset(cells)

    def _rim(self, cells: frozenset[Cell]) -> list[Link]:
        return [
            (cell, other)
            for cell in sorted(cells)
            for other in self.mesh[cell].neighbours
            if other not in cells
        ]

    @cached_property
    def is_outlined(self) -> bool:
        rim = self._rim(self._board_among(self.enclosed))
        return sum(self.is_wall(*link) for link in rim) > _OUTLINED * len(rim)

    @property
    def outline_thickness(self) -> float:
        """Infinite if the outline is no thicker than other lines."""
        return median(self.thickness(*link) for link in self._rim(self.cells)) if self.is_outlined else inf

    def _is_half_open(self, cell: Cell) -> bool:
        inner = [other for other in self.mesh[cell].neighbours if other in self.enclosed]
        thin = (
            other
            for other in inner
            if self.side(cell, other).is_drawn and self.thickness(cell, other) < _THIN_OUTLINE
        )
        return len([*thin]) >= 2 and self._drawn_share(cell) >= _HALF_OPEN

    def _is_notch(self, cell: Cell) -> bool:
        """An empty place at the rim, closed by the strokes of a title and not by lines."""
        outer = [self.side(cell, other) for other in self.mesh[cell].neighbours if other not in self.enclosed]
        if len(outer) < 2 or self.pipes(cell):
            return False
        return self.dotness(cell) < 0 and not all(side.is_straight for side in outer)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """Only where the outline is thick can a cell with a gap in it be told from a notch."""
        half_open = filter(self._is_half_open, self.mesh) if self.is_regular and self.is_outlined else ()
        notches = filter(self._is_notch, self.enclosed) if self.is_regular and not self.is_outlined else ()
        return self._board_among(self.enclosed.union(half_open).difference(notches))

    @cached_property
    def dots(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.cells if self.dotness(cell) > 0)

    @cached_property
    def links(self) -> list[Link]:
        cells = self.cells
        return sorted(
            {ordered(cell, other) for cell in cells for other in self.mesh[cell].neighbours if other in cells}
        )

    def _is_stub(self, cell: Cell, other: Cell) -> bool:
        length = sum(abs(border.points[-1] - border.points[0]) for border in self.side(cell, other).borders)
        return 0 < length < _SHORTEST_SIDE * min(self.mesh[cell].radius, self.mesh[other].radius)

    @cached_property
    def stubs(self) -> frozenset[Cell]:
        """Cells that share so short a side that only their corners may touch."""
        return frozenset(cell for link in self.links if self._is_stub(*link) for cell in link)

    @cached_property
    def dead_ends(self) -> frozenset[Cell]:
        """Empty cells that no path could pass through, and that are more likely none."""

        def ways(cell: Cell) -> int:
            return sum(
                other in self.cells and not self.is_wall(cell, other) for other in self.mesh[cell].neighbours
            )

        return frozenset(cell for cell in self.cells - self.dots if ways(cell) < 2)

    @cached_property
    def gaps(self) -> list[Link]:
        """Each cell where the outline is open, and what lies beyond: a warp, or more of the board."""
        rim = self._rim(self.cells)
        if self.is_outlined:
            return [link for link in rim if self.thickness(*link) < _THIN_OUTLINE]
        return [link for link in rim if self.side(*link).pipe]

    def _is_marked(self, cell: Cell) -> bool:
        look, pipes = self.looks[cell], self.pipes(cell)
        if len(pipes) > 2 or (look.ink is not None and not pipes):
            return True
        centre, reach = look.area.centre, _MARK_REACH * look.area.radius
        cuts = (
            self.lines.highest(centre + 1j * way * aside, way, reach)
            for way in (1, 1j)
            for aside in (-reach, 0, reach)
        )
        return sum(height > _MARK_HEIGHT * self.threshold for height in cuts) >= 2

    @cached_property
    def marked(self) -> frozenset[Cell]:
        """Cells with something in them that is no dot or pipe, such as a bridge."""
        return frozenset(filter(self._is_marked, self.cells - self.dots))

    def _may_be_two(self, cell: Cell) -> bool:
        """A pipe may have hidden the line between them."""
        area = self.mesh[cell]
        largest = max(
            (self.mesh[other].size for other in area.neighbours if other in self.cells), default=inf
        )
        return area.size > _DOUBLE * largest and any(side.pipe for side in self.sides(cell))

    def _may_be_half(self, cell: Cell) -> bool:
        """The edge of a pipe or a letter may have passed for a line. A tiling's small cells are many."""
        size = self.mesh[cell].size
        beside = [self.mesh[other].size for other in self.mesh[cell].neighbours if other in self.cells]
        if size > _HALF * median(beside or [0]) or not any(side.pipe for side in self.sides(cell)):
            return False
        return sum(self.mesh[other].size < size / _HALF for other in self.cells) < _FEWEST_SMALL

    def _may_be_cut(self, cell: Cell) -> bool:
        """A letter has passed for a line, and cut its dot's cell in two. No pipe crosses a true wall."""
        area = self.mesh[cell]
        crossed = (side.weight for side in self.sides(cell) if side.pipe)
        return area.size > _MISSHAPEN * area.radius**2 or max(crossed, default=0) > self._wall_weight

    @cached_property
    def unclear(self) -> frozenset[Cell]:
        """Cells that may be part of one, or more than one."""
        unlined = (link for link in self.links if not self.side(*link).is_drawn)
        tests = (self._may_be_two, self._may_be_half, self._may_be_cut)
        odd = (cell for cell in self.cells if any(is_odd(cell) for is_odd in tests))
        return frozenset(odd).union(*unlined)
