"""The boards in a tree: matrices, rows of text and lists of points, each under the fields beside it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from flowlink._board.board import Board
from flowlink._formats.entry import Piece, Reading, refusal
from flowlink._formats.text import Line
from flowlink._formats.typed import points, readings
from flowlink._formats.typed.cells import WORD, Table, cell_of
from flowlink._formats.typed.heading import TITLE_KEY, Heading, about, bare_numbers, loose_in, statement
from flowlink._formats.typed.literals import Node, parse
from flowlink._formats.typed.points import Item, Layers

_NO_PART = re.compile(r"dir(s|ection)|delta|offset|neighbo|moves|palette|rgb|^d([xyrc]|type)$", re.I)
_PALETTE = re.compile(r"colou?rs|labels|names", re.I)
_SOLUTION_KEY = re.compile(r"solution|solved|answer|path|hint", re.I)
_LABEL_KEY = re.compile(r"colou?r|rgb|label|name|^(id|index|number|value|pair|flow)", re.I)
# The last word of a key, but for a number: `x1`, `startRow`, `to_col`.
_AXIS = re.compile(r"(?:^|_|(?<=[a-z])(?=[A-Z]))(?i:(?P<column>x|c|j|col(umn)?)|y|r|i|row)(_?\d|_\w+)?$")
_LAYERS = re.compile(
    r"(?P<holes>hole|block|obstacle|void)|(?P<bridges>bridge)|(?P<cells>cells|squares|tiles|playable)", re.I
)
_QUALIFIER = re.compile(r"^[A-Za-z]\w*(\.|::)(?=[A-Za-z])")  # as in `Colour.RED`
_NO_ROW = r"[A-Z]?[a-z]+( \w+)?|#[\da-fA-F]{6}|-?\d+\.\d+|[A-Za-z]+[a-z]\.[A-Za-z]+"  # names and values
_ROW = re.compile(rf"(?!(?:{_NO_ROW})$).*?([-._ 0]|(?P<mark>\w).{{0,9}}(?P=mark))")
_ROWS = re.compile(r"([-\w.#+* ]{3,}(\\n|\n|/)){2,}[-\w.#+* ]*|[\w#]*\.[\w.#]*\.\.[\w.#]{6,}")


def _line(node: Node) -> Line:
    """A field as a line of a heading, which is also how messages quote it."""
    return Line(node.line, f"{node.key} = " * bool(node.key) + ", ".join(islice(node.texts(), 12))[:200])


def _matrix(node: Node) -> list[Node]:
    """The rows of a matrix, or the one row of a flat list of all the squares."""
    if node.is_record or node.is_flat:
        return [node] * (not node.is_record and len(set(node.texts())) < len(node.items) >= 9)
    is_matrix = len(node.items) > 1 and all(row.is_flat and not row.is_record for row in node.items)
    return node.items if is_matrix and node.items[0].items[2:] and not _rows(node.items[0]) else []


def _table(node: Node) -> Table:
    rows = _matrix(node)
    cells = [[cell_of(_QUALIFIER.sub("", item.text or "")) for item in row.items] for row in rows]
    return Table(cells, [row.line for row in rows])


def _rows(node: Node) -> list[Line]:
    """Rows as strings: all in one, or in a list, each perhaps in a list of its own."""
    if node.text is not None:
        return [Line(node.line, node.text.replace("\n", "/"))] * bool(_ROWS.fullmatch(node.text[:20_000]))
    if node.is_record or len(node.items) < 2 or not all(map(_is_one_string, node.items)):
        return []
    lines = [Line(item.line, "".join(item.texts())) for item in node.items]
    is_even = len({len(line.text) for line in lines}) <= 2
    return lines if is_even and any(_ROW.match(line.text) for line in lines) else []


def _is_one_string(node: Node) -> bool:
    return _is_one_string(node.items[0]) if len(node.items) == 1 else len(node.text or "") > 2


def _numbers(node: Node) -> tuple[list[int], list[str], bool] | None:
    """A flat node's coordinates, its other values, and whether keys put those in order, row first."""
    values = [item for item in node.items if (item.text or "").isdecimal() and len(item.text or "") < 10]
    axes = [(axis.lastgroup, item) for item in values if (axis := _AXIS.search(item.key))]
    rows, columns = ([item for axis, item in axes if axis == name] for name in (None, "column"))
    if is_named := len(rows) == len(columns) > 0:
        values = [item for two in zip(rows, columns, strict=True) for item in two]
    values = [item for item in values if not _LABEL_KEY.search(item.key)]
    rest = sorted((i for i in node.items if i not in values), key=lambda i: not _LABEL_KEY.search(i.key))
    numbers = [int(item.text or "") for item in values]
    return (numbers, [item.text or "" for item in rest], is_named) if node.is_flat and values[1:] else None


