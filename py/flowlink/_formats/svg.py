"""A board as an SVG drawing on white, with its pipes if they are given."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise

from flowlink._board import Board
from flowlink._palette import ink_on
from flowlink._shapes import Cell, Link, Path, is_lowered, touching

# Points are complex numbers, in units of the distance between touching cells.
_PIXELS = 48
_INK, _RULE, _PAPER = "#1c1c28", "#b9b9c6", "#ffffff"
_HEX_RADIUS = 1 / math.sqrt(3)


def _xy(point: complex) -> str:
    return f"{round(point.real * _PIXELS, 1):g} {round(point.imag * _PIXELS, 1):g}"


def _strokes(lines: Sequence[Sequence[complex]], colour: str, width: float) -> str:
    path = "".join("M" + "L".join(map(_xy, line)) for line in lines)
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width * _PIXELS:.1f}"/>' if path else ""


def _pipe(lines: Sequence[Sequence[complex]], colour: str) -> str:
    """Outlined, so that a white pipe shows on paper."""
    return _strokes(lines, _INK, 0.31) + _strokes(lines, colour, 0.27)


def _text(text: str) -> str:
    """Users' text as character data. XML cannot hold control characters at all."""
    printable = "".join(character if character.isprintable() else "\ufffd" for character in text)
    return escape(printable).encode("ascii", "xmlcharrefreplace").decode()


