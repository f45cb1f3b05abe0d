"""Array literals as Python, JavaScript, Java and C write them, YAML's lists and JSON, as trees."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from flowlink._board.board import whole
from flowlink._formats.entry import LineError
from flowlink._formats.text import MAX_DEPTH, Text, slices
from flowlink._formats.typed.cells import WORD
from flowlink._words import Message

_MOST_TOKENS = 2_000_000

_NAME = r"""(?:[\w\s.:<>*&,$"'\[\]]*+=|[\w\s"']*+:|return\b)\s*+"""  # `int grid[5][5] =`
_MAKER = r"new\b\s*[\w<>]*(?:\[[\d, ]*\])*\s*+|[A-Za-z][\w.]*+!?(?=[(\[])"  # `new int[][]`, `np.array`
_OPENING = re.compile(rf"\s*+({_NAME})?(?:{_MAKER}|'(?=\(\())?(?=[\[({{])")
_VARIABLE = re.compile(r"[^=:]*?(\w+)\W*?(\[\w*\])*\s*[=:]")
_TOKEN = re.compile(
    rf"""(?P<skip>\s++|(?://|(?<![\[({{])\#(?![,\]}}])).*|/\*.*?\*/|{_MAKER}"""
    r"""|(?:--?>|<--?|=>)\s*[A-Za-z][^\[\](){}]*$)"""
    r"""|(?P<key>(?:"[^"]*+"|'[^']*+'|\w++)\s*+[:=])|(?P<open>[\[({])|(?P<close>[\])}])"""
    r"""|(?P<text>"[^"]*+"|'[^']*+'|`[^`]*+`)|(?P<word>[^\s,;\[\](){}]++)|."""
)
_DATA_AFTER_OPENER = re.compile(r"""\s*+([-\d\[({"']|new |//|#|\w+\s*:|\w+[,(])""")
_ANOTHER_VALUE = re.compile(r"""\s*[\[({"']""")
_ANOTHER_ROW = re.compile(r"""\s*([\[({]\s*[^\s\[({]|"[^"]|'[^'])""")
_YAML_ITEM = re.compile(r" *- (?=[\[{]|\w+:|\d+$)")


@dataclass(eq=False)
class Node:
    """A value with its key, if it has one: some text, or else a list of nodes."""

    line: int
    key: str = ""
    text: str | None = None
    items: list["Node"] = field(default_factory=list)

    @cached_property
    def is_flat(self) -> bool:
        return bool(self.items) and all(item.text is not None for item in self.items)

    @cached_property
    def is_record(self) -> bool:
        return any(item.key for item in self.items)

    def texts(self) -> Iterator[str]:
        if self.text is not None:
            yield self.text
        for item in self.items:
            yield from item.texts() if item.text is None else (item.text,)


def tree_of(value: object, line: int, key: str = "") -> Node:
    """Parsed JSON as a tree."""
    if isinstance(value, dict):
        return Node(line, key, items=[tree_of(item, line, name) for name, item in value.items()])
    if isinstance(value, list):
        return Node(line, key, items=[tree_of(item, line) for item in value])
    return Node(line, key, str(whole(value)))


def _opens(line: str, found: re.Match[str], text: Text) -> bool:
    """One row, one pair of points or one fact, alone on its line, is no literal but a row of its block."""
    tokens = [token for token in _TOKEN.finditer(line[found.end() :][:2000]) if token.lastgroup != "skip"]
    steps = [
        1 if token.lastgroup == "open" else -1 for token in tokens if token.lastgroup in ("open", "close")
    ]
    opened, is_assigned = steps.count(1), "=" in found[0]
    if len(tokens) == opened:  # Only the next line can tell it from a block of code.
        return opened > 2 or bool(_DATA_AFTER_OPENER.match(text.following()))
    values = [token[0] for token in tokens if token.lastgroup in ("word", "text")]
    rows = sum(value[0] in "\"'`" and len(value) > 4 and not value[1:-1].isalpha() for value in values)
    is_list = "," in line or found[0].endswith("'")  # Lisp quotes one
    if min(accumulate(steps)) > 0 and (rows or (is_list and (opened > 1 or is_assigned))):
        return True
    is_nested = steps[:2] == [1, 1] and (is_assigned or (len(values) > 5 and opened > 2))
    is_row = len(values) < 16 and re.search(r"[\d\]]\s*=", found[0])  # `row1 =` or `rows[1] =`
    is_whole = is_nested or (is_assigned and not is_row)
    return (is_whole or (rows > 1 and opened < 3)) and bool(_DATA_AFTER_OPENER.match(line, found.end()))


def _parse(text: Text, start: int) -> Node:
    """Read a literal to its end. Values side by side, as in a fragment of a longer list, make one list."""
    stack, key, room = [Node(text.line)], "", _MOST_TOKENS
    while (line := text.peek()) is not None and not line.lstrip().startswith("```"):
        number, last = text.line, ""
        text.skip()
        for token in _TOKEN.finditer(line.removesuffix("```"), start):
            kind, last, room = token.lastgroup, last if token.lastgroup == "skip" else token[0], room - 1
            if len(stack) > MAX_DEPTH or room < 0:
                raise LineError(Message("typed-array-large", line=number))
            if kind == "open":
                stack[-1].items.append(node := Node(number, key))
                stack.append(node)
            elif kind == "close" and len(stack) > 1:
                stack.pop()
            elif kind in ("text", "word") and (stack[1:] or not (last == "." or WORD.search(last))):
                stack[-1].items.append(Node(number, key, last[1:-1] if kind == "text" else last))
            key = last[:-1].strip().strip("\"'") if kind == "key" else key * (kind == "skip")
        start = 0
        if len(stack) == 1 and not (_ANOTHER_VALUE if last == "," else _ANOTHER_ROW).match(text.peek() or ""):
            break
    if len(stack) > 1:
        raise LineError(Message("typed-array-open", line=stack[-1].line))
    return stack[0].items[0] if len(stack[0].items) == 1 else stack[0]


def parse(source: str, line: int) -> Node:
    text = Text(slices(source))
    text.line = line
    return _parse(text, 0)


def _yaml_list(text: Text) -> Node:
    """The items under a key. What is indented under an item is part of it."""
    first = text.line
    items: list[str] = []
    text.skip()
    while (line := text.peek()) and ((item := _YAML_ITEM.match(line)) or (items and line.startswith("  "))):
        items += [line[item.end() :] if item else f"{items.pop()},\n{line}"]
        text.skip()
    return parse("[\n" + ",\n".join(f"{{{item}}}" if ":" in item else item for item in items) + "]", first)


def literal_at(text: Text, line: str) -> Node | None:
    """Read the literal that opens on this line, if one does. Its key is the name that it is given."""
    if re.fullmatch(r"\s*\w+:\s*", line) and _YAML_ITEM.match(text.following()):
        node, name = _yaml_list(text), line
    elif (found := _OPENING.match(line[:300])) and _opens(line, found, text):
        node, name = _parse(text, found.end()), found[1] or ""
    else:
        return None
    node.key = variable[1] if (variable := _VARIABLE.match(name)) else ""
    return node
