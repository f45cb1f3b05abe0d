"""What a press needs of art: no type under 7 pt, and no line under 0.75 pt."""

from collections.abc import Iterable, Iterator
from math import sqrt

from flowlink._formats.art import LABEL_DROP, RULE_WIDTH, Dot, Mark, Placed, Strokes, Text

# In points, and a little over, since an SVG rounds its numbers.
SMALLEST_TYPE, THINNEST_LINE = 7.1, 0.8

_TALLEST_LABEL, _WIDEST_LABEL = 0.8, 1.45  # in cells: its size, and its size times its length


def _width(width: float, cell: float) -> float:
    """Heavier lines gain too, so that a wall or a rim still stands out from the grid."""
    return max(width, THINNEST_LINE / cell * sqrt(max(1, width / RULE_WIDTH)))


def _label(text: Text, cell: float) -> Text:
    """It never outgrows its cell, where it would hide another."""
    size = max(text.size, min(SMALLEST_TYPE / cell, _TALLEST_LABEL, _WIDEST_LABEL / len(text.text)))
    return text._replace(at=text.at + (size - text.size) * LABEL_DROP, size=size)


def strengthened(marks: Iterable[Mark], cell: float) -> Iterator[Mark]:
    """A board's marks, for cells of so many points."""
    for mark in marks:
        match mark:
            case Strokes():
                yield mark._replace(width=_width(mark.width, cell))
            case Text():
                yield _label(mark, cell)
            case Dot():
                edge = _width(mark.edge_width, cell * min(1, *map(abs, mark.axes)))
                yield mark._replace(edge_width=edge, label=_label(mark.label, cell))
            case _:
                yield mark


def type_sizes(marks: Iterable[Mark], scale: float = 1) -> Iterator[float]:
    for mark in marks:
        if isinstance(mark, Placed):
            yield from type_sizes(mark.marks, scale * mark.scale)
        elif isinstance(text := mark.label if isinstance(mark, Dot) else mark, Text):
            yield text.size * scale