class _Drawing:
    def __init__(self, board: Board) -> None:
        self.board = board
        holes = set(board.holes)
        every = ((row, column) for row in range(board.height) for column in range(board.width))
        self.cells = [cell for cell in every if cell not in holes]
        sides = 6 if board.hex else 4
        self.directions = [1j ** (1 + 4 * turn / sides) for turn in range(sides)]
        self.half_side = _HEX_RADIUS / 2 if board.hex else 0.5
        self.warps = [
            (a, b)
            for a, b in board.warps
            if not (touching(a, b, board.hex) or (a, b) in board.walls or {a, b} & holes)
        ]

    def centre(self, cell: Cell) -> complex:
        row, column = cell
        if self.board.hex is None:
            return complex(column, row)
        return complex(column * 1.5 * _HEX_RADIUS, row + is_lowered(column, self.board.hex) / 2)

    def side(self, cell: Cell, direction: complex) -> tuple[complex, complex]:
        middle, half = self.centre(cell) + direction / 2, direction * 1j * self.half_side
        return middle - half, middle + half

    def way_out(self, cell: Cell, other: Cell) -> complex:
        """The direction in which a link leaves a cell. A warp leaves away from its other end."""
        step = self.centre(other) - self.centre(cell)
        if touching(cell, other, self.board.hex):
            return step
        return min(self.directions, key=lambda direction: round((direction / step).real, 6))

    def ground(self) -> Iterator[str]:
        def spot(point: complex) -> tuple[int, int]:
            return round(point.real / 1.5 / _HEX_RADIUS if self.board.hex else point.real), round(
                point.imag * 2
            )

        present = {spot(self.centre(cell)) for cell in self.cells}
        gates = {(a, spot(self.way_out(a, b))) for warp in self.warps for a, b in (warp, warp[::-1])}
        thin, thick = [], []
        for cell in self.cells:
            for direction in self.directions:
                if spot(self.centre(cell) + direction) in present:
                    thin += [self.side(cell, direction)] * (spot(direction) > (0, 0))
                elif (cell, spot(direction)) not in gates:
                    thick.append(self.side(cell, direction))
        walls = [(a, b) for a, b in self.board.walls if touching(a, b, self.board.hex)]
        yield _strokes(thin, _RULE, 0.025)
        yield _strokes(thick, _INK, 0.06)
        yield _strokes([self.side(a, self.way_out(a, b)) for a, b in walls], _INK, 0.12)

    def gates(self) -> Iterator[str]:
        """An arrowhead at each end of a warp, numbered unless the ends are in line."""
        for number, warp in enumerate(self.warps, 1):
            for a, b in (warp, warp[::-1]):
                way = self.way_out(a, b)
                tip = self.centre(a) + way * 0.82
                yield _strokes([(tip - way * (0.13 + 0.16j), tip, tip - way * (0.13 - 0.16j))], _INK, 0.05)
                if a[0] != b[0] and a[1] != b[1]:
                    yield self.label(tip - way * (0.1 + 0.32j), str(number), _INK, 0.24)

    def halves(self, link: Link) -> list[tuple[Cell, complex, float]]:
        """Each cell of a link, with its direction and how far the pipe goes from the cell's centre."""
        reach = 0.5 if touching(*link, self.board.hex) else 0.56
        return [(a, self.way_out(a, b), reach) for a, b in (link, link[::-1])]

    def pipes(self, pipes: Sequence[tuple[Path, str]]) -> Iterator[str]:
        """Pipes, and then the bridges, with the lane that runs down laid over the others."""
        over: dict[Cell, str] = {}
        for path, colour in pipes:
            halves = [half for link in pairwise(path) for half in self.halves(link)]
            lines = [(self.centre(cell), self.centre(cell) + way * reach) for cell, way, reach in halves]
            over |= {cell: colour for cell, way, _ in halves if abs(way.real) < 0.1}
            yield _pipe(lines, colour)
        for cell in self.board.bridges:
            centre = self.centre(cell)
            deck = [centre + corner for corner in (-0.24 - 0.3j, 0.24 - 0.3j, 0.24 + 0.3j, -0.24 + 0.3j)]
            yield f'<path d="M{"L".join(map(_xy, deck))}z" fill="{_PAPER}"/>'
            if cell in over:
                lane = [(centre - 0.31j, centre + 0.31j)]
                yield f'<g stroke-linecap="butt">{_pipe(lane, over[cell])}</g>'
            rail = (0.32 - 0.38j, 0.24 - 0.3j, 0.24 + 0.3j, 0.32 + 0.38j)
            yield _strokes([[centre + side * point for point in rail] for side in (1, -1)], _INK, 0.05)

    def label(self, point: complex, text: str, colour: str, size: float) -> str:
        x, y = _xy(point + size * 0.35j).split()
        return f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size * _PIXELS:.1f}">{_text(text)}</text>'

    def dots(self) -> Iterator[str]:
        for pair, cells in enumerate(self.board.pairs):
            label, colour = self.board.label(pair), self.board.colour(pair)
            shown = label if len(label) <= 4 else label[:3] + "\u2026"
            for cell in cells:
                x, y = _xy(self.centre(cell)).split()
                yield f"<g><title>{_text(label)}</title>"
                yield f'<circle cx="{x}" cy="{y}" r="{0.35 * _PIXELS:.1f}" fill="{colour}" stroke="{_INK}"/>'
                yield (
                    self.label(self.centre(cell), shown, ink_on(colour), min(0.4, 0.84 / len(shown))) + "</g>"
                )


def write(board: Board, paths: Sequence[Path] = ()) -> str:
    """One line of SVG, with no script and no style sheet. Each path starts on a dot."""
    drawing = _Drawing(board)
    centres = [drawing.centre(cell) for cell in drawing.cells]
    margin = (1.0 if drawing.warps else 0.7) * (1 + 1j)
    corner = complex(min(c.real for c in centres), min(c.imag for c in centres)) - margin
    size = complex(max(c.real for c in centres), max(c.imag for c in centres)) + margin - corner
    width, height = _xy(size).split()
    colours = {cell: board.colour(pair) for pair, cells in enumerate(board.pairs) for cell in cells}
    rule = "fill every square" if board.fill else "squares may stay empty"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_xy(corner)} {_xy(size)}" width="{width}" '
        f'height="{height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" '
        'font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">',
        f"<title>{_text(board.id or 'Puzzle')}, {board.width}x{board.height}: {rule}</title>",
        f'<path d="M{_xy(corner)}h{width}v{height}h-{width}z" fill="{_PAPER}"/>',
        *drawing.ground(),
        *drawing.pipes([(path, colours[path[0]]) for path in paths if path]),
        *drawing.gates(),
        *drawing.dots(),
    ]
    return "".join(parts) + "</svg>"
