"""A board as strokes, discs and text, which an SVG file and a book's page both draw.

Points are a layout's: complex numbers whose imaginary part grows downwards. Colours are ``#rrggbb``.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from flowlink._board.board import Board, layout
from flowlink._board.graph import Cell, Link, Path
from flowlink._board.layout import DOWN, Side
from flowlink._board.palette import ink_on
from flowlink._board.polygons import bounds

Style: TypeAlias = Literal["colour", "numbers"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
Line: TypeAlias = Sequence[complex]

PAPER, BLACK = "#ffffff", "#000000"
_LOOSE = "#8a8f9e"
DOT_RADIUS, DOT_EDGE = 0.35, 1 / 48
RULE_WIDTH = 0.025
LABEL_DROP = 0.35j  # from a label's middle to its baseline, in ems
_PRINTED_RULE = "#666666"  # A press loses a paler one.


class Strokes(NamedTuple):
    lines: Sequence[Line]
    colour: str
    width: float
    round_ends: bool = True


class Patch(NamedTuple):
    corners: Line
    colour: str


class Text(NamedTuple):
    at: complex  # on the baseline
    text: str
    colour: str
    size: float
    anchor: Anchor = "middle"
    bold: bool = True


class Dot(NamedTuple):
    centre: complex
    axes: tuple[complex, complex]
    fill: str
    edge: str | None
    name: str  # in full, where the label is cut short
    label: Text
    edge_width: float = DOT_EDGE


class Placed(NamedTuple):
    """Marks scaled, and then moved."""

    marks: Sequence["Mark"]
    scale: float
    shift: complex


Mark: TypeAlias = Strokes | Patch | Text | Dot | Placed


class Art(NamedTuple):
    corner: complex  # the top left
    size: complex
    marks: Sequence[Mark]


def numbers_of(board: Board) -> list[str]:
    """What stands for each pair in black and white: its label if all are numbers, else its place from 1."""
    numbered = board.labels and all(label.isascii() and label.isdecimal() for label in board.labels)
    return list(board.labels) if numbered else [str(pair + 1) for pair in range(len(board.pairs))]


def _label(centre: complex, text: str, colour: str, size: float) -> Text:
    return Text(centre + size * LABEL_DROP, text, colour, size)


class _Drawing:
    ink, rule = "#1c1c28", "#b9b9c6"

    def __init__(self, board: Board) -> None:
        self.board, self.layout = board, layout(board)
        holes = set(board.holes)
        every = ((row, column) for row in range(board.height) for column in range(board.width))
        self.cells = [cell for cell in every if cell not in holes]
        self.warps = [
            (a, b)
            for a, b in board.warps
            if not (self.layout.side_touching(a, b) or (a, b) in board.walls or {a, b} & holes)
        ]

    def pipe(self, lines: Sequence[Line], colour: str) -> list[Strokes]:
        """Outlined, so that a white pipe shows on paper."""
        return [Strokes(lines, self.ink, 0.31), Strokes(lines, colour, 0.27)]

    def frame(self) -> tuple[complex, complex]:
        """The top left and the bottom right of the cells, and of the arrowheads of any warps."""
        layout, margin = self.layout, (0.3 if self.warps else 0) * (1 + 1j)
        sides = (layout.line(cell, side) for cell in self.cells for side in layout.sides(cell))
        low, high = bounds([corner for line in sides for corner in line])
        return low - margin, high + margin

    def ground(self) -> Iterator[Mark]:
        layout = self.layout
        places = {cell: ((centre := layout.centre(cell)).real, centre.imag) for cell in self.cells}
        gates = {(a, layout.exit(a, b)) for warp in self.warps for a, b in (warp, warp[::-1])}
        walled = set(self.board.walls)
        thin, thick, walls = [], [], []
        for cell in self.cells:
            for side, other in zip(layout.sides(cell), layout.neighbours(cell), strict=True):
                if (cell, other) in walled:
                    walls.append(layout.line(cell, side))
                if other not in places and (cell, side) not in gates:
                    thick.append(layout.line(cell, side))
                elif other in places and places[other] > places[cell]:  # Only one of the two draws it.
                    thin.append(layout.line(cell, side))
        yield Strokes(thin, self.rule, RULE_WIDTH)
        yield Strokes(thick, self.ink, 0.06)
        yield Strokes(walls, self.ink, 0.12)

    def gates(self) -> Iterator[Mark]:
        """An arrowhead at each end of a warp, numbered unless the ends are in line."""
        for number, warp in enumerate(self.warps, 1):
            for a, b in (warp, warp[::-1]):
                way = self.layout.exit(a, b).step
                tip = self.layout.centre(a) + way * 0.82
                yield Strokes([(tip - way * (0.13 + 0.16j), tip, tip - way * (0.13 - 0.16j))], self.ink, 0.05)
                if self.layout.warp_way(a, b) is None:
                    yield _label(tip - way * (0.1 + 0.32j), str(number), self.ink, 0.24)

    def halves(self, link: Link) -> list[tuple[Cell, Side, Line]]:
        """Each cell of a link, with the side that the pipe leaves by and its line from the cell's centre."""
        reach = 0.5 if self.layout.side_touching(*link) else 0.56
        exits = ((a, self.layout.exit(a, b), self.layout.centre(a)) for a, b in (link, link[::-1]))
        return [(cell, side, (centre, centre + side.step * reach)) for cell, side, centre in exits]

    def pipes(self, pipes: Sequence[tuple[Path, str]]) -> Iterator[Mark]:
        """Pipes, and then the bridges, with the lane that runs down laid over the others."""
        over: dict[Cell, str] = {}
        for path, colour in pipes:
            halves = [half for link in pairwise(path) for half in self.halves(link)]
            over |= {cell: colour for cell, side, _ in halves if side.lane == DOWN}
            yield from self.pipe([line for _, _, line in halves], colour)
        for cell in self.board.bridges:
            centre = self.layout.centre(cell)
            deck = (-0.24 - 0.3j, 0.24 - 0.3j, 0.24 + 0.3j, -0.24 + 0.3j)
            yield Patch([centre + corner for corner in deck], PAPER)
            if cell in over:
                lane = self.pipe([(centre - 0.31j, centre + 0.31j)], over[cell])
                yield from (strokes._replace(round_ends=False) for strokes in lane)
            rail = (0.32 - 0.38j, 0.24 - 0.3j, 0.24 + 0.3j, 0.32 + 0.38j)
            yield Strokes([[centre + side * point for point in rail] for side in (1, -1)], self.ink, 0.05)

    def dot(self, cell: Cell, label: str, fill: str, edge: str | None, size: float) -> Dot:
        centre, axes = self.layout.centre(cell), self.layout.dot_axes(cell)
        shown = label if len(label) <= 4 else label[:3] + "\u2026"
        height = min(size, 2.1 * size / len(shown)) * min(1, *map(abs, axes))
        return Dot(centre, axes, fill, edge, label, _label(centre, shown, ink_on(fill), height))

    def dots(self) -> Iterator[Mark]:
        board = self.board
        for pair, cells in enumerate(board.pairs):
            yield from (
                self.dot(cell, board.label(pair), board.colour(pair), self.ink, 0.4) for cell in cells
            )