def _item(node: Node) -> tuple[Item, bool] | None:
    """A dot, a pair or a pipe, and whether its axes are named. Its label is never a coordinate."""
    parts = [part for part in node.items if part.items and not (_LABEL_KEY.search(part.key) and part.is_flat)]
    names = ["".join(part.texts()) for part in node.items if part not in parts]
    parts = [part for part in parts if not _SOLUTION_KEY.search(part.key)] or parts
    if len(parts) == 1 and not parts[0].is_flat:
        parts = parts[0].items
    flat = Node(node.line, items=[Node(node.line, part.key, "".join(part.texts())) for part in node.items])
    found = [one for part in parts or [flat] if (one := _numbers(part))]
    if len(found) < (len(parts) or 1) or (parts and {len(numbers) for numbers, _, _ in found} != {2}):
        return None
    numbers = [number for numbers, _, _ in found for number in numbers]
    name = [node.key] * bool(node.key) + (names if parts else found[0][1])
    is_keyed = not parts and node.is_record and not found[0][2]
    item = Item(_line(node), re.sub(r"\W", "", name[0])[:40] if name else "", numbers, is_keyed)
    return (item, found[0][2]) if len(numbers) <= 5 or points.is_pipe(item) else None


def _items(node: Node) -> tuple[list[Item], bool] | None:
    """A list of points, and whether its axes are named."""
    if any(item.key[1:] and item.items and _AXIS.search(item.key) for item in node.items):
        return None  # `start_x` holds one number of every pair, not the numbers of one.
    found = [*takewhile(bool, map(_item, node.items))]
    if not found or len(found) < len(node.items) or any(map(said_by, node.items)):
        return None
    return [one[0] for one in found if one], any(one[1] for one in found if one)


def _seems_points(node: Node) -> tuple[list[Item], bool] | None:
    """A narrow matrix may be a list of points too."""
    if _matrix(node) and not points.seems_a_list([Line(0, " ".join(row.texts())) for row in node.items]):
        return None
    return _items(node)


def said_by(node: Node) -> Heading | None:
    """What a field says of the board beside it."""
    if node.is_record and node.is_flat and re.search("size|dim|grid|board", node.key, re.I):
        return sum(filter(None, map(said_by, node.items)), Heading())
    said = statement(_line(node)) if node.key else None
    return (
        None if said and said.counts and node.items and not (node.is_flat and len(node.items) == 2) else said
    )


def _read(heading: Heading, node: Node, layers: Layers) -> Reading:
    grammars: list[readings.Grammar] = []
    if _matrix(node) and not layers:
        grammars.append(partial(readings.of_table, heading, _table(node)))
    if listed := _seems_points(node):
        order = Heading(x_first=False if listed[1] else None)
        grammars.insert(0, partial(readings.of_items, heading + order, listed[0], layers))
    return readings.decide(heading, grammars, _line(node))


def _squares(heading: Heading, node: Node, puzzle: Board) -> list[list[str]]:
    return readings.squares(heading, _table(node), puzzle)


