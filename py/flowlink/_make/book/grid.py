"""How boards share a page. A board's size is in cells, as width + height * 1j."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flowlink._make.book.paper import MM, Box

_LARGEST_CELL = 32 * MM
_LEAST_USE = 0.6  # of the page, by the boards and the gaps between them


class Spacing(NamedTuple):
    caption: float  # above each board
    gap: float
    counts: tuple[int, ...]  # to a page, the most first
    least_cell: float  # with less, fewer boards go on the page


class Spot(NamedTuple):
    box: Box  # of the board, under its caption
    cell: float


def _in_columns(sizes: Sequence[complex], columns: int, area: Box, spacing: Spacing) -> list[Spot]:
    """Each board as large as its share of the page allows. Spare height is spread evenly between the rows."""
    rows = [sizes[start : start + columns] for start in range(0, len(sizes), columns)]
    width = (area.width + spacing.gap) / columns - spacing.gap
    height = (area.height + spacing.gap) / len(rows) - spacing.gap - spacing.caption

    def cell(size: complex) -> float:
        return min(width / size.real, height / size.imag, _LARGEST_CELL)

    depths = [max(size.imag * cell(size) for size in row) for row in rows]
    spare = (len(rows) * height - sum(depths)) / (len(rows) + 1)
    spots, top = [], area.top
    for row, depth in zip(rows, depths, strict=True):
        top += spare + spacing.caption
        for place, size in enumerate(row):
            drawn = size * cell(size)
            middle = area.middle + (place - (len(row) - 1) / 2) * (width + spacing.gap)
            spots.append(Spot(Box(middle - drawn.real / 2, top, drawn.real, drawn.imag), cell(size)))
        top += depth + spacing.gap
    return spots


def _least_cell(spots: Sequence[Spot]) -> float:
    return min(spot.cell for spot in spots)


def arranged(sizes: Sequence[complex], area: Box, spacing: Spacing) -> list[Spot]:
    """In the number of columns that makes the smallest cell largest."""
    ways = (_in_columns(sizes, columns, area, spacing) for columns in range(1, len(sizes) + 1))
    return max(ways, key=_least_cell)


def _suits(sizes: Sequence[complex], area: Box, spacing: Spacing) -> bool:
    spots = arranged(sizes, area, spacing)
    used = sum(box.width * (box.height + spacing.caption + spacing.gap) for box, _ in spots)
    return _least_cell(spots) >= spacing.least_cell and used >= _LEAST_USE * area.width * area.height


def paged(sizes: Sequence[complex], area: Box, spacing: Spacing) -> Iterator[range]:
    """The boards of each page: the most that fill it and stay large enough, or else the last of `counts`."""
    start = 0
    while start < len(sizes):
        runs = [range(start, min(start + count, len(sizes))) for count in spacing.counts]
        run = next((run for run in runs if _suits(sizes[start : run.stop], area, spacing)), runs[-1])
        yield run
        start = run.stop
