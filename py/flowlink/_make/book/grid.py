"""How a section's boards share its pages. A board's size is in cells, as width + height * 1j."""

from collections.abc import Sequence
from typing import NamedTuple

from flowlink._make.book.paper import MM, Box

_LARGEST_CELL = 32 * MM
_LEAST_USE = 0.5  # of the page, by the boards and the gaps between them


class Spacing(NamedTuple):
    caption: float  # above each board
    gap: float
    counts: tuple[int, ...]  # to a page, the most first
    least_cell: float  # with less, fewer boards go on the page

    def at_most(self, count: int) -> "Spacing":
        return self._replace(counts=tuple(one for one in self.counts if one <= count))


class Spot(NamedTuple):
    box: Box  # of the board, under its caption
    cell: float


class Grid(NamedTuple):
    """Places for boards, the same on every page of a section."""

    columns: int
    rows: int
    room: complex  # for one board
    depth: float  # of the section's tallest board
    spacing: Spacing

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def cell(self, size: complex) -> float:
        return min(self.room.real / size.real, self.room.imag / size.imag, _LARGEST_CELL)

    def spot(self, place: int, size: complex, area: Box) -> Spot:
        """Spare height is spread evenly between the rows."""
        (row, column), (caption, gap, _, _) = divmod(place, self.columns), self.spacing
        spare = self.rows * (self.room.imag - self.depth) / (self.rows + 1)
        top = area.top + (row + 1) * (spare + caption) + row * (self.depth + gap)
        middle = area.left + column * (self.room.real + gap) + self.room.real / 2
        drawn = size * self.cell(size)
        return Spot(Box(middle - drawn.real / 2, top, drawn.real, drawn.imag), self.cell(size))


def _grid(columns: int, rows: int, sizes: Sequence[complex], area: Box, spacing: Spacing) -> Grid:
    width = (area.width + spacing.gap) / columns - spacing.gap
    height = (area.height + spacing.gap) / rows - spacing.gap - spacing.caption
    grid = Grid(columns, rows, complex(width, height), 0, spacing)
    return grid._replace(depth=max(size.imag * grid.cell(size) for size in sizes))


def grid_for(sizes: Sequence[complex], area: Box, spacing: Spacing) -> Grid:
    """The most places that fill a page and leave every board large enough, or else the last of `counts`."""

    def least_cell(grid: Grid) -> float:
        return min(map(grid.cell, sizes))

    enough = min((count for count in spacing.counts if count >= len(sizes)), default=spacing.counts[0])
    for count in spacing.at_most(enough).counts:
        shapes = [(columns, count // columns) for columns in range(1, count + 1) if count % columns == 0]
        grid = max((_grid(*shape, sizes, area, spacing) for shape in shapes), key=least_cell)
        widest = max(size.real * grid.cell(size) for size in sizes)
        used = count * widest * (grid.depth + spacing.caption + spacing.gap)
        if least_cell(grid) >= spacing.least_cell and used >= _LEAST_USE * area.width * area.height:
            break
    return grid