class _Numbers(_Drawing):
    """Numberlink as it is printed, in black ink alone. A number's line stops at a white disc under it."""

    ink, rule = BLACK, _PRINTED_RULE

    def pipe(self, lines: Sequence[Line], colour: str) -> list[Strokes]:
        """Broad and grey, where a wall is narrow and black."""
        return [Strokes(lines, "#999999", 0.3)]

    def dots(self) -> Iterator[Mark]:
        for number, cells in zip(numbers_of(self.board), self.board.pairs, strict=True):
            size = 0.56 if len(number) == 1 else 0.46
            yield from (self.dot(cell, number, PAPER, None, size) for cell in cells)


def size_drawn(board: Board) -> complex:
    """The `size` of a board's art."""
    corner, far = _Drawing(board).frame()
    return far - corner


def art_of(
    board: Board, paths: Sequence[Path] = (), style: Style = "colour", *, printed: bool = False
) -> Art:
    """A board, in units of a cell, with its pipes if they are given. One that ends on no dot is grey."""
    drawing = (_Numbers if style == "numbers" else _Drawing)(board)
    if printed:
        drawing.rule = _PRINTED_RULE
    corner, far = drawing.frame()
    colours = {cell: board.colour(pair) for pair, cells in enumerate(board.pairs) for cell in cells}
    pipes = drawing.pipes(
        [(path, colours.get(path[0], colours.get(path[-1], _LOOSE))) for path in paths if path]
    )
    return Art(corner, far - corner, [*drawing.ground(), *pipes, *drawing.gates(), *drawing.dots()])
