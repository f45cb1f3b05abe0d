"""The boards that a list of coordinates may be: a dot, a pair or a whole pipe in each item."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple, TypeAlias

from flowlink._board.board import check_size
from flowlink._board.graph import Cell
from flowlink._board.palette import default_label
from flowlink._formats.dots import Dots, board_of
from flowlink._formats.entry import LineError, Reading
from flowlink._formats.text import Line
from flowlink._formats.typed.cells import REMARK
from flowlink._formats.typed.heading import SHAPE_WORD, Heading, about
from flowlink._words import Message

POINT = re.compile(r"[(\[{] *(\d{1,9}) *[, ] *(\d{1,9}) *[)\]}]")
_FILLER = re.compile(
    r"^\s*[a-z]\w*\((?=.*\)\.\s*$)|(?<=\)) *(?:-+>?|to\b|and\b)|\.\s*$|^ *- (?=[(\[])"
    r"|(?<=\d)-(?=\d+,\d)"
)
_TOKEN = re.compile(r"[^\s,;:=()\[\]{}\"'|]+")
_TWO_WORDS = re.compile(r"(?<=[^\W\d]{3}) (?=[^\W\d]{3}|\d+:)")
_FEWEST_UNSIZED = 3  # pairs; fewer have one solution on too many boards


class Item(NamedTuple):
    line: Line
    name: str
    numbers: list[int]
    is_keyed: bool = False  # by words that we do not know, so that its numbers may come in any order


Layers: TypeAlias = Mapping[str, Sequence[Item]]  # lists of a board's "holes", "bridges" or all its "cells"


class _Dot(NamedTuple):
    label: str
    point: Cell  # as it is written
    line: Line


def item_of(line: Line) -> Item | None:
    """A line of numbers, with one name at most."""
    text = _FILLER.sub(" ", REMARK.sub("", line.text))
    numbers = [number for point in POINT.findall(text) for number in point]
    names = _TOKEN.findall(_TWO_WORDS.sub("_", POINT.sub(" ", text)))
    if not numbers:
        numbers = [token for token in names if token.isdecimal() and len(token) < 10]
        names = [token for token in names if token not in numbers]
    if len(numbers) < 2 or len(names) > 1 or (names and not re.fullmatch(r"\w+", names[0])):
        return None
    return Item(line, "".join(names), list(map(int, numbers)))


def seems_a_list(lines: Sequence[Line], zeros: float = 0.5) -> bool:
    """Whether most lines have points in brackets, or few numbers, of which under this share are 0."""
    text = "\n".join(line.text for line in lines)
    if ".." in text:
        return False
    if len(POINT.findall(text)) > len(lines) / 2:
        return True
    numbers = re.findall(r"\d+", text)
    if (
        len(numbers) < len(lines)
        or numbers.count("0") > zeros * len(numbers)
        or re.search(r"[,;\t] *[,;\t]", text)
    ):
        return False
    return sum(bool(item and len(item.numbers) <= 5) for item in map(item_of, lines)) > len(lines) / 2


def layouts(items: Sequence[Item]) -> Iterator[tuple[tuple[str, ...], Sequence[Item]]]:
    """Each way to part the items into a name and whole points. Labels that count up are no coordinates."""
    if len(sizes := {len(item.numbers) for item in items}) == 1 and sizes <= {3, 5}:
        tallies = {at: Counter(item.numbers[at] for item in items) for at in (0, -1)}
        fitting = [at for at, tally in tallies.items() if set(tally.values()) == {2 if 3 in sizes else 1}]
        for at in [at for at in fitting if max(tallies[at]) <= len(tallies[at])] or fitting or [0]:
            rest = slice(None, -1) if at else slice(1, None)
            named = [item._replace(name=str(item.numbers[at]), numbers=item.numbers[rest]) for item in items]
            yield from ((("label last" if at else "label first", *how), way) for how, way in layouts(named))
    elif sizes == {4} and items[0].is_keyed:
        yield ("dot by dot",), items
        yield ("axis by axis",), [it._replace(numbers=it.numbers[::2] + it.numbers[1::2]) for it in items]
    else:
        yield (), items


def _points(item: Item) -> list[Cell]:
    return list(zip(item.numbers[::2], item.numbers[1::2], strict=False))


def is_pipe(item: Item) -> bool:
    return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(_points(item)))


def _kind(item: Item) -> tuple[bool, ...]:
    """What the items of one list have in common."""
    return (
        len(item.numbers) > 3,
        bool(item.name),
        item.name.isalpha() and not re.fullmatch("[a-fA-F]{6}", item.name),
    )


def _dots(items: Sequence[Item]) -> list[_Dot]:
    dots: list[_Dot] = []
    are_pipes = all(map(is_pipe, items))
    are_named = len({item.name for item in items}) > 1 or len(items) < 3
    for item in items:
        points = _points(item)
        if points[2:] and are_pipes:
            points = [points[0], points[-1]]
        if SHAPE_WORD.search(item.name):
            raise LineError(about(item.line, "typed-shape"))
        if len(item.numbers) % 2 or _kind(item) != _kind(items[0]) or (points[2:] and items[1:]):
            raise unlike(item.line)
        for point in points:
            dots.append(_Dot((are_named and item.name) or default_label(len(dots) // 2), point, item.line))
    tally, first_at = Counter(dot.label for dot in dots), {dot.point: dot for dot in reversed(dots)}
    for dot in dots:
        if tally[dot.label] != 2:
            raise LineError(about(dot.line, "typed-list-unpaired", label=dot.label, count=tally[dot.label]))
        if first_at[dot.point] is not dot:
            raise LineError(Message("typed-list-taken", line=dot.line.number, point=str(dot.point)))
    return dots


def unlike(line: Line) -> LineError:
    return LineError(about(line, "typed-list-unlike", how=Message("typed-list-how")))


def _sizes(
    heading: Heading, points: Sequence[Cell], base: int, counted: tuple[int, int]
) -> list[tuple[int, int]]:
    """Each width and height. If none is given, the dots need not reach the edges."""
    values = [count.value for count in heading.sizes]
    sizes = [*heading.sides(counted)]
    spans = sorted(max(point[axis] for point in points) for axis in (0, 1))
    lines = [count.line for count in heading.counts]
    has_room = any(min(size) >= spans[0] and max(size) >= spans[1] for size in sizes)
    if not has_room and heading.is_bare and lines[1:] and lines[0] != lines[1]:
        sizes += Heading(heading.counts[1:]).sides(counted)  # A lone number above them is a title.
    if not heading.is_binding and set(values) <= set(counted) and counted[0] >= _FEWEST_UNSIZED:
        first, second = (max(point[axis] for point in points) + 1 - base for axis in (0, 1))
        side = max(first, second)
        sizes += [(side, side), (first, second), (side + 1, side + 1)]
    return sizes if heading.named("width") else [*dict.fromkeys(sizes + [size[::-1] for size in sizes])]


def readings(heading: Heading, items: Sequence[Item], layers: Layers, how: tuple[str, ...]) -> list[Reading]:
    """A board for each base, order and size that holds every point. `how` is what the items assume."""
    dots, found = _dots(items), []
    pairs, usual = len(dots) // 2, bool(POINT.search(dots[0].line.text))
    counted = (pairs, max(pairs, len(items)))
    written = {kind: [point for item in layer for point in _points(item)] for kind, layer in layers.items()}
    points = [*(dot.point for dot in dots), *chain(*written.values())]
    if not _sizes(heading, points, 0, counted) or heading.named("pairs") not in (None, pairs):
        line = (heading.counts or dots)[0].line.number
        raise LineError(Message("typed-list-size", line=line, pairs=pairs, how=Message("typed-list-how")))
    for base, x_first in product(
        (0, 1), (usual, not usual) if heading.x_first is None else (heading.x_first,)
    ):
        at = {point: (point[x_first] - base, point[not x_first] - base) for point in points}
        cells: Dots = {}
        for dot in dots:
            cells.setdefault(dot.label, []).append(at[dot.point])
        holes, bridges, squares = (
            {at[p] for p in written.get(kind, ())} for kind in ("holes", "bridges", "cells")
        )
        for width, height in _sizes(heading, points, base, counted):
            if all(0 <= row < height and 0 <= column < width for row, column in at.values()):
                check_size(width, height)
                outside = set(product(range(height), range(width))) - squares if squares else set()
                board = board_of(width, height, cells, holes=sorted(holes | outside), bridges=sorted(bridges))
                order = "column first" if x_first else "row first"
                found.append(Reading(board, assumed=(order, f"from {base}", *how)))
    if not found:
        far = max(dots, key=lambda dot: max(dot.point))
        raise LineError(Message("typed-list-outside", line=far.line.number, point=str(far.point)))
    return found
