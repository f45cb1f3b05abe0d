"""A board as an SVG drawing on white, in colour or as numbers in black, with its pipes if they are given."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import Literal, TypeAlias

from flowlink._board import Board, layout, size_of
from flowlink._formats.share import encode
from flowlink._layout import DOWN, Side
from flowlink._palette import ink_on
from flowlink._polygons import bounds
from flowlink._shapes import Cell, Link, Path

Style: TypeAlias = Literal["colour", "numbers"]

_PIXELS = 48  # between touching cells
_INK, _RULE, _PAPER = "#1c1c28", "#b9b9c6", "#ffffff"
_BLACK = "#000000"


def _xy(point: complex) -> str:
    return f"{round(point.real * _PIXELS, 1):g} {round(point.imag * _PIXELS, 1):g}"


def _strokes(lines: Sequence[Sequence[complex]], colour: str, width: float) -> str:
    path = "".join("M" + "L".join(map(_xy, line)) for line in lines)
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width * _PIXELS:.1f}"/>' if path else ""


def numbers_of(board: Board) -> list[str]:
    """What stands for each pair in black and white: its label if all are numbers, else its place from 1."""
    numbered = board.labels and all(label.isascii() and label.isdecimal() for label in board.labels)
    return list(board.labels) if numbered else [str(pair + 1) for pair in range(len(board.pairs))]


def _text(text: str) -> str:
    """Users' text as character data. XML cannot hold control characters at all."""
    printable = "".join(character if character.isprintable() else "\ufffd" for character in text)
    return escape(printable).encode("ascii", "xmlcharrefreplace").decode()


class _Drawing:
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

    def pipe(self, lines: Sequence[Sequence[complex]], colour: str) -> str:
        """Outlined, so that a white pipe shows on paper."""
        return _strokes(lines, _INK, 0.31) + _strokes(lines, colour, 0.27)

    def frame(self) -> tuple[complex, complex]:
        """The top left and the bottom right, with a margin."""
        layout, margin = self.layout, (0.5 if self.warps else 0.2) * (1 + 1j)
        sides = (layout.line(cell, side) for cell in self.cells for side in layout.sides(cell))
        low, high = bounds([corner for line in sides for corner in line])
        return low - margin, high + margin

    def ground(self) -> Iterator[str]:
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
        yield _strokes(thin, _RULE, 0.025)
        yield _strokes(thick, _INK, 0.06)
        yield _strokes(walls, _INK, 0.12)

    def gates(self) -> Iterator[str]:
        """An arrowhead at each end of a warp, numbered unless the ends are in line."""
        for number, warp in enumerate(self.warps, 1):
            for a, b in (warp, warp[::-1]):
                way = self.layout.exit(a, b).step
                tip = self.layout.centre(a) + way * 0.82
                yield _strokes([(tip - way * (0.13 + 0.16j), tip, tip - way * (0.13 - 0.16j))], _INK, 0.05)
                if self.layout.warp_way(a, b) is None:
                    yield self.label(tip - way * (0.1 + 0.32j), str(number), _INK, 0.24)

    def halves(self, link: Link) -> list[tuple[Cell, Side, tuple[complex, complex]]]:
        """Each cell of a link, with the side that the pipe leaves by and its line from the cell's centre."""
        reach = 0.5 if self.layout.side_touching(*link) else 0.56
        exits = ((a, self.layout.exit(a, b), self.layout.centre(a)) for a, b in (link, link[::-1]))
        return [(cell, side, (centre, centre + side.step * reach)) for cell, side, centre in exits]

    def pipes(self, pipes: Sequence[tuple[Path, str]]) -> Iterator[str]:
        """Pipes, and then the bridges, with the lane that runs down laid over the others."""
        over: dict[Cell, str] = {}
        for path, colour in pipes:
            halves = [half for link in pairwise(path) for half in self.halves(link)]
            over |= {cell: colour for cell, side, _ in halves if side.lane == DOWN}
            yield self.pipe([line for _, _, line in halves], colour)
        for cell in self.board.bridges:
            centre = self.layout.centre(cell)
            deck = [centre + corner for corner in (-0.24 - 0.3j, 0.24 - 0.3j, 0.24 + 0.3j, -0.24 + 0.3j)]
            yield f'<path d="M{"L".join(map(_xy, deck))}z" fill="{_PAPER}"/>'
            if cell in over:
                lane = [(centre - 0.31j, centre + 0.31j)]
                yield f'<g stroke-linecap="butt">{self.pipe(lane, over[cell])}</g>'
            rail = (0.32 - 0.38j, 0.24 - 0.3j, 0.24 + 0.3j, 0.32 + 0.38j)
            yield _strokes([[centre + side * point for point in rail] for side in (1, -1)], _INK, 0.05)

    def label(self, point: complex, text: str, colour: str, size: float) -> str:
        x, y = _xy(point + size * 0.35j).split()
        return f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size * _PIXELS:.1f}">{_text(text)}</text>'

    def dot(self, cell: Cell, label: str, fill: str, edge: str, size: float) -> str:
        centre, (across, down) = self.layout.centre(cell), self.layout.dot_axes(cell)
        x, y = _xy(centre).split()
        where = f'cx="{x}" cy="{y}"'
        if (across, down) != (1, 1j):
            axes = " ".join(f"{axis.real:.3f} {axis.imag:.3f}" for axis in (across, down))
            where = f'transform="matrix({axes} {x} {y})"'
        shown = label if len(label) <= 4 else label[:3] + "\u2026"
        height = min(size, 2.1 * size / len(shown)) * min(1, abs(across), abs(down))
        disc = f'<circle {where} r="{0.35 * _PIXELS:.1f}" fill="{fill}" stroke="{edge}"/>'
        return f"<g><title>{_text(label)}</title>{disc}{self.label(centre, shown, ink_on(fill), height)}</g>"

    def dots(self) -> Iterator[str]:
        for pair, cells in enumerate(self.board.pairs):
            yield from (
                self.dot(cell, self.board.label(pair), self.board.colour(pair), _INK, 0.4) for cell in cells
            )


class _Numbers(_Drawing):
    """Numberlink as it is printed. A number stands on a white disc, at which its line stops."""

    def pipe(self, lines: Sequence[Sequence[complex]], colour: str) -> str:
        return _strokes(lines, _BLACK, 0.09)

    def dots(self) -> Iterator[str]:
        for number, cells in zip(numbers_of(self.board), self.board.pairs, strict=True):
            yield from (self.dot(cell, number, _PAPER, "none", 0.56) for cell in cells)


def write(board: Board, paths: Sequence[Path] = (), style: Style = "colour") -> str:
    """One line of SVG, with no script and no style sheet. Each path starts on a dot."""
    drawing = (_Numbers if style == "numbers" else _Drawing)(board)
    corner, far = drawing.frame()
    size = far - corner
    width, height = _xy(size).split()
    colours = {cell: board.colour(pair) for pair, cells in enumerate(board.pairs) for cell in cells}
    rule = "fill every square" if board.fill else "squares may stay empty"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_xy(corner)} {_xy(size)}" width="{width}" '
        f'height="{height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" '
        'font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">',
        f"<title>{_text(board.id or 'Puzzle')}, {size_of(board)}: {rule}</title>",
        f"<desc>Flowlink board {encode(board)}</desc>",
        f'<path d="M{_xy(corner)}h{width}v{height}h-{width}z" fill="{_PAPER}"/>',
        *drawing.ground(),
        *drawing.pipes([(path, colours[path[0]]) for path in paths if path]),
        *drawing.gates(),
        *drawing.dots(),
    ]
    return "".join(parts) + "</svg>"
