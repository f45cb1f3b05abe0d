"""The boards that a list of coordinates may be: a dot, a pair or a whole pipe in each item."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

from flowlink._board.board import check_size
from flowlink._board.graph import Cell
from flowlink._board.palette import default_label
from flowlink._formats.dots import Dots, board_of
from flowlink._formats.entry import LineError, Reading
from flowlink._formats.shape_words import SHAPE_WORD
from flowlink._formats.text import Line
from flowlink._formats.typed.cells import REMARK
from flowlink._formats.typed.heading import NUMBERS, Heading, about
from flowlink._words import Message

POINT = re.compile(r"[(\[{] *(\d{1,9}) *[, ] *(\d{1,9}) *[)\]}]")
_FILLER = re.compile(
    r"^\s*[a-z]\w*\((?=.*\)\.\s*$)|(?<=\)) *(?:-+>?|to\b|and\b)|\.\s*$|^ *- (?=[(\[])|(?<=\d)-(?=\d+,\d)"
)
_TOKEN = re.compile(r"[^\s,;:=()\[\]{}\"'|]+")
_TWO_WORDS = re.compile(r"(?<=[^\W\d]{3}) (?=[^\W\d]{3}|\d+:)")
_HOW = Message("typed-list-how")
_FEWEST_UNSIZED = 3  # pairs; fewer have one solution on too many boards


class Item(NamedTuple):
    line: Line
    name: str
    numbers: list[int]
    keys: str = ""  # "axes" if they put the row first, or "unknown" if the numbers may come in any order

    @property
    def points(self) -> list[Cell]:
        return list(zip(self.numbers[::2], self.numbers[1::2], strict=False))

    @property
    def is_pipe(self) -> bool:
        return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(self.points))

    @property
    def kind(self) -> tuple[bool, ...]:
        """What the items of one list have in common."""
        is_word = self.name.isalpha() and not re.fullmatch("[a-fA-F]{6}", self.name)
        return len(self.numbers) > 3, bool(self.name), is_word


def item_of(line: Line) -> Item | None:
    """A line of numbers, with one name at most."""
    text = _FILLER.sub(" ", REMARK.sub("", line.text))
    numbers = [number for point in POINT.findall(text) for number in point]
    names = _TOKEN.findall(_TWO_WORDS.sub("_", POINT.sub(" ", text)))
    if not numbers:
        numbers = [token for token in names if token.isdecimal() and len(token) < 10]
        names = [token for token in names if not token.isdecimal() or len(token) >= 10]
    is_item = len(numbers) > 1 and re.fullmatch(r"\w*", " ".join(names))
    return Item(line, "".join(names), list(map(int, numbers))) if is_item else None


def seems_a_list(lines: Sequence[Line], zeros: float = 0.5) -> bool:
    """Whether most lines have points in brackets, or few numbers, of which under this share are 0."""
    if ".." in (text := "\n".join(line.text for line in lines)):
        return False
    if len(POINT.findall(text)) > len(lines) / 2:
        return True
    numbers = re.findall(r"\d+", text)
    is_sparse = numbers.count("0") > zeros * len(numbers) or re.search(r"[,;\t] *[,;\t]", text)
    items = (item for item in map(item_of, lines) if item and len(item.numbers) <= 5)
    return len(numbers) >= len(lines) and not is_sparse and len([*items]) > len(lines) / 2


def layouts(items: Sequence[Item]) -> Iterator[tuple[tuple[str, ...], Sequence[Item]]]:
    """Each way to part the items into a name and whole points. Labels that count up are no coordinates."""
    if (sizes := {len(item.numbers) for item in items}) in ({3}, {5}):
        tallies = {at: Counter(item.numbers[at] for item in items) for at in (0, -1)}
        fitting = [at for at, tally in tallies.items() if set(tally.values()) == {2 if 3 in sizes else 1}]
        for at in [at for at in fitting if max(tallies[at]) <= len(tallies[at])] or fitting or [0]:
            rest = slice(None, -1) if at else slice(1, None)
            named = [item._replace(name=str(item.numbers[at]), numbers=item.numbers[rest]) for item in items]
            yield from ((("label last" if at else "label first", *how), way) for how, way in layouts(named))
    elif sizes == {4} and items[0].keys == "unknown":
        yield ("dot by dot",), items
        yield ("axis by axis",), [it._replace(numbers=it.numbers[::2] + it.numbers[1::2]) for it in items]
    else:
        yield (), items


def items_on(heading: Heading, lines: Sequence[Line]) -> Iterator[Item]:
    """Under a header such as "x1 x2 y1 y2", the numbers may not come dot by dot."""
    is_by_axis = any(re.search(r"\b(\w+)\d\W+\1\d", fact.line.text[:100]) for fact in heading.of("x first"))
    for line in (line for line in lines if line.text.strip()):
        if not (item := item_of(line)):
            raise LineError(about(line, "typed-list-unlike", how=_HOW))
        yield item._replace(keys="unknown") if is_by_axis else item


def _dots(items: Sequence[Item]) -> dict[Cell, tuple[str, Line]]:
    """The label and the line of each dot, by its point as it is written."""
    dots: dict[Cell, tuple[str, Line]] = {}
    are_pipes = all(item.is_pipe for item in items)
    are_named = len({item.name for item in items}) > 1 or len(items) < 3
    for item in items:
        points = [item.points[0], item.points[-1]] if item.points[2:] and are_pipes else item.points
        if SHAPE_WORD.search(item.name):
            raise LineError(about(item.line, "typed-shape"))
        if len(item.numbers) % 2 or item.kind != items[0].kind or (points[2:] and items[1:]):
            raise LineError(about(item.line, "typed-list-unlike", how=_HOW))
        for point in points:
            if point in dots:
                raise LineError(Message("typed-list-taken", line=item.line.number, point=str(point)))
            dots[point] = (are_named and item.name) or default_label(len(dots) // 2), item.line
    tally = Counter(label for label, _ in dots.values())
    for label, line in dots.values():
        if tally[label] != 2:
            raise LineError(about(line, "typed-list-unpaired", label=label, count=tally[label]))
    return dots


def _sizes(heading: Heading, reach: Sequence[int], counted: tuple[int, int]) -> list[tuple[int, int]]:
    """Each width and height. If none is given, the dots need not reach the edges."""
    sizes, numbers = [*heading.sides(counted)], heading.of(*NUMBERS)
    has_room = any(min(size) >= min(reach) and max(size) >= max(reach) for size in sizes)
    if not has_room and heading.is_bare and numbers[1:] and numbers[0].line != numbers[1].line:
        sizes += Heading(numbers[1:]).sides(counted)  # A lone number above them is a title.
    if not heading.is_binding and set(heading.lengths) <= set(counted) and counted[0] >= _FEWEST_UNSIZED:
        oblongs = product((reach[0], reach[0] + 1), (reach[1], reach[1] + 1))
        sizes += [(max(reach), max(reach)), *oblongs, (max(reach) + 1, max(reach) + 1)]
    return sizes if heading.of("width") else [*dict.fromkeys(sizes + [size[::-1] for size in sizes])]


def readings(heading: Heading, items: Sequence[Item], how: tuple[str, ...]) -> list[Reading]:
    """A board for each base, order and size that holds every point. `how` is what the items assume."""
    dots, found = _dots(items), []
    counted = (pairs := len(dots) // 2, max(pairs, len(items)))
    layers = [[*chain(*(fact.value for fact in heading.of(kind)))] for kind in ("holes", "bridges", "cells")]
    points = [*dots, *chain(*layers)]
    farthest = [max(axis) for axis in zip(*points, strict=True)]
    if not _sizes(heading, farthest, counted) or heading.value("pairs") not in (None, pairs):
        line = (heading.of(*NUMBERS) or items)[0].line.number
        raise LineError(Message("typed-list-size", line=line, pairs=pairs, how=_HOW))
    stated = False if items[0].keys == "axes" else heading.value("x first")
    usual = bool(POINT.search(items[0].line.text))
    for base, x_first in product((0, 1), (usual, not usual) if stated is None else (stated,)):
        at = {point: (point[x_first] - base, point[not x_first] - base) for point in points}
        holes, bridges, squares = ({at[point] for point in layer} for layer in layers)
        cells: Dots = {}
        for point, (label, _) in dots.items():
            cells.setdefault(label, []).append(at[point])
        for width, height in _sizes(heading, [far + 1 - base for far in farthest], counted):
            if all(0 <= row < height and 0 <= column < width for row, column in at.values()):
                check_size(width, height)
                outside = set(product(range(height), range(width))) - squares if squares else set()
                board = board_of(width, height, cells, holes=sorted(holes | outside), bridges=sorted(bridges))
                order = "column first" if x_first else "row first"
                found.append(Reading(board, assumed=(order, f"from {base}", *how)))
    if not found:
        far = max(dots, key=max)
        raise LineError(Message("typed-list-outside", line=dots[far][1].number, point=str(far)))
    return found
