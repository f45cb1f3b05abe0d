"""Penpa+ links for square Numberlink.

Penpa+ stores a drawing, not a puzzle: `p` is lines of JSON, deflated, and `a` the lines that its answer check
wants. Numbers are dots, squares that are cut out or shaded dark are holes, and thick edges are walls. Only
the text of its rules can say that every square is filled.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise, product
from typing import Any, NamedTuple
from urllib.parse import unquote

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell, Link, Path, ordered
from flowlink._formats.dots import Dots, board_of, check_pairs, natural
from flowlink._formats.entry import Answer, Piece, Reading, quoted
from flowlink._formats.pipes import follow
from flowlink._words import Message

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_VERSION = (3, 2, 3)  # whose links these were checked against
_PIXELS = 38
_RIM = 2  # squares that are numbered around the grid, on each side
_LONGEST = 1 << 23  # bytes, once inflated

# "z" and a character stand for a common word. The other layers' names do not matter here.
_WORDS = {"Z": "z", "O": "null", "S": '"surface"', "L": '"line"', "E": '"lineE"', "N": '"number"'}
_WORDS |= dict.fromkeys("RU8", '"command_"')
_SHORTENED = re.compile("z([0-9ABCDEFGLMNOPQRSTUWYZ_])")
_LAYERS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")

_DARK = (1, 4, 8)  # shadings
_THICK = (2, 21)  # edges
_CENTRED = ("1", "5", "6", "8", "10")  # kinds of number: the others are arrows, lists and pencil marks
_SQUARES = r"(?:cell|square)s?(?: (?:in|of) the grid)?"
_FILL_RULE = re.compile(
    rf"(?:^|[.;!]|%2D|%2C and|(?:lines?|paths?) must) *(?:(?:every|each|all)(?: the)? {_SQUARES} "
    rf"(?:must be|is|are) (?:used|filled|covered|visited)|(?:use|fill|cover|visit) (?:every|all)(?: the)? "
    rf"{_SQUARES})(?= *(?:$|[.;!]|%2D| by (?:a|one|some|exactly) | exactly))",
    re.IGNORECASE,
)


class _Points(NamedTuple):
    """Penpa+ numbers a grid's centres row by row, and then the corner below and to the right of each."""

    width: int
    height: int

    @property
    def stride(self) -> int:
        return self.width + 2 * _RIM

    @property
    def total(self) -> int:
        return self.stride * (self.height + 2 * _RIM)

    def centre(self, cell: Cell) -> int:
        return (cell[0] + _RIM) * self.stride + cell[1] + _RIM

    def cell(self, point: int) -> Cell:
        return point // self.stride - _RIM, point % self.stride - _RIM

    def line(self, link: Link) -> str:
        return ",".join(str(self.centre(cell)) for cell in sorted(link))

    def edge(self, link: Link) -> str:
        a, b = sorted(link)
        corner = self.total + self.centre(a)
        return f"{corner - (self.stride if a[0] == b[0] else 1)},{corner}"

    def middle(self) -> int:
        """A centre, a corner or the middle of an edge: the point on which the canvas is centred."""
        kind = ((1, 3), (2, 0))[self.width % 2][self.height % 2]
        return kind * self.total + self.centre(((self.height - 1) // 2, (self.width - 1) // 2))


class _Drawing(NamedTuple):
    points: _Points
    cells: set[Cell]
    frame: list[Cell]  # two corners of the grid within its margins, whose squares may have been cut out
    turns: int  # clockwise, before any mirroring
    mirrors: tuple[int, int]  # -1 across, and -1 down
    rules: str
    problem: dict[str, Any]
    progress: dict[str, Any]  # the solver's lines


def _drawing(data: str) -> _Drawing:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    text = inflater.decompress(b64decode(unquote(data) + "=="), _LONGEST).decode()
    if not inflater.eof:
        raise EOFError
    lines = _SHORTENED.sub(lambda found: _WORDS.get(found[1], f'"{found[0]}"'), text).split("\n")
    kind, *head = lines[0].split(",")
    if kind != "square":
        raise BoardError(Message("format-penpa-grid", text=quoted(kind)))
    width, height, _, angle, across, down = (int(float(field)) for field in head[:6])
    check_size(width, height)
    points, (above, below, left, right) = _Points(width, height), map(int, json.loads(lines[1]))
    cells = {points.cell(point) for point in accumulate(map(int, json.loads(lines[5])))}
    frame = [(above, left), (height - 1 - below, width - 1 - right)]
    problem, answer = (dict(json.loads(line or "{}")) for line in lines[3:5])
    rules, progress = "".join(head[17:18]), dict(answer.get("line", {}))
    return _Drawing(points, cells, frame, angle // 90 % 4, (across, down), rules, problem, progress)


def _as_seen(drawing: _Drawing) -> dict[Cell, Cell]:
    """Where each square of the grid's rectangle lies on the screen."""
    rows, columns = zip(*drawing.cells, *drawing.frame, strict=True)
    check_size(max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    seen = {}
    for cell in product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)):
        at = complex(cell[1], cell[0]) * 1j**drawing.turns
        seen[cell] = round(at.imag) * drawing.mirrors[1], round(at.real) * drawing.mirrors[0]
    top, left = min(seen.values())
    return {cell: (row - top, column - left) for cell, (row, column) in seen.items()}


def _links(cells: set[Cell]) -> Iterator[Link]:
    for row, column in sorted(cells):
        yield from (((row, column), to) for to in ((row, column + 1), (row + 1, column)) if to in cells)


def _reading(drawing: _Drawing) -> Reading:
    """Each mark that is read is taken off the drawing, so that what is left can be told."""
    points, seen = drawing.points, _as_seen(drawing)
    marks = {name: layer for name, layer in drawing.problem.items() if not name.startswith("command_")}
    numbers, shades, edges = (marks.get(name, {}) for name in ("number", "surface", "lineE"))
    dots: Dots = {}
    shaded = set()
    for cell in sorted(drawing.cells, key=seen.__getitem__):
        key = str(points.centre(cell))
        label, _, kind = numbers.get(key, ("", 0, ""))[:3]
        if kind in _CENTRED and (label := str(numbers.pop(key)[0]).strip()):
            dots.setdefault(label, []).append(seen[cell])
        elif shades.get(key) in _DARK:
            del shades[key]
            shaded.add(cell)
    cells = drawing.cells - shaded
    walls = [link for link in _links(cells) if edges.get(points.edge(link)) in _THICK]
    for link in walls:
        del edges[points.edge(link)]
    check_pairs(dots)
    bottom, right = max(seen.values())
    board = board_of(
        right + 1,
        bottom + 1,
        dots,
        {label: pair for pair, label in enumerate(sorted(dots, key=natural))},
        fill=bool(_FILL_RULE.search(drawing.rules)),
        holes=sorted(seen[cell] for cell in seen.keys() - cells),
        walls=[ordered(seen[a], seen[b]) for a, b in walls],
    )
    drawn = (link for link in _links(cells) if points.line(link) in drawing.progress)
    pipes, left = follow(board, [(seen[a], seen[b]) for a, b in drawn if (a, b) not in walls])
    notes = {
        "format-penpa-shaded": shaded,
        "format-penpa-marks": any(marks.values()),
        "format-penpa-filled" if board.fill else "format-penpa-rules": drawing.rules
        not in ("", _rules(board)),
        "format-pzprv3-left-out": left,
    }
    return Reading(board, tuple(Message(id) for id, applies in notes.items() if applies), pipes, Answer(left))


def parse(data: str) -> Reading:
    """Read what follows ``p=``. The answer check is not read, since it would give the solution away."""
    try:
        return _reading(_drawing(data))
    except BoardError:
        raise
    except (
        ArithmeticError,
        AttributeError,
        EOFError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
        zlib.error,
    ):
        raise BoardError(Message("format-penpa-damaged")) from None


def piece(data: str, line: int) -> Piece:
    """On a command line it would otherwise be named after the whole link."""
    return Piece(partial(parse, data), line, f"Penpa+ {zlib.crc32(ascii(data).encode()):08x}")


def _rules(board: Board) -> str:
    """In the escapes of the first line, whose fields commas part."""
    ids = [
        "numbers",
        "apart",
        "fill" if board.fill else "no-fill",
        *["walls"] * bool(board.walls or board.holes),
    ]
    return " ".join(str(Message(f"book-rule-{id}")) for id in ids).replace(",", "%2C")


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _deflated(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()


def write(board: Board, paths: Sequence[Path] = ()) -> str:
    """A link for solvers. With `paths`, Penpa+ congratulates whoever draws just those."""
    points, holes = _Points(board.width, board.height), set(board.holes)
    labels = board.labels
    if not (labels and all(label.isalnum() and len(label) <= 3 for label in labels)):
        labels = tuple(str(pair + 1) for pair in range(len(board.pairs)))
    problem: dict[str, object] = {name: {} for name in _LAYERS} | {name: [] for name in _LISTS}
    problem["lineE"] = {points.edge(wall): _THICK[0] for wall in board.walls if holes.isdisjoint(wall)}
    problem["number"] = {
        points.centre(cell): [label, 1, _CENTRED[0]]
        for label, pair in zip(labels, board.pairs, strict=True)
        for cell in pair
    }
    squares = product(range(board.height), range(board.width))
    centres = [points.centre(cell) for cell in squares if cell not in holes]
    canvas = ((board.width + 1) * _PIXELS, (board.height + 1) * _PIXELS, points.middle(), points.middle())
    head = ("square", board.width, board.height, _PIXELS, 0, 1, 1, *canvas, 0, 0, 0, 0)
    lines = [
        ",".join(map(str, (*head, "Title: Numberlink", "Author: ", "", _rules(board), "OFF", "false"))),
        _json([0, 0, 0, 0]),  # margins
        "~".join(
            map(_json, (["1", "2", "1"], "combi", ["linex", ""]))
        ),  # the grid's look, and the solver's tool
        _json(problem),
        "",
        _json([point - before for before, point in pairwise([0, *centres])]),
        _json([]),
        _json({"sol_loopline": True}),  # Lines alone are checked.
        *map(_json, ("x", "x", _VERSION)),
        *[""] * 6,
        _json(["numberlink"]),
    ]
    link = f"{_ADDRESS}#m=solve&p=" + _deflated("\n".join(lines).replace("z", "zZ"))
    answer = sorted(f"{points.line(step)},1" for path in paths for step in pairwise(path))
    return f"{link}&a={_deflated(_json([[], answer, [], [], [], []]))}" if answer else link
