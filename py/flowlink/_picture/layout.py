"""The board in a lattice: its extent, and the parts of it that walls and outlines seal off."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from math import sqrt

from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.layout import neighbours
from flowlink._picture.lines import Lattice, lattices
from flowlink._picture.pixels import Picture, Point
from flowlink._picture.sides import Kind, Sides, measure
from flowlink._solve.task import Task

_CLEAR = 30.0  # a line with this much contrast is as good as any
_RUNS_ON = 0.7  # the share of a grid's lines that go on past an edge, if it is larger
_NO_MARGIN = 0.15  # in squares, between a board and the picture's edge
_LOPSIDED = 0.4  # and between its two margins
_WHOLE = 0.95  # a cell with less room than this has lost its far line
_UNBROKEN = 0.8  # the share of a border that shows
_RIVAL = 0.6  # a layout with this share of the best merit is worth examining


def _merit(lattice: Lattice, cells: int, contrast: float) -> float:
    """Ruled length, which half or twice the true pitch has less of. Faint echoes of lines count for less."""
    return cells * lattice.x.pitch * sqrt(min(contrast, _CLEAR))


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

    @classmethod
    def whole(cls, sides: Sides, columns: int, rows: int) -> "Layout":
        """A lattice's first rows and columns, known to be a board whatever lines they show."""
        return cls(sides, range(rows), range(columns), frozenset(product(range(rows), range(columns))))

    @cached_property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    @property
    def merit(self) -> float:
        return _merit(self.sides.lattice, len(self.ruled), self.sides.line.contrast)

    def around(self, cells: Collection[Cell]) -> "Layout":
        """The smallest layout that holds some of this one's cells."""
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        return Layout(self.sides, rows, columns, self.ruled.intersection(product(rows, columns)))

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
            ordered(a[1], b[1]) for a, b in pairwise(border) if a[0] in self.ruled and b[0] in self.ruled
        ]
        near = 1 if edge in ("top", "left") else 0
        seen = sum(self.sides.is_line(stub, near) for stub in stubs)
        return seen >= max(2, _RUNS_ON * len(stubs))

    def ends_picture(self, picture: Picture, edge: str) -> bool:
        """Whether the picture has no room for a whole cell past an edge of the rectangle."""
        (left, top), _, (right, bottom), _ = self.corners
        room = {"top": top, "left": left, "right": picture.width - right, "bottom": picture.height - bottom}
        run = self.sides.lattice.x if edge in ("left", "right") else self.sides.lattice.y
        return room[edge] < _WHOLE * run.pitch

    def seems_cropped(self, picture: Picture) -> bool:
        """Whether the picture ends at an edge of the board, with no line there or with room at the other."""
        (left, top), _, (right, bottom), _ = self.corners
        pitch = self.sides.lattice.x.pitch
        margins = ((left, picture.width - right), (top, picture.height - bottom))
        if any(
            min(both) < _NO_MARGIN * pitch and max(both) > min(both) + _LOPSIDED * pitch for both in margins
        ):
            return True
        kinds = ([self.sides.kind(*link) for link in border] for border in self.borders.values())
        return any(2 * edge.count(Kind.UNSEEN) > len(edge) for edge in kinds)


def _is_ruled(kinds: list[Kind]) -> bool:
    if Kind.ABSENT not in kinds:
        return kinds.count(Kind.UNSEEN) <= 2 and kinds.count(Kind.RIM) < 4
    # A pipe's tint can hide the thin lines across a corridor, but not its outline.
    above, left, right, below = (kind is Kind.THICK for kind in kinds)
    return kinds.count(Kind.THIN) == 3 or (above and below) or (left and right)


def _without_stray_lettering(layout: Layout) -> Layout:
    """The letters of a heading can pass for a cell or two on the far side of an unbroken thin border."""
    kind, ruled = layout.sides.kind, layout.ruled
    for border in layout.borders.values():
        few = [cell for cell, _ in border if cell in ruled]
        inward = [kind(cell, (2 * cell[0] - out[0], 2 * cell[1] - out[1])) for cell, out in border]
        # Where the outline is thick, a true cell that juts out has it at its sides.
        row = {cell for cell, _ in border}.difference(few)
        flanks = [kind(cell, other) for cell in few for other in neighbours(cell) if other in row]
        lines = (Kind.THIN,) if Kind.THICK in flanks else (Kind.THIN, Kind.THICK)
        is_unbroken = sum(side in lines for side in inward) > _UNBROKEN * len(border)
        if 2 * len(few) <= len(border) and is_unbroken and ruled - set(few):
            return _without_stray_lettering(layout.around(ruled.difference(few)))
    return layout


def survey(sides: Sides) -> Layout | None:
    """The largest connected patch of ruled cells."""
    kinds = {
        cell: [sides.kind(cell, other) for other in neighbours(cell)]
        for cell in product(sides.rows, sides.columns)
    }
    ruled = {cell for cell in kinds if _is_ruled(kinds[cell])}
    # Such a corridor's bend joins its arms, but is too like a letter on an outline to count for itself.
    joined = regions((c for c in kinds if c in ruled or kinds[c].count(Kind.THICK) >= 2), lambda a, b: True)
    patch = max((ruled.intersection(part) for part in joined), key=len, default=set())
    whole = Layout(sides, sides.rows, sides.columns, frozenset(patch))
    return _without_stray_lettering(whole.around(patch)) if patch else None


def search(picture: Picture) -> Task[list[Layout]]:
    """Where the board may be, the likeliest place first."""
    found: list[Layout] = []
    least = 0.0
    for dark in (False, True):
        for lattice in (yield from lattices(picture, dark)):
            if _merit(lattice, (lattice.x.count + 1) * (lattice.y.count + 1), _CLEAR) < least:
                continue
            layout = survey((yield from measure(picture, lattice)))
            if layout and min(len(layout.rows), len(layout.columns)) > 1:
                found.append(layout)
                least = max(least, _RIVAL * layout.merit)
    return sorted((layout for layout in found if layout.merit >= least), key=lambda layout: -layout.merit)
