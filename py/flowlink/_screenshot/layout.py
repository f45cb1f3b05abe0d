"""The board in a lattice: its extent, and the parts of it that walls and outlines seal off."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from flowlink._screenshot.lines import lattices
from flowlink._screenshot.pixels import Picture, Point
from flowlink._screenshot.sides import Kind, Sides, measure, neighbours
from flowlink._shapes import Cell, Link, ordered
from flowlink._task import Task


def regions(cells: Iterable[Cell], joined: Callable[[Cell, Cell], bool]) -> list[list[Cell]]:
    """The connected parts of some cells."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        region = [left.popitem()[0]]
        for cell in region:
            for other in neighbours(cell):
                if other in left and joined(cell, other):
                    del left[other]
                    region.append(other)
        found.append(sorted(region))
    return found


@dataclass(frozen=True)
class Layout:
    """The rectangle of a lattice that holds a board. Cells keep the lattice's numbering."""

    sides: Sides
    rows: range
    columns: range
    ruled: frozenset[Cell]  # the cells with lines around them

    @cached_property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    @property
    def merit(self) -> float:
        """Ruled length, which half or twice the true pitch has less of; faint echoes of lines count less."""
        return float(len(self.ruled) * self.sides.lattice.x.pitch * min(self.sides.line.contrast, 30) ** 0.5)

    def local(self, cell: Cell) -> Cell:
        """A cell as the board numbers it."""
        return (cell[0] - self.rows.start, cell[1] - self.columns.start)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        x, y = self.sides.lattice.x, self.sides.lattice.y
        left, right = x.at(self.columns.start), x.at(self.columns.stop)
        top, bottom = y.at(self.rows.start), y.at(self.rows.stop)
        return ((left, top), (right, top), (right, bottom), (left, bottom))

    @cached_property
    def borders(self) -> dict[str, list[tuple[Cell, Cell]]]:
        """For each edge of the rectangle, its cells, each with the one beyond."""
        top, bottom, left, right = self.rows[0], self.rows[-1], self.columns[0], self.columns[-1]
        return {
            "top": [((top, c), (top - 1, c)) for c in self.columns],
            "bottom": [((bottom, c), (bottom + 1, c)) for c in self.columns],
            "left": [((r, left), (r, left - 1)) for r in self.rows],
            "right": [((r, right), (r, right + 1)) for r in self.rows],
        }

    def runs_on(self, edge: str) -> bool:
        """Whether grid lines go on past an edge of the rectangle, as they do if the board is larger."""
        border = self.borders[edge]
        stubs: list[Link] = [
            ordered(a[1], b[1])
            for a, b in zip(border, border[1:], strict=False)
            if a[0] in self.ruled and b[0] in self.ruled
        ]
        near = 1 if edge in ("top", "left") else 0
        seen = sum(self.sides.is_line(stub, near) for stub in stubs)
        return seen >= max(2, 0.7 * len(stubs))

    def ends_picture(self, edge: str) -> bool:
        """Whether the picture has no room for another cell past an edge of the rectangle."""
        row, column = self.borders[edge][0][1]
        return row not in self.sides.rows or column not in self.sides.columns

    def unseen(self, edge: str) -> bool:
        """Whether the picture ends at an edge of the rectangle without showing a line there."""
        kinds = [self.sides.kind(*link) for link in self.borders[edge]]
        return 2 * kinds.count(Kind.UNSEEN) > len(kinds)


def _is_ruled(sides: Sides, cell: Cell) -> bool:
    kinds = [sides.kind(cell, other) for other in neighbours(cell)]
    absent, thin = kinds.count(Kind.ABSENT), kinds.count(Kind.THIN)
    return (absent == 0 and kinds.count(Kind.UNSEEN) <= 2) or (absent == 1 and thin == 3)


def survey(sides: Sides) -> Layout | None:
    """The largest connected patch of ruled cells."""
    ruled = [cell for cell in product(sides.rows, sides.columns) if _is_ruled(sides, cell)]
    patch = max(regions(ruled, lambda a, b: True), key=len, default=[])
    if not patch:
        return None
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*patch, strict=True))
    return Layout(sides, rows, columns, frozenset(patch))


def _junctions(sides: Sides) -> int:
    """At how many points three or four grid lines meet."""
    count = 0
    for row in range(sides.rows.start, sides.rows.stop + 1):
        for column in range(sides.columns.start, sides.columns.stop + 1):
            a, b, c, d = (row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)
            arms = (((a, b), 1), ((a, c), 1), ((c, d), 0), ((b, d), 0))
            count += sum(sides.is_line(*arm) for arm in arms) >= 3
    return count


def search(picture: Picture) -> Task[tuple[list[Layout], bool]]:
    """Where the board may be, the likeliest place first; and whether there are at least traces of a grid."""
    found, traces = [], False
    for dark in (False, True):
        for lattice in (yield from lattices(picture, dark)):
            sides = yield from measure(picture, lattice)
            if (layout := survey(sides)) and min(len(layout.rows), len(layout.columns)) > 1:
                found.append(layout)
            traces = traces or _junctions(sides) >= 8
    found.sort(key=lambda layout: -layout.merit)
    return [layout for layout in found if layout.merit > 0.6 * found[0].merit], traces
