"""The boards in a tree: matrices, rows of text and lists of points, each under the fields beside it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice, takewhile
from typing import TypeAlias

from flowlink._formats.entry import Piece, unread
from flowlink._formats.text import Line
from flowlink._formats.typed import readings
from flowlink._formats.typed.cells import WORD, Table, cell_of
from flowlink._formats.typed.heading import NUMBERS, Fact, Heading
from flowlink._formats.typed.lines import without_captions
from flowlink._formats.typed.literals import Node, parse
from flowlink._formats.typed.points import Item, seems_a_list
from flowlink._formats.typed.statements import TITLE_KEY, bare_numbers, in_words, statement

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
_MOST_OF_A_SETTING = 8  # values in a program's list that is plainly no board, such as its directions

_Found: TypeAlias = list[tuple[Heading, Node]]  # each node that is laid out as a board


def _line(node: Node) -> Line:
    """A field as a line of a heading, which is also how messages quote it."""
    return Line(node.line, f"{node.key} = " * bool(node.key) + ", ".join(islice(node.texts(), 12))[:200])


def _rows(node: Node) -> list[Line]:
    """Rows as strings: all in one, or in a list, each perhaps in a list of its own."""
    if node.text is not None:
        return [Line(node.line, node.text.replace("\n", "/"))] * bool(_ROWS.fullmatch(node.text[:20_000]))
    strings = [[*islice(item.texts(), 2)] for item in node.items]
    if node.is_record or len(strings) < 2 or any(len(row) != 1 or len(row[0]) < 3 for row in strings):
        return []
    lines = [Line(item.line, row[0]) for item, row in zip(node.items, strings, strict=True)]
    is_even = len({len(line.text) for line in lines}) <= 2
    return lines if is_even and any(_ROW.match(line.text) for line in lines) else []


def _matrix(node: Node) -> list[Node]:
    """The rows of a matrix, or the one row of a flat list of all the squares."""
    rows = [node] if node.is_flat else node.items
    if not rows or node.is_record or not all(row.is_flat and not row.is_record for row in rows):
        return []
    is_folded = node.is_flat and len(set(node.texts())) < len(node.items) >= 9
    return rows if (is_folded or (rows[1:] and rows[0].items[2:])) and not _rows(rows[0]) else []


def _coordinates(node: Node) -> tuple[list[Node], bool]:
    """A node's own numbers but for labels, and whether keys name their axes. If so, each row is put first."""
    values = [item for item in node.items if item.text and item.text.isdecimal() and len(item.text) < 10]
    if not node.is_record:
        return values, False
    if {"q", "r"} <= {item.key for item in values}:  # the axes of hexes
        return [], False
    axes = [(axis.lastgroup, item) for item in values if (axis := _AXIS.search(item.key))]
    rows, columns = ([item for axis, item in axes if axis == name] for name in (None, "column"))
    if is_named := len(rows) == len(columns) > 0:
        values = [*chain(*zip(rows, columns, strict=True))]
    return [item for item in values if not _LABEL_KEY.search(item.key)], is_named


def _item(node: Node) -> Item | None:
    """A dot, a pair or a pipe: a list of points, or of numbers, with a label that is never a coordinate."""
    lists = [part for part in node.items if part.items and not (_LABEL_KEY.search(part.key) and part.is_flat)]
    parts = [part for part in lists if not _SOLUTION_KEY.search(part.key)] or lists
    if len(parts) == 1 and not parts[0].is_flat:
        parts = parts[0].items
    points = [_coordinates(part) for part in parts or [node]]
    values = [value for point, _ in points for value in point]
    if not all(part.is_flat for part in parts) or (parts and {len(point) for point, _ in points} != {2}):
        return None
    used = {*lists, *values}
    others = [field for field in node.items if field not in used]
    others.sort(key=lambda field: ("colo" not in field.key.lower(), not _LABEL_KEY.search(field.key)))
    name = re.sub(r"\W", "", node.key or "".join(others[0].texts() if others else ()))[:40]
    keys = "axes" if points[0][1] else "unknown" * (node.is_record and not parts)
    item = Item(_line(node), name, [int(value.text or "") for value in values], keys)
    return item if len(values) > 1 and (len(values) <= 5 or item.is_pipe) else None


def _items(node: Node) -> list[Item]:
    """A list of points. A narrow matrix may be one too."""
    if any(field.key[1:] and field.items and _AXIS.search(field.key) for field in node.items):
        return []  # `start_x` holds one number of every pair, not the numbers of one.
    if _matrix(node) and not seems_a_list([Line(0, " ".join(row.texts())) for row in node.items]):
        return []
    items = [item for item in takewhile(bool, map(_item, node.items)) if item]
    return items if len(items) == len(node.items) and not any(map(said_by, node.items)) else []


def said_by(node: Node) -> list[Fact]:
    """What a field says of the board beside it."""
    if node.is_record and node.is_flat and re.search("size|dim|grid|board", node.key, re.I):
        return [*chain(*map(said_by, node.items))]
    said = Heading(statement(_line(node)) if node.key else ())
    return [] if said.of(*NUMBERS) and node.items and not (node.is_flat and len(node.items) == 2) else [*said]


