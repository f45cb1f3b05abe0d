"""Array literals as Python, JavaScript, Java and C write them, and JSON that is not Flowlink's.

A literal is parsed into a tree. Each board in the tree is written out as plain lines, for the grammars.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, takewhile
from math import isqrt

from flowlink._board.board import whole
from flowlink._formats.entry import LineError, Piece, quoted, refusal
from flowlink._formats.text import MAX_DEPTH, Line, Text
from flowlink._formats.typed import grammars
from flowlink._formats.typed.cells import WORD
from flowlink._formats.typed.heading import Heading, bare_numbers, named_number, setting, sized
from flowlink._words import Message

_MOST_TOKENS = 2_000_000

_NAME = r"""(?:[\w\s.:<>*&,$"'\[\]]*+=|[\w\s"']*+:|return\b)\s*+"""  # `int grid[5][5] =`
_MAKER = r"new\s+[\w<>]+(?:\[[\d,]*\])*\s*+|[A-Za-z][\w.]*+!?(?=[(\[])"  # `new int[][]`, `np.array`
_OPENING = re.compile(rf"\s*+(?:{_NAME})?(?:{_MAKER})?(?=[\[({{])")
_TOKEN = re.compile(
    rf"""(?P<skip>\s++|(?://|(?<![\[({{])\#(?![,\]}}])).*|/\*.*?\*/|{_MAKER}"""
    r"""|(?:--?>|<--?|=>)\s*[A-Za-z][^\[\](){}]*$)"""
    r"""|(?P<key>(?:"[^"]*+"|'[^']*+'|\w++)\s*+[:=])"""
    r"""|(?P<text>"[^"]*+"|'[^']*+'|`[^`]*+`)|(?P<word>[^\s,;\[\](){}]++)|."""
)
_OPENERS, _CLOSERS = "[({", "])}"
_DATA_AFTER_OPENER = re.compile(r"""\s*+([-\d\[({"']|new |//|#|\w+\s*:|\w+[,(])""")
_ANOTHER_VALUE = re.compile(r"""\s*[\[({"']""")
_ANOTHER_ROW = re.compile(r"""\s*([\[({]\s*[^\s\[({]|"[^"]|'[^'])""")
NOT_A_BOARD = re.compile(
    r"dir(s|ection)|delta|offset|neighbo|moves|palette|rgb", re.I
)  # as programs name them
_SOLUTION_KEY = re.compile(r"solution|solved|answer|path|hint")
_EMPTY_SQUARES = re.compile(r"^(?![A-Z]?[a-z]+ \w+$).*?([-._ 0]|(\w).{0,9}\2.{0,9}\2)")
_FIRST_AXIS = {"x": True, "x1": True, "col": True, "column": True, "y": False, "row": False, "r": False}


@dataclass
class Node:
    """A value with its key, if it has one: some text, or else a list of nodes."""

    line: int
    key: str = ""
    text: str | None = None
    is_string: bool = False
    items: list["Node"] = field(default_factory=list)

    @property
    def is_flat(self) -> bool:
        return bool(self.items) and all(item.text is not None for item in self.items)

    @property
    def is_record(self) -> bool:
        return any(item.key for item in self.items)

    @property
    def is_point(self) -> bool:
        return self.is_flat and [(item.text or "").isdecimal() for item in self.items] == [True, True]

    def leaves(self) -> Iterator["Node"]:
        if self.text is not None:
            yield self
        for item in self.items:
            yield from item.leaves()


def tree_of(value: object, line: int, key: str = "") -> Node:
    """Parsed JSON as a tree."""
    if isinstance(value, dict):
        return Node(line, key, items=[tree_of(item, line, name) for name, item in value.items()])
    if isinstance(value, list):
        return Node(line, key, items=[tree_of(item, line) for item in value])
    return Node(line, key, str(whole(value)), isinstance(value, str))


def start_of(line: str, text: Text) -> int | None:
    """Where a literal of several rows opens, if one does on this line."""
    if not (found := _OPENING.match(line[:300])):
        return None
    kinds = [
        (t.lastgroup, t[0]) for t in _TOKEN.finditer(line[found.end() :][:2000]) if t.lastgroup != "skip"
    ]
    brackets = "".join(token for kind, token in kinds if kind is None and token in _OPENERS + _CLOSERS)
    opened = sum(map(brackets.count, _OPENERS))
    if len(brackets) == len(kinds) == opened:  # Only the next line can tell it from a block of code.
        return found.end() if opened > 2 or _DATA_AFTER_OPENER.match(text.following()) else None
    is_open = min(accumulate(1 if bracket in _OPENERS else -1 for bracket in brackets)) > 0
    rows = sum(kind == "text" and len(token) > 4 and not token[1:-1].isalpha() for kind, token in kinds)
    values = sum(kind in ("word", "text") for kind, _ in kinds)
    # One row, one pair of points or one fact, alone on its line, is left to the grammars.
    is_nested = len(brackets) > 1 and brackets[1] in _OPENERS and values > 5 and opened > 2
    goes_on = is_open and line.count(",") + rows > 0 and (opened > 1 or rows > 0 or "=" in found[0])
    is_long_row = (
        "=" in found[0] and values >= 16 and isqrt(values) ** 2 == values and "]" not in found[0][-4:]
    )
    is_whole = is_nested or (rows > 1 and opened < 3) or is_long_row
    return found.end() if goes_on or (is_whole and _DATA_AFTER_OPENER.match(line, found.end())) else None


def _may_be_data(token: str) -> bool:
    """Whether what follows a literal is anything but code, words or a full stop."""
    return token != "." and not WORD.search(token)


def parse(text: Text, start: int) -> Node:
    """Read a literal to its end. Values side by side, as in a fragment of a longer list, make one list."""
    stack, key, room = [Node(text.line)], "", _MOST_TOKENS
    while (line := text.peek()) is not None and not line.lstrip().startswith("```"):
        number, last = text.line, ""
        text.skip()
        for token in _TOKEN.finditer(line.removesuffix("```"), start):
            kind, last, room = token.lastgroup, last if token.lastgroup == "skip" else token[0], room - 1
            if len(stack) > MAX_DEPTH or room < 0:
                raise LineError(Message("typed-array-large", line=number))
            if kind == "key":
                key = token[0][:-1].strip().strip("\"'")
            elif kind in ("text", "word") and (len(stack) > 1 or _may_be_data(token[0])):
                stack[-1].items.append(
                    Node(number, key, token[0][1:-1] if kind == "text" else token[0], kind == "text")
                )
                key = ""
            elif kind is None and token[0] in _OPENERS:
                stack[-1].items.append(node := Node(number, key))
                stack.append(node)
                key = ""
            elif kind is None and token[0] in _CLOSERS and len(stack) > 1:
                stack.pop()
        start = 0
        if len(stack) == 1 and not (_ANOTHER_VALUE if last == "," else _ANOTHER_ROW).match(text.peek() or ""):
            return stack[0]
    if len(stack) > 1:
        raise LineError(Message("typed-array-open", line=stack[-1].line))
    return stack[0]


def _cell(node: Node) -> str:
    """A cell as a field of CSV. Of a name such as ``Colour.RED`` only the end counts."""
    text = re.sub(r"^[A-Za-z]\w*(\.|::)(?=[A-Za-z])", "", node.text or "").strip()
    return '"' + (text or ".").replace('"', '""') + '"'


def _rows(node: Node) -> list[Line] | None:
    """The rows of a matrix, or of a list of strings."""
    if not node.items or node.is_record:
        return None
    if node.is_flat:
        lines = [Line(item.line, item.text or "") for item in node.items]
        has_marks = any(item.is_string and _EMPTY_SQUARES.search(item.text or "") for item in node.items)
        return lines if has_marks and len(lines) > 1 and min(len(line.text) for line in lines) > 2 else None
    if all(row.is_flat and not row.is_record for row in node.items) and len(node.items) > 1:
        if all(len(row.items) == 1 for row in node.items):  # as `list("R..R")` makes them
            return [Line(row.line, row.items[0].text or "") for row in node.items]
        if max(len(row.items) for row in node.items) > 2:
            return [Line(row.line, ",".join(map(_cell, row.items))) for row in node.items]
    return None


def _points(node: Node) -> list[Line] | None:
    """The lines of a list of coordinates: each item a dot, a pair or a pipe, with at most one label."""
    lines = []
    for item in node.items:
        leaves = [leaf.text or "" for leaf in item.leaves()]
        numbers = [text for text in leaves if text.isdecimal()]
        named = [item.key] * bool(item.key) + [text for text in leaves if not text.isdecimal()]
        parts = [part for part in item.items if part.text is None]
        holds_points = item.is_flat or all(
            part.is_point or all(p.is_point for p in part.items) for part in parts
        )
        if len(numbers) < 2 or not holds_points or (item.is_flat and len(numbers) > 5):
            return None
        if len(numbers) % 2 == 0:
            numbers = [re.sub(r"\W", "", name) for name in named[:1]] + numbers
        lines.append(Line(item.line, " ".join(numbers)))
    return lines or None


def _heading_in(node: Node) -> Heading:
    """What a record's plain values say of the board beside them."""
    heading = Heading()
    for item in (item for item in node.items if item.key):
        values = [leaf.text or "" for leaf in item.leaves()][:4]
        line = Line(item.line, f"{item.key}: {', '.join(values)}")
        numbers = [int(n) for n in re.findall(r"\d{1,9}", " ".join(values))]
        if item.is_record and item.is_flat:
            heading += _heading_in(item)
        elif item.text is not None or (item.is_point and "size" in item.key.lower()):
            heading += named_number(item.key, numbers, line) or Heading()
        heading += setting(item.key, ", ".join(values), line) or Heading()
    return heading


def _axes(node: Node) -> Heading:
    keys = (leaf.key.lower() for leaf in node.leaves())
    return Heading(x_first=next((_FIRST_AXIS[key] for key in keys if key in _FIRST_AXIS), False))


def _is_squares(node: Node) -> bool:
    """Whether a flat list has the squares of a whole board."""
    texts = [item.text for item in node.items]
    return node.is_flat and not node.is_record and len(texts) >= 9 and len(set(texts)) < len(texts)


def _piece(heading: Heading, lines: Sequence[Line]) -> Piece:
    return Piece(partial(grammars.read, heading, lines), lines[0].number)


def _may_hold_boards(item: Node) -> bool:
    is_palette = item.key.lower() in ("colors", "colours") and (item.is_flat or _rows(item))
    is_setting = (
        item.is_point or (item.is_record and item.is_flat) or _heading_in(Node(0, items=[item])).refusal
    )
    return not (is_palette or is_setting or NOT_A_BOARD.search(item.key))


def _in_record(node: Node, heading: Heading) -> Iterator[Piece]:
    own = _heading_in(node)
    heading = heading + own if not own.counts else replace(heading, counts=()) + own
    parts = [item for item in node.items if _may_hold_boards(item)]
    puzzles = [item for item in parts if not _SOLUTION_KEY.search(item.key.lower())]
    for items in (puzzles, parts):
        if found := [piece for item in items for piece in boards_in(item, heading)]:
            yield from found
            return


def _in_list(node: Node, heading: Heading) -> Iterator[Piece]:
    """A list may hold boards with their names and sizes, but no row or square on its own."""
    rows = [item for item in node.items if item.is_flat and not item.is_record and not _rows(item)]
    loose = [item for item in node.items if item.text is not None and not WORD.search(item.text)]
    sizes = [] if rows else [*takewhile(lambda item: (item.text or "").isdecimal(), node.items[:3])]
    if not node.is_flat and len(node.items) > 1 and (odd := loose[len(sizes) :] or rows[-1:]):
        shown = quoted(next(odd[0].leaves()).text or "")
        yield refusal(Message("typed-array-stray", text=shown), odd[0].line)
        return
    for item in sizes:
        heading += bare_numbers(Line(item.line, item.text or "")) or Heading()
    for item in node.items:
        yield from boards_in(item, heading)


def boards_in(node: Node, heading: Heading) -> Iterator[Piece]:
    """A piece for each part of a tree that is laid out as a board."""
    if node.text is not None:
        if node.key and re.fullmatch(r"([-\w.#+* ]{3,}(\\n|\n|/)){2,}[-\w.#+* ]*", node.text):
            yield _piece(heading, [Line(node.line, node.text.replace("\n", "/"))])
    elif rows := _rows(node):
        yield _piece(heading, rows)
    elif _is_squares(node):
        side = isqrt(len(node.items))
        size = Heading() if heading.sizes else sized(Line(node.line, f"{side}x{side}"), side, side)
        yield _piece(heading + size, [Line(node.line, ",".join(map(_cell, node.items)))])
    elif not _heading_in(node).counts and len(node.items) > 1 and (points := _points(node)):
        yield _piece(_axes(node) + heading, points)
    elif node.is_record:
        yield from _in_record(node, heading)
    else:
        yield from _in_list(node, heading)