def _is_layer(node: Node) -> bool:
    """Whether a list cannot be a puzzle by itself: it has single points with no labels, or no label twice."""
    if (listed := _items(node)) and all(len(item.numbers) == 2 and not item.name for item in listed[0]):
        return True
    counts = Counter(node.texts())
    return (
        bool(_matrix(node))
        and not _rows(node)
        and 2 not in counts.values()
        and (not listed or len(counts) < 3)
    )


def _in_record(node: Node, heading: Heading) -> Iterator[Piece]:
    """Each field is a heading, a title, a board, or a layer of one. Any other list stops a guess."""
    fields = [item for item in node.items if not _NO_PART.search(item.key)]
    pairs = Node(node.line, items=[item for item in fields if item.items and not said_by(item)])
    if pairs.items[2:] and (named := _items(pairs)) and {len(item.numbers) for item in named[0]} == {4}:
        fields = [*(item for item in fields if item not in pairs.items), pairs]  # a field for each colour
    holders = [item for item in fields if (item.items or _rows(item) or "[[" in (item.text or ""))]
    holders = [item for item in holders if not (_PALETTE.search(item.key) and _matrix(item))]
    holders = [item for item in holders if not said_by(item) and next(boards_in(item, heading), None)]
    holders = [item for item in holders if not _SOLUTION_KEY.search(item.key)] or holders
    holders = [item for item in holders if holders[1:] and not _is_layer(item)] or holders[-1:]
    layers: dict[str, list[Item]] = {}
    if listed := holders and _seems_points(holders[0]):
        holders = [
            item for item in holders if re.sub(r"\d", "", item.key) == re.sub(r"\d", "", holders[0].key)
        ]
    own = Heading()
    for item in (item for item in fields if not any(item is holder for holder in holders)):
        kind, layer = _LAYERS.search(item.key), _items(item)
        if listed and kind and layer and _is_layer(item) and layer[1] == listed[1]:
            layers.setdefault(kind.lastgroup or "", []).extend(layer[0])
        elif said := said_by(item):
            own += said
        elif not (_SOLUTION_KEY if item.items else TITLE_KEY).search(item.key) and not _PALETTE.search(
            item.key
        ):
            is_a_list = len(values := set(item.texts())) > 1 or bool(layer and not _matrix(item))
            is_a_list = is_a_list and not all(map(WORD.search, values))
            own += Heading(
                unused=_line(item) if is_a_list else None, foreign=_line(item), loose=loose_in(_line(item))
            )
    heading = (replace(heading, counts=()) if own.counts else heading) + own
    for item in holders:
        yield from boards_in(item, heading, layers)


def _in_list(node: Node, heading: Heading) -> Iterator[Piece]:
    """A list may hold boards with their names and sizes, but no row or square on its own."""
    sizes = [*takewhile(bool, (item.text and bare_numbers(_line(item)) for item in node.items[:3]))]
    heading = sum((size for size in sizes if size), heading)
    found = [[*boards_in(item, heading)] for item in node.items[len(sizes) :]]
    for item, pieces in zip(node.items[len(sizes) :], found, strict=True):
        if not pieces and not item.is_record and not WORD.search(_line(item).text) and any(found):
            yield refusal(about(_line(item), "typed-unused"))
            return
    for pieces in found:
        yield from pieces


def boards_in(node: Node, heading: Heading, layers: Layers | None = None) -> Iterator[Piece]:
    """A piece for each part of a tree that is laid out as a board."""
    if lines := _rows(node):
        yield Piece(
            partial(readings.read, heading, lines), node.line, None, partial(readings.squares, heading, lines)
        )
    elif node.text is not None:
        if re.fullmatch(r"\[\[[^\[]*(\[[^\[]*)*\]\]", node.text) and node.text.count("[") == node.text.count(
            "]"
        ):
            yield from boards_in(parse(node.text, node.line), heading)
    elif _matrix(node) or (len(node.items) > 1 and _items(node)):
        squares = partial(_squares, heading, node) if _matrix(node) else None
        yield Piece(partial(_read, heading, node, layers or {}), node.line, None, squares)
    else:
        yield from (_in_record if node.is_record else _in_list)(node, heading)