def _is_layer(node: Node) -> bool:
    """Whether a list cannot be a puzzle by itself: it has single points with no labels, or no label twice."""
    if (items := _items(node)) and all(len(item.numbers) == 2 and not item.name for item in items):
        return True
    counts = Counter(node.texts())
    return bool(_matrix(node)) and 2 not in counts.values() and (not items or len(counts) < 3)


def _beside(field: Node, dots: list[Item]) -> list[Fact]:
    """What a field that holds no board is: a layer of these dots, a heading, a title, or left out."""
    line, items, kind = _line(field), _items(field), _LAYERS.search(field.key)
    if dots and items and kind and _is_layer(field) and (items[0].keys == "axes") == (dots[0].keys == "axes"):
        return [Fact(str(kind.lastgroup), line, [point for item in items for point in item.points])]
    is_passed = (_SOLUTION_KEY if field.items else TITLE_KEY).search(field.key) or _PALETTE.search(field.key)
    if (said := said_by(field)) or is_passed:
        return said
    values = set(field.texts())
    is_a_list = (len(values) > 1 or (items and not _matrix(field))) and not all(map(WORD.search, values))
    return [Fact("unused" if is_a_list else "foreign", line), *Heading(in_words(line)).of("loose")]


def _under(facts: Iterable[Fact], found: Iterable[tuple[Heading, Node]]) -> _Found:
    """Boards under more facts. The nearest size holds."""
    outer = Heading().plus(facts)
    unsized = Heading(fact for fact in outer if fact.kind not in NUMBERS)
    return [((unsized if own.is_binding or own.of("side") else outer).plus(own), node) for own, node in found]


def _in_record(node: Node) -> _Found:
    """Some fields hold boards, and the others stand beside them."""
    fields = [field for field in node.items if not _NO_PART.search(field.key)]
    pairs = Node(node.line, items=[field for field in fields if field.items and not said_by(field)])
    if pairs.items[2:] and {len(item.numbers) for item in _items(pairs)} == {4}:  # a field for each colour
        fields = [*(field for field in fields if not field.items or said_by(field)), pairs]
    found = {field: _find(field) for field in fields if not (_PALETTE.search(field.key) and _matrix(field))}
    holders = [field for field in found if found[field] and not said_by(field)]
    holders = [field for field in holders if not _SOLUTION_KEY.search(field.key)] or holders
    holders = [field for field in holders if not _is_layer(field)] or holders[-1:]
    if dots := _items(holders[0]) if holders else []:
        stem = re.sub(r"\d", "", holders[0].key)
        holders = [field for field in holders if re.sub(r"\d", "", field.key) == stem]
    held = {field: found[field] for field in holders}
    facts = (fact for field in fields if field not in held for fact in _beside(field, dots))
    return _under(facts, chain(*held.values()))


def _in_list(node: Node) -> _Found:
    """A list may hold boards with their sizes and names, but no row or square on its own."""
    sizes = [*takewhile(bool, (bare_numbers(_line(item)) * (not item.items) for item in node.items[:3]))]
    found = {item: _find(item) for item in node.items[len(sizes) :]}
    strays = (_line(item) for item in found if not found[item] and not item.is_record)
    unused = [Fact("unused", line) for line in strays if not WORD.search(line.text)]
    return _under(chain(*sizes, unused), chain(*found.values()))


def _find(node: Node) -> _Found:
    if _rows(node) or _matrix(node) or _items(node)[1:]:
        return [(Heading(), node)]
    if node.text is None:
        return _in_record(node) if node.is_record else _in_list(node)
    is_literal = node.text[:2] + node.text[-2:] == "[[]]" and node.text.count("[") == node.text.count("]")
    return _find(parse(node.text, node.line)) if is_literal else []


def _piece(heading: Heading, node: Node) -> Piece:
    if lines := _rows(node):
        return readings.piece(*without_captions(heading, lines))
    rows = [] if heading.of(*_LAYERS.groupindex) else _matrix(node)
    cells = [[cell_of(_QUALIFIER.sub("", text)) for text in row.texts()] for row in rows]
    table, items = Table(cells, [row.line for row in rows]), _items(node)
    grammars = [partial(readings.of_items, heading, items)] * bool(items)
    grammars += [partial(readings.of_table, heading, table)] * bool(rows)
    squares = partial(readings.squares, heading, table) if rows else None
    return Piece(partial(readings.decide, heading, grammars, _line(node)), node.line, None, squares)


def boards_in(tree: Node, facts: Iterable[Fact] = ()) -> list[Piece]:
    """A piece for each part of a tree that is laid out as a board."""
    return [_piece(*board) for board in _under(facts, _find(tree))]


def in_program(literals: list[Node], heading: Heading) -> list[Piece]:
    """Literals that have names are one record. A short one may be a mere setting."""
    tree = Node(literals[0].line, items=literals) if literals[0].key else literals[0]
    is_large = not literals[0].key or len([*tree.texts()]) > _MOST_OF_A_SETTING
    return boards_in(tree, heading) or [unread("list", _line(tree))] * is_large
