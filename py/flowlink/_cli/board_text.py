"""A board in the terminal: coloured where that is wanted, and readable without colour or Unicode."""

import os
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, pairwise, repeat

from flowlink._board.board import Board, graph, layout
from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.palette import default_label, ink_on
from flowlink._cli.output import use_colour
from flowlink._words import ENGLISH, Message

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_PIPES = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"  # indexed by the sum of the directions above
_ASCII = str.maketrans("╹╻┃╸╺━┛┓┫┗┏┣┻┳╋·░╎╌╱╲◂▸▴▾", "|||---+++++++++.#:~/\\<>^v")

_COLUMNS_A_POLYGON, _WIDEST_MAP = 5, 160

_Spot = tuple[int, int]  # (line, column) on the screen


def _escape(colour: str, layer: int) -> str:
    """The code that sets the text (layer 38) or the background (48)."""
    red, green, blue = bytes.fromhex(colour[1:])
    if os.environ.get("COLORTERM") in ("truecolor", "24bit"):
        return f"\x1b[{layer};2;{red};{green};{blue}m"
    steps = [max(0, (value - 35) // 40) for value in (red, green, blue)]
    return f"\x1b[{layer};5;{16 + 36 * steps[0] + 6 * steps[1] + steps[2]}m"


class _Canvas:
    """Cells are two lines and four columns apart. A lowered column of hexes is one line lower."""

    def __init__(self, board: Board) -> None:
        self.board, self.layout = board, layout(board)
        self.coloured = use_colour()
        self.marks: dict[_Spot, tuple[str, str]] = {}

    def spot(self, cell: Cell) -> _Spot:
        return round(2 * self.layout.centre(cell).imag), 4 * cell[1]

    def put(self, spot: _Spot, text: str, ink: str | None = None, paper: str | None = None) -> None:
        """Write `text` centred on a spot."""
        style = "".join(_escape(colour, layer) for colour, layer in ((ink, 38), (paper, 48)) if colour)
        for column, character in enumerate(text, spot[1] - (len(text) - 1) // 2):
            self.marks[spot[0], column] = (character, style if self.coloured else "")

    def between(self, a: Cell, b: Cell, glyphs: Sequence[str], ink: str | None = None) -> None:
        """Mark the side that two cells share. The glyphs are for across, down, rising and falling."""
        (line_a, column_a), (line_b, column_b) = sorted((self.spot(a), self.spot(b)))
        kind = 0 if line_a == line_b else 1 if column_a == column_b else 2 if column_a > column_b else 3
        if kind < 2:
            self.put(((line_a + line_b) // 2, (column_a + column_b) // 2), glyphs[kind], ink)
        else:
            self.put((line_b, column_b + (2 if kind == 2 else -2)), glyphs[kind], ink)

    def warp_mouth(self, cell: Cell, other: Cell, ink: str | None = None) -> int:
        """Point away from the warp's other end, as a pipe leaves by it. Returns that direction."""
        line, column = self.spot(cell)
        if cell[1] == other[1]:
            up = cell[0] < other[0]
            self.put((line - 1 if up else line + 1, column), "▴" if up else "▾", ink)
            return _UP if up else _DOWN
        left = cell[1] < other[1]
        self.put((line, column - 2 if left else column + 2), "◂" if left else "▸", ink)
        return _LEFT if left else _RIGHT

    def text(self) -> str:
        lines: dict[int, list[str]] = {}
        for (line, column), (character, style) in sorted(self.marks.items()):
            parts = lines.setdefault(line, [])
            parts += [" "] * (column + 2 - len(parts))
            parts.append(f"{style}{character}\x1b[0m" if style else character)
        return "\n".join("".join(lines.get(line, ())) for line in range(min(lines), max(lines) + 1))


def _shown_labels(board: Board) -> list[str]:
    """The board's own labels if they all fit a cell."""
    labels = [board.label(pair) for pair in range(len(board.pairs))]
    if all(len(label) <= 3 and label.isascii() and label.isprintable() for label in labels):
        return labels
    return [default_label(pair) for pair in range(len(labels))]


def _draw_shape(canvas: _Canvas, board: Board) -> None:
    for row in range(board.height):
        for column in range(board.width):
            canvas.put(canvas.spot((row, column)), "·")
    for cells, glyph in ((board.holes, "░░░"), (board.bridges, "╋")):
        for cell in cells:
            canvas.put(canvas.spot(cell), glyph)
    for a, b in board.walls:
        if canvas.layout.side_touching(a, b):
            canvas.between(a, b, ("╎", "╌╌╌", "╎", "╎"))
    for a, b in set(board.warps) - set(board.walls):
        if not canvas.layout.side_touching(a, b):
            canvas.warp_mouth(a, b)
            canvas.warp_mouth(b, a)


def _draw_links(canvas: _Canvas, links: Iterable[Link], colour: str, label: str) -> None:
    board, exits = canvas.board, dict[Cell, int]()
    for link in links:
        for a, b in (link, link[::-1]):
            if canvas.layout.side_touching(a, b):
                canvas.between(a, b, ("━━━", "┃", "╱", "╲"), colour)
                way = (_UP if b[0] < a[0] else _DOWN) if a[1] == b[1] else _LEFT if b[1] < a[1] else _RIGHT
            else:
                way = canvas.warp_mouth(a, b, colour)
            exits[a] = exits.get(a, 0) | way
    for cell, ways in exits.items():
        if cell not in board.bridges:
            has_glyphs = len(canvas.layout.sides(cell)) == 4
            canvas.put(canvas.spot(cell), _PIPES[ways] if has_glyphs else label.lower(), colour)


def _map_of_polygons(canvas: _Canvas, paths: Sequence[Sequence[Cell]], labels: list[str]) -> list[str]:
    """Each cell's number, about where the cell lies. No lines if the numbers would run into each other."""
    board, centres = canvas.board, {cell: canvas.layout.centre(cell) for cell in graph(canvas.board).cells}
    left = min(centre.real for centre in centres.values())
    inks = {cell: board.colour(pair) for pair, path in enumerate(paths) for cell in path}
    dots = {cell: pair for pair, cells in enumerate(board.pairs) for cell in cells}
    written = 0
    for cell, centre in centres.items():
        spot, text = (
            (round(2 * centre.imag), round(_COLUMNS_A_POLYGON * (centre.real - left)) + 1),
            str(cell[1] + 1),
        )
        if cell in dots:
            colour = board.colour(dots[cell])
            canvas.put(spot, text := f"[{labels[dots[cell]]}]", ink_on(colour), colour)
        else:
            canvas.put(spot, text, inks.get(cell))
        written += len(text)
    fits = len(canvas.marks) == written and max(column for _, column in canvas.marks) < _WIDEST_MAP
    return [canvas.text(), ""] if fits else []


def _list_of_polygons(board: Board, paths: Sequence[Sequence[Cell]], labels: list[str]) -> Iterator[Message]:
    for (a, b), label, path in zip(board.pairs, labels, chain(paths, repeat(())), strict=False):
        cells = " ".join(str(number + 1) for _, number in path)
        yield Message(
            "command-pipe" if path[1:] else "command-pair",
            label=label,
            one=a[1] + 1,
            other=b[1] + 1,
            cells=cells,
        )
    if board.walls:
        yield Message("command-walls", walls=", ".join(f"{a[1] + 1}|{b[1] + 1}" for a, b in board.walls))


def draw(
    board: Board,
    paths: Sequence[Sequence[Cell]] = (),
    only: Container[Link] | None = None,
    language: str = ENGLISH,
) -> str:
    """The board with a path, whole or begun, for its first pairs. A grid can show `only` some links."""
    canvas, labels = _Canvas(board), _shown_labels(board)
    if board.polygons:
        listed = (line.say(language) for line in _list_of_polygons(board, paths, labels))
        return "\n".join([*_map_of_polygons(canvas, paths, labels), *listed])
    _draw_shape(canvas, board)
    for pair, path in enumerate(paths):
        links = [step for step in pairwise(path) if only is None or ordered(*step) in only]
        _draw_links(canvas, links, board.colour(pair), labels[pair])
    for pair, dots in enumerate(board.pairs):
        colour = board.colour(pair)
        text = labels[pair].center(3) if canvas.coloured else labels[pair]
        for cell in dots:
            canvas.put(canvas.spot(cell), text, ink_on(colour), colour)
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return canvas.text() if unicode else canvas.text().translate(_ASCII)
